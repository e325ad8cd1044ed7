"""The changes that no game makes: what the record notes about files, players and erasures."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from dosgames.saves.change import Change, Counts, Credit
from formats.forzee.stats import Player

Slot = Annotated[int, Meta(ge=1, le=8)]
Players = Annotated[tuple[str, ...], Meta(min_length=1)]


@cache
def check_name(name: str) -> None:
    """Raise ValueError for a name that FORZEE's stats cannot hold."""
    Player.new(name)


class Outside(Credit, frozen=True, kw_only=True):
    """Games of one player that we found in a save, so that only their sum is known."""

    name: str
    slot: Slot
    gained: Counts
    total: Counts  # The player's counters in that save.
    records: Counts = ()
    # A save can arrive before the journal that explains it. If a journal turns out to have this
    # fingerprint, these games are its results and count only there. Empty means never.
    fingerprint: str = ""

    def __post_init__(self) -> None:
        check_name(self.name)

    @property
    def counts(self) -> Counts:
        return self.gained

    @property
    def bests(self) -> Counts:
        return self.records

    @property
    def seat(self) -> tuple[str, int]:
        return self.name, self.slot


class BroughtIn(Outside, frozen=True, kw_only=True, tag="brought-in"):
    """All the games of a player in a file that came without a journal."""

    source: str = ""  # The digest of that file.


class PlayedInDos(Outside, frozen=True, kw_only=True, tag="played-in-dos"):
    """The games by which a save has grown since a state that we know."""


class Overlap(Change, frozen=True, tag="overlap"):
    """The player's answer to which games of a file were in the record already."""

    brought_in: str  # The id of that `BroughtIn` fact.
    rivals: tuple[str, ...]  # The ids of the other such facts that the answer covers.
    counts: Counts


class Erasure(Change, frozen=True, tag="erasure"):
    """Facts that count no longer. It lists them, so games that arrive later are kept."""

    reason: Literal["cleared", "replaced", "changed outside", "left out"]
    facts: tuple[str, ...]


class Undo(Change, frozen=True, tag="undo"):
    """An erasure is taken back."""

    erasure: str


class Join(Change, frozen=True, tag="join"):
    """These ids are one player."""

    players: Players


class Met(Change, frozen=True, tag="met"):
    """These ids are different players, so an equal name will not join them."""

    players: Players
    share_a_name: bool = False  # FORZEE 4.0 allows that, and they keep it.


class StaysOut(Change, frozen=True, tag="stays-out"):
    """The fact's player gets a slot only if one is left over."""
