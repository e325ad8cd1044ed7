"""Edition 4.0's mouse and keys, beyond what the recorded plays cover."""

import pytest

from dosgames.ibmpc.events import Move
from forzee.buttons import Button, table_moves
from forzee.game import GAME
from forzee.rules.edition import EDITION_4_0
from forzee.rules.scoring import Box
from tests.forzee.helpers import click_on, stats_in
from tests.player import run


@pytest.fixture
def table(start):
    return lambda *args: start(GAME, "--edition", "4.0", "--seed", 5, *args).press("ENTER")


def by_mouse(player):
    return player.send(Move(0, 0)).pc.frame()


@pytest.mark.parametrize(
    ("x", "y", "hit"), [(235, 213, 1), (313, 315, 1), (234, 213, 0), (314, 250, 0)]
)
def test_a_card_answers_to_the_pointers_tip_plus_one(table, x, y, hit):
    assert table().click(x, y).pc.frame() == by_mouse(table().type("1" if hit else ""))


def test_a_left_click_beside_the_buttons_confirms_and_the_right_button_cancels(table):
    def chosen():
        return click_on(table().press("D"), Box.CHANCE, EDITION_4_0)

    scored = table().press("D", "END", "RIGHT", "ENTER", "ENTER")
    assert chosen().click(600, 340).pc.frame() == by_mouse(scored)
    assert chosen().click(600, 340, "right").pc.frame() == by_mouse(table().press("D"))


@pytest.mark.parametrize("way", ["ours", "original files", "original controls"])
@pytest.mark.parametrize("other", [Box.CHANCE, Box.FORZEE_BONUS, Button.TOSS_2, Button.QUIT])
def test_a_click_on_another_box_or_button_never_confirms(table, way, other, request):
    if way == "original files":
        request.getfixturevalue("original_folder")
    options = ["--original-controls"] if way == "original controls" else []
    expected = click_on(table(*options).press("D"), other, EDITION_4_0).pc.frame()
    previewed = click_on(table(*options).press("D"), Box.FORZEE, EDITION_4_0)
    assert click_on(previewed, other, EDITION_4_0).pc.frame() == expected


def test_the_device_last_used_decides_the_cursor_and_the_hint(table):
    keyed = table().press("D", "ENTER")
    clicked = click_on(table().press("D"), Box.ACES, EDITION_4_0)
    with_keys, with_mouse = keyed.pc.frame(), clicked.pc.frame()
    hint = slice(184 * 640, 210 * 640)
    assert with_keys.pixels[hint] != with_mouse.pixels[hint]
    assert by_mouse(keyed) == with_mouse
    assert clicked.press("y").pc.frame() == with_keys


def test_with_n_the_mouse_does_nothing(table):
    player = table("-n")
    before = player.pc.frame()
    assert player.click(270, 250).pc.frame() == before
    assert not player.pc.pointer_visible


def test_the_mouse_panel_stores_speeds_from_1_to_100(table, folder):
    player = click_on(table(), Button.MOUSE, EDITION_4_0)
    for x, y in [(260, 120)] * 3 + [(470, 120)] + [(500, 148)] * 9 + [(290, 148)]:
        player.click(x, y)
    stats = stats_in(folder)
    assert (stats.mouse_horizontal, stats.mouse_vertical) == (99, 2)
    assert player.click(380, 170).pc.frame() == by_mouse(table())


@pytest.mark.parametrize(
    ("here", "key", "tossing", "scoring"),
    [
        (Button.TOSS_1, "UP", Button.QUIT, Box.CHANCE),
        (Button.TOSS_1, "LEFT", None, Box.CHANCE),
        (Button.DONE, "UP", Button.TOSS_3, Button.TOSS_3),
        (Button.PLAYERS, "DOWN", Button.QUIT, Button.QUIT),
        (Button.QUIT, "DOWN", Button.TOSS_5, Button.TOSS_5),
        (Button.HELP, "END", Button.TOSS_1, Box.TENS),
        (Button.HELP, "UP", None, None),
    ],
)
def test_cursor_moves(here, key, tossing, scoring):
    assert table_moves(scoring=False)[key].get(here) == tossing
    assert table_moves(scoring=True)[key].get(here) == scoring


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        (["ENTER"], b""),
        (["BACKSPACE", "TAB", "UP", "F1", "a", "b", "BACKSPACE", "ENTER"], b"\x08\x09\xc8\xbba"),
        (["SPACE", "é", "ENTER"], b" \x82"),
        (["x"] * 34, b"x" * 34),
    ],
)
@pytest.mark.parametrize("way", ["original files", "original controls"])
def test_a_name_takes_any_key(table, folder, keys, name, way, request):
    if way == "original files":
        request.getfixturevalue("original_folder")
    options = ["--original-controls"] if way == "original controls" else []
    table(*options).press("P", "N", "C", *keys)
    stats = stats_in(folder)
    assert (stats.player(2).name_length, stats.player(2).name_field) == (35, name.ljust(35))
    assert stats.current_player == 1


def test_escape_abandons_a_name(table, folder):
    table().press("P", "C", "x", "ESC")
    assert list(folder.iterdir()) == []


def test_an_unknown_argument_gets_the_usage():
    done = run("forzee", "/s")
    assert done.returncode == 2
    assert done.stderr.startswith("usage: forzee")
