"""Wars of several people, resigning, and the choice of a map."""

from collections import Counter
from random import Random

import pytest

from banyon import map_file, map_maker
from banyon.rules.war import Army, deal_equally, reinforcements
from dosgames.saves.banyon import Result
from tests.banyon.table import (
    CRONONS,
    HILITES,
    MAP,
    TABORS,
    in_order,
    position,
    scores,
    shows,
    small,
    stored_games,
    watch,
)

# City 1 borders 2, 4 and 5, and city 34 borders 35.
WAR = position(c1=(CRONONS, 90), c34=(HILITES, 1), c35=(HILITES, 1), turns=6)


@pytest.mark.parametrize("players", [2, 3])
def test_starts_are_equal(players):
    short = Counter()
    for seed in range(40):
        war = deal_equally(MAP.atoll, players, 8, Random(seed))
        assert len({(war.forces(a), reinforcements(war._replace(turn=a))) for a in Army}) == 1
        assert sorted(war.city_counts()) == [11, 12, 12]
        short[min(Army, key=war.owners.count)] += 1
    assert set(short) == ({HILITES} if players == 2 else set(Army))


def test_the_number_of_players_is_chosen_by_a_key_and_remembered(sit, folder):
    seat = (
        sit("--seed", 1).type(" p").sees("A WAR OF 2 PEOPLE").click("CHOOSE THE ARMIES").type("3")
    )
    seat.sees("PLAYER 2: RED TABORS", "COMPUTER: WHITE HILITES").close()
    sit().type(" d").sees("PLAYERS: 2")
    sit("--players", 3).type(" db1").sees("PLAYER 3").close()
    assert [game.players for game in stored_games(folder)] == [3, 2]


def test_each_person_is_told_of_their_turn_and_of_what_they_lost(resume):
    seat = resume(WAR, 0, players=2, held={TABORS: (2, 3)}).type("a2\n1\n\n")
    assert in_order(watch(seat, "p"), "THE RED TABORS")
    seat.sees("TABORS: PLACE", "YOU LOST CITY 2", "A RED CITY").click(1).sees("NOT YOURS")
    assert small(seat.frame, "TABORS", on_black=False)
    seat.type("l").sees("CRONONS TOOK CITY 2").type("~3\na")
    assert in_order(watch(seat, "p"), "THE HILITES", "THE BLUE CRONONS")
    seat.sees("CRONONS: PLACE", "YOU LOST NO CITY")


def test_the_banner_has_the_colour_of_the_next_player(resume):
    frame = next(f for f, _ in watch(resume(WAR, players=2), "p") if shows(f, "THE RED TABORS"))
    x, y = shows(frame, "THE RED TABORS")
    assert frame.pixels[(y - 20) * 320 + x] == TABORS


def test_the_war_goes_on_when_one_person_is_eliminated(resume):
    war = position(HILITES, c1=(CRONONS, 1), c2=(TABORS, 900), turn=TABORS)
    seat = resume(war, 0, players=2).type("a1\n2\n\n").type("l").sees("CRONONS ARE ELIMINATED")
    seat.type("~p").sees("TABORS: PLACE")


def test_a_war_of_several_people_is_not_on_the_scoreboard(resume, folder):
    war = position(TABORS, 50, c2=(CRONONS, 1), turn=TABORS, turns=8)
    seat = resume(war, 0, players=2).type("a2\n1\n").sees("THE TABORS WIN!").type(" s")
    assert not shows(seat.frame, "SCOREBOARD")
    assert seat.results() == [Result(3, "tabors", "conquest", 9, "classic", "atoll", 2)]
    assert not (folder / "BANYON.SCR").exists()


@pytest.mark.parametrize("keys", ["", "a2\n", "m1\n"])
def test_resigning_counts_as_a_loss_and_the_chart_ends_with_the_panels_turn(resume, folder, keys):
    seat = resume(WAR).type(keys + "o6n").sees("6 RESIGN").type("6y").sees("YOU HAVE RESIGNED")
    assert scores(folder) == {3: (0, 0, 1)}
    assert seat.results() == [Result(3, "hilites", "resigned", 7, "classic", "atoll", 1)]
    frame = seat.frame
    assert small(frame, "TURN 7")[1] < 160
    assert small(frame._replace(pixels=frame.pixels[320 * 160 :]), "TURN 7")


