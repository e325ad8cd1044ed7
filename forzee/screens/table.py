"""This module draws the play screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dosgames.ibmpc.canvas import Rect
from forzee import colours as c
from forzee.buttons import (
    CARD_SLOTS,
    MOUSE_PLACES,
    SPEED_BUTTONS,
    YES_NO_PLACES,
    Button,
    table_places,
)
from forzee.lettering import Effect, Text
from forzee.own import remarks
from forzee.resources import pictures
from forzee.resources.words import Hint, Question
from forzee.rules.cards import Cards
from forzee.rules.scoring import Box, score
from forzee.rules.sheet import Sheet, Standing
from forzee.screens.cards import draw_card
from forzee.screens.painter import Painter
from forzee.screens.score_table import draw_aid, draw_box_keys, draw_boxes, draw_totals

_COUNTERS = Rect(236, 2, 529, 77)
_BAR = Rect(236, 80, 529, 95)
_STAGE = Rect(236, 98, 529, 180)
_HINT = Rect(236, 183, 529, 211)
_LOWER_LEFT = Rect(3, 334, 212, 348)
_SCREWS = (
    *((x, y) for x in (218, 532, 622) for y in (3, 183)),
    *((x, 335) for x in (218, 622)),
)
_HINT_COLOURS = {Hint.TOSS: c.AQUA, Hint.SCORE: c.GREEN}
_LAST_HAND_HINTS = {Hint.TOSS: remarks.LAST_HAND, Hint.SCORE: remarks.LAST_HAND_SCORES}
_TOUCH_HINTS = {
    Hint.TOSS: remarks.TOSS_BY_TOUCH,
    Hint.CONFIRM_BY_MOUSE: remarks.CONFIRM_BY_TOUCH,
    Hint.CONFIRM_BY_KEY: remarks.CONFIRM_BY_TOUCH,
}
# The heading's colour and the icon.
_QUESTION_LOOKS = {
    Question.QUIT_GAME: (c.YELLOW, None),
    Question.QUIT_TOURNEY: (c.PINK, None),
    Question.TO_TOURNEYS: (c.YELLOW, None),
    Question.TO_GAMES: (c.PINK, None),
    Question.CANT_WIN: (c.RED, None),
    Question.GAME_WON: (c.PINK, pictures.GAME_WON),
    Question.GAME_LOST: (c.AQUA, pictures.GAME_LOST),
    Question.ROUND_WON: (c.PINK, pictures.GAME_WON),
    Question.ROUND_LOST: (c.AQUA, pictures.GAME_LOST),
    Question.TOURNEY_WON: (c.YELLOW, pictures.TOURNEY_WON),
    Question.TOURNEY_LOST: (c.LIGHT_RED, pictures.TOURNEY_LOST),
    Question.GAME_OVER: (c.LIGHT_RED, None),
    Question.TOURNEY_OVER: (c.YELLOW, None),
    Question.CHANGE_PLAYER: (c.YELLOW, None),
}
_ARROWS = (
    (pictures.DOUBLE_UP, 10),
    (pictures.SINGLE_UP, 8),
    (pictures.SINGLE_DOWN, 8),
    (pictures.DOUBLE_DOWN, 10),
)


class Advice(NamedTuple):
    """The coach's hint. The cards of a toss are marked as the player would mark them."""

    remark: remarks.Remark
    box: Box | None = None


@dataclass
class Table:
    name: str = ""
    tourney: bool = False
    sound: bool = True
    standing: Standing = field(default_factory=Standing)
    sheet: Sheet = field(default_factory=Sheet)
    preview: tuple[Box, int] | None = None  # a box, and what it would show
    hand: Cards = ()
    tossed: frozenset[int] = frozenset()
    hint: Hint = Hint.TOSS
    question: Question | None = None
    mouse_speeds: tuple[int, int] | None = None  # while their panel is open
    box_keys: Mapping[Box, str] = field(default_factory=dict)  # while they work
    can_take_back: bool = False
    explains: bool = False  # whether it says more than the original does
    refused: Box | None = None  # the box that was just pressed in vain
    record: remarks.Remark | None = None  # the player's best and average, at a game's end
    advice: Advice | None = None  # It stands until the player has made that move or another.
    has_coach_keys: bool = False

    @property
    def ends_tourney(self) -> bool:
        return self.tourney and self.standing.decides_tourney


