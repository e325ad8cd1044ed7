"""The list of stored games, and the one of them that is in play."""

import errno
import os
from collections.abc import Callable
from pathlib import Path

from msgspec import Raw
from msgspec.structs import replace

from dosgames.saves import AnyChange, State
from dosgames.saves.day import Day
from dosgames.saves.fact import new_id
from dosgames.storage import safe_write
from dosgames.storage.record import Record
from dosgames.storage.store import Store
from dosgames.storage.stored_game import StoredGame, latest_times
from formats.format import describe

DISCARDED_KEPT = 20
_DISCARDED = ("given up", "erased")


def _new_game_id() -> str:
    return new_id()[:8].upper()


def fork(game: StoredGame, record: Record) -> StoredGame:
    """Give a copy of a game under a new id, which takes the game's place once it is stored.

    If the game's result has been counted, the copy keeps that result's id: a kill may have fallen
    just after the counting, and it must not count again.
    """
    result = game.result if record.knows(game.result) else new_id()
    return replace(game, id=_new_game_id(), result=result, ancestors=game.lineage)


class GameList:
    def __init__(
        self, record: Record, is_played_elsewhere: Callable[[str], bool] | None = None
    ) -> None:
        """Where files have no locks, `is_played_elsewhere` is asked about each id instead."""
        self._record, self._stores = record, record.stores
        self._is_played_elsewhere = is_played_elsewhere or self._is_locked
        self.results_counted = 0  # Only those of this run are in it.
        self.playing: StoredGame | None = None
        self.day: Day | None = None  # It is stored with the game in play, and ends with it.
        self._on_disk: StoredGame | None = None  # The game in play, as it was last stored.
        self._locks: dict[Path, int] = {}  # They end with the process, however that ends.

    def _new(self, progress: bytes, state: State) -> StoredGame:
        return StoredGame(
            id=_new_game_id(),
            state=state,
            time=self._record.now(),
            result=new_id(),
            progress=Raw(progress),
        )

    def path(self, game: StoredGame) -> Path:
        paths = [store.game_path(game.id) for store in self._stores.all]
        return next(filter(Path.exists, paths), paths[0])

    def _is_locked(self, game_id: str) -> bool:
        try:
            for store in self._stores.all:
                if (path := store.lock_path(game_id)).exists():
                    os.close(safe_write.hold(path))
        except OSError as error:
            return error.errno == errno.EBUSY
        return False

    def games(self) -> list[StoredGame]:
        """Give the games, newest first, without those that any copy of the program is playing."""
        mine = latest_times(self.playing.lineage if self.playing else {}, self._record.unnoted_ends)
        others = (game for game in self._stores.games() if not game.is_covered_by(mine))
        return [game for game in others if not self._is_played_elsewhere(game.id)]

    def _write(self, game: StoredGame, durable: bool = True) -> bool:
        """Store a game. True if that works; otherwise the player is told."""

        def write(store: Store) -> None:
            lock = store.lock_path(game.id)
            if game is self.playing and lock not in self._locks:
                lock.parent.mkdir(parents=True, exist_ok=True)
                self._locks[lock] = safe_write.hold(lock)
            store.write_game(game, durable)

        try:
            self._stores.write(write, changes_contents=durable or self._on_disk is None)
        except OSError as error:
            folder = self._record.folder
            self._record.report(f"The game cannot be kept in {folder}: {describe(error)}.")
            return False
        if durable:
            self._stores.remove_ended_games()
        return True

    def take(self, game: StoredGame) -> bool:
        """Make a game the one in play. False if it is no longer in the list.

        A saved game stays as it is, and what is played on from it becomes a new game.
        """
        if game.state != "saved" and game not in self.games():
            return False
        self.finish("left")
        self.day = game.day
        if game.state != "saved":
            self.playing = replace(fork(game, self._record), state="unfinished")
            self._store(durable=True)
        return True

    def keep(self, progress: bytes, mouse_in_use: bool) -> None:
        """Store the game in play after a move. Without one, this begins one."""
        game = self.playing or self._new(progress, "unfinished")
        self.playing = replace(game, progress=Raw(progress), mouse_in_use=mouse_in_use)
        if self.playing != self._on_disk:
            self._store()

    def _store(self, durable: bool = False) -> None:
        """Store the game in play, but never before a result that it has already had."""
        if self.playing and self._record.note_unnoted():
            self.playing = replace(self.playing, time=self._record.now(), day=self.day)
            if self._write(self.playing, durable):
                self._on_disk = self.playing

    def count(self, result: AnyChange) -> None:
        """Count the result of the game in play, under the id that was stored with the game."""
        self._record.change(result, self.playing.result if self.playing else None)
        self.results_counted += 1
        if self.playing:
            self.playing = replace(self.playing, result=new_id())

    def finish(self, state: State | None = None) -> None:
        """Stop playing the game in play. It stays in the list in that state, or else it is over."""
        game = self.playing
        if game is None:
            self.day = None
        elif state is None:
            self._release()
            self._record.end_games(finished=game.lineage, deleted={})
        else:
            self.playing = self._numbered(replace(game, state=state))
            self._store(durable=True)
            self._release()
            self._delete_oldest_discarded()

    def add(self, progress: bytes, state: State) -> bool:
        """Put a game in the list, or on top of it if it is there. True if it is on the disk."""
        same = (g for g in self.games() if g.state == state and bytes(g.progress) == progress)
        if twin := next(same, None):
            return self.mark(twin, state)
        # A saved copy of a day's game can be played many times, so it is practice.
        day = self.day.as_practice() if self.day and state == "saved" else None
        return self._add(replace(self._new(progress, state), day=day))

    def mark(self, game: StoredGame, state: State) -> bool:
        """Give a game of the list another state. True if that is on the disk."""
        return self._add(replace(fork(game, self._record), state=state, time=self._record.now()))

    def _add(self, game: StoredGame) -> bool:
        is_written = self._write(self._numbered(game))
        self._delete_oldest_discarded()
        return is_written

    def _discarded(self) -> list[StoredGame]:
        """Give the games that were given up or erased, the latest first."""
        games = (game for game in self.games() if game.state in _DISCARDED)
        return sorted(games, key=lambda game: game.discarded_as, reverse=True)

    def _numbered(self, game: StoredGame) -> StoredGame:
        """Mark a game that is given up or erased as the latest of those."""
        if game.state not in _DISCARDED:
            return game
        latest = max((other.discarded_as for other in self._discarded()), default=0)
        return replace(game, discarded_as=latest + 1)

    def _delete_oldest_discarded(self) -> None:
        for game in self._discarded()[DISCARDED_KEPT:]:
            self.delete(game)

    def delete(self, game: StoredGame) -> None:
        # The file goes first, since that may make the room that the journal needs.
        self._stores.remove_ended_games(also=game.lineage)
        self._record.end_games(finished={}, deleted=game.lineage)

    def _release(self) -> None:
        """Have no game in play, so that other copies of the program are offered it."""
        self.playing = self._on_disk = self.day = None
        while self._locks:
            path, handle = self._locks.popitem()
            os.close(handle)
            safe_write.remove(path)

    def close(self) -> None:
        """Try once more to write what a full disk has held back, and release the game."""
        self._record.catch_up()
        if self.playing != self._on_disk:
            self._store()
        self._release()
