"""The game as a player meets it: keys and clicks in, screens, sounds and files out."""

from random import Random

import pytest

from banyon.rules import events
from banyon.rules.events import Kind
from dosgames.ibmpc.tape import Polls
from tests.banyon.table import (
    CRONONS,
    HILITES,
    TABORS,
    in_order,
    keep,
    kept,
    position,
    progress,
    scores,
    small,
    watch,
)

BUZZ, ROUND = [(100, 27)], [(65, 5)]
START = position(c1=(CRONONS, 9), c4=(CRONONS, 1), c2=(HILITES, 30), c35=(HILITES, 1))
ELIMINATED = position(strength=3, c1=(HILITES, 40), c2=(HILITES, 40), turn=TABORS, reserve=None)
LAST_CITY = position(CRONONS, 50, c2=(TABORS, 1))


def test_from_the_title_to_the_first_turn(sit):
    seat = sit("--seed", 1).sees("WILLIAM SOLEAU").type(" ").sees("YOUR CITIES")
    seat.type("8").sees("RED KEYS").type("?").sees("HOW MANY AT MOST")
    seat.type("9").sees("RED KEYS").type("~71").sees("WHO GOES FIRST")
    assert in_order(watch(seat, " "), "WHO GOES FIRST?", "GO FIRST", "YOUR TURN")
    assert 8 <= seat.heard.count([(50, 2)]) <= 19
    assert seat.sees("PLACE 2 NEW").close().level == 7


def test_the_same_seed_gives_the_same_game(sit):
    first = sit("--seed", 5).type(" ?8 ").close()
    assert first.level == 8
    assert (
        sit("--seed", 5).type(" ey?8 ").close() == first != sit("--seed", 6).type(" ey?8 ").close()
    )


def test_quitting_before_a_game_leaves_no_file(sit, folder):
    assert sit().type(" q").player.ended
    assert not any(folder.iterdir())
    assert kept(folder) is None


def test_placing_goes_on_until_all_are_placed(resume):
    seat = resume(START._replace(reserve=5)).sees("PLACE 5 NEW", "IN WHICH CITY?")
    seat.type("2\n").sees("CITY 2 IS NOT YOURS").type("99\n").sees("CITIES ARE 1 TO 35")
    seat.type("p").sees("TYPE A NUMBER").type("11111").sees("4 DIGITS AT MOST").type("<<<\n")
    seat.type("6\n").sees("USE 1 TO 5 ARMIES", "HOW MANY?")
    assert seat.heard == [BUZZ] * 5
    seat.type("0\n1\n\n1\n~").sees("PLACE 5 NEW", "IN WHICH CITY? _")
    war = seat.type("1\n2\n").sees("PLACE 3 NEW").type("4\n3\n").sees("YOUR ORDER?").close()
    assert (war.strength(1), war.strength(4)) == (11, 4)


@pytest.mark.parametrize(
    ("keys", "reason", "sound"),
    [
        ("x", "CHOOSE ONE OF THE RED KEYS", BUZZ),
        ("a4\n", "CITY 4 HAS ONLY 1 ARMY", BUZZ),
        ("a3\n1\n", "CITY 1 DOES NOT BORDER 3", BUZZ),
        ("A2\n1\n", "CITY 1 NEEDS 30 ARMIES", [(200, 27)]),
        ("m4\n", "CITY 4 HAS ONLY 1 ARMY", BUZZ),
        ("m1\n5\n", "CITY 5 IS NOT YOURS", BUZZ),
        ("m1\n4\n9\n", "USE 1 TO 8 ARMIES", BUZZ),
    ],
)
def test_a_refused_entry_says_why_and_costs_nothing(resume, keys, reason, sound):
    seat = resume(START).type(keys).sees(reason, "YOUR ORDER?")
    assert seat.heard == [sound]
    assert seat.close() == START


@pytest.mark.parametrize(
    "keys", ["a~", "a5\n~", "m~", "m1\n~", "m1\n4\n3~", "s~", "o~", "o3~r", "h~"]
)
def test_esc_backs_out(resume, keys):
    seat = resume(START).type(keys).sees("YOUR ORDER?")
    assert (seat.heard, seat.close()) == ([], START)


def test_a_battle_asks_again_after_each_batch_even_when_outnumbered(resume):
    seat = resume(START.with_city(1, 30), seed=3).type("a2\n1\n").sees("AGAIN ?")
    assert seat.heard == [ROUND] * 18
    war = seat.close()
    assert war.strength(1) + war.strength(2) == 60 - 18
    assert war.strength(1) < war.strength(2)
    seat = resume(war).sees("AGAIN ?").type("y")
    assert seat.heard == [ROUND] * 7
    assert seat.type("n").sees("YOUR ORDER?").close().battle is None


def test_a_conquest_asks_how_many_move_in(resume):
    seat = (
        resume(START.with_city(1, 40), seed=0).type("a5\n1\n").sees("CITY 5 IS YOURS", "HOW MANY?")
    )
    seat.type("99\n").sees("USE 1 TO").type("~").sees("HOW MANY?")
    seat = resume(seat.close()).type("7\n").sees("YOUR ORDER?")
    assert seat.heard == [[(100, 5)]]
    war = seat.close()
    assert (war.owner(5), war.strength(5), war.turn) == (CRONONS, 7, CRONONS)


def test_with_two_armies_a_battle_ends_in_conquest_unasked_or_in_forfeit(resume):
    outcomes = set()
    for seed in range(6):
        seat = resume(START.with_city(1, 2), seed).type("a5\n1")
        seen = watch(seat, "ENTER")
        if won := in_order(seen[:2], "CITY 5 IS YOURS"):
            assert seat.sees("YOUR ORDER?").close().strength(5) == 1
        else:
            assert in_order(seen, "THE TABORS TAKE CITY 1", "NEW ARMIES")
            assert seat.heard[:2] == [ROUND, [(100, 27), (200, 5), (200, 55)]]
            seat.close()
        outcomes.add(won)
    assert outcomes == {True, False}


