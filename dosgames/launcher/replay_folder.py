"""A replay's temporary copy of the player's folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from dosgames.contract.game import StartError
from dosgames.launcher.replay import Replay
from dosgames.migration import upgrade
from dosgames.migration.locate import is_game_file
from dosgames.saves.fact import Fact
from dosgames.storage import safe_write
from dosgames.storage.folder import content, list_files
from dosgames.storage.journal_1 import Entry, upgraded
from dosgames.storage.record import Record
from dosgames.storage.stored_game import StoredGame
from dosgames.storage.transfer import Transfer
from formats.format import FormatError


def saves_of(record: Record) -> dict[str, bytes]:
    """Give the content of each save that exists, by its DOS name."""
    files = zip(record.saves, map(content, record.paths()), strict=True)
    return {name: data for name, data in files if data is not None}


class _PackedRecord(Struct, omit_defaults=True):
    """The field "record" of a replay."""

    facts: tuple[Fact, ...] = ()
    entries: tuple[Entry, ...] = ()  # Release 1.2 wrote these in the place of facts.
    done: tuple[str, ...] = ()
    games: tuple[StoredGame, ...] = ()
    layouts: dict[str, Any] = {}


def _whole(record: Record) -> Transfer:
    """Give the facts that explain a record's saves as they are, and those that wait."""
    known = record.view(record.merged_save).draft.known
    return Transfer(
        facts=tuple(f for f in known.in_order() if not known.is_withdrawn(f)),
        done=tuple(known.done),
        layouts={name: layout for name in record.saves if (layout := record.layout(name))},
    )


def packed_record(record: Record, games: Sequence[StoredGame]) -> bytes:
    """Give what a replay needs of a record."""
    whole = _whole(record)
    packed = _PackedRecord(whole.facts, done=whole.done, games=tuple(games), layouts=whole.layouts)
    return msgspec.json.encode(packed)


def _unpacked(data: bytes) -> Transfer:
    """Read a replay's field "record". Raises FormatError."""
    try:
        packed = msgspec.json.decode(data, type=_PackedRecord)
    except (msgspec.DecodeError, RecursionError) as error:
        raise FormatError(f"record: {error}") from error
    facts = (*packed.facts, *upgraded(packed.entries))
    return Transfer(facts=facts, done=packed.done, games=packed.games, layouts=packed.layouts)


def fill_copy(replay: Replay, real: Record, copy: Record) -> None:
    """Fill the copy with the replay's own saves, or else the player's.

    Raises OSError or FormatError.
    """
    game, files = real.game, replay.files
    copy.folder.mkdir()
    for path in filter(is_game_file, list_files(real.folder, game)):
        is_save = path in real.paths() or any(s.could_be(path) for s in real.saves.values())
        if (data := content(path)) is not None and not (is_save and files is not None):
            (copy.folder / path.name).write_bytes(data)
    if files is None:
        copy.take_in(Transfer(facts=tuple(real.waiting()), layouts=_whole(real).layouts))
    else:
        for name in real.saves.keys() & files.keys():
            (copy.folder / name).write_bytes(files[name])
    copy.take_in(upgrade.from_replay(game, replay.unfinished, files or {}, replay.seed, copy.now()))
    copy.take_in(_unpacked(replay.record or b"{}"))


def check_shots(shots: Path, real: Record) -> None:
    """Raise StartError if the saves that a replay leaves would land in the player's folder."""
    if safe_write.real(shots / "saves") == safe_write.real(real.folder):
        raise StartError(f"{shots}: the replay's saves would replace yours. Give another folder")


def leave_saves(copy: Record, folder: Path) -> None:
    """Put the saves of a replay's copy into a folder, and back up what is in the way.

    Raises OSError.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in saves_of(copy).items():
        if (was := content(folder / name)) != data:
            safe_write.put(folder / name, data, was)
