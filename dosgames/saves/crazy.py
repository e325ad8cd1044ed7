"""Crazy Cards: the changes to its top ten, and a stored game."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from dosgames.saves.change import Change
from formats.crazy import TOP_TEN, Entry, TopTen
from formats.crazy.entry import PLACES
from formats.crazy.top_ten import recognisable
from formats.format import Format, FormatError

NOBODY = "Hey You"
FRESH = (Entry("No One", 0, "01-01-1995", "09:30a"),) * PLACES


def spellings(name: str) -> Iterator[str]:
    """The name, then shorter and plainer ones: a layout may lack room, or drop a final dot."""
    for spelling in (name, " ".join(re.findall(r"\w+", name))):
        yield from (spelling[:length].rstrip() for length in range(len(spelling), 0, -1))
    yield NOBODY


class Result(Change, frozen=True, tag="crazy-result"):
    is_brought: ClassVar[bool] = True

    name: Annotated[str, Meta(max_length=16)]
    score: int  # 0 after the joker
    date: str = ""  # as the top ten has them; empty for a score that did not enter it
    time: str = ""
    joker_at: int | None = None  # the number of that card

    @property
    def kind(self) -> Format[TopTen] | None:
        return TOP_TEN if self.date else None

    def applied(self, save: TopTen | None) -> TopTen:
        """Below the scores that it only equals."""
        table = save or TopTen.new(FRESH)

        def entered(name: str) -> TopTen:
            entries = [*table.entries, Entry(name, self.score, self.date, self.time)]
            return table.with_entries(sorted(entries, key=lambda entry: -entry.score)[:PLACES])

        for name in spellings(self.name):
            with suppress(FormatError):
                return recognisable(entered(name))
        return entered(self.name)  # it is shown, but waits, since it cannot be built


class Erase(Change, frozen=True, tag="crazy-erase"):
    seen: tuple[Entry, ...]
    date: str
    time: str

    @property
    def kind(self) -> Format[TopTen]:
        return TOP_TEN

    def applied(self, save: TopTen | None) -> TopTen:
        table, blank = save or TopTen.new(FRESH), Entry("Open", 0, self.date, self.time)
        others = (Counter(table.entries) - Counter(self.seen)).elements()
        entries = sorted([*others, *[blank] * PLACES], key=lambda entry: -entry.score)
        return table.with_entries(entries[:PLACES])


Card = Annotated[str, Meta(pattern=r"\A([A2-9TJQK][SHDC]|joker)\Z")]


class Game(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=16)]
    cards: Annotated[tuple[Card, ...], Meta(min_length=52, max_length=52)]
    outcomes: Annotated[
        tuple[Literal["right", "wrong", "equal", "joker"], ...], Meta(max_length=51)
    ]
    first: Annotated[int, Meta(ge=0)]  # the card at the left of the table
    generator: tuple[Annotated[int, Meta(ge=0, lt=2**32)], ...]  # for the games that follow
