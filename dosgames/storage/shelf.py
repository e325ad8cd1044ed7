"""The list of stored games, and the one of them that is in play."""

import errno
import os
from pathlib import Path

from msgspec import Raw
from msgspec.structs import replace

from dosgames.saves import AnyChange, State
from dosgames.storage import safe_write
from dosgames.storage.journal import joined
from dosgames.storage.place import Bundle, Place, StoredGame
from dosgames.storage.record import Record, new_id
from formats.format import describe

PUT_AWAY_KEPT = 20
_PUT_AWAY = ("given up", "erased")


def heir(game: StoredGame, record: Record) -> StoredGame:
    """It keeps a result that has been counted, since a kill may have fallen just after that."""
    result = game.result if record.knows(game.result) else new_id()
    return replace(game, id=new_id()[:8].upper(), result=result, forebears=game.past)


class Shelf:
    def __init__(self, record: Record) -> None:
        self._record, self._places = record, record.places
        self.playing: StoredGame | None = None
        self._on_disk: StoredGame | None = None
        self._locks: dict[Path, int] = {}  # they end with the process, however that ends

    def _new(self, progress: bytes, state: State) -> StoredGame:
        name, now = new_id()[:8].upper(), self._record.now()
        return StoredGame(id=name, state=state, time=now, result=new_id(), progress=Raw(progress))

    def path(self, game: StoredGame) -> Path:
        paths = [place.game_path(game.id) for place in self._places.all]
        return next(filter(Path.exists, paths), paths[0])

    def _is_in_play(self, game: StoredGame) -> bool:
        try:
            for place in self._places.all:
                if (path := place.lock_path(game.id)).exists():
                    os.close(safe_write.hold(path))
        except OSError as error:
            return error.errno == errno.EBUSY
        return False

    def games(self) -> list[StoredGame]:
        """Newest first, without those that this or another copy of the program is playing."""
        ended = self._record.ended
        mine = joined(self.playing.past if self.playing else {}, ended.finished, ended.deleted)
        return [g for g in self._places.games() if not g.is_in(mine) and not self._is_in_play(g)]

    def _write(self, game: StoredGame, durable: bool = True) -> bool:
        def write(place: Place) -> None:
            if game is self.playing and (path := place.lock_path(game.id)) not in self._locks:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._locks[path] = safe_write.hold(path)
            place.write(game, durable)

        try:
            self._places.write(write)
        except OSError as error:
            self._record.report(
                f"The game cannot be kept in {self._record.folder}: {describe(error)}."
            )
            return False
        if durable:
            self._places.sweep({})
        if durable or self._on_disk is None:
            self._places.look_home()
        return True

    def take(self, game: StoredGame) -> bool:
        """Of a saved game, a copy is played. False if another program has taken it."""
        if game.state != "saved" and game not in self.games():
            return False
        self.finish("left")
        if game.state != "saved":
            self.playing = replace(heir(game, self._record), state="unfinished")
            self._store(durable=True)
        return True

    def keep(self, progress: bytes, mouse_in_use: bool) -> None:
        game = self.playing or self._new(progress, "unfinished")
        self.playing = replace(game, progress=Raw(progress), mouse_in_use=mouse_in_use)
        if self.playing != self._on_disk:
            self._store()

    def _store(self, durable: bool = False) -> None:
        """A game that is past its result is never on the disk before that result."""
        if self.playing and self._record.note():
            self.playing = replace(self.playing, time=self._record.now())
            if self._write(self.playing, durable):
                self._on_disk = self.playing

    def count(self, result: AnyChange) -> None:
        self._record.change(result, self.playing.result if self.playing else None)
        self.playing = self.playing and replace(self.playing, result=new_id())

    def finish(self, state: State | None = None) -> None:
        if (game := self.playing) is None:
            return
        if state is not None:
            self.playing = replace(game, state=state)
            self._store(durable=True)
        self._release()
        if state is None:
            self._record.end(Bundle(finished=game.past))
        self._trim(state)

    def add(self, progress: bytes, state: State) -> bool:
        same = (g for g in self.games() if g.state == state and bytes(g.progress) == progress)
        twin = next(same, None)
        return self.mark(twin, state) if twin else self._add(self._new(progress, state))

    def mark(self, game: StoredGame, state: State) -> bool:
        return self._add(replace(heir(game, self._record), state=state, time=self._record.now()))

    def _add(self, game: StoredGame) -> bool:
        is_written = self._write(game)
        self._trim(game.state)
        return is_written

    def _trim(self, state: State | None) -> None:
        if state in _PUT_AWAY:
            for old in [game for game in self.games() if game.state in _PUT_AWAY][PUT_AWAY_KEPT:]:
                self.delete(old)

    def delete(self, game: StoredGame) -> None:
        self._places.sweep(game.past)  # first, since it may make the room that the journal needs
        self._record.end(Bundle(deleted=game.past))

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
