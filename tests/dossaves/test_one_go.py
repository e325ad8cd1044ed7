"""A migration shows all of its questions at once, and merges what belongs together."""

import io
import os
import re
import sys
from dataclasses import replace
from datetime import datetime
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.banyon import SAVE, SCOREBOARD, Scoreboard
from formats.crazy import TOP_TEN
from formats.forzee import STATS, Player, Stats
from forzee.game import GAME as FORZEE
from tests.dossaves.samples import SAVES, contents, fill, stats_of, top_ten
from tests.player import FIXTURES


def stats(*players):
    return replace(Stats.new(), players=(*players, *Stats.new().players[len(players) :]))


def player(name, wins, losses=0, **others):
    return replace(Player.new(name), wins=wins, losses=losses, **others)


def played(folder):
    players = STATS.parse((folder / "FORZEE.STA").read_bytes()).players
    return [(p.name, p.wins) for p in players if p.wins]


def saved_game(level):
    return SAVE.build(SAVE.parse(SAVES["BANYON.SAV"]).edited(level=level))


def board(*first_row):
    return SCOREBOARD.build(Scoreboard([first_row, *[[0, 0, 0]] * 7]))


@pytest.fixture
def tangle(tmp_path, folder):
    """Two copies each of two files, both of which the destination has already."""
    fill(folder, {"FORZEE.STA": stats_of("Zoe"), "BANYON.SAV": saved_game(1)})
    for name, year, data in (
        ("A.STA", 1993, stats_of("Al")),
        ("B.STA", 1994, stats_of("Bo")),
        ("C.SAV", 1996, saved_game(2)),
        ("D.SAV", 1995, saved_game(3)),
        ("E.SCO", 1995, SAVES["CRAZY.SCO"]),
    ):
        moment = datetime(year, 3, 4, 5, 6).timestamp()
        os.utime(fill(tmp_path / "old", {name: data}) / name, (moment, moment))
    return tmp_path / "old"


@pytest.fixture
def typing(monkeypatch, capsys):
    def on_a_terminal(text):
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)

    return on_a_terminal


@pytest.mark.parametrize(
    ("given", "players"),
    [([], ["Zoe", "Al", "Bo"]), (["--replace"], ["Bo"]), (["--choose", 1], ["Zoe", "Al"])],
)
def test_a_script_is_told_all_the_flags_at_once(dossaves, tangle, folder, given, players):
    before = contents(folder)
    result = dossaves("migrate", tangle, "--to", folder, *given)
    assert (result.status, contents(folder)) == (1, before)
    assert "B.STA, 1994-03-04 05:06\n    FORZEE player stats: Bo (3 won" in result.out
    assert "CRAZY.SCO: would be copied" in result.out
    assert "to replace it with [4]: --replace --choose 4" in result.err
    flags = re.search("settle everything: (.*)", result.err)[1].split()
    assert dossaves("migrate", tangle, "--to", folder, *flags).status == 0
    assert [name for name, _ in played(folder)] == players
    assert contents(folder)["BANYON.SAV"] == saved_game(2)  # the newest
    after = contents(folder)
    assert dossaves("migrate", tangle, "--to", folder, *flags).status == 0
    assert contents(folder) == after


@pytest.mark.parametrize(
    ("keys", "players", "level"),
    [("m\n4\n", ["Zoe", "Al", "Bo"], 3), ("what?\n\n2\nS\n", ["Bo"], 1)],
)
def test_a_terminal_is_asked(dossaves, tangle, folder, typing, keys, players, level):
    typing(keys)
    assert dossaves("migrate", tangle, "--to", folder).status == 0
    assert [name for name, _ in played(folder)] == players
    assert contents(folder)["BANYON.SAV"] == saved_game(level)
    assert "CRAZY.SCO" in contents(folder)


@pytest.mark.parametrize("keys", ["m\nq\n", "m\n", ""])
def test_giving_up_changes_nothing(dossaves, tangle, folder, typing, keys):
    before = contents(folder)
    typing(keys)
    assert dossaves("migrate", tangle, "--to", folder).status == 1
    assert contents(folder) == before


def test_several_candidates_merge_together(dossaves, tmp_path, folder):
    files = [
        STATS.build(stats(player("Al", 5, 5), player("Bo", 1))),
        STATS.build(stats(player("Cy", 2), player("Al", 9, 5))),
        STATS.build(stats(player("Al", 2, 1))),
        top_ten(90, 50),
        top_ten(120, 90),
        board(3, 0, 1),
        board(1, 2, 1),
    ]
    old = fill(tmp_path / "old", dict(zip("abcdefg", files, strict=True)))
    assert dossaves("migrate", old, "--to", folder, "--merge").status == 0
    merged = contents(folder)
    assert played(folder) == [("Al", 9), ("Bo", 1), ("Cy", 2)]
    assert [e.score for e in TOP_TEN.parse(merged["CRAZY.SCO"]).entries[:4]] == [120, 90, 50, 0]
    assert merged["BANYON.SCR"] == board(3, 2, 1)
    for flags in (["--merge"], []):
        assert dossaves("migrate", old, "--to", folder, *flags).out.count("has it all") == 3
        assert contents(folder) == merged


