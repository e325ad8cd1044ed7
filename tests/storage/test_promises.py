"""The promises about users' files, on the class that keeps them for all three games."""

import errno
import os
import subprocess
import sys
import zlib
from dataclasses import replace

import pytest

from dosgames.storage.folder import data_folder, folder_key, list_files, quoted, user_folder
from dosgames.storage.store import SaveFile, Store
from dosgames.terminal import printable
from formats.forzee import STATS, Stats
from tests.dossaves.samples import contents as tree
from tests.dossaves.samples import fill
from tests.player import environment

OLD = STATS.build(replace(Stats.new(), mouse_vertical=10))
WRITER = """
import os, sys
from pathlib import Path
from tests.storage.test_promises import faster, save_file
{prelude}
file = save_file(Path(sys.argv[1]), print)
for _ in range({times}):
    file.update(faster, {once!r})
"""


def add_speed(stats, start, spare):
    gained = spare.mouse_vertical - (start or Stats.new()).mouse_vertical
    return replace(stats, mouse_vertical=stats.mouse_vertical + gained)


def save_file(folder, report, add_results=add_speed):
    store = Store(folder, report, user_folder(), user_folder())
    file = SaveFile(store, STATS, add_results=add_results)
    file.catch_up()
    return file


def killed_at(moment):
    """The process ends at that flush: each write has one before it takes effect, and one after."""
    return f"calls = iter(range(99))\nos.fsync = lambda _: next(calls) == {moment} and os._exit(9)"


def faster(stats):
    stats = stats or Stats.new()
    return replace(stats, mouse_vertical=stats.mouse_vertical + 1)


def writer(folder, times=1, prelude="", once=None):
    code = WRITER.format(times=times, prelude=prelude, once=once)
    return subprocess.Popen([sys.executable, "-c", code, folder], env=environment())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def reports():
    return []


@pytest.fixture
def opened(folder, reports):
    return lambda: save_file(folder, reports.append)


def test_a_new_file_gets_the_dos_name_and_never_a_backup(folder, opened):
    opened().update(faster)
    assert writer(folder).wait() == 0
    assert list(contents(folder)) == ["FORZEE.STA"]


def test_an_unchanged_file_is_not_touched(folder, opened):
    (folder / "Forzee.Sta").write_bytes(OLD)
    opened().update(lambda stats: stats)
    assert contents(folder) == {"Forzee.Sta": OLD}


def test_each_foreign_file_is_backed_up_once_and_no_backup_is_overwritten(folder, opened):
    other = STATS.build(Stats.new())
    for foreign in (OLD, other):
        (folder / "forzee.sta").write_bytes(foreign)
        assert writer(folder, times=2).wait() == 0
        opened().update(faster)
    kept = contents(folder)
    assert STATS.parse(kept.pop("forzee.sta")).mouse_vertical == 83
    assert kept == {"forzee.sta.orig": OLD, "forzee.sta.2.orig": other}
    assert [path.name for path in list_files(folder, "")] == ["forzee.sta"]


def test_erasing_keeps_a_backup(folder, opened):
    (folder / "FORZEE.STA").write_bytes(OLD)
    opened().erase()
    assert contents(folder) == {"FORZEE.STA.orig": OLD}
    assert opened().read() is None


@pytest.mark.wine_lacks("symbolic links")
def test_a_linked_file_stays_a_link(folder, tmp_path, opened):
    (tmp_path / "real").write_bytes(OLD)
    (folder / "FORZEE.STA").symlink_to(tmp_path / "real")
    opened().update(faster)
    assert STATS.parse((tmp_path / "real").read_bytes()).mouse_vertical == 11


def test_file_times_do_not_decide_what_is_backed_up(folder):
    (folder / "FORZEE.STA").write_bytes(OLD)
    for _ in range(3):
        assert writer(folder).wait() == 0
        os.utime(folder / "FORZEE.STA", (800_000_000, 800_000_000))
    assert sorted(contents(folder)) == ["FORZEE.STA", "FORZEE.STA.orig"]


