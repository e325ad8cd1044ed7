"""Saves and journals that are foreign, old, damaged or edited never cost a game unasked."""

import json
import os
import shutil
import subprocess
import sys
import zlib
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from dosgames.dossaves.__main__ import main
from dosgames.migration.locate import record_in
from dosgames.saves.forzee import NewPlayer
from dosgames.storage.folder import digest
from formats.forzee import STATS, Player, Stats
from tests.player import FIXTURES
from tests.storage.playing import LOSS, journal_in

PLAYED_ON = FIXTURES / "devices/played-on"


def on(device):
    """Each folder is a device. conftest restores the variable, and gives a scratch cwd."""
    os.environ["XDG_DATA_HOME"] = str(Path(f"{device}-home").absolute())


def start(device, report=lambda message: None):
    on(device)
    Path(device).mkdir(exist_ok=True)
    record = record_in(Path(device).absolute(), "forzee", report, None)
    record.catch_up()
    return record


def play(device, games, name="Ada"):
    record = start(device)
    for _ in range(games):
        record.change(msgspec.structs.replace(LOSS, player=name))


def migrate(source, device, *options):
    on(device)
    return main(["migrate", str(source), "--to", device, *options])


def save(device):
    return Path(device, "FORZEE.STA")


def put(device, *players):
    stats = Stats.new()
    for slot, (name, n) in enumerate(players, 1):
        row = replace(Player.new(name), losses=n, losses_without_forzee=n, losses_without_bonus=n)
        stats = stats.with_player(slot, row)
    Path(device).mkdir(exist_ok=True)
    save(device).write_bytes(STATS.build(stats))


def dos(device, games):
    stats = STATS.parse(save(device).read_bytes())
    row = stats.player(1)
    more = {c: row[c] + games for c in ("losses", "losses_without_forzee", "losses_without_bonus")}
    save(device).write_bytes(STATS.build(stats.with_player(1, replace(row, **more))))


def games(device):
    return sum(p.wins + p.losses for p in STATS.parse(save(device).read_bytes()).players)


def row_of(line):
    text = json.dumps(line, separators=(",", ":")).encode()
    return b"%08x %s\n" % (zlib.crc32(text), text)


def in_1_2(device, change=LOSS, effect=None):
    before, fact = digest(save(device).read_bytes()), os.urandom(8).hex()
    effect() if effect else dos(device, 1)
    after = digest(save(device).read_bytes())
    note = {"id": fact, "time": "2026-01-01T10:00:00+00:00", "change": msgspec.to_builtins(change)}
    write = {"file": "FORZEE.STA", "before": before, "after": after, "ids": [fact]}
    Path(device, "DOSGAMES").mkdir(exist_ok=True)
    with Path(device, "DOSGAMES/FORZEE.JNL").open("ab") as file:
        file.write(row_of({"version": 1, "note": [note], "write": write}))
        file.write(row_of({"version": 1, "done": [fact]}))


def ada_43():
    put("a", ("Ada", 40))
    play("a", 3)


@pytest.mark.parametrize("players", [(), (("Ada", 20),)])
def test_a_foreign_save_does_not_erase_a_career_everywhere_unasked(players):
    ada_43()
    shutil.copytree("a", "b")
    start("b")
    put("a", *players)
    assert start("a").question().topic == "older save"


def test_replacing_both_ways_does_not_empty_both():
    play("a", 3)
    play("b", 2, "Bob")
    shutil.copytree("a", "zip")
    migrate("b", "a", "--replace")
    migrate("zip", "b", "--replace")
    migrate("a", "b")
    assert games("b") == 5


def test_a_backup_is_not_said_to_be_here_after_a_replace(capsys):
    ada_43()
    shutil.copytree("a", "backup")
    put("f", ("Zoe", 1))
    migrate("f", "a", "--replace")
    migrate("backup", "a", "--merge")
    assert "have been erased here" in capsys.readouterr().out


@pytest.mark.parametrize("directly", [False, True])
def test_a_save_carried_without_its_journal_counts_once(directly):
    ada_43()
    shutil.copytree("a", "b")
    shutil.rmtree("b/DOSGAMES")
    play("b", 2)
    play("a", 1)
    assert (migrate("a", "b") if directly else migrate("b", "a") or migrate("a", "b")) == 0
    assert games("b") == 46


def test_a_1_2_folder_without_its_save_is_asked_about():
    shutil.copytree(PLAYED_ON / "here", "a")
    save("a").unlink()
    assert start("a").question()
    assert not save("a").exists()


def test_a_damaged_save_does_not_force_a_replace():
    ada_43()
    play("b", 1)
    save("a").write_bytes(b"x" * 100)
    assert migrate("b", "a") == 0
    assert games("a") == 44


