"""The files of The Banyon Wars. Those of its sibling, Battle for Atlantis, are only listed."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from dosgames.merging.scoreboard import SavedGameMerger, ScoreboardMerger
from dosgames.migration.kinds.kind import Fields, Kind, Table
from dosgames.saves.banyon import ARMIES, Deployment, Game, owner_codes
from formats.banyon import PALETTE, PICTURE, SAVE, SCOREBOARD, Picture, SavedGame, Scoreboard
from formats.banyon.save import BANYON_CITIES
from formats.format import FormatError
from formats.typed_json import convert

_LEVELS = "1234567?"
_NUMBERS = re.compile(rb"(?:\xef\xbb\xbf)?[\s,]*[0-9]+[\s,]+[0-9]")
_BASIC_GAP = re.compile(rb"[0-9](?: , | {7,})(?=[0-9])")


class _SaveDocument(Struct, forbid_unknown_fields=True):
    level: int
    production_centres: list[int]
    owner_codes: list[int]
    armies: list[int]


class _ScoreboardDocument(Struct, forbid_unknown_fields=True):
    rows: list[list[int]]


class BanyonSave(Kind[SavedGame]):
    format = SAVE
    merger = SavedGameMerger()
    is_save = True
    start = _NUMBERS

    @classmethod
    def opened(cls, path: Path, data: bytes, layout: Any) -> SavedGame:
        game = SAVE.parse(data)
        if game.is_atlantis:
            raise FormatError("it is a saved game of Battle for Atlantis")
        if len(game.armies) != BANYON_CITIES:
            raise FormatError(f"it has {len(game.armies)} cities, not {BANYON_CITIES}")
        if len(set(game.owner_codes)) > len(ARMIES):
            raise FormatError(f"it has more than {len(ARMIES)} owners")
        return game

    def is_credible(self) -> bool:
        return self.value.is_atlantis == isinstance(self, AtlantisSave)

    @property
    def dos_name(self) -> str | None:
        return SAVE.dos_name if len(self.value.armies) == BANYON_CITIES else None

    @property
    def detail(self) -> str:
        held = f"{self.value.owner_codes.count(1)} of {len(self.value.armies)}"
        return f"level {_LEVELS[self.value.level - 1]}, the player holds {held} cities"

    def as_stored_game(self) -> bytes:
        return msgspec.json.encode(Game(Deployment.of(self.value), campaign=None))

    def tables(self) -> list[Table]:
        game = self.value
        owners = {code: army.title() for army, code in owner_codes(game).items() if self.dos_name}
        rows = (
            [n, owners.get(code, "?"), code, armies, "yes" * (n in game.production_centres)]
            for n, (code, armies) in enumerate(zip(game.owner_codes, game.armies, strict=True), 1)
        )
        return [[["city", "owner", "owner code", "armies", "production centre"], *rows]]

    def fields(self) -> Fields:
        return {name: getattr(self.value, name) for name in _SaveDocument.__struct_fields__}

    @classmethod
    def edited(cls, old: SavedGame | None, fields: Fields) -> SavedGame:
        return (old.edited if old else SavedGame)(**asdict(convert(fields, _SaveDocument)))


class AtlantisSave(BanyonSave):
    format = replace(
        SAVE,
        name="atlantis-save",
        description="Battle for Atlantis saved game",
        evidence="verified",
    )
    is_played = False


class BanyonScoreboard(Kind[Scoreboard]):
    format = SCOREBOARD
    merger = ScoreboardMerger()
    is_save = True
    caveat = " as bytes; the meaning of the columns is inferred"
    columns: tuple[str, ...] = tuple(map(str.title, ARMIES))
    start = _NUMBERS

    @classmethod
    def opened(cls, path: Path, data: bytes, layout: Any) -> Scoreboard:
        if (board := SCOREBOARD.parse(data)).is_atlantis:
            raise FormatError("it is a scoreboard of Battle for Atlantis")
        return board

    def is_credible(self) -> bool:
        """Any small table has its shape, but only BASIC spaces its numbers so."""
        spaced = len(_BASIC_GAP.findall(self.data)) == len(_LEVELS) * (len(self.columns) - 1)
        named = ".SCR" in self.file.name.upper()
        return len(self.value.rows[0]) == len(self.columns) and (spaced or named)

    @property
    def detail(self) -> str:
        wins = sum(row[0] for row in self.value.rows)
        return f"{wins} won, {sum(map(sum, self.value.rows)) - wins} lost"

    @property
    def is_fresh(self) -> bool:
        return not any(map(any, self.value.rows))

    def tables(self) -> list[Table]:
        rows = ([level, *row] for level, row in zip(_LEVELS, self.value.rows, strict=True))
        return [[["level", *self.columns], *rows]]

    def fields(self) -> Fields:
        return ({"meaning": "inferred"} if self.caveat else {}) | {"rows": self.value.rows}

    @classmethod
    def edited(cls, old: Scoreboard | None, fields: Fields) -> Scoreboard:
        return (old or Scoreboard()).edited(rows=convert(fields, _ScoreboardDocument).rows)


class AtlantisScoreboard(BanyonScoreboard):
    format = replace(
        SCOREBOARD, name="atlantis-scoreboard", description="Battle for Atlantis scoreboard"
    )
    dos_name = None
    is_played = False
    caveat = ""
    columns = ("won", "lost")


class BanyonPicture(Kind[Picture]):
    format = PICTURE
    other_names = ("BANYON.002",)
    palette = PALETTE
    start = re.compile(b"\xfd")

    @property
    def dos_name(self) -> str | None:
        """Any BASIC program may have saved a screen."""
        name = self.release.dos_name if self.release else self.file.name.upper()
        return name if name in (PICTURE.dos_name, *self.other_names) else None

    def tables(self) -> list[Table]:
        return [[[f"{Picture.WIDTH} x {Picture.HEIGHT} pixels in four colours"]]]

    def pictures(self) -> dict[str, list[bytes]]:
        return {self.file.name: self.value.rows()}