@pytest.mark.parametrize("state", ["good", "damaged", "repaired"])
@pytest.mark.parametrize("moment", range(8))
def test_wherever_a_kill_falls_a_result_counts_once(folder, opened, moment, state):
    (path := folder / "FORZEE.STA").write_bytes(OLD if state == "good" else b"junk")
    if state == "repaired":
        opened().update(faster)
        path.write_bytes(OLD)
    writer(folder, prelude=killed_at(moment), once="game").wait()
    if state == "damaged":
        path.write_bytes(OLD)
    opened().update(faster)  # another copy of the game comes between
    opened().update(faster, once="game")
    kept = contents(folder)
    assert STATS.parse(kept.pop("FORZEE.STA")).mouse_vertical == 12 + (state == "repaired")
    assert kept == {"FORZEE.STA.orig": OLD}


def test_a_full_disk_leaves_the_old_file_and_the_result_for_later(
    folder, opened, reports, monkeypatch
):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (folder / "FORZEE.STA").write_bytes(OLD)
    file = opened()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert file.update(faster).mouse_vertical == 11
    assert contents(folder) == {"FORZEE.STA": OLD}
    assert "FORZEE.STA is left as it is: no space" in reports[0]
    file.update(faster)
    assert opened().read().mouse_vertical == 12


def test_programs_writing_at_once_lose_nothing(folder, opened):
    writers = [writer(folder, times=25) for _ in range(3)]
    assert [process.wait() for process in writers] == [0, 0, 0]
    assert opened().read().mouse_vertical == 80 + 75


@pytest.mark.parametrize(
    "locked", ["FORZEE.STA", pytest.param(".", marks=pytest.mark.not_on_windows)]
)
def test_read_only_carries_on_elsewhere_and_comes_back_when_it_can(folder, opened, reports, locked):
    (folder / "FORZEE.STA").write_bytes(OLD)
    (folder / locked).chmod(0o555)
    opened().update(faster)
    assert opened().update(faster).mouse_vertical == 12
    assert contents(folder) == {"FORZEE.STA": OLD}
    assert "FORZEE.STA" in reports[0]
    assert "read-only" in reports[0]
    (folder / locked).chmod(0o755)
    opened().update(faster)
    assert STATS.parse(contents(folder)["FORZEE.STA"]).mouse_vertical == 13


@pytest.mark.parametrize("mode", [0o644, 0o444])
def test_a_repaired_file_gets_the_results_kept_aside_once(folder, opened, reports, mode):
    (path := folder / "FORZEE.STA").write_bytes(OLD[:9])
    assert opened().update(faster).mouse_vertical == 81
    path.write_bytes(OLD)
    path.chmod(mode)
    assert opened().update(faster).mouse_vertical == 12
    path.chmod(0o644)
    assert [opened().read().mouse_vertical for _ in range(2)] == [12, 12]
    assert STATS.parse(path.read_bytes()).mouse_vertical == 12
    assert reports.count("The results that were kept aside are now in FORZEE.STA.") == 1


def test_a_file_that_is_damaged_in_mid_play_is_not_counted_twice(folder, opened):
    (path := folder / "FORZEE.STA").write_bytes(OLD)
    file = opened()
    file.read()
    path.write_bytes(b"junk")
    assert file.update(faster).mouse_vertical == 11
    path.write_bytes(OLD)
    assert opened().read().mouse_vertical == 11


def test_reading_changes_nothing(folder, opened, user_folder):
    (folder / "FORZEE.STA").write_bytes(b"junk")
    (file := opened()).update(faster)
    (folder / "FORZEE.STA").write_bytes(OLD)
    before = tree(folder), tree(user_folder)
    assert file.read().mouse_vertical == STATS.parse(file.content()).mouse_vertical == 11
    assert (tree(folder), tree(user_folder)) == before


def test_a_renamed_folder_finds_its_results(folder, opened, reports):
    (folder / "FORZEE.STA").write_bytes(b"junk")
    opened().update(faster)
    renamed = folder.rename(folder.with_name("renamed"))
    assert save_file(renamed, reports.append).read().mouse_vertical == 81
    (renamed / "FORZEE.STA").write_bytes(OLD)
    assert save_file(renamed, reports.append).read().mouse_vertical == 11


