"""The game in progress as a value that can be stored."""

import json
from random import Random

import pytest

from banyon.progress import Position, Progress
from formats import typed_json
from formats.format import FormatError
from tests.banyon.table import CRONONS, MAP, TABORS, position

WAR = position(c1=(CRONONS, 9), battle=(1, 2))


def stored(rng):
    progress = Progress(Position.of(WAR, MAP.source), rng.getstate()[1], (TABORS,), 3)
    return progress, json.loads(typed_json.build(progress))


def test_it_comes_back_from_json_with_the_same_dice_to_come():
    (rng := Random(4)).random()
    progress, document = stored(rng)
    again = typed_json.convert(document, Progress)
    assert (again, again.position.war) == (progress, WAR)
    assert again.generator().randbytes(5000) == rng.randbytes(5000)


@pytest.mark.parametrize(
    "dice", [[], [0] * 625, [1] * 624 + [625], [-1] * 625, [2**32] * 625], ids=range(5)
)
def test_damaged_dice_are_refused(dice):
    with pytest.raises(FormatError, match="dice"):
        typed_json.convert(stored(Random(4))[1] | {"dice": dice}, Progress)
