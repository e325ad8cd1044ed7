from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banyon.rules import computer, events
from banyon.rules.atoll import CITIES
from banyon.rules.computer import ALL_OUT_AFTER
from banyon.rules.general import Attacked, Moved, Placed
from banyon.rules.war import Army, begin_turn, deal
from benchmarks.banyon_games import hard_wins
from tests.banyon.table import CRONONS, HILITES, MAP, TABORS, position


def turns(war, kind, count=420):
    """The steps of that kind, in each of many tries at the same turn."""
    tries = (computer.take_turn(war._replace(turn=HILITES), Random(seed)) for seed in range(count))
    return [[step for step in steps if isinstance(step, kind)] for steps, _ in tries]


def hilites(cities, rest=500, **fields):
    return position(strength=rest, **{f"c{c}": (HILITES, n) for c, n in cities.items()}, **fields)


def placements(war):
    return Counter(tuple(step[:2] for step in steps) for steps in turns(war, Placed))


def test_it_garrisons_the_ports_of_whole_islands_six_turns_in_seven():
    placed = placements(hilites({31: 1, 32: 1, 33: 1, 19: 1, 20: 3}, reserve=5))
    assert set(placed) == {((31, 1), (33, 1), (20, 3)), ((20, 5),)}
    assert placed[(20, 5),] == pytest.approx(60, abs=20)


def test_it_favours_an_island_that_lacks_one_city():
    placed = placements(hilites({11: 4, 12: 1, 1: 9}, reserve=3))
    assert set(placed) == {((12, 3),), ((11, 3),)}
    assert placed[(12, 3),] == pytest.approx(180, abs=30)


def test_otherwise_it_reinforces_the_island_where_its_share_is_highest():
    assert set(placements(hilites({1: 9, 7: 1, 8: 2}, reserve=3))) == {((8, 3),)}


def test_with_only_whole_islands_it_reinforces_a_port_that_faces_an_enemy():
    war = hilites(dict.fromkeys(range(31, 36), 1), reserve=9)
    assert {steps[-1].city for steps in turns(war, Placed)} == {31, 33, 35}


def test_it_attacks_the_weakest_neighbour_thirteen_turns_in_fourteen():
    fought = turns(hilites({1: 40}, c2=(CRONONS, 3), c4=(TABORS, 2)), Attacked)
    assert {steps[0].battle for steps in fought if steps} == {(1, 4)}
    assert fought.count([]) == pytest.approx(30, abs=15)


@pytest.mark.parametrize(
    ("attackers", "defenders", "share"),
    [(4, 1, 0), (5, 1, 0.5), (10, 10, 0), (11, 10, 0.2), (19, 10, 0.6), (20, 10, 0.8), (21, 10, 1)],
)
def test_it_dares_more_often_the_stronger_it_is(attackers, defenders, share):
    fought = turns(hilites({1: attackers}, c2=(TABORS, defenders)), Attacked)
    assert sum(map(bool, fought)) / 420 == pytest.approx(share * 13 / 14, abs=0.06 if share else 0)


def test_it_fights_on_only_while_twice_as_strong():
    fought = turns(hilites({1: 24}, c2=(TABORS, 10)), Attacked)
    assert all(a >= 2 * d and a >= 4 for steps in fought for s in steps for a, d in s.rounds[:-1])
    assert max(len(steps[0].rounds) for steps in fought if steps) > 10


@pytest.mark.parametrize(
    ("cities", "target", "left"),
    [
        ({1: 90, 4: 1, 5: 1}, {"c2": (TABORS, 1)}, 2),
        ({35: 90, 34: 1}, {"c30": (TABORS, 1)}, 12),
        ({35: 45, 34: 1}, {"c30": (TABORS, 1)}, 6),
        ({1: 90, 4: 1}, {"c2": (TABORS, 1), "c5": (TABORS, 30)}, 30),
    ],
)
def test_what_it_leaves_behind_after_a_conquest(cities, target, left):
    firsts = [steps[0] for steps in turns(hilites(cities, **target), Attacked, 40) if steps]
    assert {step.after.strength(step.battle.source) for step in firsts} == {left}


def test_it_moves_its_largest_idle_army_towards_a_port_two_turns_in_three():
    moved = turns(hilites({7: 1, 8: 9, 9: 1, 10: 1}), Moved)
    assert {step[:3] for steps in moved for step in steps} == {(8, 7, 7), (8, 9, 7), (8, 10, 7)}
    assert moved.count([]) == pytest.approx(140, abs=30)


