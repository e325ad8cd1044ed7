"""Where a game keeps the player's files."""

from collections.abc import Iterator
from pathlib import Path

from dosgames.migration.identify import open_file
from dosgames.migration.kinds import KINDS
from dosgames.storage.folder import find_file, folder_key, user_folder
from dosgames.storage.homes import Home
from dosgames.storage.spare import Spare
from formats.format import FormatError, describe


def _line(role: str, path: Path) -> str:
    try:
        content = open_file(path).summary
    except (OSError, FormatError) as error:
        content = describe(error)
    return f"    {role}: {path} ({content})"


def whereabouts(game: str, folder: Path) -> Iterator[str]:
    """Its saves, their backups, and the results and games that wait in the per-user folder."""
    saves = {kind.format.dos_name: kind for kind in KINDS if kind.is_save}
    for dos_name, kind in saves.items():
        if dos_name.startswith(game.upper()):
            path = kind.locate(folder) if kind.locate else find_file(folder, dos_name)
            yield _line("save", path) if path else f"    no {dos_name} yet"
            spare = Spare(user_folder(), folder_key(folder), dos_name)
            for waiting in (spare, *spare.orphans()):
                role = "kept aside" if waiting is spare else "kept aside for another folder"
                if waiting.path.exists():
                    yield _line(role, waiting.path)
    home = Home(user_folder(), game, folder)
    for unfinished in sorted(home.playing.glob("*.json")):
        yield f"    unfinished game: {unfinished}"
    for left in home.left_behind():
        yield f"    kept for {left.folder}, which is gone: {left.path}"
        if not left.new_place.exists():
            yield f"        to use it in this folder, move it to {left.new_place}"
    for place in (folder, user_folder() / "spare" / folder_key(folder)):
        for backup in sorted(place.glob("*.[oO][rR][iI][gG]")):
            if backup.name.upper().startswith(game.upper()):
                yield _line("backup", backup)
