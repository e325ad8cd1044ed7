"""What a game is waiting for, as plain values.

A host that cannot rely on the picture makes buttons, dialogs and speech of it. A button gives the
same keys or clicks as a player would, so flows and replays know nothing of it.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from dosgames.ibmpc.events import Click

Inputs = Sequence[str | Click]  # Keys and clicks, in the order in which the game gets them.
Weight = Literal["usual", "ends the turn", "erases"]


class Action(NamedTuple):
    """A command of the present question."""

    label: str  # It is short enough for a button. A line break may part it in two.
    inputs: Inputs
    weight: Weight = "usual"  # The heavier ones stand apart from the others.
    name: str = ""  # What a screen reader says, if the label is not enough: "Seven of hearts".
    is_enabled: bool = True  # A disabled one only holds its place.
    is_on: bool | None = None  # It is not None for a switch, such as a card that is marked.
    repeats: bool = False  # A quick second press is meant, as for another guess.


class Line(NamedTuple):
    """Something on the screen, in words. With inputs, it can also be picked."""

    text: str
    inputs: Inputs = ()


class Section(NamedTuple):
    """One part of the screen under a heading, such as the cards or an island."""

    heading: str
    lines: Sequence[Line]


class TextEntry(NamedTuple):
    """A text or a number that the game wants typed."""

    label: str
    value: str  # What it starts with.
    longest: int
    clear: Inputs  # These empty the game's own field.
    done: Inputs  # These follow the typed characters.
    is_number: bool = False


def _never(target: object) -> bool:
    return False


class Question(NamedTuple):
    # The kind changes whenever a place on the screen gets another meaning. A tap that was made for
    # one kind never counts for another.
    kind: str
    news: str = ""  # What has just happened: "Seven of diamonds. Right: 60 points."
    asks: str = ""  # "Higher or lower?"
    # Things to pick from, such as cards or cities. They form a grid of `columns` columns.
    picks: Sequence[Action] = ()
    columns: int = 5
    # At most four commands, in a row. None leaves a gap, so that each can keep its place from one
    # question to the next.
    main: Sequence[Action | None] = ()
    more: Sequence[Action] = ()  # The commands that are seldom needed, such as help and sound.
    sections: Sequence[Section] = ()
    entry: TextEntry | None = None
    # Whether a click on that target of `PC.target_at` can be undone. Only then may a finger that
    # has just missed it pick it.
    is_harmless: Callable[[object], bool] = _never


class DialogItem(NamedTuple):
    label: str
    inputs: Inputs  # These choose it, or step a setting to its next value.
    previous: Inputs = ()  # These step a setting back.
    value: str = ""
    note: str = ""  # What it does, or what it would give.
    key: str = ""  # The letter that chooses it on a keyboard.
    weight: Weight = "usual"


class Chart(NamedTuple):
    """Bars for the latest games, the oldest first."""

    heights: Sequence[int]
    successes: Sequence[bool]
    goal: int  # The height of a line across it, or 0.


class Dialog(NamedTuple):
    """One of the launcher's boxes, such as the menu. It lies over the game's own question."""

    title: str
    text: Sequence[str]  # Paragraphs. In one, a tab parts a key from its meaning.
    items: Sequence[DialogItem]
    cursor: int  # The item that Enter would choose.
    chart: Chart | None = None


def no_question() -> Question | Dialog | None:
    return None
