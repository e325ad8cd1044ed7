"""What the record layouts and the text layouts have in common."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from formats.crazy.entry import Entry

DOTTED_WIDTH = 15  # the screen fills a name with dots to this width


class Layout(Protocol):
    """One way to store a top ten. Both methods raise FormatError."""

    @property
    def description(self) -> str: ...

    def read(self, data: bytes) -> tuple[Entry, ...]: ...

    def write(self, data: bytes, entries: Sequence[Entry]) -> bytes:
        """The file with these entries; fields that keep their value keep their bytes."""


class Reading(NamedTuple):
    """A layout that accounts for every byte of a file, and the table that it finds there."""

    layout: Layout
    entries: tuple[Entry, ...]


class Filling(NamedTuple):
    """The dots behind a name, or the zeros before a score, that bring it to a width."""

    dots: int = 0
    zeros: int = 0

    @classmethod
    def of(cls, field: str, texts: Sequence[str]) -> "Filling":
        """The filling that a field's ten texts show."""
        texts = [text.strip(" \0") for text in texts]
        width = min(map(len, texts))
        if field == "name" and width >= DOTTED_WIDTH and any(t.endswith(".") for t in texts):
            return cls(dots=width)
        if field == "score" and any(t != "0" and t.startswith("0") for t in texts):
            return cls(zeros=width)
        return cls()

    def add(self, value: str | int) -> str:
        return str(value).zfill(self.zeros).ljust(self.dots, ".")

    def remove(self, text: str) -> str:
        return text.rstrip(".").rstrip(" ") if len(text) == self.dots else text
