"""The screens that the manual prints, cell for cell."""

from datetime import datetime

import pytest

from crazy import cards
from crazy.game import GAME
from crazy.rules import DECK, JOKER
from dosgames.ibmpc import romfont
from dosgames.ibmpc.text import VGA_FONT, TextScreen
from dosgames.ibmpc.video import Colour
from tests.crazy.playing import NO_JOKER, WHOLE_GAME, blinking, find, finish, top_ten

MARGIN = 3  # the manual's page is centred this far to the right of the screen's middle
START = ["1", "A", "ENTER"]


@pytest.mark.parametrize(
    ("keys", "first", "height"),
    [
        ([], "╔═", 19),
        (["2"], "Please type in your name", 5),
        (START, "Press Choice: Will Next card", 4),
        ([*START, *"hhhh"], "Press <ENTER> for next hand", 1),
        ([*START, *WHOLE_GAME], "Press <ENTER> for High Scores", 1),
        (["3"], "Crazy Cards Top Ten", 16),
        (["4"], "WARNING", 9),
    ],
    ids=["menu", "name", "play", "next hand", "high scores", "top ten", "erase"],
)
def test_a_screen_is_the_manuals(originals, start, keys, first, height):
    manual = (originals / "manuals/CRAZY-5.7.txt").read_text("utf-8")
    manual = manual.replace("\N{NO-BREAK SPACE}", " ").splitlines()
    top = next(row for row, line in enumerate(manual) if line.lstrip().startswith(first))
    printed = [line.rstrip()[MARGIN:] for line in manual[top : top + height]]
    player = start(GAME, "--seed", NO_JOKER).press(*keys)
    shown = player.lines
    if cursor := player.pc.screen.cursor:
        column, row = cursor
        shown[row] = f"{shown[row][:column]}_{shown[row][column + 1 :]}"
    _, row = find(player, first)
    if keys:  # the frames around the other screens are our own
        shown = [line.replace("║", " ") for line in shown]
    assert [line.rstrip() for line in shown[row : row + height]] == printed


def test_a_sixteenth_character_takes_the_space_before_with(start):
    player = start(GAME, "--seed", NO_JOKER)
    player.pc.now = lambda: datetime(1996, 12, 31, 0, 7)
    finish(player, "Sixteen Letters!")
    assert top_ten(player)[0] == "Sixteen Letters!with  180 on 12-31-1996 at 12:07a"


def test_blinking_and_the_cursor_change_the_picture(start):
    player = start(GAME)
    assert not player.pc.screen.blinks
    assert player.press("2").pc.frame(0) != player.pc.frame(1)
    assert player.press("ESC", "4").pc.frame(0) != player.pc.frame(2)
    assert blinking(player)[0].split() == ["WARNING"] * 3
    assert player.pc.frame()[:2] == (640, 400)


def test_every_card_has_a_face_of_its_own_that_a_vga_could_show():
    faces = set()
    for card in DECK:
        screen = TextScreen(VGA_FONT)
        cards.draw_face(screen, 0, 0, Colour.GREEN, card)
        face = "".join(screen.lines())
        faces.add(face)
        assert set(face) <= set(romfont.CHARACTERS)
        assert all(cell.style.paper < 8 for row in screen.cells for cell in row)
        if card != JOKER:
            assert face.count(card.suit) - 2 == (card.rank if card.rank <= 10 else 1)
    assert len(faces) == 53
