"""This module holds our own title, help pages and side panels. *Starred* words are stressed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forzee import colours as c
from forzee.device import Device
from forzee.lettering import TALL, Effect, Lettering, Text
from forzee.resources.words import Guide
from forzee.rules.cards import ACE, KING, Card, Suit
from forzee.rules.edition import Edition

_OVERVIEW = """THE GAME
*FORZEE* is poker for one, scored like a dice game.
You get five cards from a freshly shuffled deck. Toss as many as you like, once, and draw new \
ones. Then put the hand in a box of the score table.
Each box takes one hand only. A hand that does not fit its box scores nothing, and the box is \
gone all the same.
When the table is full, a GRAND TOTAL of *300* or more wins the game.
In a *tourney* you play until you have won four games, or lost four."""

_CONTROLS = """MOUSE AND KEYS
*Mouse:* click a card or its TOSS button to mark it, and again to keep it after all. Click DONE \
to draw, then click a box.
*Keys:* the arrows move the pointer, and Enter or Space presses the button under it.
*1* to *5* mark the cards, and *D* draws. *H, B, S, T, P* and *Q* press the buttons on \
the right. *Y* and *N* answer a question.
{scoring}"""
_CONFIRMING = "A box first shows what it would score. Press it *again* to take that, or take it \
back with Esc or the right mouse button. A key beside a box presses it."
_AT_ONCE = "*One press scores the hand.* Unless the original controls are on, so does the key \
beside a box, and *Backspace* takes the score back."

_TOUCH_CONTROLS = """TAPS AND BUTTONS
Tap a card or its button to mark it, and again to keep it after all. Tap *Draw,* and then a box.
Each box has a button, which shows what the hand would score there.
{scoring_by_touch}"""
_CONFIRMING_BY_TOUCH = "A box first shows its score. *Score* takes that, and *Cancel* does not."
_AT_ONCE_BY_TOUCH = "*One tap scores the hand.* Unless the original controls are on, \
*Take back* undoes that until you next draw."

_LEFT = """THE LEFT COLUMN
*ACES to TENS:* only the cards of that rank count, each at its number. An ace is 1, so three \
aces make 3, and three nines make 27.
Jacks, queens and kings are not tens. They count in the right column only.
*BONUS:* bring the left column to 100 and you get 75 points on top.
*A tip:* two of every rank make 110. The high ranks matter most, so a useless hand is cheapest \
to throw away in ACES or TWOS."""

_RIGHT = """THE RIGHT COLUMN
*1 PAIR, 10:* two cards of a rank.
*2 PAIR, 20:* two pairs, or four alike.
*3 OF A K, 30:* three cards of a rank.
*SM. STRT, 40:* four ranks in a row.
*LG. STRT, 50:* five in a row; aces high or low.
*FLUSH, 60:* five cards of a suit.
*FULL HOUSE, 70:* three alike and a pair.
*FORZEE, 80:* four cards of a rank.
*4Z BONUS, 160:* every FORZEE after the first. It earns a last try when the table is full.
*CHANCE:* the cards' sum; pictures count 10."""

_BUTTONS = """THE OTHER BUTTONS
*BOSS* hides the game behind a DOS prompt. {way_back}
*SOUND* turns the tunes off and on.{silent_start}
*TRNY/GAME* changes between single games and tourneys, and drops the one in progress.
*{players}* keeps the lifetime stats of eight people. A change of player starts a new game.
{mouse}*QUIT* ends the game, or the program."""
_WAY_BACK = "Type EXIT to come back, or ABORT to leave for good."
_WAY_BACK_BY_TOUCH = "Tap Back to come back."
_SILENT_START = " Start with forzee -S to be silent from the outset."
_MOUSE = "*MOUSE* stores speeds for the DOS original.\n"

_HELP_SIDE = """*NEXT* AND *PREVIOUS* TURN THE PAGES.
*DONE* TAKES YOU BACK TO YOUR GAME."""

