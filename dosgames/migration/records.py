"""The DOSGAMES folders in a source: what they say of its saves, and what else they bring."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from dosgames.archives.scan import File, Problem
from dosgames.migration.kinds import Found
from dosgames.migration.locate import GAMES
from dosgames.migration.merge import Side
from dosgames.storage.folder import digest
from dosgames.storage.journal import Holding, Journal
from dosgames.storage.place import GAME_FILE, NAME, Bundle, StoredGame
from dosgames.storage.record import Record, took_place
from formats.format import FormatError

_PART = re.compile(
    rf"(?:^|[/\\]| > )({NAME}[/\\]({'|'.join(GAMES)})(?:\.JNL|[/\\]({GAME_FILE.pattern})))\Z",
    re.IGNORECASE,
)
_UNDATED = datetime.max.replace(tzinfo=UTC)
_FAT_TICK = timedelta(seconds=2)


class Part(NamedTuple):
    """One file of a source's record."""

    location: str
    root: str  # where its saves lie
    game: str
    content: Journal | StoredGame


def part_in(file: File) -> Part | Problem | None:
    if file.deleted or not (match := _PART.search(file.location)):
        return None
    try:
        if file.data is None:
            raise FormatError(f"it has {file.size:,} bytes, too many for its kind")
        content = StoredGame.parse(file.data) if match[3] else Journal(file.data)
    except FormatError as error:
        return Problem(file.location, str(error))
    return Part(file.location, file.location[: match.start(1)], match[2].lower(), content)


def root_of(found: Found) -> str:
    return found.file.location.removesuffix(found.file.name)


def side(value: Any, data: bytes, modified: datetime | None, held: Holding | None) -> Side[Any]:
    """A PC without a clock dated its files 1980, which says nothing."""
    held, horizon = held or Holding(), _UNDATED
    if held.digest == digest(data):
        horizon = held.horizon
    elif modified and 1980 < modified.year < 2200:
        horizon = max(held.horizon, modified.astimezone() + _FAT_TICK)
    return Side(value, held.entries, horizon, frozenset(held.sources))


@dataclass
class Source:
    """One game's record in a source."""

    journal: Journal = field(default_factory=Journal)
    games: list[StoredGame] = field(default_factory=list)

    def side_of(self, found: Found) -> Side[Any]:
        name, journal = found.format.dos_name, self.journal
        if journal.pending and journal.pending.file == name:
            journal.settle(took_place(journal.pending, found.data, is_staged=False))
        return side(found.value, found.data, found.file.modified, journal.saves.get(name))

    def news(self, record: Record, refused: Collection[str]) -> Bundle:
        """What a record lacks. Results stay with a save that the player has not taken."""
        entries = []
        for entry in self.journal.entries.values():
            if entry.change and entry.change.is_result:
                kind, waits = entry.change.kind, entry.id in self.journal.waiting
                if (waits and kind.dos_name not in refused) if kind else not refused:
                    entries.append(entry)
        known, gone = {entry.id for entry in record.entries()}, record.places.gone()
        have = {game.id: game.time for game in record.places.games()}
        games = [
            game
            for game in self.games
            if self.journal.gone.get(game.id, "back") == "back"
            and gone.get(game.id) != "finished"
            and (game.id not in have or game.time > have[game.id])
        ]
        return Bundle(
            tuple(entry for entry in entries if entry.id not in known),
            tuple(games),
            {game.id: "back" for game in games if game.id in gone},
            {} if refused else self.journal.layouts,
        )
