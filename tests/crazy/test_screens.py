"""The screens that the manual prints, cell for cell."""

from datetime import datetime

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from crazy.game import GAME
from crazy.progress import Progress
from crazy.rules import ACE, DECK, JACK, JOKER, KING, QUEEN, Card, Guess, Outcome, Round
from crazy.screens import cards, pages, table
from crazy.screens.page import Page
from dosgames.contract.given import WAY_BACK
from tests.crazy.playing import NO_JOKER, WHOLE_GAME, blinking, find, finish, shows, top_ten
from tests.player import ROOT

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
    player = start(GAME, *NO_JOKER).press(*keys)
    shown = player.lines
    if cursor := player.pc.screen.cursor:
        column, row = cursor
        shown[row] = f"{shown[row][:column]}_{shown[row][column + 1 :]}"
    _, row = find(player, first)
    if keys:  # the frames around the other screens are our own
        shown = [line.replace("║", " ") for line in shown]
    assert [line.rstrip() for line in shown[row : row + height]] == printed


def test_a_name_of_sixteen_characters_keeps_its_gap_and_the_columns(start):
    player = start(GAME, *NO_JOKER)
    player.pc.now = lambda: datetime(1996, 12, 31, 0, 7)
    finish(player, "Sixteen Letters!")
    assert top_ten(player)[0] == "Sixteen Letters! with  180 on 12-31-1996 at 12:07a"
    assert len({line.index(" with ") for line in player.lines if " with " in line}) == 1


@pytest.mark.parametrize("options", [[], ["--ranks-left"]])
def test_the_table_gives_the_rules_that_the_cards_do_not_show(start, options):
    player = start(GAME, *NO_JOKER, *options).press(*START)
    assert shows(player, "Aces are high. The Joker ends the game at 0 points.")


def test_erasing_scores_shows_the_way_back(start):
    player = start(GAME, *NO_JOKER)
    assert player.press("4", "Y").pc.hint == ""
    finish(player.press("ENTER"))
    assert player.press("ENTER", "4", "Y").pc.hint == WAY_BACK


def test_the_longest_row_fits_a_list_of_games():
    game = Round(DECK, (Outcome.WRONG,) * 50, first=48)
    row = GAME.storing.brief(Progress("Sixteen Letters!", game, ()))
    assert (row, len(row)) == ("Sixteen Letters!: -500 at card 51", 33)


def test_blinking_and_the_cursor_change_the_picture(start):
    player = start(GAME)
    assert not player.pc.screen.blinks
    assert player.press("2").pc.frame(0) != player.pc.frame(1)
    assert player.press("ESC", "4").pc.frame(0) != player.pc.frame(2)
    assert blinking(player)[0].split() == ["WARNING"] * 3
    assert player.pc.frame()[:2] == (640, 400)


def test_every_card_has_a_face_of_its_own():
    assert len({str(cards.picture(card)) for card in (*DECK, None)}) == 54


def test_no_character_of_a_portrait_has_more_than_two_colours():
    text = (ROOT / "crazy/screens/portraits.txt").read_text()
    for band in text.split("\n\n")[1:]:
        rows = [line.split() for line in band.splitlines() if not line.startswith("[")]
        assert all(len(set("".join(cell))) <= 2 for cell in zip(*rows, strict=True)), band


def a_vga_could_show(page):
    """It has 256 characters for dark inks and 256 for bright ones; and blinking or bright paper."""
    cells = [cell for row in page.cells for cell in row]
    banks = [{c.character for c in cells if (c.style.ink > 7) == bright} for bright in (0, 1)]
    both = any(c.style.blink for c in cells) and any(c.style.paper > 7 for c in cells)
    return max(map(len, banks)) <= 256 and not both


@given(st.permutations(DECK[:-1]), st.booleans())
@example([Card(JACK, "♠"), Card(QUEEN, "♣"), Card(KING, "♥"), Card(ACE, "♣")], True)
@example([Card(JACK, "♠"), Card(QUEEN, "♣"), Card(KING, "♥"), Card(10, "♣"), Card(ACE, "♠")], False)
def test_a_vga_could_show_any_hand(deck, with_joker):
    game = Round((*deck[:4], JOKER if with_joker else deck[4], *DECK[:47]))
    for _ in range(4):
        game = game.after(Guess.HIGHER)
    table.draw(page := Page(), table.Table(game, "Sixteen Letters!", True, 10, True, True))
    assert a_vga_could_show(page)


def test_a_vga_could_show_every_page(start):
    player = start(GAME, *NO_JOKER)
    for keys in ("", "5", "x4", "x2", ["ENTER", *WHOLE_GAME], ["ENTER"], "x7"):
        assert a_vga_could_show(player.press(*keys).pc.screen)
    pages.title(page := Page())
    assert a_vga_could_show(page)