@pytest.fixture
def merged(dossaves, tmp_path_factory):
    def merge(ours, theirs, flag="--merge", times=1):
        folder = fill(tmp_path_factory.mktemp("ours"), {"FORZEE.STA": STATS.build(ours)})
        source = fill(tmp_path_factory.mktemp("theirs"), {"a": STATS.build(theirs)})
        for _ in range(times):
            dossaves("migrate", source, "--to", folder, flag)
        return STATS.parse(contents(folder)["FORZEE.STA"])

    return merge


def test_a_newer_copy_of_a_player_replaces_the_older(merged):
    older = player("Al", 5, 5, best_tourney_wins=4, best_tourney_losses=3)
    newer = player("Al", 9, 5, best_tourney_wins=4, best_tourney_losses=1)
    other = player("Al", 20, 4)
    assert merged(stats(older), stats(other, newer)) == stats(newer, other)
    assert merged(stats(newer), stats(older)) == stats(newer)


players = st.builds(player, st.sampled_from(["Al", "Bo", "Player 1"]), *[st.integers(0, 6)] * 2)
files = st.lists(players, max_size=8).map(lambda some: stats(*some))


@given(files, files, st.sampled_from(["--merge", "--add"]))
def test_merging_players_twice_changes_nothing(merged, ours, theirs, flag):
    assert merged(ours, theirs, flag, times=2) == merged(ours, theirs, flag)


FRESH = {"FORZEE.STA": stats_of(), "CRAZY.SCO": top_ten(), "BANYON.SCR": board(0, 0, 0)}


@pytest.mark.parametrize("present", [FRESH, dict.fromkeys(SAVES, b"")], ids=["fresh", "empty"])
def test_a_fresh_or_empty_file_is_no_conflict(dossaves, tmp_path, folder, present):
    fill(folder, present)
    assert dossaves("migrate", fill(tmp_path / "old", SAVES), "--to", folder).status == 0
    assert contents(folder) == SAVES | {f"{n}.orig": data for n, data in present.items() if data}


def test_a_fresh_candidate_is_no_rival(dossaves, tmp_path, folder):
    old = fill(fill(tmp_path / "old", SAVES), {f"A/{n}": data for n, data in FRESH.items()})
    assert dossaves("migrate", old, "--to", folder).status == 0
    assert dossaves("migrate", old / "A", "--to", folder).status == 0
    assert contents(folder) == SAVES


def test_a_long_scan_shows_progress(dossaves, tmp_path, monkeypatch):
    old = fill(tmp_path / "old", {**SAVES, "other": b"other"})
    monkeypatch.setattr("time.monotonic", count(step=2).__next__)
    assert "5 files scanned" in dossaves("identify", old).err


DELETED = FIXTURES / "archives/sources/deleted.img"


def test_a_deleted_file_is_taken_only_when_chosen(dossaves, tmp_path, folder):
    result = dossaves("migrate", DELETED, "--to", folder, "--merge")
    assert (result.status, contents(folder)) == (1, {})
    assert "deleted, but intact" in result.out
    assert "to take [1]: --choose 1" in result.err
    live = fill(tmp_path / "old", {"a": stats_of("Al")})
    assert dossaves("migrate", DELETED, live, "--to", folder).status == 0
    assert contents(folder) == {"FORZEE.STA": stats_of("Al")}
    assert dossaves("migrate", DELETED, "--to", tmp_path / "new", "--choose", 1).status == 0
    assert contents(tmp_path / "new") == {"FORZEE.STA": SAVES["FORZEE.STA"]}


def test_a_terminal_and_a_window_offer_a_deleted_file(dossaves, folder, typing, start):
    assert start(FORZEE, DELETED).press("ENTER").pc.notices == ["FORZEE.STA: left as it is."]
    fill(folder, {"FORZEE.STA": stats_of("Zoe")})
    typing("m1\n")
    assert dossaves("migrate", DELETED, "--to", folder).status == 0
    assert played(folder)[0] == ("Zoe", 3)
    assert len(played(folder)) > 1


def test_a_damaged_archive_fails_verify_and_still_migrates(dossaves, folder):
    damaged = DELETED.with_name("damaged-directory.zip")
    assert dossaves("verify", damaged).status == 1
    result = dossaves("migrate", damaged, "--to", folder)
    assert (result.status, "damaged" in result.err) == (0, True)
    assert contents(folder) == {"FORZEE.STA": SAVES["FORZEE.STA"]}