def test_a_folder_that_is_renamed_and_repaired_is_told_where_they_are(folder, opened, reports):
    (folder / "FORZEE.STA").write_bytes(b"junk")
    opened().update(faster)
    renamed = folder.rename(folder.with_name("renamed"))
    (renamed / "FORZEE.STA").write_bytes(OLD)
    assert save_file(renamed, reports.append).read().mouse_vertical == 10
    assert f"could not be saved in {folder} wait in" in reports[-1]
    renamed.rename(folder)
    assert opened().read().mouse_vertical == 11


@pytest.mark.parametrize(("origin", "speed"), [(b"", 20), (OLD, 90)], ids=["junk", "read-only"])
def test_the_spare_folder_of_release_1_is_taken_in(folder, opened, user_folder, origin, speed):
    spare = {
        "FORZEE.STA": STATS.build(replace(Stats.new(), mouse_vertical=90)),
        "FORZEE.STA.origin": b"%08x\n" % zlib.crc32(origin),
    }
    key = f"game-{zlib.crc32(os.fsencode(folder.resolve())):08x}"
    fill(user_folder / "spare" / key, spare)
    (folder / "FORZEE.STA").write_bytes(b"junk")
    assert opened().read().mouse_vertical == 90
    (folder / "FORZEE.STA").write_bytes(OLD)
    assert [opened().read().mouse_vertical for _ in range(2)] == [speed, speed]
    assert STATS.parse(contents(folder)["FORZEE.STA"]).mouse_vertical == speed


def test_a_damaged_ledger_costs_only_a_backup(folder, opened, user_folder):
    opened().update(faster)
    (user_folder / "ledger" / folder_key(folder) / "FORZEE.STA.json").write_text("{")
    assert opened().update(faster).mouse_vertical == 82
    assert sorted(contents(folder)) == ["FORZEE.STA", "FORZEE.STA.orig"]


def test_results_are_saved_without_a_usable_per_user_folder(folder, opened, user_folder):
    user_folder.write_text("a file in the way")
    (file := opened()).update(faster)
    file.update(faster)
    assert contents(folder) == {"FORZEE.STA": STATS.build(faster(faster(None)))}


@pytest.mark.parametrize(
    "make", ["mkdir", pytest.param("mkfifo", marks=pytest.mark.not_on_windows)]
)
def test_what_is_no_file_is_reported_without_a_hang(folder, opened, reports, make):
    getattr(os, make)(folder / "FORZEE.STA")
    opened().update(faster)
    assert opened().read().mouse_vertical == 81
    assert "not a regular file" in reports[0]


def test_the_current_folder_comes_before_the_programs(tmp_path, monkeypatch):
    def found():
        return data_folder("mark", lambda path: path.name == "MARK")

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


def test_results_that_cannot_be_added_are_named_with_advice_that_works(folder, opened, reports):
    (folder / "FORZEE.STA").write_bytes(OLD[:9])
    kept = STATS.build(opened().update(faster))
    (folder / "FORZEE.STA").write_bytes(OLD)
    assert save_file(folder, reports.append, add_results=None).read().mouse_vertical == 10
    advice = reports[-1].partition("start with ")[2]
    line = f"{quoted(sys.executable)} -m forzee --dir {quoted(folder)} {advice}"
    subprocess.run(line, shell=True, env=environment(SDL_VIDEODRIVER="dummy"), check=True)
    assert contents(folder) == {"FORZEE.STA": kept, "FORZEE.STA.orig": OLD}


def test_a_windows_launcher_is_not_the_dos_game(folder, monkeypatch):
    monkeypatch.chdir(folder)
    for signature, found in ((b"PE\0\0", None), (b"\x90" * 4, folder)):
        (folder / "forzee.exe").write_bytes(b"MZ".ljust(0x3C) + b"\x40\0\0\0" + signature)
        assert data_folder("forzee", lambda path: True) == found


@pytest.mark.wine_lacks("symbolic links")
def test_a_folder_that_is_a_loop_of_links_is_reported(tmp_path, reports):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    file = save_file(tmp_path / "loop", reports.append)
    file.update(faster)
    assert file.read().mouse_vertical == 81
    assert "FORZEE.STA" in reports[0]
