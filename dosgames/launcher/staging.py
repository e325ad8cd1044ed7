"""Chooses the folders that a play uses: the real ones, or a replay's temporary copy."""

import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from dosgames.launcher.game import Game, StartError
from dosgames.launcher.replay import Replay
from dosgames.migration.locate import game_folder, is_game_file
from dosgames.storage.folder import find_file, list_files, read_file, user_folder
from dosgames.storage.store import Store
from formats.format import FormatError


def _saves(game: Game, folder: Path) -> dict[Path, bytes]:
    """The files in a folder that hold one of the game's saves, or are named as one."""
    found = {}
    for path in filter(is_game_file, list_files(folder, game.command)):
        with suppress(OSError, FormatError):
            data = read_file(path)
            for kind in game.saves:
                with suppress(FormatError):
                    if path.name.upper() != kind.dos_name:
                        kind.parse(data)
                    found[path] = data
    return found


def _starts_from(game: Game, folder: Path, files: dict[str, bytes]) -> bool:
    names = {kind.dos_name for kind in game.saves}
    recorded = sorted(data for name, data in files.items() if name in names)
    return recorded == sorted(_saves(game, folder).values())


def _copy(game: Game, source: Path, target: Path, files: dict[str, bytes] | None) -> None:
    replaced = {} if files is None else _saves(game, source)
    for path in filter(is_game_file, list_files(source, game.command)):
        if path not in replaced:
            with suppress(OSError, FormatError):
                (target / path.name).write_bytes(read_file(path))
    for name, data in (files or {}).items():
        (target / name).write_bytes(data)


def choose_store(
    game: Game,
    chosen: Path | None,
    replay: Replay | None,
    report: Callable[[str], None],
    cleanup: ExitStack,
) -> Store:
    """A replay works in a chosen folder only if that has the saves that it started from."""
    if chosen is not None and chosen.exists() and not chosen.is_dir():
        raise StartError(f"{chosen}: it is not a folder")
    folder = chosen or game_folder(game.command)
    for path in filter(is_game_file, list_files(folder, game.command)):
        if (used := find_file(folder, path.name)) and used != path:
            report(f"The folder has both {used.name} and {path.name}. {used.name} is used.")
    if replay is None:
        return Store(folder, report, user_folder(), user_folder())
    scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix=f"{game.command}-")))
    if chosen is not None and replay.files is None:
        return Store(chosen, report, user_folder(), scratch)
    _copy(game, folder, scratch, replay.files)
    in_place = chosen is not None and _starts_from(game, folder, replay.files or {})
    return Store(folder if in_place else scratch, report, scratch, scratch)
