"""Writes the file that a command's `-o` names, without harming what is there."""

import sys
from functools import partial
from pathlib import Path

from dosgames.games import game_of
from dosgames.migration.combining import Candidate
from dosgames.migration.destination import Destination
from dosgames.migration.identify import recognise_content
from dosgames.migration.kinds import KINDS
from dosgames.migration.locate import record_in
from dosgames.storage import safe_write
from dosgames.storage.folder import find_file, read_file
from dosgames.storage.store import FOLDER_NAME, Store
from dosgames.terminal import complain, say
from formats.format import FormatError, naming


def _check_may_replace(path: Path, old: bytes, new: bytes) -> None:
    """Raise FormatError if a file holds a program, pictures, or a save of another kind."""
    found = recognise_content(path, old)
    if found is None:  # It may be a damaged original, so its name decides.
        originals = (kind for kind in KINDS if not kind.is_save)
        is_original = path.suffix.upper() == ".EXE" or any(k.marks_folder(path) for k in originals)
    else:
        is_original = not found.is_save
    if is_original:
        raise FormatError("it holds a program or pictures, and those are never changed")
    if found and type(found) is not type(recognise_content(path, new)):
        raise FormatError(f"it holds a save ({found.description}). Give another name")


def _check_name_is_free(path: Path) -> None:
    """Raise FormatError for a path at which we keep backups, journals or stored games."""
    if safe_write.is_housekeeping(path.name):
        raise FormatError("that name is kept for backups")
    if FOLDER_NAME in (folder.name.upper() for folder in safe_write.real(path).parents[:2]):
        raise FormatError(f"the folder {FOLDER_NAME} is kept for the games' own files")


def _put(path: Path, old: bytes | None, new: bytes) -> None:
    """Write a file. If it is the save of a record, the record learns that it was replaced."""
    found = recognise_content(path, new)
    if found and found.save and found.dos_name:
        game = game_of(found.dos_name)
        record = record_in(path.parent, game, partial(complain, "dossaves"))
        if Store(path.parent, game).has_files and path in record.paths():
            destination = Destination(record, found.dos_name, type(found))
            destination.carry_out(destination.taking_alone(Candidate(found)))
            return
    safe_write.put(path, new, was=old)


def write_output(path: Path, data: bytes) -> None:
    """Write a file and say so. What was there is backed up. Raises FormatError."""
    with naming(path):
        # Only on Linux does `exists` mean that the name is spelt in the same letter case.
        if sys.platform != "linux" or not path.exists():
            path = find_file(path.parent, path.name) or path
        old = read_file(path) if path.exists() else None
        if old == data:
            outcome = "already there"
        else:
            if old is not None:
                _check_may_replace(path, old, data)
            _check_name_is_free(path)
            _put(path, old, data)
            outcome = "replaced, with a backup beside it" if old else "written"
    say(f"{path}: {outcome}")
