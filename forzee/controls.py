"""These tables say what each key means at each question, and which buttons respond there."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from dosgames.contract.keys import ANY_KEY, RIGHT_CLICK, Keys, Row
from dosgames.ibmpc.events import Key
from forzee import buttons
from forzee.buttons import TOSS_BUTTONS, Button, Control, Moves, Place
from forzee.rules.edition import Edition
from forzee.rules.scoring import RIGHT_BOXES, Box


class Act(Enum):
    """An act is a command that belongs to no button."""

    STEER = auto()
    PRESS = auto()
    GUARDED_PRESS = auto()  # a second one straight after a draw must be confirmed
    CANCEL = auto()
    TAKE_BACK = auto()  # the last score
    HINT = auto()
    REVIEW = auto()


class Edit(Enum):
    """An edit is what a key does while a name is typed."""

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
    """A panel is the buttons that respond at one question, with their keys and cursor moves."""

    places: Mapping[Control, Place]
    keys: Keys[Command]
    moves: Moves = MappingProxyType({})
    any_click: Control | None = None  # the original confines the pointer to this button

    def at(self, x: int, y: int) -> Control | None:
        """Return the button under the pointer, whose tip the original takes one pixel further."""
        hits = (control for control, place in self.places.items() if place.hit.holds(x + 1, y + 1))
        return next(hits, self.any_click)

    def under_finger(self, x: int, y: int) -> Control | None:
        """Return the button that a tap here means. Empty ground means none, unlike for a mouse."""
        control = self._replace(any_click=None).at(x, y)
        # The cards and DONE stay on the table after the draw, but then have no key and no effect.
        is_idle = control in (*TOSS_BUTTONS, Button.DONE) and not self.keys.offers(Button.DONE)
        return None if is_idle else control

    def plus(self, *rows: Row[Command], places: Mapping[Control, Place] | None = None) -> "Panel":
        """Return a copy with more keys and buttons.

        A key that it has already gets the new meaning.
        """
        return self._replace(places={**self.places, **(places or {})}, keys=self.keys.plus(*rows))

    def without(self, key: str) -> "Panel":
        return self._replace(keys=self.keys.without(key))


class Controls(NamedTuple):
    """The controls are a panel for each question, and the features that the flow may use."""

    title: Panel
    toss: Panel
    score: Panel
    confirm: Panel  # without the box that is in question
    yes_no: Panel
    play_again: Panel
    mouse: Panel
    help: Panel
    players: Panel
    stats_yes_no: Panel  # a question on the stats screen
    name: Keys[Edit]
    box_keys: Mapping[Box, str]  # the keys of each box, of which the first is shown
    can_take_back: bool  # the last score can be taken back
    toss_makes_score_final: bool  # otherwise only the draw does
    has_name_field: bool  # a name is edited in a field with a caret
    asks_to_change_player: bool  # a question comes before a game is left for another player
    asks_about_new_player: bool  # NEW needs a name, asks before it erases, and offers to play
    renames_from_old_name: bool  # the field of RENAME starts with the old name
    any_click_confirms: bool  # even a click on another box or button confirms a score
    resuming_sets_player: bool  # the stats file takes the player and mode of a resumed game
    explains: bool  # the table shows possible scores at first, and says more than the original

    def confirming(self, box: Box) -> Panel:
        """Return the panel that confirms a score in this box, as a second press of it does."""
        places = self.score.places
        if self.any_click_confirms:
            places = {box: places[box]}
        rows = [Row[Command](keys, b) for b, keys in self.box_keys.items() if b in places]
        panel = self.confirm.plus(*rows, places=places)
        return panel._replace(any_click=box)


BOX_KEYS = dict(zip(Box, "1234567890RWKMLFUZXC", strict=True))
# O works for those who have learnt it. It is not shown, because it looks like the 0 of TENS.
_ALL_BOX_KEYS = BOX_KEYS | {Box.ONE_PAIR: "RO"}
_ARROWS = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)
_JUMP_KEYS = (Key.HOME, Key.END, Key.PGUP, Key.PGDN)
_PRESS_KEYS = (Key.ENTER, " ")
_CANCEL_KEYS = (Key.ESC, Key.BACKSPACE, RIGHT_CLICK)

# These groups of rows are the same today as in the original.
_Rows = Sequence[Row[Command]]
_CURSOR: _Rows = (
    Row(_ARROWS + _JUMP_KEYS, Act.STEER),
    Row(_PRESS_KEYS, Act.PRESS),
    Row(_CANCEL_KEYS, Act.CANCEL),
)
_TOSSES: _Rows = [Row(str(n), b, "Mark a card to toss") for n, b in enumerate(TOSS_BUTTONS, 1)]
_TABLE_BUTTONS: _Rows = (
    Row("D", Button.DONE, "Done: draw new cards"),
    Row("H", Button.HELP, "Help"),
    Row("B", Button.BOSS, "Boss mode; type EXIT to come back"),
    Row("S", Button.SOUND, "Sound on or off"),
    Row("T", Button.MODE, "Single games or a tourney"),
    Row("P", Button.PLAYERS, "The players and their lifetime stats"),
    Row("Q", Button.QUIT, "Give up the game"),
)
_UNLISTED_TABLE_BUTTONS: _Rows = [row._replace(meaning="") for row in _TABLE_BUTTONS]
_YES_NO: _Rows = (Row("Y", Button.YES, "Yes"), Row("N", Button.NO, "No"))


def _box_rows(box_keys: Mapping[Box, str]) -> _Rows:
    """Return rows for the boxes' keys. The left ten share one line in the list of keys."""
    names = {box: box.name.replace("_", " ").capitalize() for box in RIGHT_BOXES}
    rows: list[Row[Command]] = []
    for box, keys in box_keys.items():
        rows += [Row(keys[0], box, names.get(box, "Aces to tens")), Row(keys[1:], box)]
    return rows


