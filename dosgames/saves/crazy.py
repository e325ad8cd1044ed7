"""Crazy Cards: the changes to its top ten, and a stored game."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dosgames.saves.change import Change
from formats.crazy import TOP_TEN, Entry, TopTen
from formats.crazy.entry import PLACES
from formats.format import Format

NOBODY = "Hey You"
FRESH = (Entry("No One", 0, "01-01-1995", "09:30a"),) * PLACES


def spellings(name: str) -> Iterator[str]:
    """Give the name, then shorter and plainer ones: a layout may lack room, or drop a final dot."""
    for spelling in (name, " ".join(re.findall(r"\w+", name))):
        yield from (spelling[:length].rstrip() for length in range(len(spelling), 0, -1))
    yield NOBODY


class Result(Change, frozen=True, tag="crazy-result"):
    """One finished game."""

    name: Annotated[str, Meta(max_length=16)]
    score: int  # It is 0 after the joker.
    date: str = ""  # As the top ten has them; empty for a score that did not enter it.
    time: str = ""
    joker_at: int | None = None  # The number of that card.

    @property
    def save(self) -> Format[TopTen] | None:
        return TOP_TEN if self.date else None

    @property
    def entry(self) -> Entry:
        return Entry(self.name, self.score, self.date, self.time)


class Found(Change, frozen=True, tag="crazy-found"):
    """An entry that we found in a top ten, and that is none of our results."""

    entry: Entry
    is_restored: bool = False  # It is one of our results after all, but that one was erased.


class Erase(Change, frozen=True, tag="crazy-erase"):
    """The player has erased the top ten, which showed the entries in `seen`."""

    seen: tuple[Entry, ...]
    date: str
    time: str

    @property
    def save(self) -> Format[TopTen]:
        return TOP_TEN

    @property
    def blank(self) -> Entry:
        """The entry that fills each place afterwards."""
        return Entry("Open", 0, self.date, self.time)


Card = Annotated[str, Meta(pattern=r"\A([A2-9TJQK][SHDC]|joker)\Z")]


class Game(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=16)]
    cards: Annotated[tuple[Card, ...], Meta(min_length=52, max_length=52)]
    outcomes: Annotated[
        tuple[Literal["right", "wrong", "equal", "joker"], ...], Meta(max_length=51)
    ]
    first: Annotated[int, Meta(ge=0)]  # the card at the left of the table
    generator: tuple[Annotated[int, Meta(ge=0, lt=2**32)], ...]  # for the games that follow
