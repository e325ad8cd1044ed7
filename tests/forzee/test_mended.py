"""What we do better than the original, unless 4.0 is played with its own files."""

import pytest

from forzee import colours
from forzee.buttons import Button
from forzee.game import GAME
from forzee.resources.pictures import LOGO
from forzee.rules.edition import EDITION_4_0
from tests.forzee.helpers import click_on, lose_a_game, stats_in

ACES_WINDOW, CHANCE_WINDOW = (69, 6, 103, 24), (175, 249, 209, 267)


@pytest.fixture
def table(start):
    return lambda *args: start(GAME, "--seed", 12345, *args).press("ENTER")


def colours_in(player, area=(0, 0, 639, 349)):
    (left, top, right, bottom), pixels = area, player.pc.frame().pixels
    return {c for y in range(top, bottom) for c in pixels[640 * y + left : 640 * y + right]}


@pytest.mark.parametrize("key", ["ENTER", "SPACE"])
def test_a_double_tap_at_done_can_be_taken_back(table, key):
    drawn = table().press("D").pc.frame()
    assert table().press("DOWN", key, key, "ESC").pc.frame() == drawn
    scored = table().press("D", key).pc.frame()
    assert table().press("DOWN", key, key, key).pc.frame() == scored
    assert table().press("DOWN", key, "DOWN", "UP", key).pc.frame() == scored
    scored = table("--original-controls").press("D", key).pc.frame()
    assert table("--original-controls").press("DOWN", key, key).pc.frame() == scored


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        (["BACKSPACE", *"Rene", "LEFT", "é"], "Renée"),
        ([*"bc", "HOME", "A", "DELETE", "END", "TAB", "UP", "F1", "\x01", "d"], "Acd"),
        (["LEFT", "a", "RIGHT", "RIGHT", "b", "BACKSPACE", "BACKSPACE", "BACKSPACE", "c"], "c"),
        (["x"] * 40, "x" * 34),
    ],
)
@pytest.mark.parametrize("edition", ["2.2", "4.0"])
def test_a_name_is_edited_in_a_normal_field(table, folder, edition, keys, name):
    table("--edition", edition).press("P", "C", *keys, "ENTER")
    assert stats_in(folder).player(1).name == name


def test_every_accent_can_be_seen(table):
    letters = "eéèêëaäåcçnñiïuüÄA"
    assert len({table().press("P", "C", letter).pc.frame() for letter in letters}) == len(letters)


def test_edition_2_2_never_says_that_it_is_4_0(table, original_folder):
    old, new = (table("--edition", edition) for edition in ("2.2", "4.0"))
    assert old.pc.screen.resources.pictures(LOGO) != new.pc.screen.resources.pictures(LOGO)
    assert not any(text in "".join(old.press(*"QYN").lines) for text in ("4.0", "1992"))


def test_the_stats_have_no_red_on_grey(table):
    assert colours.RED not in colours_in(table().press("P"), (15, 0, 75, 290))
    assert colours.ORANGE not in colours_in(table(), (0, 0, 212, 270))


@pytest.mark.parametrize("screen", ["question", "result", "confirm", "mouse speed"])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_boss_button_works_wherever_it_is_seen(table, screen, by_mouse):
    player = table() if screen == "result" else table("--edition", "4.0")
    {
        "question": lambda: player.press("Q"),
        "result": lambda: lose_a_game(player),
        "confirm": lambda: player.press("D", "ENTER"),
        "mouse speed": lambda: click_on(player, Button.MOUSE, EDITION_4_0).press("x"),
    }[screen]()
    before = player.pc.frame()
    click_on(player, Button.BOSS, player.pc.screen.resources.edition) if by_mouse else player.type(
        "b"
    )
    assert player.pc.title == "Command Prompt"
    assert player.type("exit").press("ENTER", "x").pc.frame() == before


def test_with_the_originals_files_b_does_nothing_at_a_question(table, original_folder):
    assert table().press("Q", "B").pc.title == "FORZEE"


@pytest.mark.parametrize("edition", ["2.2", "4.0"])
def test_the_aid_shows_open_boxes_only(table, edition):
    assert colours.YELLOW not in colours_in(table("--edition", edition).press("D"), CHANCE_WINDOW)
    player = table("--edition", edition, "--score-aid").press("D")
    assert colours.YELLOW in colours_in(player, CHANCE_WINDOW)
    player.press("END", "RIGHT", "ENTER", *["ENTER"] * (edition == "4.0"))
    assert colours.YELLOW not in colours_in(player, CHANCE_WINDOW)
    assert {colours.YELLOW, colours.LIGHT_GREY} & colours_in(player, ACES_WINDOW)
