"""The history, in the menu and in `dossaves`."""

import csv

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.migration.locate import record_in
from dosgames.saves.banyon import Result as War
from forzee.game import GAME as FORZEE
from tests.crazy.playing import EARLY_JOKER, NO_JOKER, begin, finish
from tests.forzee.helpers import lose_a_game
from tests.launcher.test_menu import choose
from tests.player import run


def history(player):
    return choose(player.press("F12"), "History...")


def test_crazy_cards_counts_the_jokers_too(start):
    assert history(start(CRAZY)).sees("No game has been played")
    finish(start(CRAZY, *NO_JOKER))
    player = history(begin(start(CRAZY, *EARLY_JOKER)).press("h", "h", "l"))
    assert player.sees("2 games, 1 finished (50%)")
    assert player.sees("Finished in a row: 0 now, 1 at best")
    assert player.sees("Joker at  4 Ada")[1] < player.sees("180 points Ada")[1]
    assert player.press("DOWN", "RIGHT").sees("Joker at  4")[1] > player.sees("180 points")[1]


def test_forzee_has_one_for_each_player_which_follows_a_rename(start):
    player = lose_a_game(start(FORZEE, "--seed", 12345).press("ENTER"))
    player.press("P", "R", *"Ann", "ENTER", "N", "U", "D").close()
    player = history(lose_a_game(start(FORZEE, "--seed", 12345).press("ENTER")))
    assert player.sees("PLAYER 2 ►")
    assert player.press("RIGHT").sees("ANN ►")
    assert player.sees("1 game, 0 won")


def test_banyon_tells_opponents_levels_and_maps_apart(start, folder):
    record = record_in(folder, "banyon", print)
    record.change(War(1, "cronons", "conquest", 20, "classic", "atoll"))
    record.change(War(3, "hilites", "resigned", 9, "hard", "reef"))
    out = run("dosgames.dossaves", "history", "--dir", folder).stdout
    assert "Against hard, Level 3, Map: reef: 1 game, 0 won" in out
    assert "Against classic, Level 1, Map: atoll: 1 game, 1 won" in out
    assert (out.count("in a row"), out.count("best: level 1 in 20 turns")) == (3, 2)
    assert out.count("best:") == 2
    player = history(start(BANYON))
    assert player.sees("2 games, 1 won")
    assert player.sees("  20")[1] < player.sees("  -9")[1]  # the chart's scale
    assert player.press("RIGHT").sees("AGAINST CLASSIC")


def test_in_a_spreadsheet_a_name_stays_text(start, folder, tmp_path):
    finish(start(CRAZY, *NO_JOKER), "=1+1")
    printed = run("dosgames.dossaves", "history", "--dir", folder, "--csv").stdout
    run("dosgames.dossaves", "history", "--dir", folder, "--csv", tmp_path / "games.csv")
    assert (tmp_path / "games.csv").read_text("utf-8-sig") == printed
    (row,) = csv.DictReader(printed.splitlines())
    assert (row["game"], row["player"], row["score"]) == ("crazy", "'=1+1", "180")
