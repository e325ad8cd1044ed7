"""The changes that no game makes: what the record notes about files, players and erasures."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, field

from dosgames.saves.change import Change, Counts, Credit
from formats.forzee.stats import Player

Slot = Annotated[int, Meta(ge=1, le=8)]
# The numbers of counters and of records: in a player of FORZEE, and in Banyon's scoreboard.
_LENGTHS = {13: 3, 24: 0}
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
        lengths = len(self.gained), len(self.records)
        if lengths not in _LENGTHS.items() or len(self.total) != len(self.gained):
            raise ValueError("no save has such counters")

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
    # Release 1.2 did not note a save's earlier games. If these are what remains of such a save
    # beyond its journal's results, this is the id of the player's first fact in that journal.
    career: str = ""


class PlayedInDos(Outside, frozen=True, kw_only=True, tag="played-in-dos"):
    """The games by which a save has grown since a state that we know."""


class Overlap(Change, frozen=True, tag="overlap"):
    """The player's answer to which games of a file were in the record already."""

    brought_in: str  # The id of that `BroughtIn` fact.
    rivals: tuple[str, ...]  # The ids of the other such facts that the answer covers.
    counts: Counts
    # The counts for each possible answer, so that the player can change it later.
    alternatives: dict[str, Counts] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for counts in (self.counts, *self.alternatives.values()):
            if len(counts) not in _LENGTHS:
                raise ValueError("no save has such counters")


class Erasure(Change, frozen=True, tag="erasure"):
    """Facts that count no longer. It lists them, so games that arrive later are kept."""

    reason: Literal["cleared", "replaced", "changed outside", "left out", "import undone"]
    facts: tuple[str, ...]
    # If two devices each replace their save with the other's, both must not end up empty. So a
    # replacement spares what another one has kept, unless it knew of that one.
    kept: tuple[str, ...] = ()
    knew: tuple[str, ...] = ()


class Imported(Change, frozen=True, tag="imported"):
    """An import has changed a save that had games. This is noted so that it can be undone."""

    facts: tuple[str, ...]  # The ids of all that it brought.
    replaced: str = ""  # The id of the erasure by which it replaced the save, if it did.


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