def check_step(war, step):
    """Holds a step against the manual, without the help of the rules' own checks."""
    armies, owners = dict(enumerate(war.armies, 1)), dict(enumerate(war.owners, 1))
    match step:
        case Placed(city, amount):
            assert owners[city] == war.turn
            assert 0 < amount <= war.reserve
            armies[city] = min(9999, armies[city] + amount)
        case Moved(source, destination, amount):
            assert owners[source] == owners[destination] == war.turn
            assert destination in MAP.atoll.neighbours[source]
            assert step.after.turns == war.turns + 1
            armies[source] -= amount
            armies[destination] += amount
        case Attacked((source, target), rounds):
            assert war.reserve == 0
            assert owners[source] == war.turn != owners[target]
            assert target in MAP.atoll.neighbours[source]
            assert armies[source] >= armies[target]
            for attackers, defenders in rounds:
                assert (armies[source] - attackers, armies[target] - defenders) in ((0, 1), (1, 0))
                armies[source], armies[target] = attackers, defenders
            assert armies[source] > 1
            if armies[target] == 0:
                owners[target], armies[target] = war.turn, step.after.strength(target)
                armies[source] -= armies[target]
    assert step.after.armies == tuple(armies.values())
    assert step.after.owners == tuple(owners.values())
    assert all(1 <= count <= 9999 for count in armies.values())


def play_out(war, rng, limit, opponent="classic"):
    while war.winner is None:
        assert war.turns < limit
        event = events.draw(war, rng)
        war = begin_turn(events.apply(war, event) if event else war)
        steps, ended = computer.take_turn(war, rng, opponent)
        assert not any(isinstance(step, Moved) for step in steps[:-1])
        for step in steps:
            check_step(war, step)
            war = step.after
        assert (ended.owners, ended.armies) == (war.owners, war.armies)
        war = ended
    return war


@settings(max_examples=20)
@given(st.integers(0, 2**32), st.integers(1, 8), st.integers(1, 8))
def test_whole_games_keep_to_the_rules_and_end(seed, level, most):
    rng = Random(seed)
    assert play_out(deal(MAP.atoll, level, most, rng), rng, 1000).winner in Army


@settings(max_examples=8)
@given(
    st.lists(st.sampled_from(Army), min_size=35, max_size=35),
    st.lists(st.integers(1, 300), min_size=35, max_size=35),
)
def test_an_all_out_war_ends_from_any_position(owners, armies):
    war = position(turn=owners[0], turns=ALL_OUT_AFTER)._replace(
        owners=tuple(owners), armies=tuple(armies)
    )
    assert play_out(war, Random(1), ALL_OUT_AFTER + 400).winner in Army


def test_full_cities_stall_the_usual_strategy_but_not_an_all_out_war():
    war, rng = hilites(dict.fromkeys(CITIES[:18], 9999), 9999, turn=TABORS), Random(1)
    while war.turns < ALL_OUT_AFTER:
        steps, war = computer.take_turn(begin_turn(war), rng)
        assert not any(isinstance(step, Attacked) for step in steps)
    while war.winner is None and war.turns < 1050:  # a minute of fast play
        war = computer.take_turn(begin_turn(war), rng)[1]
    assert war.winner is not None


@settings(max_examples=5)
@given(st.integers(0, 2**32), st.integers(1, 8), st.integers(1, 8))
def test_whole_games_of_the_hard_opponent_keep_to_the_rules_and_end(seed, level, most):
    rng = Random(seed)
    assert play_out(deal(MAP.atoll, level, most, rng), rng, 1000, "hard").winner in Army


def test_the_hard_opponent_decides_alike_whatever_the_dice_will_be():
    war = begin_turn(deal(MAP.atoll, 4, 8, Random(2))._replace(turn=TABORS))
    openings, outcomes = set(), set()
    for seed in range(20):
        steps, ended = computer.take_turn(war, Random(seed), "hard")
        first = next(i for i, step in enumerate(steps) if isinstance(step, Attacked))
        openings.add((*steps[:first], steps[first].battle))
        outcomes.add(ended)
    assert len(openings) == 1 < len(outcomes)


def test_the_hard_opponent_takes_weak_cities_and_brings_up_its_rear():
    cities = {f"c{city}": (HILITES, 1) for city in (1, 2, 4, 5)}
    war = position(strength=1, turn=HILITES, reserve=8, **cities).with_city(1, 40)
    steps, ended = computer.take_turn(war, Random(1), "hard")
    assert {6, 12, 19} <= set(ended.cities(HILITES))
    assert (steps[-1].source, steps[-1].amount) == (1, 39)


def test_the_hard_opponent_usually_beats_two_classic_ones():
    assert sum(hard_wins(MAP.atoll, Army(seed % 3 + 1), seed, []) for seed in range(20)) >= 14


def test_the_choice_of_opponent_reaches_the_game(resume):
    war = position(strength=4, c1=(CRONONS, 900), c2=(CRONONS, 1), turn=TABORS, reserve=None)
    for name in computer.OPPONENTS:
        wanted = computer.take_turn(begin_turn(war), Random(1), name)[1]
        assert resume(war, 1, "--opponent", name).close().armies == wanted.armies
