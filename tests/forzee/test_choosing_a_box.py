"""A box is chosen by its key, and a score can be taken back."""

import pytest

from forzee.controls import BOX_KEYS
from forzee.game import GAME
from forzee.rules.scoring import Box
from tests.forzee.helpers import keys_to, lose_a_game


@pytest.mark.parametrize("key", ["ENTER", "SPACE"])
def test_a_double_tap_at_done_can_be_taken_back(table, key):
    drawn = table().press("D").pc.frame()
    assert table().press("DOWN", key, key, "ESC").pc.frame() == drawn
    scored = table().press("D", key).pc.frame()
    assert table().press("DOWN", key, key, key).pc.frame() == scored
    assert table().press("DOWN", key, "DOWN", "UP", key).pc.frame() == scored
    scored = table("--original-controls").press("D", key).pc.frame()
    assert table("--original-controls").press("DOWN", key, key).pc.frame() == scored


def test_backspace_takes_a_score_back_until_the_next_draw(own_table):
    assert (
        own_table().press("D", "5", "BACKSPACE", "C").pc.frame()
        == own_table().press("D", "C").pc.frame()
    )
    player = own_table().press("D", "5", "D")
    assert player.pc.frame() == player.press("BACKSPACE").pc.frame()


def test_a_score_made_by_keys_meant_as_tosses_can_be_taken_back(own_table):
    slipped = own_table().press("D", "2", "3", "BACKSPACE")
    assert slipped.pc.frame() == own_table().press("D", "2", "BACKSPACE").pc.frame()
    assert slipped.press("C").pc.frame() == own_table().press("D", "C").pc.frame()


@pytest.mark.parametrize("keys", [[], ["D", "C", "BACKSPACE"]])
def test_a_game_with_a_take_back_is_helped_and_the_next_is_not(start, keys):
    start(GAME, "--seed", 12345).press("ENTER", *keys, "D").close()
    player = lose_a_game(lose_a_game(start(GAME, "--resume")).press("Y"))
    assert [game.change.helped for game in player.record.history()] == [bool(keys), False]


def test_the_key_shown_for_a_pair_is_not_o_though_that_works(own_table):
    assert not {"0", "O"} <= set(BOX_KEYS.values())
    assert own_table().press("D", "O").pc.frame() == own_table().press("D", "R").pc.frame()


def test_taking_back_deals_no_other_cards_and_survives_a_resume(start):
    player = start(GAME).press("ENTER", "D", "5")
    scored = player.pc.frame()
    assert player.press("BACKSPACE", "5").pc.frame() == scored
    player.close()
    assert start(GAME, "--resume").press("BACKSPACE").pc.frame() != scored


@pytest.mark.parametrize("box", [box for box in Box if box is not Box.FORZEE_BONUS])
def test_each_box_has_a_key(own_table, box):
    by_arrows = own_table().press("D", *keys_to(box))
    assert own_table().press("D", BOX_KEYS[box].lower()).pc.frame() == by_arrows.pc.frame()


def test_in_4_0_another_boxs_key_shows_that_box(own_table):
    shown = own_table("--edition", "4.0").press("D", "C").pc.frame()
    assert own_table("--edition", "4.0").press("D", "Z", "C").pc.frame() == shown


def test_in_4_0_the_same_key_confirms(own_table):
    by_arrows = own_table("--edition", "4.0").press("D", *keys_to(Box.FLUSH), "ENTER")
    assert own_table("--edition", "4.0").press("D", "F", "F").pc.frame() == by_arrows.pc.frame()
