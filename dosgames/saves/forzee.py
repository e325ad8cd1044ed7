"""FORZEE: the changes to its stats, and a stored game."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct, structs

from dosgames.saves.change import Change
from formats.format import Format, FormatError
from formats.forzee.stats import COUNTERS, LARGEST_COUNT, SLOTS, STATS, Player, Stats

SUMS = tuple(name for name in COUNTERS if not name.startswith("best_"))
TOURNEY_GOAL = 4
_LARGEST_SCORE = 32767

Slot = Annotated[int, Meta(ge=1, le=8)]
Count = Annotated[int, Meta(ge=0, le=10**6)]


def is_unused(player: Player) -> bool:
    has_played = any(player[name] for name in COUNTERS)
    return not has_played and re.fullmatch(r"(Player [1-8])?", player.name) is not None


def find(stats: Stats, name: str, slot: int) -> int | None:
    """Of two players with that name, the one in that slot."""
    return next((s for s in (slot, *SLOTS) if stats.player(s).name == name), None)


def seated(stats: Stats, player: Player, slot: int) -> tuple[Stats, int]:
    """The stats with a player in an unused slot, that one if possible."""
    for home in (slot, *SLOTS):
        if is_unused(stats.player(home)):
            return stats.with_player(home, player), home
    raise FormatError(f"it has no unused slot for {player.name}")


def credited(player: Player, gain: Mapping[str, int]) -> Player:
    """As in the original, a counter that passes 9999 becomes 0.

    The best tourney takes the most wins and the fewest losses, each on its own.
    """
    sums = {name: player[name] + gain[name] for name in SUMS if gain.get(name)}
    new: dict[str, Any] = {name: n if n <= LARGEST_COUNT else 0 for name, n in sums.items()}
    new["best_score"] = max(player.best_score, min(gain.get("best_score", 0), _LARGEST_SCORE))
    wins, losses = gain.get("best_tourney_wins", 0), gain.get("best_tourney_losses", 0)
    if wins or losses:
        if player.best_tourney_wins or player.best_tourney_losses:
            wins = max(wins, player.best_tourney_wins)
            losses = min(losses, player.best_tourney_losses)
        new |= {"best_tourney_wins": wins, "best_tourney_losses": losses}
    return replace(player, **new)


class _ToStats(Change, frozen=True):
    @property
    def kind(self) -> Format[Stats]:
        return STATS


class Credit(_ToStats, frozen=True, kw_only=True):
    is_brought: ClassVar[bool] = True

    player: str
    slot: Slot
    stand_in: bool = False  # the stats were unreadable, so it is for whoever has that slot

    @property
    def gain(self) -> Mapping[str, int]:
        raise NotImplementedError

    def applied(self, save: Stats | None) -> Stats:
        stats = save or Stats.new()
        slot = self.slot if self.stand_in else find(stats, self.player, self.slot)
        if slot is None:
            stats, slot = seated(stats, Player.new(self.player), self.slot)
        return stats.with_player(slot, credited(stats.player(slot), self.gain))


class Result(Credit, frozen=True, kw_only=True, tag="forzee-result"):
    score: Count
    won: bool
    forzees: Count
    bonus: bool  # the left one
    tourney: tuple[Count, Count] | None = None  # its wins and losses, if this game ended one

    @property
    def gain(self) -> Mapping[str, int]:
        side = "wins" if self.won else "losses"
        gain = {
            side: 1,
            f"{side}_{'with' if self.forzees else 'without'}_forzee": 1,
            f"{side}_{'with' if self.bonus else 'without'}_bonus": 1,
            "total_forzees": self.forzees,
            "best_score": self.score,
        }
        if self.tourney:
            wins, losses = self.tourney
            gain["tourneys_won" if wins == TOURNEY_GOAL else "tourneys_lost"] = 1
            gain |= {"best_tourney_wins": wins, "best_tourney_losses": losses}
        return gain


class Gain(Credit, frozen=True, kw_only=True, tag="forzee-gain"):
    """Games of which only the sum is known."""

    counters: dict[str, Count]

    @property
    def gain(self) -> Mapping[str, int]:
        return self.counters


class Settings(_ToStats, frozen=True, tag="forzee-settings"):
    mouse_horizontal: int | None = None
    mouse_vertical: int | None = None
    sound: int | None = None
    game_mode: int | None = None
    current_player: Slot | None = None

    def applied(self, save: Stats | None) -> Stats:
        given = {name: value for name, value in structs.asdict(self).items() if value is not None}
        return replace(save or Stats.new(), **given)


class NewPlayer(_ToStats, frozen=True, tag="forzee-new-player"):
    """It clears only the player that it saw: one of that name, with so many games."""

    slot: Slot
    name: str
    old_name: str
    old_games: int

    def applied(self, save: Stats | None) -> Stats:
        stats, new = save or Stats.new(), Player.new(self.name)
        old = stats.player(self.slot)
        if (old.name, old.wins + old.losses) == (self.old_name, self.old_games):
            return stats.with_player(self.slot, new)
        return stats if find(stats, self.name, self.slot) else seated(stats, new, self.slot)[0]


class Rename(_ToStats, frozen=True, tag="forzee-rename"):
    is_brought: ClassVar[bool] = True  # the results that follow it go by the new name

    slot: Slot
    name: str
    old_name: str

    def applied(self, save: Stats | None) -> Stats:
        stats = save or Stats.new()
        slot = find(stats, self.old_name, self.slot)
        return stats.with_player(slot, stats.player(slot).renamed(self.name)) if slot else stats


@dataclass
class Career:
    """One player's results, by their ids."""

    slot: int
    names: list[str]  # the latest last
    results: dict[str, Credit] = field(default_factory=dict)
    is_cleared: bool = False


def careers(changes: Iterable[tuple[str, Change | None]]) -> list[Career]:
    """The stats give a player no id, so we follow each name in its slot."""
    cleared, seats = [], dict[tuple[int, str], Career]()

    def seat(slot: int, name: str) -> Career:
        return seats.setdefault((slot, name), Career(slot, [name]))

    for change_id, change in changes:
        match change:
            case Credit():
                seat(change.slot, change.player).results[change_id] = change
            case Rename() | NewPlayer():
                old = seat(change.slot, change.old_name)
                del seats[change.slot, change.old_name]
                if isinstance(change, NewPlayer):
                    cleared.append(replace(old, is_cleared=True))
                else:
                    new = seat(change.slot, change.name)
                    new.names, new.results = old.names + new.names, old.results | new.results
    return [*cleared, *seats.values()]


Card = Annotated[str, Meta(pattern=r"\A[A2-9TJQK][DHCS]\Z")]


class Hand(Struct, frozen=True, forbid_unknown_fields=True):
    """Boxes and buttons go by their names, such as "FULL_HOUSE" and "TOSS_1"."""

    scores: dict[str, Count]
    deck: Annotated[tuple[Card, ...], Meta(max_length=52)]
    cards: Annotated[tuple[Card, ...], Meta(max_length=5)]
    generator: Annotated[int, Meta(ge=0, lt=2**32)]
    warned: bool  # that the game cannot be won


class Game(Struct, frozen=True, forbid_unknown_fields=True):
    edition: str
    player: str
    slot: Slot
    tourney: bool
    standing: tuple[Count, Count]
    hand: Hand
    stage: Literal["new_game", "deal", "toss", "choose", "confirm", "cant_win", "count", "result"]
    tossed: frozenset[Annotated[int, Meta(ge=0, le=4)]]
    hint: str
    cursor: str
    box: str  # the one chosen last
    may_be_double_tap: bool
    before_score: Hand | None = None  # while that score can be taken back
