"""From the title to the start of a war."""

import json

import pytest

from banyon import map_maker
from formats.banyon import SAVE, SavedGame
from tests.banyon.table import CRONONS, position, shows, stored_games

SAVED = SavedGame(8, (9, 8, 7, 6), [1, 2, 3, 1, 2] * 7, [4] * 35)


@pytest.mark.parametrize("keys", ["\n", "→\n", "2\n", "→↓↓m\n\n"])
def test_enter_begins_a_war_on_level_2_with_up_to_4_armies(sit, keys):
    war = sit("--seed", 1).type(" " + keys).sees("WHO GOES FIRST").close()
    assert (war.level, len(war.cities(CRONONS)), max(war.armies)) == (2, 15, 4)


def test_the_last_level_and_armies_are_suggested_next_time(sit):
    sit("--seed", 1).type(" 57").close()
    seat = sit("--seed", 1).type(" d").sees("BEGIN A WAR ON LEVEL 5").type("1").sees("WITH 7")
    war = seat.type("~\n").close()
    assert (war.level, max(war.armies)) == (5, 7)


def test_left_and_right_keep_to_the_row_of_levels(sit):
    assert sit().type(" →↓→→→←\n\n").close().level == 3


def test_enter_begins_a_war_of_several_people(sit):
    sit("--players", 2).type(" \n").sees("PLAYER 2: RED TABORS")


def test_each_level_stands_above_its_cities_and_hard_is_only_an_opponent(sit):
    frame = sit().type(" ").frame
    levels, cities = (
        shows(frame, text) for text in (" 1  2  3  4  5  6  7", "17 15 13 11  9  7  5")
    )
    assert (levels[0], levels[1] + 9) == cities
    assert not shows(frame, "HARD")
    assert not shows(sit("--original-controls").type(" ").sees("17 ON LEVEL 1").frame, "HARD")


def test_the_scoreboard_opens_before_a_war(sit, resume):
    sit().type(" s").sees("NO SCORES RECORDED").close()
    resume(position(c1=(CRONONS, 5))).type("o6yns").sees("3         0        1")


@pytest.mark.parametrize("keys", ["→mn\n", "→↓↓→→→→→→mn\n", "m→n\n"])
def test_enter_takes_the_map_that_a_key_has_chosen_after_an_arrow(sit, folder, keys):
    sit("--seed", 5).type(" " + keys).sees("MAP: RANDOM").type("\n")
    assert stored_games(folder)[0].map == map_maker.make(5)


def test_no_button_is_called_enter_while_enter_presses_the_marker(sit):
    assert not shows(sit().type(" m→↑").sees("OK TAKE THIS MAP").frame, "ENTER")


def test_a_maps_number_is_typed_and_corrected(sit, folder):
    seat = sit().type(" m<159<").sees("MAP 15,", "NUMBER: 15_").type("\n\n")
    assert stored_games(folder)[0].map == map_maker.make(15)
    seat.type(" o3ym27r3").sees("MAP 3,")


def test_only_the_original_controls_ask_about_the_save(sit, folder):
    (folder / "BANYON.SAV").write_bytes(SAVE.build(SAVED))
    sit().type(" ").sees("BEGIN A WAR").type("l").sees("1 L?, FROM BANYON.SAV, 14 CITIES")
    sit("--original-controls").type(" ").sees("THERE IS A SAVED GAME")


def test_the_speed_is_remembered_but_not_for_the_original_controls(sit, resume):
    resume(position(c1=(CRONONS, 5))).type("sff~o3y").close()
    sit("--seed", 1).type(" 11 s").sees("PAUSES: 1").type("~o3y").close()
    seat = sit("--seed", 1, "--original-controls").type(" 11")
    assert stored_games(seat.player.record.folder)[0].view.speed == 3


def test_a_replay_of_version_3_steers_through_the_old_questions(sit, tmp_path):
    (play := tmp_path / "play.json").write_text(json.dumps({"version": 3, "seed": 1, "steps": []}))
    war = sit("--replay", play).type(" \n→→\n\n").sees("WHO GOES FIRST").close()
    assert (war.level, max(war.armies)) == (3, 3)
