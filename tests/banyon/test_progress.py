"""The game in progress as a value that can be stored."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banyon import map_maker, storing
from banyon.rules.events import Kind
from dosgames.saves import banyon as stored
from formats import typed_json
from formats.format import FormatError
from tests.banyon.table import CRONONS, HILITES, TABORS, keep, position, progress

WAR = position(c1=(CRONONS, 9), c35=(CRONONS, 900), c9=(HILITES, 2), battle=(1, 2))
SIMPLE = st.sampled_from([None, True, -1, 0, 1, 2, 35, 36, 10**9, "", "9", "x", "log", "tabors"])
ANY_VALUE = SIMPLE | st.lists(SIMPLE | st.lists(SIMPLE, max_size=3), max_size=3)


def document(game):
    return json.loads(typed_json.build(storing.store(game)))


def restored(plain):
    return storing.restore(typed_json.convert(plain, stored.Game))


def test_it_comes_back_from_json_with_its_map_and_the_same_dice_to_come():
    board, held = map_maker.make(1), {CRONONS: (1,), TABORS: (2,), HILITES: ()}
    war = WAR._replace(atoll=board.atoll, battle=None)
    game = progress(war, 4, board, players=3, resigned=(TABORS,), held=held)
    game.rng.random()
    game.note(Kind.GOOD_WEATHER, 2, 20)
    again = restored(document(game))
    assert again == game
    assert again.rng.randbytes(5000) == game.rng.randbytes(5000)


@settings(max_examples=80)
@given(st.data(), ANY_VALUE)
def test_any_value_in_any_field_is_refused_or_can_be_played(sit, folder, data, value):
    campaign = (plain := document(progress(WAR)))["campaign"]
    campaign["battle"] = data.draw(st.sampled_from([None, [1, 2]]))
    campaign["order"]["action"] = data.draw(st.sampled_from(["", "attack", "move"]))
    place = data.draw(st.sampled_from([campaign, campaign, campaign["order"], campaign["map"]]))
    place[data.draw(st.sampled_from(list(place)))] = value
    with suppress(FormatError):
        keep(folder, restored(plain))
        assert sit("--resume").type(" \n→\nlu2\ny~p").close() is not None


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        *(({"dice": dice}, "dice") for dice in ([], [0] * 625, [1] * 624 + [625], [2**32] * 625)),
        ({"battle": [1, 35]}, "its battle is against the rules"),
        ({"opponent": "soft"}, "there is no opponent 'soft'"),
    ],
)
def test_what_is_against_the_rules_is_refused(fields, cause):
    (plain := document(progress(WAR)))["campaign"] |= fields
    with pytest.raises(FormatError, match=cause):
        restored(plain)
