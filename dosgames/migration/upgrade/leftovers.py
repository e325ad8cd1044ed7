"""Reads what releases 1.0 and 1.1 have left of one game under one key."""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from dosgames.migration.upgrade import games, spares
from dosgames.migration.upgrade.games import errors_mean_damage
from dosgames.saves import State, banyon
from dosgames.storage.folder import content, digest, quoted, read_file
from dosgames.storage.journal_1 import Entry, upgraded
from dosgames.storage.record import Record
from dosgames.storage.stored_game import StoredGame
from dosgames.storage.transfer import Transfer
from formats import typed_json
from formats.banyon import SavedGame
from formats.crazy import TOP_TEN
from formats.format import FormatError, describe

_EARLIEST_TIME = 1e6  # In seconds since 1970. Windows cannot convert times close to 0.


def modified(path: Path) -> datetime:
    return datetime.fromtimestamp(max(_EARLIEST_TIME, path.stat().st_mtime), UTC)


def _start_of_spare(ledger: Mapping[str, Any], origin: Path, present: bytes) -> tuple[bytes, bool]:
    """Give the content that a spare began from, and whether there was a save at the time.

    Release 1.1 kept that content in the ledger. Release 1.0 kept only its checksum, in `origin`.
    """
    if aside := ledger.get("aside"):
        return typed_json.convert(aside["start"], bytes), bool(aside.get("beside"))
    for start in (present, b""):
        if content(origin) == b"%08x\n" % zlib.crc32(start):
            return start, True
    raise FormatError("nothing shows which of its results are new")


