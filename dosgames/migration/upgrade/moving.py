"""Moves what releases 1.0 and 1.1 have left into the record of the folder that it belongs to."""

import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from glob import escape
from pathlib import Path

from dosgames.migration.upgrade import games
from dosgames.migration.upgrade.leftovers import Leftovers, modified
from dosgames.storage import safe_write
from dosgames.storage.folder import content, read_file
from dosgames.storage.record import Record
from dosgames.storage.transfer import Transfer
from formats import typed_json
from formats.format import FormatError


def _key_of(folder: Path) -> str:
    """Give the name under which those releases filed what belongs to a data folder."""
    real = safe_write.real(folder)
    return f"{real.name[:40]}-{zlib.crc32(os.fsencode(real)):08x}"


def _retire(user: Path, paths: Sequence[Path]) -> None:
    """Move old files that have been taken in to `upgraded/`, where nothing reads them again."""
    for path in paths:
        kept = user / "upgraded" / path.relative_to(user)
        with suppress(OSError):
            kept.parent.mkdir(parents=True, exist_ok=True)
            path.replace(kept)


def _take_in(record: Record, key: str, leftovers: Leftovers) -> None:
    """Put leftovers into a record and retire their files.

    The ledgers go last, since a spare cannot be read without its own.
    """
    record.take_in(leftovers.transfer)
    ledgers = [record.user / "ledger" / key / f"{name}.json" for name in record.saves]
    _retire(record.user, [*leftovers.files, *filter(Path.exists, ledgers)])


def _belong_here(leftovers: Leftovers, key: str, record: Record) -> bool:
    """Whether the folder at that path is still the one for which the leftovers were kept.

    It is if it has no record yet, or if a kill has interrupted their moving in.
    """
    stores = record.stores
    if leftovers.is_for_other_saves:
        return False
    if stores.home.is_empty and stores.fallback is None:
        return True
    has_begun = any(key in journal.moved_in for journal in stores.journals().values())
    return has_begun and all(record.knows(entry.id) for entry in leftovers.entries)


def move_in(record: Record) -> None:
    """Take in what was kept for this folder's path. After a failure, the next start tries again."""
    if not os.path.isdir(record.folder):  # noqa: PTH112 - Path.is_dir raises for a very long name.
        return
    key = _key_of(record.folder)
    with suppress(OSError, FormatError):
        leftovers = Leftovers(record, key)
        has_anything = leftovers.entries or leftovers.games or leftovers.layouts
        if has_anything and _belong_here(leftovers, key, record):
            _take_in(record, key, leftovers)
        # The autosave of 1.0 belonged to no folder, so it goes to the first one that is played in.
        autosave = record.user / games.AUTOSAVE
        if record.game == "banyon" and (data := content(autosave)) is not None:
            with leftovers.reading(autosave):
                record.take_in(Transfer(games=(games.from_autosave(data, modified(autosave)),)))
                _retire(record.user, [autosave])


def _folder_of(key: str, user: Path) -> str:
    """Give the path of the data folder that a key stands for, or "" if no file names it."""
    for note in user.glob(f"playing/*/{escape(key)}/folder.txt"):
        if path := content(note):
            return os.fsdecode(path)
    for ledger in user.glob(f"ledger/{escape(key)}/*.json"):
        with suppress(OSError, FormatError), games.errors_mean_damage():
            return str(typed_json.load(read_file(ledger))["folder"])
    return ""


def left_behind(record: Record) -> dict[str, str]:
    """Give each key under which something of this game is still kept, with its folder's path."""
    user, game = record.user, record.game
    patterns = [f"playing/{game}/*/*.json", f"playing/{game}/*/*.erased", f"saves/*/{game}-*"]
    patterns += [f"spare/*/{name}" for name in record.saves]
    keys = (
        path.parent.name for pattern in patterns for path in user.glob(pattern) if content(path)
    )
    folders = {key: _folder_of(key, user) for key in keys}
    if _key_of(record.folder) in folders:
        folders[_key_of(record.folder)] = str(record.folder)
    return folders


def adopt(record: Record, key: str) -> bool:
    """Take in what is kept under any key, as the player asks. False if none of it can be read.

    Raises OSError.
    """
    leftovers = Leftovers(record, key)
    _take_in(record, key, leftovers)
    return bool(leftovers.files)


def has_counted(record: Record, name: str) -> bool:
    """Whether release 1.1 has counted results into that save, and its ledger is still there.

    Their number is unknown, so a merge cannot tell whether it would drop them.
    """
    ledger = record.user / "ledger" / _key_of(record.folder) / f"{name}.json"
    with suppress(OSError, FormatError):
        return bool(typed_json.parse(read_file(ledger), dict, 1).get("counted"))
    return False
