"""An installation with its data folder, and the news that has reached it by any way."""

import os
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from io import StringIO
from itertools import count

from dosgames.migration.locate import record_in
from dosgames.migration.migrate import Choices
from dosgames.terminal.migrating import run_migration
from tests.storage.syncing import files_in, read

_ticks = count()


@dataclass(frozen=True)
class News:
    """What really lies behind a file or a folder, whether or not its bytes can show it."""

    games: frozenset = frozenset()
    erased: frozenset = frozenset()  # These are among the games.
    bare_files: frozenset = frozenset()  # Each is the set of games that it had when it was taken.
    writes: frozenset = frozenset()  # The additions to journals that tell of all this.
    lines: frozenset = frozenset()  # Those of the writes that it holds itself.

    def __or__(self, other):
        names = (field.name for field in fields(self))
        return News(*(getattr(self, name) | getattr(other, name) for name in names))

    def without_journals(self):
        return News(self.games, self.erased, self.bare_files, self.writes)

    @property
    def awaits_a_journal(self):
        return not self.writes <= self.lines


def moment_in(year):
    """Give a time in that year that no other file has."""
    return datetime(year, 6, 1, tzinfo=UTC).timestamp() + next(_ticks)


class Device:
    def __init__(self, root, name, truth, news_by_version):
        self.name, self.truth, self.year = name, truth, 2026
        self.folder, self._user = root / name / "games", root / name / "user"
        self.folder.mkdir(parents=True)
        self.save = self.folder / truth.format.dos_name
        self.news = News()
        self._own_lines = frozenset()
        self._news_by_version, self._files = news_by_version, {}

    def __repr__(self):
        return self.name

    def record(self):
        def clock():
            return datetime.fromtimestamp(moment_in(self.year), UTC)

        return record_in(self.folder, self.truth.name, lambda message: None, self._user, clock)

    @property
    def has_a_bare_save(self):
        return self.save.exists() and not self.news.lines

    def on_disk(self):
        return self.truth.format.parse(self.save.read_bytes()) if self.save.exists() else None

    def migrate(self, source, counting=None):
        """Give whether that has settled it, and what was printed."""
        records, choices = {self.truth.name: self.record()}, Choices(merge=True, counting=counting)
        with redirect_stdout(printed := StringIO()), redirect_stderr(printed):
            outcome = run_migration([source], records, choices, "dossaves")
        return outcome.is_settled, printed.getvalue()

    def learn(self, news):
        """Note what has happened here or was imported. It all goes into this device's journal."""
        self.news |= news
        self._own_lines |= news.lines
        self.note_writes()

    def note_writes(self):
        """Date the files that have changed by this device's clock, and note what they stand for."""
        files = files_in(self.folder)
        changed = [name for name, data in files.items() if data != self._files.get(name)]
        self._files = files
        if any(name.endswith(".JNL") for name in changed):
            write = frozenset({next(_ticks)})
            self.news |= News(writes=write, lines=write)
            self._own_lines |= write
        for name in changed:
            os.utime(self.folder / name, (moment_in(self.year),) * 2)
            news = self.news.without_journals()
            if name.endswith(".JNL"):
                news |= News(lines=self._own_lines)
            self._news_by_version[read(self.folder / name)] = news

    def note_that_the_save_is_explained(self):
        """A save from DOS stays as it is at a start, but from then on it has a journal to await."""
        self._news_by_version[read(self.save)] |= self.news.without_journals()

    def note_delivery(self, name):
        self._files = files_in(self.folder)
        if name in self._files and not name.endswith(".orig"):
            self.news |= self._news_by_version[read(self.folder / name)]