def draw_table(painter: Painter, table: Table, with_aid: bool = False) -> None:
    places = table_places(painter.resources.edition)
    painter.canvas.clear(c.GREY)
    for slot in CARD_SLOTS:
        painter.bevel(slot)
    painter.buttons(places)
    shown = {**table.sheet.scores, **dict([table.preview] if table.preview else [])}
    draw_boxes(painter, places, shown)
    if with_aid and table.hand and table.question is None:
        boxes = (box for box in Box if table.sheet.accepts(table.hand, box))
        previewed = table.preview and table.preview[0]
        draw_aid(painter, places, {b: score(table.hand, b) for b in boxes if b is not previewed})
    if table.question is None:
        keys = table.box_keys.items()
        draw_box_keys(
            painter, places, {b: k for b, k in keys if table.sheet.accepts(table.hand, b)}
        )
    if table.question is None and table.advice and table.advice.box:
        for inset in (0, 1):
            painter.canvas.outline(places[table.advice.box].hit.inset(inset), c.GREEN)
    draw_totals(painter, table.sheet)
    _draw_counters(painter, table)
    for frame in (_BAR, _STAGE, _HINT):
        painter.bevel(frame)
    painter.screws(_SCREWS)
    with painter.panel(_STAGE.inset(1)):
        _draw_stage(painter, table)
    _draw_name(painter, table)
    for i, (card, slot) in enumerate(zip(table.hand, CARD_SLOTS, strict=False)):
        draw_card(painter, card, slot)
        if i in table.tossed:
            _mark_tossed(painter, slot)
    lines, colour = _hint(painter, table)
    with painter.panel(_HINT.inset(1)):
        for line, y in zip(lines, (184, 197), strict=False):
            painter.write(Text(line, 382, y, 5, colour, "CT"))


def _hint(painter: Painter, table: Table) -> tuple[Sequence[str], int]:
    """Return the lines that stand above the cards, and their colour."""
    if table.advice and not (table.question or table.refused or table.preview):
        return table.advice.remark, c.WHITE
    if table.explains:
        if table.question is not None and table.record:
            return table.record, c.WHITE
        if table.question is None and table.refused:
            if table.hint is Hint.TOSS:
                return remarks.DRAW_FIRST, c.YELLOW
            return remarks.refusal(table.sheet, table.refused), c.YELLOW
        if table.question is None and table.sheet.is_full and table.hint in _LAST_HAND_HINTS:
            return _LAST_HAND_HINTS[table.hint], c.YELLOW
    if table.question is not None and not painter.resources.is_original:
        return (), c.WHITE  # The original leaves its last hint standing.
    hints = painter.words.hints
    if painter.device.by_touch and not painter.resources.is_original:
        hints = {**hints, **_TOUCH_HINTS}
    return hints[table.hint], _HINT_COLOURS.get(table.hint, c.YELLOW)


def _mark_tossed(painter: Painter, slot: Rect) -> None:
    painter.canvas.outline(slot.inset(1), c.YELLOW)
    if not painter.resources.is_original:  # the original has only that outline
        painter.canvas.fill(slot.inset(2)._replace(y1=slot.y1 + 31, y2=slot.y1 + 47), c.BLUE)
        label = painter.words.labels[Button.TOSS_1]
        painter.write(Text(label, slot.x1 + 39, slot.y1 + 31, 6, c.YELLOW, "CT", Effect.HEAVY))


