"""This module draws the lifetime stats of one player, and the entry of a name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dosgames.ibmpc.canvas import Rect
from formats.forzee.stats import Player
from forzee import colours as c
from forzee.buttons import STATS_YES_NO_PLACES, Button, Control, Place
from forzee.lettering import TALL, Effect, Text
from forzee.resources import pictures
from forzee.screens.painter import Painter

_BOXES = (
    *((x, y) for x in (75, 225) for y in (77, 109, 141, 173, 205, 254)),
    *((395, 77), (545, 77), (470, 109)),
)
# x, y and digits.
_LEDS = {
    "wins": (80, 80, 4),
    "wins_with_forzee": (80, 112, 4),
    "wins_without_forzee": (80, 144, 4),
    "wins_with_bonus": (80, 176, 4),
    "wins_without_bonus": (80, 208, 4),
    "total_forzees": (80, 257, 4),
    "losses": (230, 80, 4),
    "losses_with_forzee": (230, 112, 4),
    "losses_without_forzee": (230, 144, 4),
    "losses_with_bonus": (230, 176, 4),
    "losses_without_bonus": (230, 208, 4),
    "best_score": (248, 257, 3),
    "tourneys_won": (400, 80, 4),
    "tourneys_lost": (550, 80, 4),
    "best_tourney_wins": (487, 112, 1),
    "best_tourney_losses": (518, 112, 1),
}
_NAME = Rect(140, 30, 500, 49)
_ENTRY = Rect(40, 290, 450, 340)
_RENAMING = "RENAME (key R) changes the name and keeps the stats."

Keystroke = str | None  # a character, or None for rubbing one out


class Field(NamedTuple):
    """A field holds the name being edited, as the text on either side of the caret."""

    before: str = ""
    after: str = ""
    is_selected: bool = False  # then the next character takes the place of all the text

    @property
    def text(self) -> str:
        return self.before + self.after


@dataclass
class StatsPage:
    player: Player
    is_current: bool
    typing: Field | list[Keystroke] | None = None
    # The original draws a name as it is typed, and never cleans up what ran out of the frame.
    typed_before: list[list[Keystroke]] = field(default_factory=list)
    keeps_stats: bool = False  # under the name that is being typed
    question: Sequence[str] = ()  # its heading, and up to two short lines


def draw_players(painter: Painter, page: StatsPage, places: Mapping[Control, Place]) -> None:
    painter.canvas.clear(c.GREY)
    painter.bevel(_NAME)
    painter.box(Rect(240, 49, 400, 64))
    for (x, y), lines in zip(_BOXES, painter.words.stats_labels, strict=True):
        painter.box(Rect(x, y, x + 78, y + 25))
        painter.bevel(Rect(x - 60, y - 2, x + 80, y + 27))
        _draw_label(painter, lines, x - 30, y)
    painter.write(
        Text(painter.words.stats_title, 320, 1, 7, painter.on_grey(c.RED), "CT", Effect.HEAVY)
    )
    painter.canvas.fill(Rect(505, 120, 514, 122), c.LIGHT_RED)
    painter.screws()
    painter.bevel(_ENTRY)
    painter.bevel(Rect(335, 145, 549, 281))
    painter.write(*painter.resources.guide.stats_side())
    if not page.question:  # Only its two answers can be pressed.
        painter.buttons(places)
    for counter, place in _LEDS.items():
        painter.led(page.player[counter], *place, large=True)
    painter.lamp(pictures.CURRENT_PLAYER, 253, 52, page.is_current)
    with painter.panel(_NAME.inset(1)):
        painter.write(Text(page.player.name, 143, 31, 6, c.GREEN, effect=Effect.HEAVY))
    _draw_entry(painter, page)
    if page.question:
        _draw_question(painter, page.question)
    elif Button.RENAME in places and page.typing is None:
        painter.write(Text(_RENAMING, 245, 315, 5, c.WHITE, "CC"))


def _draw_question(painter: Painter, question: Sequence[str]) -> None:
    heading, *lines = question
    painter.write(Text(heading, 50, 293, 5, c.YELLOW, effect=Effect.HEAVY))
    painter.write(*(Text(line, 50, 309 + 13 * i, 5, c.WHITE) for i, line in enumerate(lines)))
    painter.buttons(STATS_YES_NO_PLACES)


def _draw_label(painter: Painter, lines: Sequence[str], x: int, y: int) -> None:
    if painter.resources.is_original:
        top, colour = (y - 2, c.PINK) if len(lines) == 3 else (y + 2, c.RED)
        painter.write(*(Text(t, x, top + 9 * i, 4, colour, "CT") for i, t in enumerate(lines)))
        return
    # Two larger lines. The word that a third would add stands at the head of the column.
    colour = c.WHITE if len(lines) == 3 else c.YELLOW
    for row, line in enumerate(lines[-2:]):
        size = 5 if painter.resources.lettering.advance(line, 5) < 58 else TALL
        painter.write(Text(line, x, y + 12 * row, size, colour, "CT"))


def _draw_entry(painter: Painter, page: StatsPage) -> None:
    for keystrokes in page.typed_before:
        _draw_typing(painter, keystrokes)
    with painter.panel(_ENTRY.inset(1)):
        if page.typing is None:
            return
        painter.write(Text(painter.words.name_prompt, 50, 290, 5, c.WHITE))
        if page.keeps_stats:
            painter.write(Text("The stats stay as they are.", 50, 305, 5, c.AQUA))
        elif page.player.wins or page.player.losses:
            painter.write(Text(painter.words.name_warning, 50, 305, 5, painter.on_grey(c.RED)))
        painter.write(Text(">", 50, 320, 6, c.WHITE, effect=Effect.HEAVY))
    if isinstance(page.typing, Field):
        x = 62 + painter.resources.lettering.advance(page.typing.before, 6)
        if page.typing.is_selected:
            painter.canvas.fill(Rect(61, 321, x, 336), c.BLUE)
        painter.write(Text(page.typing.text, 62, 320, 6, c.GREEN, effect=Effect.HEAVY))
        painter.canvas.fill(Rect(x - 1, 321, x, 336), c.WHITE)
    else:
        _draw_typing(painter, page.typing)


def _draw_typing(painter: Painter, keystrokes: Sequence[Keystroke]) -> None:
    """Draw the name key by key, since the caret and each rubbing out chip a neighbouring letter."""
    letters: list[Text] = []
    x = 60

    def caret(colour: int) -> None:
        painter.canvas.fill(Rect(x, 320, x + 10, 334), colour)

    caret(c.WHITE)
    for character in keystrokes:
        if character is None:
            painter.write(letters[-1]._replace(colour=c.GREY, shadow=c.GREY))
            caret(c.GREY)
            x = letters.pop().x
        else:
            caret(c.GREY)
            letters.append(Text(character, x, 320, 6, c.GREEN, effect=Effect.HEAVY))
            painter.write(letters[-1])
            x += painter.resources.lettering.advance(character, 6)
        caret(c.WHITE)
