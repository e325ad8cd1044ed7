"""The promises about users' files, on the record that keeps them for all three games."""

import codecs
import os
import shutil
import subprocess
import sys

import pytest

from dosgames.migration.locate import record_in
from dosgames.saves import banyon, forzee
from dosgames.storage import safe_write
from dosgames.storage.folder import data_folder, list_files
from dosgames.storage.game_list import GameList
from dosgames.terminal import printable
from formats.banyon import SAVE
from formats.forzee import STATS, Stats
from forzee.game import GAME as FORZEE
from tests.dossaves.samples import SAVES, contents, fill, stats_of, tree
from tests.forzee.helpers import lose_a_game, stats_in
from tests.player import environment, follow, run
from tests.storage.playing import OLD, full_disk, journal_in, lose, losses, opened

WRITER = """
import sys
from pathlib import Path
from tests.storage.playing import lose, opened
for _ in range(25):
    lose(opened(Path(sys.argv[1])))
"""


@pytest.fixture
def old(folder):
    return fill(folder, {"FORZEE.STA": OLD})


@pytest.fixture
def cd(old):
    """Three games have been played in it."""
    old.chmod(0o555)
    for _ in range(3):
        assert lose(opened(old))
    return old


def test_a_new_file_gets_the_dos_name_and_never_a_backup(folder):
    lose(opened(folder))
    lose(opened(folder))
    assert sorted(tree(folder)) == [f"DOSGAMES/{journal_in(folder).name}", "FORZEE.STA"]


def test_an_unchanged_file_is_not_touched(folder):
    opened(fill(folder, {"Forzee.Sta": OLD})).change(forzee.Settings())
    assert contents(folder) == {"Forzee.Sta": OLD}


def test_each_foreign_file_is_backed_up_once_and_no_backup_is_overwritten(folder):
    other = STATS.build(Stats.new())
    for foreign in (OLD, other):
        (folder / "forzee.sta").write_bytes(foreign)
        if question := (record := opened(folder)).question():
            record.answer(question.named("leave out"))
        for _ in range(3):
            lose(opened(folder))
            os.utime(folder / "forzee.sta", (8e8, 8e8))  # file times decide nothing
    kept = contents(folder)
    assert STATS.parse(kept.pop("forzee.sta")).player(1).losses == 3
    assert kept == {"forzee.sta.orig": OLD, "forzee.sta.2.orig": other}
    assert [path.name for path in list_files(folder, "forzee")] == ["forzee.sta"]


def test_erasing_keeps_a_backup(folder):
    record = record_in(fill(folder, {"BANYON.SAV": SAVES["BANYON.SAV"]}), "banyon", pytest.fail)
    record.change(banyon.Save(None, banyon.Deployment.of(record.read(SAVE))))
    assert contents(folder) == {"BANYON.SAV.orig": SAVES["BANYON.SAV"]}


@pytest.mark.wine_lacks("symbolic links")
def test_a_linked_file_stays_a_link(folder, tmp_path):
    (tmp_path / "real").write_bytes(OLD)
    (folder / "FORZEE.STA").symlink_to(tmp_path / "real")
    lose(opened(folder))
    assert stats_in(tmp_path, "real").player(1).losses == 11


def test_our_own_files_match_in_any_letter_case(old):
    lose(opened(old), once="game")
    journal_in(old).rename(old / "DOSGAMES" / journal_in(old).name.lower())
    (old / "DOSGAMES").rename(old / "dosgames")
    lose(opened(old), once="game")
    assert stats_in(old).player(1).losses == 11


def test_a_game_that_ends_on_a_full_disk_is_written_at_quitting(start, old, capsys):
    player = start(FORZEE, "--seed", 12345).press("ENTER")
    with full_disk():
        lose_a_game(player)
    assert contents(old) == {"FORZEE.STA": OLD}
    assert "Nothing can be saved" in capsys.readouterr().err
    player.close()
    assert stats_in(old).player(1).losses == 11


