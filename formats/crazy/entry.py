"""This module describes what a top ten holds, whatever its layout."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from formats.fields import encode_text
from formats.format import FormatError, naming

PLACES = 10
FIELDS = ("name", "score", "date", "time")
NAME_LENGTH = 16
PLACEHOLDERS = ("No One", "Open")
BEST_SCORE = 510  # 51 right guesses
SCORE_LIMIT = 9990
DATE = r"[01][0-9]-[0-3][0-9]-[0-9]{4}"
TIME = r"[0-2][0-9]:[0-5][0-9][ap]"
SCORE = r"-?[0-9]{1,10}"


@dataclass(frozen=True)
class Entry:
    """An entry is a line of the table: a name without padding, and a date and time as shown."""

    name: str
    score: int
    date: str  # 01-01-1995, month first
    time: str  # 09:30a

    @property
    def is_placeholder(self) -> bool:
        """Return whether this entry only fills a place in a fresh or erased table."""
        return self.score == 0 and self.name in PLACEHOLDERS


def blame(place: int, field: str) -> AbstractContextManager[None]:
    return naming(f"the {field} of entry {place + 1} does not fit")


def check_value(field: str, value: object) -> None:
    if field == "score":
        if type(value) is not int or value % 10 or abs(value) > SCORE_LIMIT:
            raise FormatError(f"{value!r} is not a multiple of ten within {SCORE_LIMIT} of zero")
    elif not isinstance(value, str):
        raise FormatError(f"{value!r} is not text")
    elif field == "name":
        if len(encode_text(value)) > NAME_LENGTH:
            raise FormatError(f"it has {len(value)} characters, over the limit of {NAME_LENGTH}")
    elif not re.fullmatch(DATE if field == "date" else TIME, value):
        raise FormatError(f"{value!r} is not like {'01-31-1995' if field == 'date' else '09:30a'}")


def check_entries(entries: Sequence[Entry]) -> None:
    """Raise FormatError unless these are a top ten."""
    if len(entries) != PLACES:
        raise FormatError(f"a top ten has ten entries, not {len(entries)}")
    for place, entry in enumerate(entries):
        for field in FIELDS:
            with blame(place, field):
                check_value(field, getattr(entry, field, None))
                if field == "score" and place and entry.score > entries[place - 1].score:
                    raise FormatError(f"{entry.score} is higher than the score above it")