@pytest.mark.parametrize("wrong", ["--higher", "--add"])
def test_a_wrong_answer_can_be_corrected(wrong):
    shutil.copytree(PLAYED_ON / "here", "a")
    migrate(PLAYED_ON / "floppy", "a", wrong)
    migrate(PLAYED_ON / "floppy", "a", "--continued")
    assert games("a") == 45


def test_the_journal_of_a_file_merged_with_higher_makes_it_exact():
    play("a", 4)
    play("c", 2)
    migrate(save("a"), "c", "--higher")
    migrate("a", "c")
    assert games("c") == 6


def test_copies_of_1_2_with_dos_play_merge_unasked():
    shutil.copytree(FIXTURES / "released/1.2/forzee-renamed/folder", "a")
    shutil.copytree("a", "b")
    dos("b", 2)
    assert (migrate("b", "a"), games("a")) == (0, 10)


def test_no_answer_gives_fewer_games_than_we_have():
    put("a", ("Ada", 40))
    in_1_2("a")
    shutil.copytree("a", "b")
    in_1_2("b")
    in_1_2("b")
    dos("a", 5)
    in_1_2("a")
    migrate("b", "a", "--higher")
    assert games("a") >= 47


def test_a_player_cleared_in_1_2_keeps_only_what_was_played_meanwhile():
    put("a", ("Ada", 40))
    in_1_2("a")
    shutil.copytree("a", "b")
    in_1_2("b")
    in_1_2("b")
    in_1_2("a", NewPlayer(1, "Eve", "Ada", 41), lambda: put("a", ("Eve", 0)))
    migrate("b", "a")
    assert games("a") == 2


def test_any_stats_beside_a_journal_are_not_its_save():
    play("a", 3)
    put("a", ("Ada", 9))
    save("a").rename("a/OLD.STA")
    assert migrate("a", "b", "--add") == 0
    assert games("b") == 12


def test_an_older_save_beside_a_1_2_journal_is_asked_about():
    shutil.copytree(PLAYED_ON / "here", "a")
    shutil.copy("a/FORZEE.STA.orig", save("a"))
    assert start("a").question()


def test_a_large_journal_is_not_blamed_on_the_save():
    ada_43()
    with journal_in(Path("a")).open("ab") as file:
        file.write(b"\n" * (33 << 20))
    told = []
    start("a", told.append).change(LOSS)
    assert not [m for m in told if m.startswith("FORZEE.STA") and "32 MB" in m]


@pytest.mark.parametrize("case", ["1.2", "replace", "junk"])
def test_a_journal_that_is_not_taken_is_not_said_to_be_here(case, capsys):
    play("s", 2)
    play("a", 1)
    Path("FORZEE.JNL").write_bytes(b"junk\n")
    if case == "replace":
        migrate(journal_in(Path("s")), "a", "--replace")
    else:
        migrate("FORZEE.JNL" if case == "junk" else PLAYED_ON / "here/DOSGAMES/FORZEE.JNL", "new")
    said = "".join(capsys.readouterr())
    assert "here already" not in said
    assert "deleted file" not in said


def test_a_dry_run_foresees_a_read_only_save():
    ada_43()
    play("b", 1)
    save("a").chmod(0o444)
    assert migrate("b", "a", "--dry-run") == migrate("b", "a") == 1


def test_a_join_without_players_does_not_hang():
    play("a", 1)
    put("f", ("Ada", 7))
    migrate("f", "a", "--add")
    journal = journal_in(Path("a"))
    lines = [json.loads(row[9:]) for row in journal.read_bytes().splitlines()]
    for fact in (fact for line in lines for fact in line.get("note", ())):
        if fact["change"]["type"] == "join":
            fact["change"]["players"] = []
    journal.write_bytes(b"".join(map(row_of, lines)))
    command = [sys.executable, "-m", "dosgames.dossaves", "history", "--dir", "a"]
    assert subprocess.run(command, timeout=60, check=False).returncode == 0


@pytest.mark.parametrize(
    ("field", "value"),
    [("gained", []), ("gained", [0]), ("records", [0]), ("time", "0001-01-01T00:00:00+23:00"),
     ("name", "\u4e2d" * 40)],
)  # fmt: skip
def test_odd_values_give_no_traceback(field, value):
    ada_43()
    start("a").change(NewPlayer(2, "Zed", "Player 2", 0))
    journal = journal_in(Path("a"))
    lines = [json.loads(row[9:]) for row in journal.read_bytes().splitlines()]
    for fact in (fact for line in lines for fact in line.get("note", ())):
        for holder in (fact, fact["change"]):
            if field in holder or (field == "records" and "gained" in holder):
                holder[field] = value
    journal.write_bytes(b"".join(map(row_of, lines)))
    migrate("a", "b")
    main(["history", "--dir", "a"])
    assert start("a").read(STATS).player(1).losses == 43
