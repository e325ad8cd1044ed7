"""A day's game: what marks a stored game as one, and what the journal notes of its first try."""

import datetime
from hashlib import blake2b
from typing import Annotated

from msgspec import Meta, Struct

from dosgames.saves.change import Change


class Day(Struct, frozen=True):
    """The day whose game is being played."""

    date: datetime.date
    is_practice: bool  # Only the first try counts.

    @property
    def seed(self) -> int:
        """A number of 32 bits from which the day's game is dealt. It must never change."""
        return int.from_bytes(blake2b(self.date.isoformat().encode(), digest_size=4).digest())

    def as_practice(self) -> "Day":
        return Day(self.date, is_practice=True)


class Begun(Change, frozen=True, tag="day-begun"):
    """The first try at a day's game has been dealt, so there will be no other."""

    date: datetime.date


class Ended(Change, frozen=True, tag="day-ended"):
    """The first try at a day's game is over."""

    date: datetime.date
    outcome: Annotated[str, Meta(max_length=200)]  # As it is shared, such as "312, won."
    is_given_up: bool = False