def score_panel(edition: Edition, box_keys: Mapping[Box, str]) -> Panel:
    """Return the panel on which a box is chosen after the draw, with these keys for the boxes."""
    return Panel(
        buttons.table_places(edition),
        Keys(
            "After the draw",
            Row(_ARROWS + _JUMP_KEYS, Act.STEER),
            Row(_PRESS_KEYS, Act.GUARDED_PRESS),
            Row(_CANCEL_KEYS, Act.CANCEL),
            *_UNLISTED_TABLE_BUTTONS,
            *_box_rows(box_keys),
        ),
        buttons.table_moves(scoring=True),
    )


def _confirm_rows(edition: Edition) -> _Rows:
    """Return the rows for confirming a score. They are listed only if the edition always asks."""
    if not edition.confirms_score:
        return _CURSOR
    return (
        Row(_ARROWS + _JUMP_KEYS, Act.STEER),
        Row(_PRESS_KEYS, Act.PRESS, "Confirm it"),
        Row((Key.ESC, Key.BACKSPACE), Act.CANCEL, "Choose another box"),
        Row([RIGHT_CLICK], Act.CANCEL),
    )


def _pager(title: str, order: Sequence[Button], *rows: Row[Command], top: int) -> Panel:
    """Return a column of buttons that begins with NEXT and PREVIOUS, and ends with DONE."""
    onward, back, *_, done = order
    keys = Keys[Command](
        title,
        Row((*_ARROWS, Key.HOME, Key.END), Act.STEER),
        Row(_PRESS_KEYS, Act.PRESS),
        Row(_CANCEL_KEYS, Act.CANCEL),
        Row((Key.PGUP, "P"), back, "Previous"),
        Row((Key.PGDN, "N"), onward, "Next"),
        *rows,
        Row("D", done, "Done"),
    )
    return Panel(buttons.column(order, top), keys, buttons.pager_moves(order))


_TITLE = Panel(buttons.TITLE_PLACES, Keys("At the title", *_CURSOR), any_click=Button.OK)
_HELP = _pager("In the help", buttons.HELP_BUTTONS, top=240)
_STATS_YES_NO = Panel(
    buttons.STATS_YES_NO_PLACES, Keys("At a question", *_CURSOR, *_YES_NO), buttons.YES_NO_MOVES
)


