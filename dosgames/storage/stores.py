"""The stores of one record: the home store beside its saves and, if need be, a fallback store."""

import errno
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from dosgames.storage import safe_write
from dosgames.storage.fallback import Contents, Fallback, all_fallbacks, fallback_for
from dosgames.storage.folder import content, digest, list_files
from dosgames.storage.installation import Installation
from dosgames.storage.journal import LARGEST, Journal
from dosgames.storage.line import Line, new_line
from dosgames.storage.store import Store
from dosgames.storage.stored_game import GameTimes, StoredGame, latest_times
from dosgames.storage.transfer import Transfer, everything_in
from formats.format import FormatError, describe


def _newer(times: GameTimes, known: GameTimes) -> GameTimes:
    """Give those games' times that `known` lacks, or has only earlier."""
    return {game: time for game, time in times.items() if game not in known or time > known[game]}


class Stores:
    def __init__(
        self,
        game: str,
        folder: Path,
        user: Path,
        save_paths: Callable[[], Sequence[Path]],
        report: Callable[[str], None],
    ) -> None:
        self._game, self._folder, self._user = game, folder, user
        self._save_paths, self._report = save_paths, report
        self.installation = Installation(user, game, folder)
        self.home = Store(folder, game)
        self.fallback: Fallback | None = None
        self._last_contents: Contents | None = None  # None if the folder has never been there.
        self._find_fallback()

    @property
    def all(self) -> list[Store]:
        return [self.home, self.fallback] if self.fallback else [self.home]

    def _contents(self) -> Contents:
        """Give what the folder holds or, if it has been moved away, what it held last."""
        if self._folder.is_dir():
            marks = [digest(content(path)) for path in self._save_paths()]
            has_saves = any(marks)
            if not has_saves:
                marks = [path.name.upper() for path in list_files(self._folder, f"{self._game}.")]
                marks.append(str(self.home.is_empty))
            journals = [journal.data for journal in self._journals_of(self.home).values()]
            self._last_contents = Contents(marks, journals, has_saves or not self.home.is_empty)
        return self._last_contents or Contents([os.path.realpath(self._folder)], [], False)

    def _find_fallback(self) -> None:
        """Find this folder's fallback store, even one that a kill has left half moved."""
        contents = self._contents()
        if self.fallback is not None:
            return
        for fallback in all_fallbacks(self._user, self._game):
            has_begun_to_move = any(fallback.mark in j.moved_in for j in self.journals().values())
            if has_begun_to_move or fallback.belongs_to(self._game, self._folder, contents):
                self.fallback = fallback

    def check_folder_is_there(self) -> None:
        """Raise OSError if it was moved under a running game. It must not be made again."""
        if self._last_contents and self._folder != self._user and not self._folder.is_dir():
            raise OSError(errno.ENODEV, "its folder has been moved or removed")

    def _journals_of(self, store: Store) -> dict[str, Journal]:
        """Read a store's journals, by path. The player is told of each that cannot be used."""
        journals = {}
        for path in store.journal_paths():
            try:
                journals[str(path)] = store.journal(path)
            except (OSError, FormatError) as error:
                self._report(f"{path} is not used: {_why_unreadable(path, error)}")
        return journals

    def journals(self) -> dict[str, Journal]:
        """Give every journal that can be read, by its path."""
        return {key: j for store in self.all for key, j in self._journals_of(store).items()}

    def own_path(self) -> Path:
        """Give the path of this installation's journal in the home store."""
        return self.home.journal_path(self.installation.journal_name())

    def own_journal(self) -> Journal:
        """Give this installation's journal in the home store. Raises OSError or FormatError."""
        try:
            return self.home.journal(self.own_path())
        except FormatError as error:
            raise FormatError(f"the journal {self.own_path().name} cannot be used") from error

    def append(self, line: Line, store: Store | None = None) -> None:
        """Add a line to this installation's journal. The caller holds the store's lock."""
        self.installation.store_id()
        (store or self.home).append(self.installation.journal_name(), line)

    @contextmanager
    def home_locked(self) -> Iterator[bool]:
        """Lock the data folder for writing. Gives whether its file system has locks at all."""
        self.check_folder_is_there()
        self.home.check_writable()
        self.installation.store_id()
        try:
            with safe_write.locked(self._folder) as has_locks:
                yield has_locks
        finally:
            self._contents()  # If the folder is moved away next, its fallback is named after this.

    def write(self, action: Callable[[Store], object], changes_contents: bool = True) -> None:
        """Write to the home store or else the fallback. Raises home's OSError if neither works."""
        try:
            self.check_folder_is_there()
            self.home.check_writable()
            action(self.home)
        except (OSError, FormatError) as at_home:
            try:
                self.fallback = self.fallback or fallback_for(
                    self._user, self._game, self._folder, self._contents()
                )
                self.fallback.label(self._folder)
                action(self.fallback)
            except (OSError, FormatError):
                raise OSError(getattr(at_home, "errno", 0), describe(at_home)) from at_home
        if changes_contents:
            self._contents()

    def _ended(self, games: Sequence[StoredGame]) -> GameTimes:
        """Give those of the games that are finished, deleted, or resumed under another id."""
        ids, journals = {game.id for game in games}, self.journals().values()
        ends = [game.ancestors for game in games]
        ends += (times for journal in journals for times in (journal.finished, journal.deleted))
        return latest_times(*({game: end[game] for game in ids & end.keys()} for end in ends))

    def games(self) -> list[StoredGame]:
        """Give the stored games that have not ended, the newest first."""
        found = []
        for store in self.all:
            for path, game in store.games():
                if isinstance(game, StoredGame):
                    found.append(game)
                else:
                    self._report(f"The game in {path} cannot be resumed: {describe(game)}.")
        ended = self._ended(found)
        oldest_first = sorted(found, key=lambda game: game.time)
        latest = {game.id: game for game in oldest_first if not game.is_covered_by(ended)}
        return sorted(latest.values(), key=lambda game: game.time, reverse=True)

    def remove_ended_games(self, also: GameTimes | None = None) -> None:
        """Remove the files of the stored games that have ended, and of those that `also` covers."""
        games = [(store, game) for store in self.all for game in store.readable_games()]
        ended = latest_times(self._ended([game for _, game in games]), also or {})
        for store, game in games:
            if game.is_covered_by(ended):
                store.remove_game(game.id)

    def take_in(self, store: Store, transfer: Transfer) -> None:
        """Add to a store what it lacks of a transfer. Raises OSError or FormatError."""
        self.installation.store_id()
        with safe_write.locked(store.parent):
            journal = store.journal(store.journal_path(self.installation.journal_name()))
            facts = tuple(fact for fact in transfer.facts if fact.id not in journal.noted)
            done = set(transfer.done)
            line = new_line(
                note=facts,
                done_elsewhere=tuple(fact.id for fact in facts if fact.id in done),
                finished=_newer(transfer.finished, journal.finished),
                deleted=_newer(transfer.deleted, journal.deleted),
                layouts={k: v for k, v in transfer.layouts.items() if k not in journal.layouts},
                moved_in=tuple(set(transfer.moved_in) - journal.moved_in),
            )
            if line != new_line():
                self.append(line, store)
        if transfer.games:
            lineages = (game.lineage for game in store.readable_games())
            known = latest_times(*lineages, self._ended(transfer.games))
            for game in transfer.games:
                if not game.is_covered_by(known):
                    store.write_game(game)
        if transfer.games or transfer.finished or transfer.deleted:
            self.remove_ended_games()

    def move_fallback_home(self, fallback: Fallback | None = None) -> None:
        """Empty this folder's fallback store, or another one, into the home store.

        Raises OSError or FormatError if the home store cannot take it.
        """
        self.check_folder_is_there()
        self._find_fallback()
        fallback = fallback or self.fallback
        if fallback is None:
            return
        self.home.check_writable()
        with safe_write.locked(fallback.parent):
            journals = map(fallback.journal, fallback.journal_paths())
            transfer = everything_in(journals, fallback.readable_games())
            self.take_in(self.home, replace(transfer, moved_in=(*transfer.moved_in, fallback.mark)))
            fallback.clear()
        fallback.remove_if_cleared()
        if fallback is self.fallback:
            self.fallback = None


def _why_unreadable(path: Path, error: Exception) -> str:
    """Tell the player why a journal is not used, with the remedy if it is too large."""
    if path.is_file() and path.stat().st_size > LARGEST:
        return (
            f"{describe(error)}. Move it out of that folder. "
            "Your saves stay whole, and a new journal begins."
        )
    return f"{describe(error)}."
