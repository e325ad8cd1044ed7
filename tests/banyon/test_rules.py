"""A test for each rule of the manual, and for those inferred from Battle for Atlantis."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from banyon.rules import events, odds, orders
from banyon.rules.atoll import CITIES
from banyon.rules.events import Kind
from banyon.rules.orders import RefusalError
from banyon.rules.scores import percentage
from banyon.rules.war import Army, Battle, deal, draw_lots, end_turn, reinforcements
from tests.banyon.table import CRONONS, HILITES, MAP, TABORS, Loaded, position

WIN, LOSS = (6, 1), (1, 6)


def holding(cities, **fields):
    return position(**{f"c{city}": (CRONONS, 1) for city in cities}, **fields)


def front(attackers, defenders):
    return position(c1=(CRONONS, attackers), c2=(HILITES, defenders), c35=(CRONONS, 1))


def deals(level, most=4, count=200):
    return [deal(MAP.atoll, level, most, Random(seed)) for seed in range(count)]


@pytest.mark.parametrize(("level", "cities"), list(enumerate([17, 15, 13, 11, 9, 7, 5], 1)))
def test_the_level_sets_how_many_cities_the_human_gets(level, cities):
    assert {war.owners.count(CRONONS) for war in deals(level, count=20)} == {cities}


def test_the_random_level_deals_each_city_by_chance():
    shares = Counter(owner for war in deals(8) for owner in war.owners)
    assert all(shares[army] == pytest.approx(200 * 35 / 3, rel=0.05) for army in Army)
    assert len({war.owners.count(CRONONS) for war in deals(8)}) > 7


@pytest.mark.parametrize("most", range(1, 9))
def test_each_grid_starts_with_one_to_the_chosen_number_of_armies(most):
    assert {n for war in deals(4, most, 10) for n in war.armies} == set(range(1, most + 1))


def test_there_are_three_to_five_production_centres():
    assert {len(set(war.centres)) for war in deals(4)} == {3, 4, 5}


def test_any_army_may_go_first():
    lots = [draw_lots(war, Random(seed)) for seed, war in enumerate(deals(4, count=600))]
    assert {len(jumps) for jumps in lots} == set(range(8, 20))
    assert all(170 < sum(jumps[-1] == army for jumps in lots) < 230 for army in Army)


@pytest.mark.parametrize(("cities", "armies"), [(1, 2), (7, 2), (8, 3), (10, 3), (11, 4), (17, 6)])
def test_reinforcements_are_a_third_of_the_grids_and_at_least_two(cities, armies):
    scattered = [city for island in MAP.atoll.islands for city in island.cities[1:]]
    assert reinforcements(holding(scattered[:cities])) == armies


@pytest.mark.parametrize("island", MAP.atoll.islands)
def test_only_a_whole_island_adds_its_value(island):
    assert reinforcements(holding(island.cities)) == 2 + island.bonus
    assert reinforcements(holding(island.cities[1:])) == 2


def test_armies_are_placed_in_any_portions_on_own_cities():
    war = orders.place(orders.place(holding([1, 9], reserve=5), 1, 2), 9, 3)
    assert (war.strength(1), war.strength(9), war.reserve) == (3, 4, 0)


def test_a_city_holds_9999_at_most():
    assert orders.place(position(c1=(CRONONS, 9998), reserve=5), 1, 5).strength(1) == 9999


@pytest.mark.parametrize(
    ("order", "arguments", "reason"),
    [
        (orders.place, (36, 1), "CITIES ARE 1 TO 35"),
        (orders.place, (2, 1), "CITY 2 IS NOT YOURS"),
        (orders.attack, (1, 4), "CITY 4 IS YOUR OWN"),
        (orders.attack, (3, 2), "CITY 3 IS NOT YOURS"),
        (orders.attack, (1, 3), "1 DOES NOT BORDER 3"),
        (orders.attack, (1, 2), "CITY 1 NEEDS 6 ARMIES"),
        (orders.attack, (4, 14), "CITY 4 NEEDS 2 ARMIES"),
        (orders.move, (1, 2, 1), "CITY 2 IS NOT YOURS"),
        (orders.move, (1, 35, 1), "1 DOES NOT BORDER 35"),
        (orders.move, (4, 1, 1), "CITY 4 HAS ONLY 1 ARMY"),
        (orders.move, (1, 4, 5), "USE 1 TO 4 ARMIES"),
        (orders.move, (1, 4, 0), "USE 1 TO 4 ARMIES"),
        (orders.move, (1, 5, 1), "CITY 5 IS FULL"),
    ],
)
def test_an_order_against_the_rules_is_refused_with_the_reason(order, arguments, reason):
    war = front(5, 6).with_city(4, 1, CRONONS).with_city(5, 9999, CRONONS)
    with pytest.raises(RefusalError, match=reason):
        order(war, *arguments)


def test_all_armies_are_placed_before_any_action():
    war = front(5, 1)._replace(reserve=2)
    with pytest.raises(RefusalError, match="PLACE YOUR ARMIES FIRST"):
        orders.attack(war, 1, 2)
    with pytest.raises(RefusalError, match="USE 1 TO 2 ARMIES"):
        orders.place(war, 1, 3)


def test_an_attack_needs_equal_or_greater_strength_and_may_follow_a_sea_lane():
    assert orders.attack(front(6, 6), 1, 2).battle == (1, 2)
    assert orders.attack(position(c3=(CRONONS, 2)), 3, 7).battle == (3, 7)


@pytest.mark.parametrize("faces", list(product(range(1, 7), repeat=2)))
def test_the_higher_die_wins_and_a_tie_goes_to_the_defender(faces):
    assert next(orders.rounds(5, 5, Loaded(*faces))) == ((5, 4) if faces[0] > faces[1] else (4, 5))


@cache
def chance(attackers, defenders):
    """Round by round, without the formula."""
    if defenders == 0 or attackers == 1:
        return float(defenders == 0)
    return (15 * chance(attackers, defenders - 1) + 21 * chance(attackers - 1, defenders)) / 36


def test_the_odds_are_those_of_the_dice():
    for attackers, defenders in product(range(2, 150, 3), range(1, 110, 3)):
        wanted = pytest.approx(chance(attackers, defenders), abs=0.0025)
        assert odds.to_win(attackers, defenders) == wanted
        assert odds.to_win_safely(attackers + 1, defenders) == wanted
    assert odds.to_win_safely(2, 1) == 0


def test_the_dice_are_fair():
    rng = Random(1)
    wins = sum(next(orders.rounds(5, 5, rng)) == (5, 4) for _ in range(36_000))
    assert wins == pytest.approx(15_000, abs=300)


@pytest.mark.parametrize(
    ("attackers", "defenders", "rounds"),
    [(6, 5, 1), (8, 4, 2), (7, 5, 7), (30, 24, 7), (30, 25, 18), (200, 100, 31), (200, 150, 39)],
)
def test_rounds_come_in_batches(attackers, defenders, rounds):
    assert orders.batch(attackers, defenders) == rounds


def test_falling_to_one_army_forfeits_the_grid_and_the_turn():
    war = orders.fight(orders.attack(front(2, 2), 1, 2), Battle(1, 2), Loaded(*LOSS))
    assert (war.owner(1), war.strength(1), war.strength(2)) == (HILITES, 1, 2)
    assert (war.turn, war.battle) == (TABORS, None)


def test_the_victor_moves_in_from_one_to_all_but_one_and_plays_on():
    battle = Battle(1, 2)
    won = orders.fight(orders.attack(front(7, 1), *battle), battle, Loaded(*WIN))
    for amount in (1, 6):
        war = orders.move_in(won, battle, amount)
        assert (war.strength(1), war.strength(2)) == (7 - amount, amount)
        assert war.owner(2) == war.turn == CRONONS
    for amount in (0, 7):
        with pytest.raises(RefusalError, match="USE 1 TO 6 ARMIES"):
            orders.move_in(won, battle, amount)


def test_the_one_move_ends_the_turn():
    war = orders.move(front(5, 1).with_city(4, 1, CRONONS), 1, 4, 4)
    assert (war.strength(1), war.strength(4), war.turn) == (1, 5, TABORS)


def test_the_turn_goes_round_and_skips_an_army_without_a_city():
    war = front(1, 1)
    assert [(war := end_turn(war)).turn for _ in range(3)] == [TABORS, HILITES, CRONONS]
    war = end_turn(end_turn(holding([1])))
    assert (war.turn, war.turns, war.calm) == (CRONONS, 2, 3)


def test_the_army_that_holds_all_eight_islands_wins():
    assert holding(CITIES).winner == CRONONS
    assert holding(CITIES[1:]).winner is None


def happenings(war, kind=None, turns=26_000):
    rng = Random(5)
    drawn = [events.draw(war._replace(calm=21), rng) for _ in range(turns)]
    return [event for event in drawn if event and kind in (None, event.kind)]


def test_one_turn_in_26_has_an_event_of_five_kinds():
    kinds = Counter(event.kind for event in happenings(position(strength=5)))
    assert all(160 < kinds[kind] < 240 for kind in Kind)


def test_the_first_turns_and_the_six_after_an_event_are_free():
    rng = Random(1)
    assert not any(events.draw(position(calm=20), rng) for _ in range(2000))
    assert events.apply(position(calm=40), happenings(position(), turns=300)[0]).calm == 14


@pytest.mark.parametrize("kind", [Kind.EARTHQUAKE, Kind.FLOOD])
def test_earthquake_and_flood_halve_three_grids(kind):
    war = position()._replace(armies=(1, 3, 5, 7, 12) * 7)
    halves = {1: 1, 3: 2, 5: 2, 7: 4, 12: 6}
    hit = set()
    for _, strengths in happenings(war, kind):
        first = min(strengths)
        assert strengths == {c: halves[war.strength(c)] for c in range(first, first + 3)}
        hit |= set(strengths)
    assert hit == set(CITIES)
    large = [n for e in happenings(position(strength=100), kind) for n in e.strengths.values()]
    assert 0.4 < large.count(50) / len(large) < 0.6
    assert set(large) <= set(range(1, 100))


@pytest.mark.parametrize("kind", [Kind.REBELLION, Kind.VOLCANO])
def test_rebellion_and_volcano_take_men_from_one_grid_of_any_army(kind):
    war = position(strength=2, c1=(CRONONS, 3), c9=(HILITES, 4))
    outcomes = {tuple(event.strengths.items()) for event in happenings(war, kind)}
    assert outcomes == {((1, 1),), ((1, 2),), ((9, 1),), ((9, 2),), ((9, 3),)}
    assert not happenings(position(strength=2), kind, 3000)


def test_good_weather_doubles_every_armys_production_centres():
    war = position(strength=3, c2=(CRONONS, 4), c20=(HILITES, 6000))
    after = events.apply(war, happenings(war, Kind.GOOD_WEATHER, 3000)[0])
    assert after.armies == war.with_city(2, 8).with_city(20, 9999).with_city(30, 6).armies
    assert after.owners == war.owners


@pytest.mark.parametrize(
    ("won", "lost", "shown"),
    [
        (0, 0, "0.00"),
        (0, 4, "0.00"),
        (3, 0, "100.00"),
        (1, 2, "33.33"),
        (2, 1, "66.66"),
        (1, 9, "10.00"),
        (1, 11, "8.33"),
    ],
)
def test_the_percentage_is_cut_to_two_decimals(won, lost, shown):
    assert percentage(won, lost) == shown
