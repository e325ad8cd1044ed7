"""Tables that turn keys and clicks into a game's commands. The menu lists the same tables."""

import re
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from dosgames.ibmpc.events import Click, Input, Key

C = TypeVar("C")

VERSION = 4  # of the replays that we record. Raise it when a key changes its meaning.
CLICK, RIGHT_CLICK, ANY_KEY = "CLICK", "RIGHT CLICK", "ANY KEY"  # they stand in a row as keys do
_LABELS: dict[str, str] = {" ": "Space", Key.PGUP: "PgUp", Key.PGDN: "PgDn"}
_ARROWS = "Up, Down, Left, Right"


class Scheme(NamedTuple):
    """Which tables are in force. Only the function that picks them looks at it."""

    version: int = VERSION  # lower while an older replay plays
    is_original: bool = False  # the setting "Original controls"


class Row(NamedTuple, Generic[C]):
    keys: Sequence[str]  # letters in capitals; a string is one key for each of its characters
    command: C
    meaning: str = ""  # a row without one is not listed; rows with the same one share a line


class Keys(Generic[C]):
    """The table of one question. Of two rows with the same key, the later one holds."""

    def __init__(self, title: str, *rows: Row[C]) -> None:
        self.title, self._rows = title, rows
        self._by_key = {key: row for row in rows for key in row.keys}

    def plus(self, *rows: Row[C]) -> "Keys[C]":
        """Give this table with more rows."""
        return Keys(self.title, *self._rows, *rows)

    def without(self, key: str) -> "Keys[C]":
        """Give this table without the rows that have that key."""
        return Keys(self.title, *(row for row in self._rows if key not in row.keys))

    def offers(self, command: C) -> bool:
        """Whether some key gives that command. A screen draws only the buttons that work."""
        return any(row.command == command for row in self._by_key.values())

    def key_for(self, command: C) -> str | None:
        """Give the first key that stands for a command, if any does. Esc serves as "any key"."""
        for key, row in self._by_key.items():
            if row.command == command and key not in (CLICK, RIGHT_CLICK, ANY_KEY):
                return key
        return Key.ESC if self.command(Key.ESC) == command else None

    def command(self, event: Input) -> C | None:
        """Give the command that a key or a click stands for, if any."""
        row = None
        if isinstance(event, Click):
            row = self._by_key.get(CLICK if event.button == "left" else RIGHT_CLICK)
        elif isinstance(event, str):
            row = self._by_key.get(event.upper()) or self._by_key.get(ANY_KEY)
        return row.command if row else None

    def listed(self) -> Iterator[tuple[str, str]]:
        """Give the lines for the menu's list: the keys, such as "1-5", and what they mean."""
        meanings: dict[str, list[str]] = {}
        for key, row in self._by_key.items():
            meanings.setdefault(row.meaning, []).append(_LABELS.get(key) or key.capitalize())
        for meaning, keys in meanings.items():
            label = re.sub(r"\b(\d), (?:\d, )+([1-9])\b", r"\1-\2", ", ".join(keys))
            if meaning:
                yield label.replace(_ARROWS, "Arrows"), meaning
