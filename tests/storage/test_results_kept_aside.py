"""Each game plays over a junk file, which is then replaced by a good one."""

from dataclasses import replace

import pytest

from crazy.game import GAME as CRAZY
from dosgames.migration.differences import add_games, add_wins
from formats import FormatError
from formats.banyon import SCOREBOARD, Scoreboard
from formats.crazy import TOP_TEN
from formats.forzee import STATS, Player, Stats
from forzee.game import GAME as FORZEE
from tests.crazy.playing import NO_JOKER, finish
from tests.dossaves.samples import SAVES, fill, stats_of
from tests.forzee.helpers import lose_a_game, stats_in
from tests.player import FIXTURES, run


def test_forzee_adds_the_game_and_clones_nobody(start, folder):
    fill(folder, {"FORZEE.STA": b"junk"})
    lose_a_game(start(FORZEE, "--seed", 12345).press("ENTER"))
    fill(folder, {"FORZEE.STA": stats_of("Ada")})
    assert "kept aside are now in FORZEE.STA" in start(FORZEE).pc.notices[0]
    assert start(FORZEE).pc.notices == []
    ada, second, *_ = stats_in(folder).players
    assert (ada.name, ada.wins, ada.losses, second.name) == ("Ada", 3, 1, "Player 2")


def test_crazy_cards_adds_the_score(start, folder):
    fill(folder, {"CRAZY.SCO": b"junk"})
    finish(start(CRAZY, *NO_JOKER))
    fill(folder, {"CRAZY.SCO": SAVES["CRAZY.SCO"]})
    for _ in range(2):
        start(CRAZY)
        entries = TOP_TEN.parse((folder / "CRAZY.SCO").read_bytes()).entries
        assert [entry.score for entry in entries[:5]] == [250, 180, 120, 40, 0]


def test_banyon_adds_the_win(folder, tmp_path):
    args = ("--dir", folder, "--shots", tmp_path / "shots", "--replay")
    fill(folder, {"BANYON.SCR": b"junk"})
    run("banyon", *args, FIXTURES / "banyon/replays/won.json")
    fill(folder, {"BANYON.SCR": SAVES["BANYON.SCR"]})
    fill(tmp_path, {"nothing.json": b'{"steps": []}'})
    assert "now in BANYON.SCR" in run("banyon", *args, tmp_path / "nothing.json").stderr
    assert run("banyon", *args, tmp_path / "nothing.json").stderr == ""
    assert SCOREBOARD.parse((folder / "BANYON.SCR").read_bytes()).rows[:2] == ((1, 1, 2), (1, 1, 2))


def test_only_what_was_gained_is_added():
    start, spare, file = (Scoreboard([[n, 0, 1]] * 8) for n in (5, 7, 20))
    assert add_wins(file, start, spare).rows[0] == (22, 0, 1)


def test_a_named_player_is_found_in_any_slot_or_gets_a_free_one():
    start = STATS.parse(stats_of("Ada"))
    spare = start.with_player(1, replace(start.player(1), wins=5, best_score=320))
    spare = spare.with_player(2, replace(Player.new("Cy"), losses=2))
    added = add_games(STATS.parse(stats_of("Bob", "Ada")), start, spare)
    found = [(p.name, p.wins, p.losses, p.best_score) for p in added.players[:3]]
    assert found == [("Bob", 3, 0, 0), ("Ada", 5, 0, 320), ("Cy", 0, 2, 0)]
    with pytest.raises(FormatError, match="no unused slot for Ada"):
        add_games(STATS.parse(stats_of(*"12345678")), Stats.new(), spare)


@pytest.mark.not_on_windows
def test_of_two_spellings_the_one_in_use_is_named(start, folder, case_sensitive):
    fill(folder, {"FORZEE.STA": stats_of("Ada"), "forzee.sta": stats_of("Bob")})
    notice = "The folder has both FORZEE.STA and forzee.sta. FORZEE.STA is used."
    assert start(FORZEE).pc.notices == [notice]


@pytest.mark.parametrize("flags", [[], ["--merge"], ["--merge", "--replace"]])
def test_merging_the_spare_by_hand_does_not_count_it_twice(start, folder, user_folder, flags):
    fill(folder, {"FORZEE.STA": b"junk"})
    lose_a_game(start(FORZEE, "--seed", 12345).press("ENTER"))
    fill(folder, {"FORZEE.STA": stats_of("Ada")})
    done = run("dosgames.dossaves", "migrate", user_folder / "spare", "--to", folder, *flags)
    assert (done.returncode, "when the game starts" in done.stdout) == (0, True)
    start(FORZEE)
    assert [(p.name, p.losses) for p in stats_in(folder).players[:2]] == [
        ("Ada", 1),
        ("Player 2", 0),
    ]
