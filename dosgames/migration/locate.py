"""Which folder is a game's, and the record that it has there."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from dosgames.migration.kinds import KINDS
from dosgames.storage.folder import data_folder, user_folder
from dosgames.storage.record import Record
from dosgames.storage.store import Store

GAMES = ("forzee", "crazy", "banyon")  # the names of each one's files start so


def game_of(dos_name: str) -> str:
    return dos_name.partition(".")[0].lower()


def is_game_file(path: Path) -> bool:
    return any(kind.marks_folder(path) for kind in KINDS)


def game_folder(game: str) -> Path:
    """The folder that a game uses without --dir. Like its original, FORZEE also looks on PATH."""

    def has_record(folder: Path) -> bool:
        return Store(folder, game).has_files

    return data_folder(game, is_game_file, has_record, game == "forzee") or user_folder()


def record_in(
    folder: Path,
    game: str,
    report: Callable[[str], None],
    user: Path | None = None,
    clock: Callable[[], datetime] = datetime.now,
) -> Record:
    """Opening it changes nothing."""
    saves = [k for k in KINDS if k.is_save and k.is_played and game_of(k.format.dos_name) == game]
    return Record(game, folder, saves, user or user_folder(), report, clock)