class Leftovers:
    """Making one reads the files, and changes none."""

    def __init__(self, record: Record, key: str) -> None:
        self._record, self._key, self._now = record, key, record.now()
        self.entries: list[Entry] = []
        self.games: list[StoredGame] = []
        self.layouts: dict[str, Any] = {}
        self.files: list[Path] = []  # Those that have been read without an error.
        self.is_for_other_saves = False  # A spare does not fit the save that is there now.

        saves = record.user / "saves" / key
        if record.game == "banyon":
            self._read_saved_games(saves / games.SAVED_GAMES)
        playing = record.user / "playing" / record.game / key
        for path in sorted([*playing.glob("*.json"), *playing.glob("*.erased")]):
            self._read_game(path)
        if record.game == "crazy":
            self._read_extra_scores(saves / spares.EXTRA_SCORES)
        for name in record.saves:
            self._read_spare(name)

    @property
    def transfer(self) -> Transfer:
        """All that was read, for a record to take in."""
        return Transfer(
            facts=upgraded(self.entries),
            games=tuple(self.games),
            layouts=self.layouts,
            moved_in=(self._key,),
        )

    @contextmanager
    def reading(self, path: Path, advice: str = "Delete it") -> Iterator[None]:
        """Count a file as read if the block succeeds. If it fails, tell the player and go on."""
        try:
            yield
            self.files.append(path)
        except (OSError, FormatError) as error:
            cause = f"{path} is left as it is: {describe(error)}"
            self._record.report(f"{cause}. Your saves are whole. {advice} to end this notice.")

    def _read_saved_games(self, path: Path) -> None:
        if (data := content(path)) is not None:
            with self.reading(path):
                self.games += games.from_saved_games(data, modified(path))

    def _read_game(self, path: Path) -> None:
        """Add the game in a file. It takes the place of an equal one from the list of saves."""
        if (data := content(path)) is None:
            return
        state: State = "unfinished" if path.suffix == ".json" else "erased"
        with self.reading(path):
            old = typed_json.load(data)
            game = games.from_game_file(self._record.game, old, path.stem, state, modified(path))
            self.games = [g for g in self.games if (g.state, g.progress) != (state, game.progress)]
            self.games.append(game)

    def _read_extra_scores(self, path: Path) -> None:
        """Take the scores that wait in the old extra top ten, less those that a ledger counted."""
        counted = []
        for ledger in sorted((self._record.user / "ledger").glob(f"*/{spares.EXTRA_SCORES}.json")):
            if ledger.parent.name.startswith(self._key[:40]):  # Its key was made from ours.
                counted += self._read_ledger(ledger, save=path, spare=path).get("counted", [])
        if (data := content(path)) is not None:
            with self.reading(path):
                self._add_waiting(path, counted, None, TOP_TEN.parse(data), modified(path))

    def _add_waiting(
        self, path: Path, counted: list[str], start: Any, spare: Any, time: datetime
    ) -> None:
        """Add what a spare has gained. The random ids in its ledger tell it from an equal spare.

        Release 1.2 made the ids from the key alone. What it has taken in keeps those ids.
        """
        as_in_1_2 = spares.waiting_in(self._key, start, spare, time)
        if all(map(self._record.knows, [*counted, *(entry.id for entry in as_in_1_2)])):
            self.entries += as_in_1_2
        else:
            self.entries += spares.waiting_in((self._key, path.name, counted), start, spare, time)

    def _read_ledger(self, path: Path, save: Path, spare: Path) -> dict[str, Any]:
        """Add the ids of the results that a ledger has counted, and give the ledger.

        A damaged ledger is as good as none. It gets the field "spent" if a kill fell just after
        its spare was added to the save.
        """
        with suppress(OSError, FormatError), errors_mean_damage():
            ledger: dict[str, Any] = typed_json.parse(read_file(path), dict, 1)
            if ledger.get("upcoming"):  # A kill fell into a write. The file shows if it took place.
                expected, after = ledger["upcoming"]
                written = spare if after["aside"] else save
                if digest(content(written) or None) == expected:
                    ledger = after | {"spent": not after["aside"]}
            counted = typed_json.convert(ledger.get("counted", []), list[str])
            self.entries += (Entry(result, self._now, None) for result in counted)
            return ledger
        return {}

    def _read_spare(self, name: str) -> None:
        """Add the results that wait in the spare of the save with that DOS name."""
        record, save = self._record, self._record.saves[name]
        path, save_path = record.user / "spare" / self._key / name, save.locate(record.folder)
        ledger_path = record.user / "ledger" / self._key / f"{name}.json"
        ledger = self._read_ledger(ledger_path, save=save_path, spare=path)
        layout = ledger.get("note")
        if layout:
            self.layouts[name] = layout
        if (data := content(path)) is None:
            return

        def value_of(data: bytes | None) -> Any:
            """Parse a content of this save, or give None if that fails."""
            with suppress(FormatError):
                return save.opened(save_path, data or b"", layout)

        advice = "Delete it"
        if value_of(data):
            command = f"dossaves migrate {quoted(path)} --to {quoted(record.folder)}"
            advice = f"`{command}` merges it. Delete it"
        with self.reading(path, advice), errors_mean_damage():
            if not data:
                raise FormatError("it is empty")
            spare, present = save.opened(save_path, data, layout), content(save_path)
            if ledger.get("spent") or data == present:
                return
            origin = path.with_name(f"{name}.origin")
            start, had_save = _start_of_spare(ledger, origin, present or b"")
            was_repaired = had_save and not start
            if value_of(present) and not was_repaired:
                fits = spares.has_grown_from(save.merger, value_of(present), value_of(start))
                self.is_for_other_saves |= not fits
            self._add_waiting(path, ledger.get("counted", []), value_of(start), spare, self._now)
            if isinstance(spare, SavedGame):
                self._list_saved_game(spare)

    def _list_saved_game(self, spare: SavedGame) -> None:
        """Put a saved game on the list too, since BANYON.SAV may hold another one by now."""
        deployment = banyon.Deployment.of(spare)
        encoded = msgspec.json.encode(deployment)
        if not any(encoded in bytes(game.progress) for game in self.games):
            name, progress = digest(encoded), banyon.Game(deployment, campaign=None)
            self.games.append(games.stored_game(name, "saved", self._now, progress, result=name))