@pytest.mark.parametrize("opponent", ["classic", "hard"])
def test_the_computer_leads_on_for_one_who_resigns_until_one_person_stands(resume, opponent):
    seat = resume(WAR, players=3, opponent=opponent).type("o6yl").sees("CRONONS HAVE RESIGNED")
    seat.type("~33\nap34\na")
    assert in_order(watch(seat, "p"), "THE CRONONS", "TO CITY", "THE RED TABORS")
    seat.type("o6y").sees("THE HILITES WIN!", "NOBODY ELSE")
    assert seat.results() == [Result(3, "hilites", "resigned", 11, "", "atoll", 3)]


def played_map(seat):
    """Begin a war from the level question."""
    return stored_games(seat.type("11").player.record.folder)[0].map


def test_a_map_is_chosen_by_its_picture_and_remembered(sit):
    seat = sit("--seed", 5).type(" m").sees("THE ATOLL")
    pictures = [seat.frame, *(seat.click(name).frame for name in ("REEF", "NEW MAP", "NEW MAP"))]
    assert len({frame.pixels[: 320 * 160] for frame in pictures}) == 4
    seat.sees("MAP 6").click("ENTER TAKE").sees("MAP: RANDOM")
    assert played_map(seat) == map_maker.make(6)
    assert played_map(sit("--seed", 6).type(" ")) == map_maker.make(6)


def test_the_original_controls_play_the_manuals_game_unless_the_command_line_says_so(sit, folder):
    sit().type(" pmr\n").close()
    assert played_map(sit("--original-controls").type(" ").sees("YOUR CITIES")) == MAP
    seat = sit("--original-controls", "--players", 2, "--map", "reef").type(" ").sees("2 PEOPLE")
    assert played_map(seat).name == "reef"


def test_the_command_line_names_a_map_for_one_run(sit):
    assert played_map(sit("--map", "reef").type(" ")) == map_file.installed("reef")
    assert played_map(sit("--map", "random", "--seed", 2).type(" ")) == map_maker.make(2)
    assert played_map(sit().type(" ")) == MAP


@pytest.mark.parametrize(("key", "seed"), [("a", 2), ("n", 3)])
def test_after_a_war_the_same_map_is_offered_again(sit, key, seed):
    seat = sit("--map", "random", "--seed", 2).type(" 11 o6y")
    assert seat.results()[0].map == "random"
    assert played_map(seat.sees("AGAIN, ON THE SAME MAP").type(key)) == map_maker.make(seed)


@pytest.mark.parametrize("opponent", ["classic", "hard"])
def test_the_computer_places_the_armies_of_one_who_resigns(resume, opponent):
    war = position(TABORS, 500, c1=(CRONONS, 1), c35=(HILITES, 1), reserve=7)
    seat = resume(war, players=2, opponent=opponent).type("1\n2\n")
    assert not small(seat.frame, "RESIGNED")
    assert small(seat.type("o6y").sees("TABORS: PLACE").frame, "RESIGNED")
    assert seat.close().forces(CRONONS) == 8


@pytest.mark.parametrize(
    ("moved", "last", "named"),
    [
        (["classic"], "hard", "classic"),
        (["hard"], "classic", "hard"),
        (["hard", "classic", "hard"], "hard", "classic"),
        ([], "hard", "hard"),
    ],
)
def test_a_result_names_the_weakest_opponent_that_has_moved(resume, sit, moved, last, named):
    resume(position(c1=(CRONONS, 900))).close()
    for opponent in moved:
        sit("--resume", "--opponent", opponent).type("p1\na").sees("YOUR ORDER?").close()
    seat = sit("--resume", "--opponent", last).type("o6y")
    assert [result.opponent for result in seat.results()] == [named]
    assert small(seat.frame, f"{named.upper()} OPPONENT")