def _draw_counters(painter: Painter, table: Table) -> None:
    painter.box(_COUNTERS)
    if painter.resources.edition.has_mouse_panel:
        top, lamp_places = 5, ((245, 53), (245, 65), (403, 53), (403, 65))
        is_open = table.mouse_speeds is not None
        painter.lamp(pictures.MOUSE_SPEED, 410, 5, is_open)
        painter.lamp(pictures.HORIZONTAL, 413, 16, is_open)
        painter.lamp(pictures.VERTICAL, 478, 16, is_open)
        for speed, x in zip(table.mouse_speeds or (None, None), (403, 468), strict=True):
            painter.led(speed, x, 27, 3, large=True)
    else:
        top, lamp_places = 24, ((404, 12), (404, 25), (404, 45), (404, 58))
    painter.put(pictures.WINS, 255, top)
    painter.put(pictures.LOSSES, 320, top)
    painter.led(table.standing.wins, 247, top + 11, 3, large=True)
    painter.led(table.standing.losses, 324, top + 11, 3, large=True)
    lamps = {
        pictures.GAME_PLAY: not table.tourney,
        pictures.TOURNEY_PLAY: table.tourney,
        pictures.NOISY: table.sound,
        pictures.SILENT: not table.sound,
    }
    for (lamp, lit), place in zip(lamps.items(), lamp_places, strict=True):
        painter.lamp(lamp, *place, lit)


def _draw_name(painter: Painter, table: Table) -> None:
    goal = "Best of seven games to 300" if table.tourney else "300 points win the game"
    is_below = painter.resources.edition.name_at_lower_left
    bar = (
        Text(goal, 382, 81, 5, c.WHITE, "CT") if is_below else Text(table.name, 239, 81, 5, c.GREEN)
    )
    if table.can_take_back and table.question is None:
        way = (
            "TAKE BACK undoes that score"
            if painter.device.by_touch
            else "Backspace takes that score back"
        )
        bar = Text(way, 382, 81, 5, c.YELLOW, "CT")
    if table.explains and table.record:
        bar = Text(remarks.margin(table.sheet.grand_total), 382, 81, 5, c.YELLOW, "CT")
    with painter.panel(_BAR.inset(1)):
        painter.write(bar)
    if not is_below:
        return
    painter.bevel(_LOWER_LEFT)
    with painter.panel(_LOWER_LEFT.inset(1)):
        roomy = painter.resources.lettering.advance(table.name, 5) < _LOWER_LEFT.width - 8
        x, y, size = (7, 334, 5) if roomy else (4, 336, 4)
        painter.write(Text(table.name, x, y, size, c.GREEN))


def _draw_stage(painter: Painter, table: Table) -> None:
    if table.question is not None:
        heading, question = painter.words.questions[table.question]
        colour, icon = _QUESTION_LOOKS[table.question]
        painter.buttons(YES_NO_PLACES)
        painter.write(Text(heading, 382, 113, 7, painter.on_grey(colour), "CC", Effect.HEAVY))
        painter.write(Text(question, 382, 135, 5, c.WHITE, "CC"))
        if icon is not None:
            painter.put(icon, 247, 124)
            painter.put(icon, 477, 124)
    elif table.mouse_speeds is not None:
        painter.write(Text(painter.words.mouse_title, 382, 99, 5, c.WHITE, "CT", Effect.HEAVY))
        painter.buttons(MOUSE_PLACES)
        for button, (arrow, rise) in zip(SPEED_BUTTONS, _ARROWS * 2, strict=True):
            place = MOUSE_PLACES[button]
            painter.put(arrow, place.x + 4, place.y - rise)
    else:
        # The original's logo is off centre.
        painter.put(pictures.LOGO, *((305, 104) if painter.resources.own_logo else (274, 106)))
    if table.has_coach_keys and not painter.device.by_touch:
        _name_coach_key(painter, table)


def _name_coach_key(painter: Painter, table: Table) -> None:
    """Name the key for a hint or for the review, while it works."""
    if table.question is not None and table.record:
        painter.canvas.write(351, 169, "R Review", c.WHITE)
    elif table.question is None and not (table.mouse_speeds or table.preview):
        painter.canvas.write(241, 169, "? Hint", c.WHITE)
