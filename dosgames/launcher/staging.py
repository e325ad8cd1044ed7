"""A replay's temporary copy of the player's folder."""

from pathlib import Path

import msgspec

from dosgames.contract.game import StartError
from dosgames.launcher.replay import Replay
from dosgames.migration import upgrade
from dosgames.migration.locate import is_game_file
from dosgames.storage import safe_write
from dosgames.storage.folder import content, list_files
from dosgames.storage.place import Bundle
from dosgames.storage.record import Record
from formats.format import FormatError


def saves_of(record: Record) -> dict[str, bytes]:
    """By their DOS names."""
    files = zip(record.saves, map(content, record.paths()), strict=True)
    return {name: data for name, data in files if data is not None}


def stage(replay: Replay, real: Record, copy: Record) -> None:
    """With the replay's own saves, or else the player's. Raises OSError or FormatError."""
    game, files = real.places.game, replay.files
    copy.folder.mkdir()
    for path in filter(is_game_file, list_files(real.folder, game)):
        is_save = (
            any(save.marks_folder(path) for save in real.saves.values()) or path in real.paths()
        )
        if (data := content(path)) is not None and not (is_save and files is not None):
            (copy.folder / path.name).write_bytes(data)
    for name in real.saves.keys() & (files or {}).keys():
        (copy.folder / name).write_bytes((files or {})[name])
    if files is None:
        layouts = {name: real.layout(name) for name in real.saves if real.layout(name)}
        copy.take_in(Bundle((*real.waiting(),), layouts=layouts))
    copy.take_in(upgrade.from_replay(game, replay.unfinished, files or {}, replay.seed, copy.now()))
    try:
        copy.take_in(msgspec.json.decode(replay.record or b"{}", type=Bundle))
    except (msgspec.DecodeError, RecursionError) as error:
        raise FormatError(f"record: {error}") from error


def check_shots(shots: Path, real: Record) -> None:
    if safe_write.real(shots / "saves") == safe_write.real(real.folder):
        raise StartError(f"{shots}: the replay's saves would replace yours. Give another folder")


def leave_saves(copy: Record, folder: Path) -> None:
    """What is in the way is backed up. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in saves_of(copy).items():
        if (was := content(folder / name)) != data:
            safe_write.put(folder / name, data, was)