@cache
def todays_controls(edition: Edition) -> Controls:
    """Return the controls that a player normally has."""
    table = buttons.table_places(edition)
    boss: dict[Control, Place] = {Button.BOSS: table[Button.BOSS]}
    return Controls(
        title=_TITLE,
        toss=Panel(
            table,
            Keys(
                "At the table",
                Row(_ARROWS, Act.STEER, "Steer the cursor"),
                Row(_JUMP_KEYS, Act.STEER),
                Row(_PRESS_KEYS, Act.GUARDED_PRESS, "Press the button under it"),
                Row([Key.ESC], Act.CANCEL),
                Row([Key.BACKSPACE], Act.TAKE_BACK, "Take the last score back"),
                Row([RIGHT_CLICK], Act.TAKE_BACK),
                Row("?", Act.HINT, "Ask the coach; the game then counts as helped"),
                *_TOSSES,
                *_TABLE_BUTTONS,
            ),
            buttons.table_moves(scoring=False),
        ),
        score=score_panel(edition, _ALL_BOX_KEYS).plus(Row("?", Act.HINT)),
        confirm=Panel(
            boss, Keys("When a score is shown", *_confirm_rows(edition), Row("B", Button.BOSS))
        ),
        yes_no=Panel(
            buttons.YES_NO_PLACES | boss,
            Keys("At a question", *_CURSOR, *_YES_NO, Row("B", Button.BOSS)),
            buttons.YES_NO_MOVES,
        ),
        play_again=Panel(
            buttons.YES_NO_PLACES | boss | {Button.PLAYERS: table[Button.PLAYERS]},
            Keys(
                "At a question",
                *_CURSOR,
                *_YES_NO,
                Row("B", Button.BOSS),
                Row("P", Button.PLAYERS, "After a game: the stats"),
                Row("R", Act.REVIEW, "After a game: the coach's review"),
            ),
            buttons.YES_NO_MOVES,
        ),
        mouse=Panel(
            buttons.MOUSE_PLACES | boss,
            Keys(
                "At the mouse speeds", *_CURSOR, Row("D", Button.MOUSE_DONE), Row("B", Button.BOSS)
            ),
        ),
        help=_HELP.plus(Row([Key.ESC], Button.HELP_DONE, "Done")),
        players=_pager(
            "In the stats",
            [*buttons.PLAYERS_BUTTONS[:-1], Button.RENAME, Button.PLAYERS_DONE],
            Row("U", Button.USE, "Play as this player"),
            Row(edition.clear_keys, Button.CLEAR, "Clear this player, and type a new name"),
            Row("R", Button.RENAME, "Rename this player, and keep the stats"),
            top=150,
        ).plus(Row([Key.ESC], Button.PLAYERS_DONE, "Done")),
        stats_yes_no=_STATS_YES_NO,
        name=Keys(
            "At a name",
            Row([ANY_KEY], Edit.TYPE),
            Row([Key.BACKSPACE], Edit.RUB_OUT),
            Row([Key.ENTER], Edit.DONE),
            Row([Key.ESC], Edit.CANCEL),
            Row([Key.DELETE], Edit.DELETE),
            Row([Key.LEFT], Edit.LEFT),
            Row([Key.RIGHT], Edit.RIGHT),
            Row([Key.HOME], Edit.HOME),
            Row([Key.END], Edit.END),
        ),
        box_keys=_ALL_BOX_KEYS,
        can_take_back=True,
        toss_makes_score_final=False,
        has_name_field=True,
        asks_to_change_player=True,
        asks_about_new_player=True,
        renames_from_old_name=True,
        any_click_confirms=False,
        resuming_sets_player=True,
        explains=True,
    )


@cache
def original_controls(edition: Edition) -> Controls:
    """Return the controls of the DOS program, with nothing added."""
    table = buttons.table_places(edition)
    yes_no = Panel(
        buttons.YES_NO_PLACES, Keys("At a question", *_CURSOR, *_YES_NO), buttons.YES_NO_MOVES
    )
    return Controls(
        title=_TITLE,
        toss=Panel(
            table,
            Keys(
                "At the table",
                Row(_ARROWS, Act.STEER, "Steer the cursor"),
                Row(_JUMP_KEYS, Act.STEER),
                Row(_PRESS_KEYS, Act.PRESS, "Press the button under it"),
                Row(_CANCEL_KEYS, Act.CANCEL),
                *_TOSSES,
                *_TABLE_BUTTONS,
            ),
            buttons.table_moves(scoring=False),
        ),
        score=Panel(
            table,
            Keys("After the draw", *_CURSOR, *_UNLISTED_TABLE_BUTTONS),
            buttons.table_moves(scoring=True),
        ),
        confirm=Panel({}, Keys("When a score is shown", *_confirm_rows(edition))),
        yes_no=yes_no,
        play_again=yes_no,
        mouse=Panel(
            buttons.MOUSE_PLACES, Keys("At the mouse speeds", *_CURSOR, Row("D", Button.MOUSE_DONE))
        ),
        help=_HELP,
        players=_pager(
            "In the stats",
            buttons.PLAYERS_BUTTONS,
            Row("U", Button.USE, "Play as this player"),
            Row(edition.clear_keys, Button.CLEAR, "Clear this player, and type a new name"),
            top=150,
        ),
        stats_yes_no=_STATS_YES_NO,
        name=Keys(
            "At a name",
            Row([ANY_KEY], Edit.TYPE),
            Row([Key.BACKSPACE], Edit.RUB_OUT),
            Row([Key.ENTER], Edit.DONE),
            Row([Key.ESC], Edit.CANCEL),
        ),
        box_keys={},
        can_take_back=False,
        toss_makes_score_final=True,
        has_name_field=False,
        asks_to_change_player=False,
        asks_about_new_player=False,
        renames_from_old_name=False,
        any_click_confirms=False,
        resuming_sets_player=True,
        explains=False,
    )