def test_on_a_full_disk_nothing_is_called_saved(old):
    with full_disk():
        assert not lose(record := opened(old))
        assert not GameList(record).add(b"{}", "saved")
    assert losses(record) == 11


def test_programs_writing_at_once_lose_nothing(old):
    command = [sys.executable, "-c", WRITER, old]
    writers = [subprocess.Popen(command, env=environment()) for _ in range(3)]
    assert [process.wait() for process in writers] == [0, 0, 0]
    assert losses(opened(old)) == 10 + 75


def test_without_locks_two_writers_still_write_whole_files(tmp_path):
    path = tmp_path / "file"
    first, second = safe_write.stage(path, b"first"), safe_write.stage(path, b"second")
    safe_write.commit(first, path)
    assert (path.read_bytes(), second.read_bytes()) == (b"first", b"second")


@pytest.mark.parametrize("mode", [0o644, 0o444])
def test_a_repaired_file_gets_the_waiting_results_once(folder, mode):
    reports, path = [], folder / "FORZEE.STA"
    path.write_bytes(OLD[:9])
    lose(opened(folder, reports.append))
    assert (losses(opened(folder)), path.read_bytes()) == (1, OLD[:9])
    path.write_bytes(OLD)
    path.chmod(mode)
    lose(opened(folder, reports.append))
    path.chmod(0o644)
    assert [losses(opened(folder, reports.append)) for _ in range(2)] == [12, 12]
    assert stats_in(folder).player(1).losses == 12
    assert reports.count("The results that were waiting are now in FORZEE.STA.") == 1


def test_games_played_without_a_name_on_damaged_stats_go_to_that_slot(start, folder):
    fill(folder, {"FORZEE.STA": b"junk"})
    lose_a_game(start(FORZEE, "--seed", 12345).press("ENTER")).press(
        "Y", "P", "N", "C", "Z", "ENTER"
    )
    fill(folder, {"FORZEE.STA": stats_of("Ada", "Bob")})
    start(FORZEE)
    players = [(p.name, p.wins, p.losses) for p in stats_in(folder).players[:3]]
    assert players == [("Ada", 3, 1), ("Bob", 3, 0), ("Z", 0, 0)]


def test_a_result_without_a_slot_waits_for_one(folder):
    reports, full = [], stats_of(*"12345678")
    lose(opened(fill(folder, {"FORZEE.STA": full}), reports.append))
    assert "no free slot for Ada" in reports[0]
    opened(folder).change(forzee.NewPlayer(8, "Player 8", "8", 3))
    opened(folder)
    assert (stats_in(folder).player(8).name, stats_in(folder).player(8).losses) == ("Ada", 1)


def test_a_file_that_is_damaged_in_mid_play_is_not_counted_twice(old):
    record = opened(old)
    assert losses(record) == 10
    fill(old, {"FORZEE.STA": b"junk"})
    lose(record)
    assert losses(record) == 11
    assert losses(opened(fill(old, {"FORZEE.STA": OLD}))) == 11


def test_reading_changes_nothing(start, old, user_folder):
    start(FORZEE).press("ENTER", "P", "D", "F12").close()
    assert (list(old.iterdir()), user_folder.exists()) == ([old / "FORZEE.STA"], False)


@pytest.mark.not_on_windows
def test_the_copy_of_a_read_only_folder_gets_its_results(cd, tmp_path):
    assert (losses(opened(cd)), tree(cd)) == (13, {"FORZEE.STA": OLD})
    copy = shutil.copytree(cd, tmp_path / "copy")
    copy.chmod(0o755)
    lose(opened(copy))
    assert stats_in(copy).player(1).losses == 14


@pytest.mark.not_on_windows
def test_other_saves_at_the_same_path_get_nothing_but_advice_that_works(start, cd):
    cd.chmod(0o755)
    fill(cd, {"FORZEE.STA": stats_of("Bob")})
    (notice,) = start(FORZEE).pc.notices
    assert tree(cd) == {"FORZEE.STA": stats_of("Bob")}
    follow(notice)
    assert [(p.name, p.losses) for p in stats_in(cd).players[:2]] == [("Bob", 0), ("Ada", 3)]
    assert start(FORZEE).pc.notices == []


