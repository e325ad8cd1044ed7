"""What each key means at each question, and which buttons respond there."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from dosgames.contract.keys import ANY_KEY, RIGHT_CLICK, Keys, Row, Scheme
from dosgames.ibmpc.events import Key
from forzee import buttons
from forzee.buttons import TOSS_BUTTONS, Button, Control, Moves, Place
from forzee.rules.edition import Edition
from forzee.rules.scoring import RIGHT_BOXES, Box


class Act(Enum):
    STEER = auto()
    PRESS = auto()
    WARY_PRESS = auto()  # a second one straight after a draw is taken for a slip
    CANCEL = auto()
    TAKE_BACK = auto()  # the last score


class Edit(Enum):
    """At a name."""

    TYPE = auto()
    DONE = auto()
    CANCEL = auto()
    RUB_OUT = auto()
    DELETE = auto()
    LEFT = auto()
    RIGHT = auto()
    HOME = auto()
    END = auto()


Command = Control | Act


class Panel(NamedTuple):
    """The buttons that respond together."""

    places: Mapping[Control, Place]
    keys: Keys[Command]
    moves: Moves = MappingProxyType({})
    any_click: Control | None = None  # the original confines the pointer to this button

    def at(self, x: int, y: int) -> Control | None:
        """The button under the pointer's tip, which the original takes as one pixel further."""
        hits = (control for control, place in self.places.items() if place.hit.holds(x + 1, y + 1))
        return next(hits, self.any_click)

    def plus(self, *rows: Row[Command], places: Mapping[Control, Place] | None = None) -> "Panel":
        return self._replace(places={**self.places, **(places or {})}, keys=self.keys.plus(*rows))


class Controls(NamedTuple):
    title: Panel
    toss: Panel
    score: Panel
    confirm: Panel  # without the box that is in question
    yes_no: Panel
    play_again: Panel
    mouse: Panel
    help: Panel
    players: Panel
    name: Keys[Edit]
    asks_to_change_player: bool = False

    def confirming(self, box: Box) -> Panel:
        """The key that chose a box confirms it too."""
        again = (Row[Command](key, box) for key in BOX_KEYS[box] if self.score.keys.offers(box))
        return self.confirm.plus(*again, places={box: self.score.places[box]})._replace(
            any_click=box
        )


BOX_KEYS = dict(zip(Box, "1234567890OWKMLFUZXC", strict=True))
_ARROWS = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)
_PRESS_KEYS = (Key.ENTER, " ")
_PRESS = "Press the button under it"
_EVERYWHERE: Sequence[Row[Command]] = (
    Row((*_ARROWS, Key.HOME, Key.END, Key.PGUP, Key.PGDN), Act.STEER),
    Row(_PRESS_KEYS, Act.PRESS),
    Row((Key.ESC, Key.BACKSPACE, RIGHT_CLICK), Act.CANCEL),
)
_AT_THE_TABLE: Sequence[Row[Command]] = (
    Row(_ARROWS, Act.STEER, "Steer the cursor"),
    Row(_PRESS_KEYS, Act.PRESS, _PRESS),
    Row("D", Button.DONE, "Done: draw new cards"),
    Row("H", Button.HELP, "Help"),
    Row("B", Button.BOSS, "Boss mode; type EXIT to come back"),
    Row("S", Button.SOUND, "Sound on or off"),
    Row("T", Button.MODE, "Single games or a tourney"),
    Row("P", Button.PLAYERS, "The players and their lifetime stats"),
    Row("Q", Button.QUIT, "Give up the game"),
)


def _keys(title: str, *rows: Row[Command]) -> Keys[Command]:
    return Keys(title, *_EVERYWHERE, *rows)


def _pager(title: str, order: Sequence[Button], top: int, *rows: Row[Command]) -> Panel:
    onward, back, *_, done = order
    keys = _keys(
        title,
        Row(("N", Key.PGDN), onward, "Next"),
        Row(("P", Key.PGUP), back, "Previous"),
        *rows,
        Row("D", done, "Done"),
    )
    return Panel(buttons.column(order, top), keys, buttons.pager_moves(order))


