"""The DOSGAMES folders in a source: what they say of its saves, and what else they bring."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from dosgames.archives.scan import File, Problem
from dosgames.migration.kinds import Found
from dosgames.migration.locate import GAMES
from dosgames.migration.merge import Side
from dosgames.storage.folder import digest
from dosgames.storage.journal import Entry, Holding, Journal, joined
from dosgames.storage.place import GAME_FILE, NAME, Bundle, StoredGame
from dosgames.storage.record import Record, took_place
from dosgames.storage.shelf import heir
from formats.format import FormatError

_PART = re.compile(
    rf"(?:^|[/\\]| > )({NAME}[/\\]({'|'.join(GAMES)})(?:\.JNL|[/\\]({GAME_FILE.pattern})))\Z",
    re.IGNORECASE,
)
_UNDATED = datetime.max.replace(tzinfo=UTC)
_FAT_TICK = timedelta(seconds=2)
_ZONES = timedelta(hours=26)  # an archive or a disk has the time of wherever it was written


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


def _tells_age(date: datetime) -> bool:
    """A PC without a clock dated its files 1980, which says nothing."""
    return 1980 < date.year < 2200


def side(value: Any, data: bytes, modified: datetime | None, held: Holding | None) -> Side[Any]:
    held, horizon = held or Holding(), _UNDATED
    if held.digest == digest(data):
        horizon = held.horizon
    elif modified and _tells_age(modified):
        horizon = max(held.horizon, modified.astimezone() + _FAT_TICK)
    return Side(value, held.entries, horizon, frozenset(held.sources))


def _earlier_state(found: Found, record: Record) -> Holding | None:
    """If it is a copy of one of our own writes, such as a backup. Its date must agree."""
    held = record.journal().holding(found.format.dos_name, digest(found.data))
    if held and held.entries and (modified := found.file.modified) and _tells_age(modified):
        written = max(entry.time for entry in held.entries.values())
        return held if -_FAT_TICK < written - modified.astimezone() < _ZONES else None
    return None


@dataclass
class Source:
    """One game's record in a source."""

    journal: Journal = field(default_factory=Journal)
    games: list[StoredGame] = field(default_factory=list)
    away: Bundle = field(default_factory=Bundle)  # what waits for it in the per-user folder

    def side_of(self, found: Found, record: Record) -> Side[Any]:
        name, journal, modified = found.format.dos_name, self.journal, found.file.modified
        if journal.pending and journal.pending.file == name:
            journal.settle(took_place(journal.pending, found.data, is_staged=False))
        if modified and " > " in found.file.location and _tells_age(modified):
            modified += _ZONES
        held = journal.saves.get(name) or _earlier_state(found, record)
        return side(found.value, found.data, modified, held)

    def _entries(self, refused: Collection[str], has_taken: bool) -> Iterator[Entry]:
        away = {entry.id: entry for entry in self.away.entries}
        for entry in (away | self.journal.entries).values():
            if entry.change and entry.change.is_brought:
                waits = entry.id in self.journal.waiting or entry.id not in self.journal.entries
                kind = entry.change.kind
                if (waits and kind.dos_name not in refused) if kind else has_taken:
                    yield entry

    def news(self, record: Record, refused: Collection[str], has_taken: bool) -> Bundle:
        """What a record lacks. Results stay with a save that the player has not taken."""
        entries = (e for e in self._entries(refused, has_taken) if not record.knows(e.id))
        theirs, ours = [*self.games, *self.away.games], record.places.games()
        finished, journals = (
            joined(self.journal.finished, self.away.finished),
            record.places.journals(),
        )
        over = [finished, self.journal.deleted, self.away.deleted, *(g.forebears for g in theirs)]
        known = joined(*over, *(j.finished for j in journals), *(game.past for game in ours))
        deleted = joined(*(journal.deleted for journal in journals))
        games = (heir(g, record) if g.is_in(deleted) else g for g in theirs if not g.is_in(known))
        return Bundle(
            (*entries,),
            (*games,),
            {game.id: game.time for game in ours if has_taken and game.is_in(finished)},
            layouts={} if refused else self.away.layouts | self.journal.layouts,
        )
