"""Reads and writes `settings.json`, which all three games share and a player may edit."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from dosgames.storage import safe_write
from dosgames.storage.folder import read_file
from formats import typed_json
from formats.format import FormatError

FILE_NAME = "settings.json"


class _File(Struct, forbid_unknown_fields=True):
    version: int = 1
    settings: dict[str, Any] = {}  # A game's own settings are named like "crazy.sound".


def read(path: Path) -> dict[str, Any]:
    """Give the settings by their names in small letters. Raises OSError or FormatError."""
    settings: dict[str, Any] = {}
    with suppress(FileNotFoundError, NotADirectoryError):
        for name, value in typed_json.parse(read_file(path), _File, 1).settings.items():
            if name.lower() in settings:
                raise FormatError(f"{name.lower()[:40]!a} is given twice")
            settings[name.lower()] = value
    return settings


def write(path: Path, name: str, value: str) -> None:
    """Change only one setting, since another game may be open too. Raises OSError."""
    with safe_write.locked(path.parent):
        try:
            settings = read(path)
        except FormatError:
            settings = {}
            safe_write.back_up(path)
        settings[name] = value
        safe_write.write_atomically(path, typed_json.build(_File(settings=settings)))


def as_listed(value: object) -> object:
    """Spell a value as a setting's list does: 3 is "3", true is "on", and "CRT" is "crt"."""
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, int | float | str):
        return str(value).strip().lower()
    return value
