"""A replay of version 3 keeps the meaning that its keys and clicks had."""

import json

import pytest

from forzee.buttons import table_places
from forzee.game import GAME
from forzee.rules.edition import EDITION_4_0
from forzee.rules.scoring import Box
from tests.forzee.helpers import click_on, lose_a_game, stats_in


@pytest.fixture
def old_table(start, tmp_path):
    def sit(settings=None):
        path = tmp_path / "old.json"
        path.write_text(
            json.dumps({"version": 3, "seed": 5, "settings": settings or {}, "steps": []})
        )
        return start(GAME, "--replay", path).press("ENTER")

    return sit


def test_new_asks_nothing_and_rename_starts_empty(old_table):
    player = lose_a_game(old_table()).press("P", "ESC", "W", "ENTER")
    player.press("N", "W", "x", "ENTER", "R", "y", "ENTER")
    players = stats_in(player.record.folder).players[:2]
    assert [(p.name, p.losses) for p in players] == [("", 0), ("y", 0)]


@pytest.mark.parametrize(("before", "key"), [("D23", "BACKSPACE"), ("D", "R"), ("H", "ESC")])
def test_the_later_keys_do_nothing(old_table, before, key):
    player = old_table().press(*before)
    assert player.pc.frame() == player.press(key).pc.frame()


@pytest.mark.parametrize("original", ["off", "on"])
def test_a_click_on_another_box_confirms(old_table, original):
    settings = {"edition": "4.0", "original-controls": original}

    def after_a_click_on(box):
        player = click_on(old_table(settings).press("D"), Box.ACES)
        return player.click(*table_places(EDITION_4_0)[box].cursor).pc.frame()

    assert after_a_click_on(Box.CHANCE) == after_a_click_on(Box.ACES)
