"""What a journal knows: facts, and the contents that a save has had."""

import os
from datetime import datetime
from hashlib import blake2b
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from dosgames.saves import AnyChange
from dosgames.saves.bookkeeping import Slot
from dosgames.saves.change import Counts

Time = Annotated[datetime, Meta(tz=True)]
_YEARS = range(2, 9999)


class Fact(Struct, frozen=True, omit_defaults=True, gc=False):
    """A change with an id. It counts once, however many journals hold it."""

    id: str
    time: Time
    change: AnyChange | None  # None is a result of release 1.1, of which only the id is known.
    # It is higher than that of every fact that its writer knew, so no clock decides the order.
    order: int = 0
    player: str = ""  # The id of the player whom it concerns.
    # The digest of the save from which we concluded it. It is withdrawn if a journal turns out
    # to explain that content.
    concluded_from: str = ""

    def __post_init__(self) -> None:
        if self.time.year not in _YEARS:
            raise ValueError("no system can show that time")


class Tally(Struct, frozen=True, array_like=True, gc=False):
    """One player's row in a save."""

    player: str  # The id; empty in a row that has just been read from a file.
    name: str
    slot: Slot
    counts: Counts
    bests: Counts = ()

    @property
    def fingerprint(self) -> str:
        """An id for this row's content, which is the same in any slot of any file."""
        return derived_id(self.name, self.counts, self.bests)


class Snapshot(Struct, frozen=True, omit_defaults=True, gc=False):
    """One content that a save has had. The record holds every game that it holds."""

    file: str  # The DOS name.
    digest: str  # Empty stands for no file.
    tallies: tuple[Tally, ...] = ()
    is_ours: bool = False  # We made this content, so it needs no backup.
    is_explained: bool = True  # Its writer did not have to conclude any fact from it.
    fingerprints: dict[str, str] = {}  # Those of the rows that our games made, with their players.


def new_id() -> str:
    return os.urandom(8).hex()


def derived_id(*parts: object) -> str:
    """Make an id that comes out the same on every computer that sees the same things."""
    return blake2b(msgspec.json.encode(parts), digest_size=8).hexdigest()
