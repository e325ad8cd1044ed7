"""This module gives every button its name and place, and says how the arrows move between them."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from dosgames.ibmpc.canvas import Rect
from dosgames.ibmpc.events import Key
from forzee.rules.edition import Edition
from forzee.rules.scoring import LEFT_BOXES, RIGHT_BOXES, Box


class Button(Enum):
    """The buttons are in the order of their labels in FORZEE.EXE, where they follow the boxes."""

    TOSS_1 = auto()
    TOSS_2 = auto()
    TOSS_3 = auto()
    TOSS_4 = auto()
    TOSS_5 = auto()
    DONE = auto()
    HELP = auto()
    BOSS = auto()
    SOUND = auto()
    MODE = auto()
    PLAYERS = auto()
    MOUSE = auto()
    QUIT = auto()
    YES = auto()
    NO = auto()
    HORIZONTAL_UP_10 = auto()
    HORIZONTAL_UP_1 = auto()
    HORIZONTAL_DOWN_1 = auto()
    HORIZONTAL_DOWN_10 = auto()
    VERTICAL_UP_10 = auto()
    VERTICAL_UP_1 = auto()
    VERTICAL_DOWN_1 = auto()
    VERTICAL_DOWN_10 = auto()
    MOUSE_DONE = auto()
    NEXT_PLAYER = auto()
    PREVIOUS_PLAYER = auto()
    USE = auto()
    CLEAR = auto()
    PLAYERS_DONE = auto()
    NEXT_PAGE = auto()
    PREVIOUS_PAGE = auto()
    HELP_DONE = auto()
    OK = auto()
    RENAME = auto()  # ours


Control = Box | Button
CONTROLS: dict[str, Control] = {**Box.__members__, **Button.__members__}


def _span(first: Button, last: Button) -> tuple[Button, ...]:
    return tuple(button for button in Button if first.value <= button.value <= last.value)


TOSS_BUTTONS = _span(Button.TOSS_1, Button.TOSS_5)
SPEED_BUTTONS = _span(Button.HORIZONTAL_UP_10, Button.VERTICAL_DOWN_10)
PLAYERS_BUTTONS = _span(Button.NEXT_PLAYER, Button.PLAYERS_DONE)
HELP_BUTTONS = _span(Button.NEXT_PAGE, Button.HELP_DONE)
_COMMANDS = _span(Button.HELP, Button.QUIT)
_KEYED_COMMANDS: tuple[Button, ...] = tuple(b for b in _COMMANDS if b is not Button.MOUSE)
CARD_SLOTS = tuple(Rect(x, 214, x + 78, 292) for x in range(236, 557, 80))


class Place(NamedTuple):
    """A place says where a button is drawn, clicked, labelled and pointed at."""

    x: int  # of the picture
    y: int
    hit: Rect
    label: tuple[int, int]
    cursor: tuple[int, int]
    narrow: bool = False


def _wide(x: int, y: int) -> Place:
    return Place(x, y, Rect(x, y - 10, x + 41, y + 14), (x + 20, y - 10), (x + 20, y + 3))


def _narrow(x: int, y: int) -> Place:
    return Place(x, y, Rect(x, y - 10, x + 21, y + 14), (382, y), (x + 10, y + 3), narrow=True)


def _box(box: Box) -> Place:
    side, row = divmod(box.value - 1, 10)
    x, y = 15 + 106 * side, 13 + 27 * row
    cursor = (x + (26 if box is Box.FORZEE_BONUS else 20), y + 2)
    return _wide(x, y)._replace(hit=Rect(x - 12, y - 11, x + 91, y + 14), cursor=cursor)


def column(buttons: Sequence[Button], top: int, pitch: int = 30) -> dict[Control, Place]:
    """Place buttons one below the other at the right edge of the screen."""
    return {button: _wide(563, top + pitch * i) for i, button in enumerate(buttons)}


Moves = Mapping[str, Mapping[Control, Control]]  # key, where the cursor is, where it goes


def _onward(*runs: Sequence[Control]) -> dict[Control, Control]:
    """Map each control to the next one in its run."""
    return {here: there for run in runs for here, there in pairwise(run)}


def _back(*runs: Sequence[Control]) -> dict[Control, Control]:
    """Map each control to the one before it in its run."""
    return {there: here for here, there in _onward(*runs).items()}


def _all_to(sources: Sequence[Control], target: Control) -> dict[Control, Control]:
    return dict.fromkeys(sources, target)


def table_places(edition: Edition) -> dict[Control, Place]:
    places: dict[Control, Place] = {box: _box(box) for box in Box}
    for button, slot in zip(TOSS_BUTTONS, CARD_SLOTS, strict=True):
        places[button] = _wide(slot.x1 + 19, 302)._replace(hit=slot._replace(y2=316))
    places[Button.DONE] = _wide(415, 331)
    if edition.has_mouse_panel:
        return places | column(_COMMANDS, 12)
    return places | column(_KEYED_COMMANDS, 16, pitch=35)


def table_moves(scoring: bool) -> Moves:
    """Return where each key moves the cursor on the table, before the draw or after it."""
    everywhere: list[Control] = [*Box, *TOSS_BUTTONS, Button.DONE, *_COMMANDS]
    first, last = TOSS_BUTTONS[0], TOSS_BUTTONS[-1]
    to_boxes: dict[Control, Control] = {first: Box.CHANCE} if scoring else {}
    rows = list(zip(LEFT_BOXES, RIGHT_BOXES, strict=True))
    return {
        Key.UP: _back(LEFT_BOXES, RIGHT_BOXES, _KEYED_COMMANDS)
        | _all_to(TOSS_BUTTONS, Button.QUIT)
        | {Button.DONE: Button.TOSS_3}
        | to_boxes,
        Key.DOWN: _onward(LEFT_BOXES, [*RIGHT_BOXES, first], [*_KEYED_COMMANDS, last])
        | _all_to(TOSS_BUTTONS, Button.DONE),
        Key.LEFT: _back(*rows, TOSS_BUTTONS) | to_boxes,
        Key.RIGHT: _onward(*rows, TOSS_BUTTONS) | _all_to(RIGHT_BOXES, first),
        Key.HOME: _all_to(everywhere, Box.ACES if scoring else first),
        Key.END: _all_to(everywhere, Box.TENS if scoring else first),
        Key.PGUP: _all_to(everywhere, Button.HELP),
        Key.PGDN: _all_to(everywhere, last),
    }


def pager_moves(buttons: Sequence[Button]) -> Moves:
    return {
        Key.UP: _back(buttons),
        Key.DOWN: _onward(buttons),
        Key.HOME: _all_to(buttons, buttons[0]),
        Key.END: _all_to(buttons, buttons[-1]),
    }


TITLE_PLACES: dict[Control, Place] = {Button.OK: _wide(300, 310)}
YES_NO_PLACES: dict[Control, Place] = {Button.YES: _wide(302, 160), Button.NO: _wide(422, 160)}
YES_NO_MOVES: Moves = {Key.LEFT: {Button.NO: Button.YES}, Key.RIGHT: {Button.YES: Button.NO}}
STATS_YES_NO_PLACES: dict[Control, Place] = {
    Button.YES: _wide(340, 321),
    Button.NO: _wide(398, 321),
}
_SPEED_PLACES = [_narrow(x, y) for y in (115, 142) for x in (252, 282, 462, 492)]
MOUSE_PLACES: dict[Control, Place] = dict(
    zip([*SPEED_BUTTONS, Button.MOUSE_DONE], [*_SPEED_PLACES, _wide(362, 166)], strict=True)
)
