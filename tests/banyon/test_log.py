"""What a person learns of the turns since their last one."""

import pytest

from banyon.rules import orders
from banyon.rules.news import Feat, News
from banyon.rules.war import Battle, end_turn
from tests.banyon.table import CRONONS, HILITES, TABORS, position, progress, shows, small


@pytest.mark.parametrize("third", [TABORS, HILITES], ids=["two sides", "three sides"])
def test_a_city_lost_by_ones_own_attack_is_reported_for_one_turn(resume, third):
    game = progress(position(c1=(CRONONS, 2), c20=(CRONONS, 9), c35=(third, 1)))
    game.advance(orders.settle(game.war, Battle(1, 2), attackers=1, defenders=1))
    while game.war.turn != CRONONS:
        game.advance(end_turn(game.war))
    seat = resume(game.war._replace(reserve=2), held=game.held, log=game.log)
    assert small(seat.sees("YOU LOST CITY 1").frame, "LOST", on_black=False)
    seat.type("l").sees("TABORS TOOK CITY 1")
    game.advance(end_turn(game.war))
    while game.war.turn != CRONONS:
        game.advance(end_turn(game.war))
    assert (game.lost, game.log) == ([], [])


def test_each_page_marks_its_cities_and_leaves_the_map_in_view(resume):
    log = [
        News(1, TABORS, Feat.CONQUEST, TABORS, tuple(range(10, 22))),
        News(2, HILITES, Feat.CONQUEST, HILITES, (34,)),
    ]
    seat = (
        resume(position(c1=(CRONONS, 2), turns=3), log=log).type("l").sees("LOG 1 OF 2", "20, 21")
    )
    assert small(seat.frame, "21", on_black=False)
    assert not small(seat.frame, "34", on_black=False)
    assert all(small(seat.frame, str(city)) for city in range(22, 36))
    assert small(seat.type("→").sees("HILITES TOOK CITY 34").frame, "34", on_black=False)
    assert not shows(seat.type("~").frame, "LOG 2")
