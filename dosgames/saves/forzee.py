"""FORZEE: the changes to its stats, and a stored game."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from dosgames.saves.bookkeeping import Slot, check_name
from dosgames.saves.change import Change, Counts, Credit, Edit
from formats.format import Format
from formats.forzee.stats import COUNTERS, SLOTS, STATS, Player, Stats

SUMS = tuple(name for name in COUNTERS if not name.startswith("best_"))
BESTS = ("best_score", "best_tourney_wins", "best_tourney_losses")
TOURNEY_GOAL = 4
_LARGEST_SCORE = 32767

Count = Annotated[int, Meta(ge=0, le=10**6)]


def is_default_name(name: str) -> bool:
    """Whether nobody has typed this name: it is "Player 1" or the like, or empty."""
    return re.fullmatch(r"(Player [1-8])?", name) is not None


def is_unused(player: Player) -> bool:
    """Whether this slot of the stats has neither games nor a name of its own."""
    has_played = any(player[name] for name in COUNTERS)
    return not has_played and is_default_name(player.name)


def find(stats: Stats, name: str, slot: int) -> int | None:
    """Find the slot of the player with that name. Of two namesakes, the one in `slot` is meant."""
    return next((s for s in (slot, *SLOTS) if stats.player(s).name == name), None)


def _in_order(counters: Mapping[str, int], names: tuple[str, ...]) -> Counts:
    return tuple(counters.get(name, 0) for name in names)


@cache
def _counts_of_a_game(won: bool, forzees: int, bonus: bool, tourney_wins: int | None) -> Counts:
    side = "wins" if won else "losses"
    counters = {
        side: 1,
        f"{side}_{'with' if forzees else 'without'}_forzee": 1,
        f"{side}_{'with' if bonus else 'without'}_bonus": 1,
        "total_forzees": forzees,
    }
    if tourney_wins is not None:
        counters["tourneys_won" if tourney_wins == TOURNEY_GOAL else "tourneys_lost"] = 1
    return _in_order(counters, SUMS)


class Games(Credit, frozen=True, kw_only=True):
    """Games that were played with us, by the name and slot that the player had then."""

    player: str
    slot: Slot
    stand_in: bool = False  # The stats were unreadable, so they go to whoever has that slot.

    def __post_init__(self) -> None:
        check_name(self.player)

    @property
    def save(self) -> Format[Stats]:
        return STATS

    @property
    def seat(self) -> tuple[str, int]:
        return self.player, self.slot


class Result(Games, frozen=True, kw_only=True, tag="forzee-result"):
    """One finished game."""

    score: Count
    won: bool
    forzees: Count
    bonus: bool  # The left bonus.
    tourney: tuple[Count, Count] | None = None  # Its wins and losses, if this game ended one.
    helped: bool = False  # The player has had a hint, or has taken a score back.

    @property
    def counts(self) -> Counts:
        tourney_wins = self.tourney[0] if self.tourney else None
        return _counts_of_a_game(self.won, self.forzees, self.bonus, tourney_wins)

    @property
    def bests(self) -> Counts:
        return (min(self.score, _LARGEST_SCORE), *(self.tourney or (0, 0)))


class Gain(Games, frozen=True, kw_only=True, tag="forzee-gain"):
    """Games of releases 1.0 and 1.1, of which only the sum is known."""

    counters: dict[str, Count]

    @property
    def counts(self) -> Counts:
        return _in_order(self.counters, SUMS)

    @property
    def bests(self) -> Counts:
        return _in_order(self.counters, BESTS)


class Settings(Edit, frozen=True, tag="forzee-settings"):
    """Those of the stats file's settings that the player has changed."""

    mouse_horizontal: int | None = None
    mouse_vertical: int | None = None
    sound: int | None = None
    game_mode: int | None = None
    current_player: Slot | None = None

    @property
    def save(self) -> Format[Stats]:
        return STATS

    def applied(self, save: Stats | None) -> Stats:
        given = {name: value for name, value in structs.asdict(self).items() if value is not None}
        return replace(save or Stats.new(), **given)


class Naming(Change, frozen=True):
    """A player gets a name."""

    slot: Slot
    name: str
    old_name: str  # The name that the slot had.

    def __post_init__(self) -> None:
        check_name(self.name)

    @property
    def save(self) -> Format[Stats]:
        return STATS


class NewPlayer(Naming, frozen=True, tag="forzee-new-player"):
    """A new player takes a slot, and the one who had it is cleared."""

    old_games: int


class Rename(Naming, frozen=True, tag="forzee-rename"):
    """A player keeps all games under a new name."""


class FirstGame(Change, frozen=True, tag="forzee-first-game"):
    """A player without results has an unfinished game, and so needs a slot."""

    slot: Slot
    name: str

    def __post_init__(self) -> None:
        check_name(self.name)


Card = Annotated[str, Meta(pattern=r"\A[A2-9TJQK][DHCS]\Z")]
Tossed = frozenset[Annotated[int, Meta(ge=0, le=4)]]


class Hand(Struct, frozen=True, forbid_unknown_fields=True):
    """Boxes and buttons go by their names, such as "FULL_HOUSE" and "TOSS_1"."""

    scores: dict[str, Count]
    deck: Annotated[tuple[Card, ...], Meta(max_length=52)]
    cards: Annotated[tuple[Card, ...], Meta(max_length=5)]
    generator: Annotated[int, Meta(ge=0, lt=2**32)]
    warned: bool  # that the game cannot be won


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """One move of the player, with the sheet and the cards before it."""

    scores: dict[str, Count]
    cards: tuple[Card, ...]
    move: Tossed | str  # The places of the tossed cards, or the name of a box.


class Game(Struct, frozen=True, forbid_unknown_fields=True):
    edition: str
    player: str
    slot: Slot
    tourney: bool
    standing: tuple[Count, Count]
    hand: Hand
    stage: Literal["new_game", "deal", "toss", "choose", "confirm", "cant_win", "count", "result"]
    tossed: Tossed
    hint: str
    cursor: str
    box: str  # the one chosen last
    may_be_double_tap: bool
    before_score: Hand | None = None  # while that score can be taken back
    helped: bool = False  # The player has had a hint, or has taken a score back.
    refused: str | None = None  # The box that was just pressed in vain. The hint says why.
    choices: Annotated[tuple[Choice, ...], Meta(max_length=500)] = ()  # For the coach's review.
