"""A store: one game's part of a DOSGAMES folder, with its journals and its stored games."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from dosgames.storage import safe_write
from dosgames.storage.folder import find_file, list_files, read_file
from dosgames.storage.journal import Journal, is_journal_name
from dosgames.storage.line import Line
from dosgames.storage.stored_game import GAME_FILE, StoredGame
from formats.format import FormatError

FOLDER_NAME = "DOSGAMES"


def _in_any_case(folder: Path, name: str) -> Path:
    """Give the path of that name as it is spelt on the disk, or else as it would be made."""
    with suppress(OSError):
        if (folder / name).exists():
            return folder / name
    return find_file(folder, name) or folder / name


class Store:
    """Its folders are made by the first write."""

    def __init__(self, parent: Path, game: str) -> None:
        self.parent, self._game = parent, game.upper()
        self.path = _in_any_case(parent, FOLDER_NAME)
        self._games_folder = _in_any_case(self.path, self._game)
        self._journals: dict[Path, Journal] = {}

    def check_writable(self) -> None:
        """Raise OSError unless it can be written.

        A copy of a CD may have made our own folders read-only, which we may undo.
        """
        safe_write.check_folder(self.parent)
        for path in (self.path, self._games_folder):
            safe_write.make_writable(path)

    @property
    def has_files(self) -> bool:
        """Whether the store holds any journal or stored game."""
        return bool(self.journal_paths() or self.game_paths())

    @property
    def is_empty(self) -> bool:
        """Whether it holds nothing. A kill may have left a journal without one whole line."""
        try:
            has_lines = any(self.journal(path).data for path in self.journal_paths())
        except (OSError, FormatError):
            return False
        return not (has_lines or self.game_paths())

    def journal_paths(self) -> list[Path]:
        paths = list_files(self.path, self._game)
        return [path for path in paths if is_journal_name(path.name, self._game)]

    def journal_path(self, name: str) -> Path:
        return _in_any_case(self.path, name)

    def journal(self, path: Path) -> Journal:
        """Read one journal, or what has been added to it. Raises OSError or FormatError."""
        self._journals[path] = self._journals.get(path, Journal()).refreshed(path)
        return self._journals[path]

    def append(self, journal_name: str, line: Line) -> None:
        """Add a line to a journal. The caller holds the lock of `parent`."""
        path = self.journal_path(journal_name)
        safe_write.make_writable(path)
        self.journal(path).append(path, line)

    def game_path(self, game_id: str) -> Path:
        return _in_any_case(self._games_folder, f"{game_id}.GAM")

    def lock_path(self, game_id: str) -> Path:
        """Give the file that a program keeps locked while it plays that game."""
        return self._games_folder / f".{game_id}.dosgames-lock"

    def game_paths(self) -> list[Path]:
        return [p for p in list_files(self._games_folder, "") if GAME_FILE.fullmatch(p.name)]

    def games(self) -> Iterator[tuple[Path, StoredGame | OSError | FormatError]]:
        """Give each game's file, with the game or with why it cannot be read."""
        for path in self.game_paths():
            try:
                yield path, StoredGame.parse(read_file(path))
            except FileNotFoundError:
                pass  # Another copy of the program has just finished it.
            except (OSError, FormatError) as error:
                yield path, error

    def readable_games(self) -> list[StoredGame]:
        return [game for _, game in self.games() if isinstance(game, StoredGame)]

    def write_game(self, game: StoredGame, durable: bool = True) -> None:
        """Write a stored game's file atomically, even over a read-only one."""
        self._games_folder.mkdir(parents=True, exist_ok=True)
        path = self.game_path(game.id)
        safe_write.make_writable(path)
        safe_write.write_atomically(path, game.to_bytes(), durable=durable)

    def remove_game(self, game_id: str) -> None:
        """Remove a stored game's file, its lock and what was staged for it. Failure is silent."""
        with suppress(OSError):
            self.check_writable()
            path = self.game_path(game_id)
            safe_write.make_writable(path)
            safe_write.remove(path, self.lock_path(game_id))
            safe_write.remove_staged(path)

    def clear(self) -> None:
        """Remove all that can be read, because it has moved elsewhere. The rest stays."""
        for path in self.journal_paths():
            if self.journal(path).damage:
                safe_write.back_up(path)
        games = [self.game_path(game.id) for game in self.readable_games()]
        safe_write.remove(*games, *self.journal_paths())
        for folder in (self._games_folder, self.path):
            with suppress(OSError):
                folder.rmdir()