_STATS_SIDE = """*NEXT* AND *PREVIOUS* SHOW EACH OF THE EIGHT PLAYERS.
*USE* LETS THIS ONE PLAY.
*{clear}* (KEY {key}) ASKS FOR A NAME AND STARTS THIS PLAYER AT ZERO. ESC CALLS THAT OFF.
*DONE* TAKES YOU BACK TO THE TABLE."""


class _Column(NamedTuple):
    left: int
    top: int
    right: int
    size: int
    leading: int
    gap: int  # between paragraphs
    ink: tuple[int, Effect]
    stress: tuple[int, Effect]


_PAGE = _Column(42, 66, 438, 5, 16, 7, (c.DARK_BLUE, Effect.PLAIN), (c.BLUE, Effect.BOLD))
_HELP_PANEL = _Column(
    487, 138, 621, TALL, 12, 8, (c.WHITE, Effect.SHADOW), (c.YELLOW, Effect.SHADOW)
)
_STATS_PANEL = _HELP_PANEL._replace(left=343, top=149, right=543, gap=8)


def _set(paragraphs: Sequence[str], column: _Column, lettering: Lettering) -> Iterator[Text]:
    y = column.top
    for paragraph in paragraphs:
        x = column.left
        for number, phrase in enumerate(paragraph.split("*")):
            colour, effect = column.stress if number % 2 else column.ink
            for word in phrase.split():
                if x + lettering.advance(word, column.size) > column.right:
                    x, y = column.left, y + column.leading
                yield Text(word, x, y, column.size, colour, effect=effect)
                x += lettering.advance(f"{word} ", column.size)
        y += column.leading + column.gap


def _title_lines(edition: Edition) -> list[Text]:
    lines = (
        ("Five cards, one draw, twenty boxes, 300 points to win.", 96, c.WHITE),
        ("A game by Robert Roberds and David Kotomski", 220, c.YELLOW),
        ("of BSX International", 234, c.YELLOW),
        (f"An independent remake of edition {edition.name}", 256, c.AQUA),
    )
    return [Text(line, 320, y, 5, colour, "CC") for line, y, colour in lines]


def _title_prompt(device: Device) -> list[Text]:
    prompt = "Tap to play" if device.by_touch else "Click, or press Enter"
    return [Text(prompt, 320, 282, 5, c.GREEN, "CC")]


def own_guide(edition: Edition, lettering: Lettering) -> Guide:
    terms = {
        "scoring": _CONFIRMING if edition.confirms_score else _AT_ONCE,
        "scoring_by_touch": _CONFIRMING_BY_TOUCH if edition.confirms_score else _AT_ONCE_BY_TOUCH,
        "mouse": _MOUSE if edition.has_mouse_panel else "",
        "players": edition.players_label,
        "clear": edition.clear_label,
        "key": edition.clear_keys[0],
    }

    def starred_page(page: int, device: Device) -> list[str]:
        controls = _TOUCH_CONTROLS if device.by_touch else _CONTROLS
        source = (_OVERVIEW, controls, _LEFT, _RIGHT, _BUTTONS)[page]
        return source.format(
            way_back=_WAY_BACK_BY_TOUCH if device.by_touch else _WAY_BACK,
            silent_start=_SILENT_START if device.has_command_line else "",
            **terms,
        ).splitlines()

    def help_text(page: int, device: Device) -> list[str]:
        return [line.replace("*", "") for line in starred_page(page, device)]

    def help_page(page: int, device: Device) -> list[Text]:
        heading, *paragraphs = starred_page(page, device)
        title = Text(heading, 240, 43, 6, c.BLUE, "CT", Effect.BOLD)
        return [title, *_set(paragraphs, _PAGE, lettering)]

    def side(source: str, column: _Column) -> list[Text]:
        return list(_set(source.format(**terms).splitlines(), column, lettering))

    return Guide(
        title_lines=lambda: _title_lines(edition),
        title_prompt=_title_prompt,
        title_cards=(*(Card(KING, suit) for suit in Suit), Card(ACE, Suit.SPADES)),
        help_page=help_page,
        help_text=help_text,
        help_side=lambda: side(_HELP_SIDE, _HELP_PANEL),
        stats_side=lambda: side(_STATS_SIDE, _STATS_PANEL),
    )
