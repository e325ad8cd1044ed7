"""One game's part of a DOSGAMES folder: its journal, and a file for each stored game."""

import re
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from dosgames.saves import State
from dosgames.storage import safe_write
from dosgames.storage.folder import find_file, list_files, read_file
from dosgames.storage.journal import NEVER, Entry, Journal, Past, Time
from formats import typed_json
from formats.format import FormatError

NAME = "DOSGAMES"
GAME_FILE = re.compile(r"[0-9A-F]{8}\.GAM", re.IGNORECASE)
_VERSION = 2


class StoredGame(Struct, frozen=True, kw_only=True):
    """It gets a new id whenever it is taken up, since another copy of it may go on differently."""

    version: int = _VERSION
    id: Annotated[str, Meta(pattern=r"\A[0-9A-F]{8}\Z")]
    state: State
    time: Time
    result: str  # the id under which its next result will be counted
    forebears: Past = {}  # what it went on from
    mouse_in_use: bool = True
    checksum: int = 0
    progress: Raw  # in the game's schema; only the game that is looked at gets decoded

    @property
    def past(self) -> Past:
        return self.forebears | {self.id: self.time}

    def is_in(self, past: Past) -> bool:
        return self.time <= past.get(self.id, NEVER)

    def to_bytes(self) -> bytes:
        whole = msgspec.structs.replace(self, checksum=zlib.crc32(self.progress))
        return msgspec.json.encode(whole) + b"\n"

    @staticmethod
    def parse(data: bytes) -> "StoredGame":
        with suppress(msgspec.DecodeError, RecursionError):
            game = msgspec.json.decode(data.removeprefix(BOM_UTF8).rstrip(b"\x1a"), type=StoredGame)
            if game.version == _VERSION and game.checksum == zlib.crc32(game.progress):
                return game
        typed_json.parse(data, dict, _VERSION)  # which names the cause, if it can
        raise FormatError("it is damaged")


class Bundle(Struct, frozen=True):
    """What moves from one record to another. Taking it in again changes nothing."""

    entries: tuple[Entry, ...] = ()
    games: tuple[StoredGame, ...] = ()
    finished: Past = {}
    deleted: Past = {}
    layouts: dict[str, Any] = {}
    took: tuple[str, ...] = ()
    done: tuple[str, ...] = ()  # the entries that are only history


def _named(folder: Path, name: str) -> Path:
    """In any letter case."""
    with suppress(OSError):
        if (folder / name).exists():
            return folder / name
    return find_file(folder, name) or folder / name


class Place:
    """Its folder is made by the first write."""

    def __init__(self, parent: Path, game: str) -> None:
        self.parent, self._game = parent, game.upper()
        self.path = _named(parent, NAME)
        self.journal_path = _named(self.path, f"{self._game}.JNL")
        self.shelf = _named(self.path, self._game)
        self._journal = Journal()

    def check_writable(self) -> None:
        """A copy of a CD may have made our own files read-only. We can undo that."""
        safe_write.check_folder(self.parent)
        for path in (self.path, self.journal_path, self.shelf):
            safe_write.make_writable(path)

    def journal(self) -> Journal:
        """Raises OSError or FormatError."""
        self._journal = self._journal.refreshed(self.journal_path)
        return self._journal

    def append(self, **fields: Any) -> None:
        self.journal().append(self.journal_path, **fields)

    def game_path(self, game_id: str) -> Path:
        return _named(self.shelf, f"{game_id}.GAM")

    def lock_path(self, game_id: str) -> Path:
        return self.shelf / f".{game_id}.dosgames-lock"

    def game_paths(self) -> list[Path]:
        return [path for path in list_files(self.shelf, "") if GAME_FILE.fullmatch(path.name)]

    def games(self) -> Iterator[tuple[Path, StoredGame | OSError | FormatError]]:
        for path in self.game_paths():
            try:
                yield path, StoredGame.parse(read_file(path))
            except FileNotFoundError:
                pass  # another copy of the program has just finished it
            except (OSError, FormatError) as error:
                yield path, error

    def write(self, game: StoredGame, durable: bool = True) -> None:
        self.shelf.mkdir(parents=True, exist_ok=True)
        safe_write.make_writable(path := self.game_path(game.id))
        safe_write.write_atomically(path, game.to_bytes(), durable=durable)

    def remove(self, game_id: str) -> None:
        with suppress(OSError):
            self.check_writable()
            safe_write.make_writable(path := self.game_path(game_id))
            safe_write.remove(path, self.lock_path(game_id))
            safe_write.sweep(path)

    def good_games(self) -> list[StoredGame]:
        return [game for _, game in self.games() if isinstance(game, StoredGame)]

    def bundle(self) -> Bundle:
        """Of a place in the per-user folder, where every change still waits."""
        journal = self.journal()
        entries, games = (*journal.entries.values(),), (*self.good_games(),)
        return Bundle(
            entries, games, journal.finished, journal.deleted, journal.layouts, (*journal.took,)
        )

    def clear(self, moved: Bundle) -> None:
        """Remove what has moved elsewhere. What could not be read stays."""
        if self.journal().fault:
            safe_write.back_up(self.journal_path)
        safe_write.remove(*(self.game_path(game.id) for game in moved.games), self.journal_path)
        for folder in (self.shelf, self.path):
            with suppress(OSError):
                folder.rmdir()
