"""The list of stored games, and the one of them that is in play."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from msgspec import Raw
from msgspec.structs import replace

from dosgames.saves import AnyChange, State
from dosgames.storage import safe_write
from dosgames.storage.folder import read_file
from dosgames.storage.place import Place, StoredGame
from dosgames.storage.record import Record, new_id
from formats.format import FormatError, describe

PUT_AWAY_KEPT = 20
_PUT_AWAY = ("given up", "erased")


def _lock_path(place: Place, game_id: str) -> Path:
    return place.shelf / f".{game_id}.dosgames-lock"


class Shelf:
    def __init__(self, record: Record) -> None:
        self._record, self._places = record, record.places
        self.playing: StoredGame | None = None
        self._on_disk: StoredGame | None = None  # as we last saw it there
        self._locks: dict[Path, int] = {}  # they end with the process, however that ends
        self._finished: list[str] = []  # they stay until their results are on a disk

    def _new(self, progress: bytes, state: State) -> StoredGame:
        name, now = new_id()[:8].upper(), self._record.now()
        return StoredGame(id=name, state=state, time=now, result=new_id(), progress=Raw(progress))

    def path(self, game: StoredGame) -> Path:
        paths = [place.game_path(game.id) for place in self._places.all]
        return next(filter(Path.exists, paths), paths[0])

    def _is_in_play(self, game: StoredGame) -> bool:
        try:
            for place in self._places.all:
                if (path := _lock_path(place, game.id)).exists():
                    os.close(safe_write.hold(path))
        except OSError as error:
            return error.errno == errno.EBUSY
        return False

    def games(self) -> list[StoredGame]:
        """Newest first, without those that this or another copy of the program is playing."""
        mine = {self.playing and self.playing.id, *self._finished}
        return [g for g in self._places.games() if g.id not in mine and not self._is_in_play(g)]

    def _is_as_seen(self, game: StoredGame) -> bool:
        for place in self._places.all:
            with suppress(OSError, FormatError):
                if StoredGame.parse(read_file(place.game_path(game.id))).time == game.time:
                    return True
        return False

    def _write(self, game: StoredGame, durable: bool = True) -> bool:
        def write(place: Place) -> None:
            path = _lock_path(place, game.id)
            if game is self.playing and path not in self._locks:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._locks[path] = safe_write.hold(path)
                safe_write.sweep(place.game_path(game.id))
            place.write(game, durable)

        try:
            self._places.write(write)
        except OSError as error:
            self._record.report(
                f"The game cannot be kept in {self._record.folder}: {describe(error)}."
            )
            return False
        return True

    def take(self, game: StoredGame) -> bool:
        """Of a saved game, a copy is played. False if another program has it now."""
        if game.state != "saved" and (self._is_in_play(game) or not self._is_as_seen(game)):
            return False
        self.finish("left")
        if game.state == "saved":
            return True
        self.playing, self._on_disk = replace(game, state="unfinished"), game
        self._store()
        return True

    def keep(self, progress: bytes, mouse_in_use: bool) -> None:
        game = self.playing or self._new(progress, "unfinished")
        self.playing = replace(game, progress=Raw(progress), mouse_in_use=mouse_in_use)
        if self.playing != self._on_disk:
            self._store()

    def _store(self, durable: bool = False) -> None:
        """A game that is past its result is never on the disk before that result."""
        if self.playing is None or not self._tidy():
            return
        if self._on_disk and not self._is_as_seen(self._on_disk):  # where locks do not work
            fork = self._new(b"", "unfinished")
            self.playing, self._on_disk = (
                replace(self.playing, id=fork.id, result=fork.result),
                None,
            )
        self.playing = replace(self.playing, time=self._record.now())
        if self._write(self.playing, durable):
            self._on_disk = self.playing

    def count(self, result: AnyChange) -> None:
        self._record.change(result, self.playing.result if self.playing else None)
        self.playing = self.playing and replace(self.playing, result=new_id())

    def finish(self, state: State | None = None) -> None:
        if self.playing is None:
            return
        if state is None:
            self._finished.append(self.playing.id)
        else:
            self.playing = replace(self.playing, state=state)
            self._store(durable=True)
        self._release()
        self._tidy()
        self._trim(state)

    def add(self, progress: bytes, state: State) -> bool:
        same = (g for g in self.games() if g.state == state and bytes(g.progress) == progress)
        return self.mark(next(same, None) or self._new(progress, state), state)

    def mark(self, game: StoredGame, state: State) -> bool:
        is_written = self._write(replace(game, state=state, time=self._record.now()))
        self._trim(state)
        return is_written

    def _trim(self, state: State | None) -> None:
        if state in _PUT_AWAY:
            for old in [game for game in self.games() if game.state in _PUT_AWAY][PUT_AWAY_KEPT:]:
                self.delete(old)

    def delete(self, game: StoredGame) -> None:
        self._remove(game.id)  # first, since it may make the room that the journal needs
        self._record.forget(game.id, "deleted")

    def _remove(self, game_id: str) -> None:
        for place in self._places.all:
            with suppress(OSError):
                place.check_writable()
                safe_write.make_writable(path := place.game_path(game_id))
                safe_write.remove(path, _lock_path(place, game_id))

    def _tidy(self) -> bool:
        if not self._record.note():
            return False
        while self._finished:
            self._record.forget(game_id := self._finished.pop(), "finished")
            self._remove(game_id)
        return True

    def _release(self) -> None:
        self.playing = self._on_disk = None
        while self._locks:
            path, handle = self._locks.popitem()
            os.close(handle)
            safe_write.remove(path)

    def close(self) -> None:
        """A last try at what a full disk has held back."""
        self._record.catch_up()
        if self.playing != self._on_disk:
            self._store()
        self._release()
        self._tidy()
