"""Which folder is a game's, and the record that it has there."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from dosgames.games import game_of
from dosgames.migration.kinds import KINDS
from dosgames.storage.folder import data_folder, user_folder
from dosgames.storage.record import Record
from dosgames.storage.store import Store


def is_game_file(path: Path) -> bool:
    """Whether a folder that has this file is the folder of one of the games."""
    return any(kind.marks_folder(path) for kind in KINDS)


def game_folder(game: str) -> Path:
    """Give the folder that a game uses without --dir. Like its original, FORZEE also tries PATH."""

    def has_record(folder: Path) -> bool:
        return Store(folder, game).has_files

    return (
        data_folder(game, is_game_file, has_record, search_path=game == "forzee") or user_folder()
    )


def record_in(
    folder: Path,
    game: str,
    report: Callable[[str], None],
    user: Path | None = None,
    clock: Callable[[], datetime] = datetime.now,
) -> Record:
    """Open a game's record in a folder. That changes nothing. `report` tells of trouble."""
    saves = [kind.save for kind in KINDS if kind.save and game_of(kind.save.dos_name) == game]
    return Record(game, folder, saves, user or user_folder(), report, clock)