def test_a_move_ends_the_turn_and_the_computers_turns_can_be_followed(resume):
    seat = resume(START.with_city(8, 20), seed=2).type("m1\n4\n8")
    seen = watch(seat, "ENTER")
    assert in_order(
        seen, "THE TABORS", "TO CITY", "ATTACKS", "TAKE CITY", "MOVE ", "THE HILITES", "YOUR TURN"
    )
    assert seat.heard[0] == BUZZ
    assert ROUND in seat.heard
    assert [(200, 27)] in seat.heard


@pytest.mark.parametrize(("keys", "ticks"), [("", 3), ("sl", 4), ("sfsfsfsf", 1)])
def test_s_sets_the_length_of_pauses(resume, keys, ticks):
    usual = watch(resume(START), "p")[0][1]
    seat = resume(START).type(keys + "s").sees(f"PAUSES: {ticks}").type("~")
    assert watch(seat, "p")[0][1] == pytest.approx(usual * ticks / 3)


def test_help_lists_the_action_keys(resume):
    resume(START).type("h←").sees("P  PASS", "SEA LANE").type(" ").sees("YOUR ORDER?")


def test_the_option_board_switches_the_sound_for_good(resume):
    seat = resume(START).type("o2").sees("NO SCORES RECORDED").type("1").sees("SOUND IS OFF")
    assert seat.type("2rx").heard == [[(500, 27)]]
    seat.type("o3y").sees("YOUR CITIES").type("x")
    assert seat.heard[1:] == resume(START).type("x").heard == []


def test_a_new_game_puts_the_old_one_away_and_records_nothing(resume, sit):
    assert resume(START).type("o3y").close() is None
    seat = sit().type(" l").lists("GIVEN UP").type("1")
    assert (seat.results(), seat.close()) == ([], START)


@pytest.mark.parametrize(
    ("kind", "headline", "tones"),
    [
        (Kind.EARTHQUAKE, "EARTHQUAKE!", [[(50, 27)]] * 3),
        (Kind.FLOOD, "FLOOD!", [[(50, 27)]] * 3),
        (Kind.REBELLION, "REBELLION!", [[(50, 49)]] * 3),
        (Kind.VOLCANO, "VOLCANO!", [[(50, 49)]] * 3),
        (Kind.GOOD_WEATHER, "GOOD WEATHER!", [[(50, 27)]] * 3),
    ],
)
def test_an_event_is_typed_out_and_changes_the_board(sit, folder, kind, headline, tones):
    war = position(strength=8, c1=(CRONONS, 8), reserve=None, calm=21)
    draws = ((seed, events.draw(war, Random(seed))) for seed in range(9999))
    seed, event = next(draw for draw in draws if draw[1] and draw[1].kind is kind)
    keep(folder, progress(war, seed))
    seat = sit().type(" ")
    assert in_order(watch(seat, "r"), headline, "YOUR TURN")
    assert seat.heard == [[(100, 2)]] * (len(seat.heard) - 3) + tones
    assert seat.close().armies == events.apply(war, event).armies


def test_victory_is_announced_and_recorded_at_once(resume, folder):
    seat = resume(LAST_CITY, seed=0).type("a2\n1\n").sees("THE CRONONS WIN!")
    assert scores(folder) == {3: (1, 0, 0)}
    seat.type(" ").sees("3         1        0    100.00 %").type("n").sees("YOUR CITIES")
    assert seat.close() is None


def test_conceding_is_a_loss_on_that_level(resume, folder):
    seat = resume(ELIMINATED).sees("YOU ARE ELIMINATED").type("x").sees("RED KEYS", "Q QUIT")
    assert seat.heard == [[(600, 27)], BUZZ]
    assert (
        seat.type("1")
        .sees("YOU HAVE CONCEDED")
        .type("s")
        .sees("3         0        1      0.00 %")
        .type("q")
        .player.ended
    )
    assert scores(folder) == {3: (0, 0, 1)}


def test_quitting_after_elimination_keeps_the_game_and_counts_nothing(resume, sit, folder):
    assert resume(ELIMINATED).type("q").player.ended
    assert not (folder / "BANYON.SCR").exists()
    sit("--resume").sees("YOU ARE ELIMINATED")


def test_fast_play_is_silent_stops_for_s_and_ends_in_a_result(resume, folder):
    seat = resume(ELIMINATED)
    seat.player.send("2", Polls(2), "x", Polls(0))
    assert small(seat.frame, "TURN 4")
    seat.sees("STOP").player.send(Polls(0), "s")
    seat.sees("YOU ARE ELIMINATED").type("2").sees("THE TABORS WIN!")
    assert seat.heard[:-1] == [[(600, 27)]] * 2  # and then the tune of defeat
    assert scores(folder) == {3: (0, 1, 0)}


def test_a_turn_by_mouse_with_the_original_controls(resume):
    seat = resume(START.with_city(1, 40)._replace(reserve=4), 0, "--original-controls")
    seat.click(2).sees("CITY 2 IS NOT YOURS").click(4).click("ONE").click(1).click("ALL")
    seat.click("ATTACK").click(6).player.click(9, 9, "right")
    seat.click("ATTACK").click(5).click(1).click("HALF").click("OPTIONS").click("RETURN")
    war = seat.close()
    assert (war.strength(4), war.owner(5)) == (2, CRONONS)
    assert war.strength(5) - war.strength(1) in (0, -1)
