"""The game in progress as a value that can be stored."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from banyon.progress import Progress
from formats import typed_json
from formats.format import FormatError
from tests.banyon.table import CRONONS, MAP, position

WAR = position(c1=(CRONONS, 9), c35=(CRONONS, 900), battle=(1, 2))
SIMPLE = st.sampled_from([None, True, -1, 0, 1, 2, 35, 36, 10**9, "", "9", "x", "help", "hard"])
ANY_VALUE = SIMPLE | st.lists(SIMPLE | st.lists(SIMPLE, max_size=3), max_size=3)


def stored(rng):
    progress = Progress.at(WAR, MAP.source, rng)
    return progress, json.loads(typed_json.build(progress))


def test_it_comes_back_from_json_with_the_same_dice_to_come():
    (rng := Random(4)).random()
    progress, document = stored(rng)
    again = typed_json.convert(document, Progress)
    assert (again, again.position.war) == (progress, WAR)
    assert again.generator().randbytes(5000) == rng.randbytes(5000)


@settings(max_examples=150)
@given(st.data(), ANY_VALUE)
def test_any_value_in_any_field_is_refused_or_can_be_played(resume, data, value):
    document = stored(Random(4))[1]
    document["position"]["battle"] = data.draw(st.sampled_from([None, [1, 2]]))
    document["order"]["action"] = data.draw(st.sampled_from(["", "attack", "move"]))
    place = data.draw(st.sampled_from([document, document["order"]]))
    place[data.draw(st.sampled_from(list(place)))] = value
    with suppress(FormatError):
        fields = structs.asdict(typed_json.convert(document, Progress))
        assert resume(WAR, **fields).type(" \n→\nu2\ny~p").close() is not None


@pytest.mark.parametrize(
    "dice", [[], [0] * 625, [1] * 624 + [625], [-1] * 625, [2**32] * 625], ids=range(5)
)
def test_damaged_dice_are_refused(dice):
    with pytest.raises(FormatError, match="dice"):
        typed_json.convert(stored(Random(4))[1] | {"dice": dice}, Progress)