@pytest.mark.not_on_windows
def test_a_restored_home_folder_counts_nothing_twice(cd, user_folder):
    backup = tree(user_folder)
    cd.chmod(0o755)
    lose(opened(cd))
    fill(user_folder, backup)
    assert losses(opened(cd)) == stats_in(cd).player(1).losses == 14


@pytest.mark.not_on_windows
@pytest.mark.parametrize("files", [{"FORZEE.STA": OLD}, {}], ids=["saves", "empty"])
def test_a_folder_that_was_moved_is_not_made_again_for_its_results(folder, tmp_path, files):
    fill(folder, files).chmod(0o555)
    lose(opened(folder))
    moved = folder.rename(tmp_path / "moved")
    assert (losses(opened(folder)), folder.exists()) == (0, False)
    GameList(opened(folder)).add(b"{}", "saved")
    assert losses(opened(folder)) == 0
    # Without saves, nothing shows that the moved folder is the one in which the game was played.
    assert losses(opened(moved)) == (11 if files else 0)


@pytest.mark.not_on_windows
def test_a_copy_that_has_gone_its_own_way_takes_no_later_results(cd, tmp_path):
    copy = shutil.copytree(cd, tmp_path / "copy")
    copy.chmod(0o755)
    lose(opened(copy))
    lose(opened(cd))
    assert (losses(opened(copy)), losses(opened(cd))) == (14, 11)


@pytest.mark.not_on_windows
@pytest.mark.parametrize("played_there", [0, 1])
def test_a_read_only_source_brings_what_waits_for_it(cd, tmp_path, played_there):
    disk = fill(tmp_path / "disk", {"FORZEE.STA": OLD} if played_there else {})
    for _ in range(played_there):
        lose(opened(disk, user=tmp_path / "another home"))
    for _ in range(2):
        assert run("dosgames.dossaves", "migrate", cd, "--to", disk, "--merge").returncode == 0
    assert stats_in(disk).player(1).losses == 13 + played_there


@pytest.mark.not_on_windows
def test_results_for_a_folder_that_is_gone_are_named_once_in_any_other(start, cd, tmp_path):
    lose(opened(other := fill(tmp_path / "other", {"FORZEE.STA": stats_of("Bob")})))
    cd.chmod(0o755)
    shutil.rmtree(cd)
    (notice,) = start(FORZEE, "--dir", other).pc.notices
    assert start(FORZEE, "--dir", other).pc.notices == []
    follow(notice)
    assert losses(opened(other)) == 4


@pytest.mark.not_on_windows
def test_a_folder_that_is_moved_in_mid_game_gets_the_result_and_is_not_made_again(
    start, old, tmp_path, capsys
):
    player = start(FORZEE, "--seed", 12345).press("ENTER", "1")
    moved = old.rename(tmp_path / "moved")
    lose_a_game(player.press("1"))
    assert "moved or removed" in capsys.readouterr().err
    player.close()
    assert not old.exists()
    assert losses(opened(moved)) == stats_in(moved).player(1).losses == 11


@pytest.mark.parametrize(
    "saved_as",
    [lambda data: data.replace(b"\n", b"\r"), lambda data: codecs.BOM_UTF8 + data],
    ids=["old line ends", "byte-order mark"],
)
def test_our_files_survive_an_editor(old, saved_as):
    (old / "FORZEE.STA").chmod(0o444)
    for _ in range(3):
        lose(record := opened(old))
    GameList(record).add(b"{}", "saved")
    for path in old.glob("DOSGAMES/**/*.*"):
        path.write_bytes(saved_as(path.read_bytes()))
    (old / "FORZEE.STA").chmod(0o644)
    lose(opened(old))
    record = opened(old, pytest.fail)
    assert (losses(record), len(record.history()), len(GameList(record).games())) == (14, 4, 1)


