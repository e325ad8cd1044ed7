"""The kinds of change that a journal can hold, whatever the game."""

from typing import Any

from msgspec import Struct

from formats.format import Format

Counts = tuple[int, ...]  # One number for each counter of a save, in the save's own order.


class Change(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Something that has happened to a player's record."""

    @property
    def save(self) -> Format[Any] | None:
        """The save that has to take this change, or None if only the journal keeps it."""
        return None


class Edit(Change, frozen=True):
    """A change that is made to one save once, such as a setting. Edits are never merged."""

    def applied(self, save: Any) -> Any:
        """Give the save's value after this edit. None stands for no file."""
        raise NotImplementedError


class Credit(Change, frozen=True):
    """A change that adds games to one player's counters."""

    @property
    def counts(self) -> Counts:
        """What it adds to each counter."""
        raise NotImplementedError

    @property
    def bests(self) -> Counts:
        """The records that it may set, such as a best score."""
        return ()

    @property
    def seat(self) -> tuple[str, int]:
        """The name and the slot that its player had. A save without players has one slot."""
        return "", 1
