"""Skipping the computer's turn, and reading afterwards what happened in it."""

from random import Random

import pytest

from banyon.rules import events
from dosgames.ibmpc.events import Click
from dosgames.ibmpc.tape import Polls
from tests.banyon.table import CRONONS, HILITES, TABORS, in_order, position, shows, small, watch

# The Cronons hold the small island, which the Tabors in city 33 can take.
WAR = position(
    c1=(CRONONS, 99), c34=(CRONONS, 1), c35=(CRONONS, 1), c33=(TABORS, 90), c9=(HILITES, 50)
)


@pytest.mark.parametrize("skip", [" ", "ENTER", "ESC", Click(160, 90), Click(1, 1)], ids=str)
def test_a_key_skips_to_the_players_turn_with_the_same_dice(resume, skip):
    watched = resume(WAR).type("p")
    frame, later = watched.frame, watched.type("1\nap").close()
    (seat := resume(WAR)).player.program.resume("p")
    assert small(seat.frame, "SPACE SKIPS")
    assert watch(seat, skip) == []
    assert (seat.frame, seat.heard) == (frame, [])
    assert seat.type("1\nap").close() == later


def test_what_is_typed_ahead_is_not_lost(resume):
    (seat := resume(WAR)).player.send("p", Polls(2), "1", "ENTER")
    seat.sees("IN CITY 1")


def test_the_original_controls_leave_the_computers_turn_alone(resume):
    (seat := resume(WAR, 1, "--original-controls")).player.program.resume("p")
    assert not seat.player.program.wait.listens


def test_islands_are_announced_and_the_log_has_only_the_last_round(resume):
    seat = resume(WAR)
    assert in_order(watch(seat, "p"), "CRONONS LOST A +1 ISLAND", "TABORS WON A +1 ISLAND")
    seat.type("l").sees("TABORS TOOK CITIES 34, 35", "CRONONS LOST A +1", "TABORS WON A +1")
    assert not shows(seat.type("~1\napl").sees("LOG").frame, "TOOK CITIES 34")


def test_the_players_own_island_is_announced(resume):
    war = position(c34=(CRONONS, 50))
    resume(war, 0).type("a35\n34\n").sees("ISLAND WON! +1 EACH TURN")


def test_the_log_names_an_event(resume):
    war = position(strength=8, c1=(CRONONS, 8), reserve=None, calm=21)
    draws = ((seed, events.draw(war, Random(seed))) for seed in range(9999))
    seed, event = next(draw for draw in draws if draw[1] and draw[1].kind is events.Kind.FLOOD)
    resume(war, seed).type("l").sees(f"FLOOD IN CITIES {min(event.strengths)}")
