"""This module draws all screens but the table."""

from collections.abc import Sequence
from functools import cache

from crazy.progress import Progress
from crazy.rules import ACE, JACK, JOKER, KING, QUEEN, Card, Joker
from crazy.screens import cards
from crazy.screens import colours as c
from crazy.screens.page import Page
from crazy.screens.shapes import pip
from crazy.screens.tiles import Tiles, canvas, tiles
from dosgames.ibmpc.canvas import Rect
from dosgames.ibmpc.text import COLUMNS, Style
from formats.crazy.entry import NAME_LENGTH, Entry

CHOICES = (
    "New Game",
    "New Player",
    "View Top Ten",
    "Erase Top Ten",
    "Information/Help",
    "Turn Sound ON/OFF",
    "Exit Program",
)
_BACK_TO_MENU = "Press <ANY KEY> for Options Menu"
_HELP = """\
THE GAME
Will the next card be higher or lower than the last?
Aces are high, twos are low, and suits do not count.

THE SCORE
Right   +10
Wrong   -10, even if that takes you below zero
Equal   no change

THE JOKER
It ends the game and takes your score. It is never the first card.
{joker}

THE TOP TEN
Turn all 52 cards and beat the tenth score. In a tie, the older stays."""
_JOKER_RULES = {
    Joker.CHANCE: "Any other is the Joker one time in 53, so 3 games in 8 escape it.",
    Joker.SHUFFLED: "It is shuffled into the deck, so only one game in 52 escapes it.",
}
CREDITS = (
    "Crazy Cards was written for DOS by James Huckabey.",
    "This is an independent remake, after the manual of version 5.7.",
)
_TITLE_CARDS = (Card(JACK, "♣"), Card(QUEEN, "♥"), JOKER, Card(KING, "♦"), Card(ACE, "♠"))
_MEDALS = (c.YELLOW, c.SKY, c.GOLD)


@cache
def _suit_border() -> Tiles:
    border = canvas(COLUMNS, 2, c.FELT)
    for place in range(COLUMNS // 4):
        border.put(
            pip("♠♥♣♦"[place % 4], c.GOLD if place % 2 else c.SHADE, 22, 20), 32 * place + 5, 7
        )
    return tiles(border)


def _felt(page: Page) -> None:
    page.clear(c.ON_FELT)
    page.put(0, 0, _suit_border())


def title(page: Page) -> None:
    _felt(page)
    page.put(0, 23, _suit_border())
    page.headline(3, "CRAZY CARDS", c.YELLOW, c.FELT, doublings=2)
    for place, card in enumerate(_TITLE_CARDS):
        page.put(3 + 15 * place, 7 + abs(place - 2), cards.picture(card))
    page.centre(19, "Higher or lower?", c.ON_FELT._replace(ink=c.YELLOW))
    page.centre(20, "After the game by James Huckabey", c.ON_FELT._replace(ink=c.MINT))
    page.prompt(29, 21, "Press <ENTER> to play", style=c.ON_FELT)


def menu(page: Page, name: str, sound: bool, cursor: int | None, given_up: Progress | None) -> None:
    """Draw the options menu. `cursor` is the choice that Enter takes, from 1."""
    _felt(page)
    lines = [(str(n), 4 + 2 * n, 29, f"<{n}> {choice}") for n, choice in enumerate(CHOICES, 1)]
    page.box(20, 39, (3, 5, 19, 22 if given_up else 21))
    page.write(27, 4, "Crazy Cards Options Menu", c.HEADING)
    page.prompt(30, 21 if given_up else 20, "Press Choice <1-7>")
    if given_up:
        lines.append(("C", 20, 24, f"<C>ontinue your game at card {given_up.game.turned}"))
    for number, (key, row, column, text) in enumerate(lines, 1):
        style = c.TEXT._replace(paper=c.BLUE) if number == cursor else c.TEXT
        page.fill(line := Rect(22, row, 56, row), style.paper)
        page.buttons.append((line, key))
        page.say(column, row, text, style)
    page.status(name, sound)


def name_prompt(page: Page, typed: str) -> None:
    _felt(page)
    page.box(13, 53, (7, 15))
    page.prompt(18, 9, "Please type in your name and press <ENTER>!", "Please type in your name!")
    page.write(31, 11, f"[{'':{NAME_LENGTH}}]", c.TEXT)
    page.write(32, 11, typed.ljust(NAME_LENGTH), Style(c.YELLOW, c.BLACK))
    page.prompt(30, 13, "Press <ESC> to exit!")
    page.cursor = (32 + len(typed), 11)


def top_ten(page: Page, entries: Sequence[Entry], new: int | None) -> None:
    """Draw the top ten. `new` is the place of the entry that blinks."""
    _felt(page)
    page.box(11, 57, (3, 20))
    page.write(30, 4, "Crazy Cards Top Ten", c.HEADING)
    for place, entry in enumerate(entries):
        name = f"{entry.name:.<15}"
        line = f"{name} with{entry.score:5} on {entry.date} at {entry.time}"
        ink = c.GREY if entry.is_placeholder else (*_MEDALS, c.WHITE)[min(place, len(_MEDALS))]
        style = Style(c.MINT, c.NAVY, blink=True) if place == new else Style(ink, c.NAVY)
        page.write(30 - len(name), 7 + place, line, style)  # the longest name starts further left
    page.prompt(24, 19, _BACK_TO_MENU, style=c.QUIET)


def erase_warning(page: Page) -> None:
    alarm = Style(c.WHITE, c.RED)
    _felt(page)
    page.box(10, 60, (6, 18), alarm)
    for row in (8, 16):
        page.write(18, row, (" " * 11).join(["WARNING"] * 3), Style(c.YELLOW, c.RED, blink=True))
    confirm = "Press <Y> To Confirm Deletion of Existing Score File"
    page.prompt(14, 11, confirm, "Erase the existing scores,", alarm)
    page.say(39, 12, "or", alarm)
    page.prompt(25, 13, "Press <ANY OTHER> Key to Abort", "keep them?", alarm)


def rules_text(joker: Joker) -> str:
    """Give the help's paragraphs. The first line of each is its heading."""
    return _HELP.format(joker=_JOKER_RULES[joker])


def information(page: Page, joker: Joker, with_arrows: bool) -> None:
    page.clear(c.ON_FELT)
    page.box(1, 78, (0, 2, 20, 24))
    page.centre(1, "Crazy Cards Information/Help", c.HEADING)
    higher, lower = (" or <↑>", " or <↓>") if with_arrows else ("", "")
    keys = f"<H>{higher} Higher    <L>{lower} Lower    <S> Sound    <ESC> Give up"
    rules = rules_text(joker).splitlines()
    for row, line in enumerate(rules, 3):
        page.say(5, row, line, c.FRAME if line.isupper() else c.TEXT)
    page.prompt(5, len(rules) + 4, keys)
    page.put(61, 3, cards.picture(JOKER, c.NAVY))
    for row, line in enumerate(CREDITS, 21):
        page.centre(row, line, c.QUIET)
    page.prompt(24, 23, _BACK_TO_MENU)


def exit_credits(page: Page) -> None:
    _felt(page)
    page.put(0, 23, _suit_border())
    page.box(5, 69, (6, 17))
    page.headline(8, "THANKS FOR PLAYING", c.YELLOW, c.NAVY)
    for row, line in enumerate(CREDITS, 12):
        page.centre(row, line)
    page.prompt(28, 15, "Press <ANY KEY> to leave", style=c.QUIET)