def test_damage_to_the_journal_is_named_until_the_next_result(old):
    lose(opened(old))
    journal, reports = journal_in(old), []
    journal.write_bytes(b"junk\n" + journal.read_bytes())
    lose(opened(old, reports.append))
    opened(old, reports.append)
    assert len(reports) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda rows: [],
        lambda rows: [b"junk"],
        lambda rows: [*rows, b"junk"],
        lambda rows: [row + b"\r" for row in rows],
        lambda rows: rows[:-1],
        lambda rows: [*rows[:-1], rows[-1].replace(b"done", b"dune")],
        lambda rows: [*rows[:-2], rows[-2][1:], rows[-1]],
        lambda rows: [*rows[:-2], bytes(512)],
    ],
)
def test_damage_to_the_journal_never_reaches_the_save(old, damage):
    (old / "FORZEE.STA").chmod(0o444)
    lose(opened(old))
    (old / "FORZEE.STA").chmod(0o644)
    opened(old)
    journal = journal_in(old)
    journal.write_bytes(b"".join(row + b"\n" for row in damage(journal.read_bytes().splitlines())))
    lose(opened(old))
    assert losses(opened(old)) == stats_in(old).player(1).losses == 12


def test_a_waiting_result_that_is_damaged_is_named_and_not_added(old):
    (old / "FORZEE.STA").chmod(0o444)
    lose(opened(old))
    journal, reports = journal_in(old), []
    journal.write_bytes(journal.read_bytes().replace(b'"score":100', b'"score":900'))
    (old / "FORZEE.STA").chmod(0o644)
    opened(old, reports.append)
    assert (contents(old), f"{journal} is skipped" in reports[0]) == ({"FORZEE.STA": OLD}, True)


@pytest.mark.parametrize("name", ["FORZEE.STA", "DOSGAMES/FORZEE.JNL", "DOSGAMES"])
@pytest.mark.parametrize(
    "make", ["mkdir", pytest.param("mkfifo", marks=pytest.mark.not_on_windows)]
)
def test_what_is_no_file_costs_no_result(folder, name, make):
    (folder / name).parent.mkdir(exist_ok=True)
    getattr(os, make)(folder / name)
    assert lose(opened(folder))
    assert losses(opened(folder)) == 1


@pytest.mark.not_on_windows
def test_of_two_spellings_the_one_in_use_is_named(start, folder, case_sensitive):
    fill(folder, {"FORZEE.STA": stats_of("Ada"), "forzee.sta": stats_of("Bob")})
    notice = "The folder has both FORZEE.STA and forzee.sta. FORZEE.STA is used."
    assert start(FORZEE).pc.notices == [notice]


@pytest.mark.wine_lacks("symbolic links")
def test_a_folder_that_is_a_loop_of_links_is_reported(tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    lose(record := opened(tmp_path / "loop", (reports := []).append))
    assert (losses(record), "FORZEE.STA is left" in reports[-1]) == (1, True)


def test_the_current_folder_comes_before_the_programs(tmp_path, monkeypatch):
    def found():
        return data_folder("mark", lambda path: path.name == "MARK", lambda folder: False, False)

    for name in ("here", "program"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setattr(sys, "argv", [str(tmp_path / "program/game")])
    assert found() is None
    for name in ("program", "here"):
        (tmp_path / name / "MARK").touch()
        assert found() == tmp_path / name


def test_control_characters_never_reach_a_terminal():
    assert printable("é\x1b[2J\x9b\n") == "é\\x1b[2J\\x9b\\n"


def test_a_windows_launcher_is_not_the_dos_game(folder, monkeypatch):
    monkeypatch.chdir(folder)
    for signature, found in ((b"PE\0\0", None), (b"\x90" * 4, folder)):
        (folder / "forzee.exe").write_bytes(b"MZ".ljust(0x3C) + b"\x40\0\0\0" + signature)
        assert data_folder("forzee", lambda path: True, lambda folder: False, False) == found
