"""This module reads and writes FORZEE.STA: the settings, and eight players' lifetime stats."""

from dataclasses import dataclass, fields, replace
from typing import Any

from construct import Array, Bytes, ExprAdapter, Int8ul, Int16sl
from construct_typed import DataclassMixin, DataclassStruct, csfield

from formats.fields import Printable, TransferPadding, encode_text
from formats.format import DamagedError, Format, FormatError, build_with, parse_with

SIZE = 552
SLOTS = range(1, 9)
SPEEDS = range(1, 101)
NAME_CAPACITY = 35
LARGEST_COUNT = 9999


@dataclass(frozen=True)
class Player(Printable, DataclassMixin):
    name_length: int = csfield(Int8ul)
    name_field: bytes = csfield(Bytes(NAME_CAPACITY))  # the name, then leftover bytes
    wins: int = csfield(Int16sl)
    losses: int = csfield(Int16sl)
    best_score: int = csfield(Int16sl)
    total_forzees: int = csfield(Int16sl)
    wins_with_forzee: int = csfield(Int16sl)
    wins_without_forzee: int = csfield(Int16sl)
    losses_with_forzee: int = csfield(Int16sl)
    losses_without_forzee: int = csfield(Int16sl)
    wins_with_bonus: int = csfield(Int16sl)
    wins_without_bonus: int = csfield(Int16sl)
    losses_with_bonus: int = csfield(Int16sl)
    losses_without_bonus: int = csfield(Int16sl)
    tourneys_won: int = csfield(Int16sl)
    tourneys_lost: int = csfield(Int16sl)
    best_tourney_wins: int = csfield(Int16sl)
    best_tourney_losses: int = csfield(Int16sl)

    @classmethod
    def new(cls, name: str) -> "Player":
        """Return a player who has not played, named as if the name were typed in the game."""
        return cls(0, b"", *[0] * len(COUNTERS)).renamed(name)

    @property
    def name(self) -> str:
        return self.name_field[: self.name_length].decode("cp437").rstrip(" ")

    def renamed(self, name: str) -> "Player":
        """Return this player under another name, padded with spaces as the game does it."""
        if len(name) > NAME_CAPACITY:
            raise FormatError(f"it has {len(name)} characters, and {NAME_CAPACITY} fit")
        field = encode_text(name).ljust(NAME_CAPACITY)
        return replace(self, name_length=NAME_CAPACITY, name_field=field)


COUNTERS = tuple(field.name for field in fields(Player))[2:]

_PLAYERS: "ExprAdapter[Any, Any, Any, Any]" = ExprAdapter(
    Array(len(SLOTS), DataclassStruct(Player)),
    decoder=lambda players, _: tuple(players),
    encoder=lambda players, _: list(players),
)


@dataclass(frozen=True)
class Stats(Printable, DataclassMixin):
    mouse_horizontal: int = csfield(Int16sl)
    mouse_vertical: int = csfield(Int16sl)
    sound: int = csfield(Int8ul)  # 0 is silent
    game_mode: int = csfield(Int8ul)  # 0 is tourney play
    current_player: int = csfield(Int16sl)
    players: tuple[Player, ...] = csfield(_PLAYERS)
    transfer_padding: bytes = csfield(TransferPadding)

    @classmethod
    def new(cls) -> "Stats":
        """Return the stats that the game starts with when it has no file."""
        names = [f"Player {slot}".encode() for slot in SLOTS]
        zeros = [0] * len(COUNTERS)
        players = [Player(len(name), name.ljust(NAME_CAPACITY, b"\0"), *zeros) for name in names]
        return cls(80, 80, 1, 1, 1, tuple(players), b"")

    def player(self, slot: int) -> Player:
        return self.players[SLOTS.index(slot)]

    def with_player(self, slot: int, player: Player) -> "Stats":
        players = list(self.players)
        players[SLOTS.index(slot)] = player
        return replace(self, players=tuple(players))

    @property
    def is_plausible(self) -> bool:
        """Return whether a file of another name may be stats. The format has no signature."""
        return (
            self.mouse_horizontal in SPEEDS
            and self.mouse_vertical in SPEEDS
            and self.current_player in SLOTS
            and all(player.name_length <= NAME_CAPACITY for player in self.players)
        )


SCHEMA = DataclassStruct(Stats)


def _parse(data: bytes) -> Stats:
    sizes = f"it has {len(data):,} bytes, and FORZEE's stats have {SIZE}"
    if 0 < len(data) < SIZE and _parse(data + _build(Stats.new())[len(data) :]).is_plausible:
        raise DamagedError(f"it is cut short: {sizes}")
    try:
        return parse_with(SCHEMA, data)
    except FormatError as error:
        raise FormatError(sizes) from error


def _build(stats: Stats) -> bytes:
    return build_with(SCHEMA, stats)


STATS = Format("forzee-stats", "FORZEE player stats", "FORZEE.STA", "verified", _parse, _build)
