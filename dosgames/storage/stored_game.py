"""The file of one stored game (docs/formats.md)."""

import re
import zlib
from codecs import BOM_UTF8
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from dosgames.saves import State
from dosgames.saves.day import Day
from dosgames.saves.fact import Time
from formats import typed_json
from formats.format import FormatError

GAME_FILE = re.compile(r"[0-9A-F]{8}\.GAM", re.IGNORECASE)
NEVER = datetime.min.replace(tzinfo=UTC)
_VERSION = 2

# The ids of stored games, each with a time. It stands for each game as far as it had come by then.
GameTimes = dict[str, Time]


def latest_times(*many: GameTimes) -> GameTimes:
    """Give each game in any of these, with its latest time."""
    pairs = (pair for times in many for pair in times.items())
    return dict(sorted(pairs, key=lambda pair: pair[1]))


class StoredGame(Struct, frozen=True, kw_only=True):
    """A game gets a new id whenever it is resumed, since a copy of it may go on differently."""

    version: int = _VERSION
    id: Annotated[str, Meta(pattern=r"\A[0-9A-F]{8}\Z")]
    state: State
    time: Time
    result: str  # The id under which its next result will be counted.
    ancestors: GameTimes = msgspec.field(default={}, name="forebears")  # What it was resumed from.
    mouse_in_use: bool = True
    # The game that was given up or erased last has the highest number, whatever the clock says.
    discarded_as: int = 0
    day: Day | None = None  # It is set if this is a day's game.
    checksum: int = 0
    progress: Raw  # It has the game's own schema, and is decoded only when it is looked at.

    @property
    def lineage(self) -> GameTimes:
        """This game and its ancestors."""
        return self.ancestors | {self.id: self.time}

    def is_covered_by(self, times: GameTimes) -> bool:
        """Whether these have this game, in this state or a later one."""
        return self.time <= times.get(self.id, NEVER)

    def to_bytes(self) -> bytes:
        """Give the file's content, with the checksum that reveals damage to the progress."""
        whole = msgspec.structs.replace(self, checksum=zlib.crc32(self.progress))
        return msgspec.json.encode(whole) + b"\n"

    @staticmethod
    def parse(data: bytes) -> "StoredGame":
        """Read a stored game's file. Raise FormatError if it is damaged or of another version."""
        with suppress(msgspec.DecodeError, RecursionError):
            game = msgspec.json.decode(data.removeprefix(BOM_UTF8).rstrip(b"\x1a"), type=StoredGame)
            if game.version == _VERSION and game.checksum == zlib.crc32(game.progress):
                return game
        typed_json.parse(data, dict, _VERSION)  # This raises a more exact cause, if there is one.
        raise FormatError("it is damaged")