def _players(edition: Edition, *more: Row[Command]) -> Panel:
    *order, done = buttons.PLAYERS_BUTTONS
    return _pager(
        "In the stats",
        [*order, *[Button.RENAME] * bool(more), done],
        150,
        Row("U", Button.USE, "Play as this player"),
        Row(edition.clear_keys, Button.CLEAR, "Clear this player, and type a new name"),
        *more,
    )


def _original(edition: Edition) -> Controls:
    places = buttons.table_places(edition)
    tosses = (Row[Command](str(n), b, "Mark a card to toss") for n, b in enumerate(TOSS_BUTTONS, 1))
    scoring = (row._replace(meaning="") for row in _AT_THE_TABLE)
    answers = _keys("At a question", Row("Y", Button.YES, "Yes"), Row("N", Button.NO, "No"))
    yes_no = Panel(buttons.YES_NO_PLACES, answers, buttons.YES_NO_MOVES)
    second_thought = [
        Row[Command](_PRESS_KEYS, Act.PRESS, "Confirm it"),
        Row[Command]((Key.ESC, Key.BACKSPACE), Act.CANCEL, "Choose another box"),
    ]
    return Controls(
        Panel(buttons.TITLE_PLACES, _keys("At the title"), any_click=Button.OK),
        Panel(places, _keys("At the table", *tosses, *_AT_THE_TABLE), buttons.table_moves(False)),
        Panel(places, _keys("After the draw", *scoring), buttons.table_moves(True)),
        Panel({}, _keys("When a score is shown", *second_thought * edition.confirms_score)),
        yes_no,
        yes_no,
        Panel(buttons.MOUSE_PLACES, _keys("At the mouse speeds", Row("D", Button.MOUSE_DONE))),
        _pager("In the help", buttons.HELP_BUTTONS, 240),
        _players(edition),
        Keys(
            "At a name",
            *(Row([ANY_KEY], Edit.TYPE), Row([Key.BACKSPACE], Edit.RUB_OUT)),
            *(Row([Key.ENTER], Edit.DONE), Row([Key.ESC], Edit.CANCEL)),
        ),
    )


def _up_to_version_2(edition: Edition) -> Controls:
    """BOSS works wherever it can be seen, and a name can be edited."""
    old = _original(edition)
    boss: dict[Control, Place] = {Button.BOSS: old.toss.places[Button.BOSS]}
    confirm, yes_no, mouse = (
        panel.plus(Row("B", Button.BOSS), places=boss)
        for panel in (old.confirm, old.yes_no, old.mouse)
    )
    edits = (Edit.DELETE, Edit.LEFT, Edit.RIGHT, Edit.HOME, Edit.END)
    return old._replace(
        toss=old.toss.plus(Row(_PRESS_KEYS, Act.WARY_PRESS, _PRESS)),
        score=old.score.plus(Row(_PRESS_KEYS, Act.WARY_PRESS)),
        confirm=confirm,
        yes_no=yes_no,
        play_again=yes_no,
        mouse=mouse,
        name=old.name.plus(*(Row([Key[edit.name]], edit) for edit in edits)),
    )


def _today(edition: Edition) -> Controls:
    old = _up_to_version_2(edition)
    names = {box: box.name.replace("_", " ").capitalize() for box in RIGHT_BOXES}
    boxes = (
        Row[Command](key, box, names.get(box, "Aces to tens")) for box, key in BOX_KEYS.items()
    )
    stats: dict[Control, Place] = {Button.PLAYERS: old.toss.places[Button.PLAYERS]}
    return old._replace(
        toss=old.toss.plus(
            Row([Key.BACKSPACE], Act.TAKE_BACK, "Take the last score back"),
            Row([RIGHT_CLICK], Act.TAKE_BACK),
        ),
        score=old.score.plus(*boxes),
        play_again=old.play_again.plus(
            Row("P", Button.PLAYERS, "After a game: the stats"), places=stats
        ),
        players=_players(
            edition, Row("R", Button.RENAME, "Rename this player, and keep the stats")
        ),
        asks_to_change_player=True,
    )


@cache
def controls(scheme: Scheme, edition: Edition, is_original: bool) -> Controls:
    """`is_original`: edition 4.0 with its own files, to which nothing is added."""
    if scheme.is_original or is_original:
        return _original(edition)
    return _up_to_version_2(edition) if scheme.version <= 2 else _today(edition)
