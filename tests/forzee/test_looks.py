"""The screens are legible, name the right edition, and show the score aid."""

import pytest

from forzee import colours
from forzee.buttons import table_places
from forzee.resources.pictures import LOGO
from forzee.rules.edition import EDITION_2_2
from forzee.rules.scoring import Box

ACES_WINDOW, CHANCE_WINDOW = (69, 6, 103, 24), (175, 249, 209, 267)


def colours_in(player, area=(0, 0, 639, 349)):
    (left, top, right, bottom), pixels = area, player.pc.frame().pixels
    return {c for y in range(top, bottom) for c in pixels[640 * y + left : 640 * y + right]}


def test_edition_2_2_never_says_that_it_is_4_0(table, original_folder):
    old, new = (table("--edition", edition) for edition in ("2.2", "4.0"))
    assert old.pc.screen.resources.pictures(LOGO) != new.pc.screen.resources.pictures(LOGO)
    assert not any(text in "".join(old.press(*"QYN").lines) for text in ("4.0", "1992"))


def test_the_stats_have_no_red_on_grey(table):
    assert colours.RED not in colours_in(table().press("P"), (15, 0, 75, 290))
    assert colours.ORANGE not in colours_in(table(), (0, 0, 212, 270))


@pytest.mark.parametrize("edition", ["2.2", "4.0"])
def test_the_aid_shows_open_boxes_only(table, edition):
    without = table("--edition", edition, "--no-score-aid").press("D")
    assert colours.YELLOW not in colours_in(without, CHANCE_WINDOW)
    player = table("--edition", edition).press("D")
    assert colours.YELLOW in colours_in(player, CHANCE_WINDOW)
    player.press("END", "RIGHT", "ENTER")
    if edition == "4.0":
        player.press("ENTER")
    assert colours.YELLOW not in colours_in(player, CHANCE_WINDOW)
    assert {colours.YELLOW, colours.LIGHT_GREY} & colours_in(player, ACES_WINDOW)


def test_the_aid_is_off_in_the_originals_look_until_it_is_chosen(table, own_table, original_folder):
    for player in (table(), own_table("--original-controls")):
        assert colours.BLUE not in colours_in(player, CHANCE_WINDOW)
    assert colours.BLUE in colours_in(table("--score-aid"), CHANCE_WINDOW)


def test_an_open_box_has_another_ground_than_a_used_one(own_table):
    frame, places = own_table("--score-aid").press("D", "1").pc.frame(), table_places(EDITION_2_2)
    grounds = [
        frame.pixels[(places[b].y - 6) * 640 + places[b].x + 55] for b in (Box.ACES, Box.FORZEE)
    ]
    assert grounds[0] != grounds[1]
