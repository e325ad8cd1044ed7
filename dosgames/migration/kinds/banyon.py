"""The files of The Banyon Wars. Those of its sibling, Battle for Atlantis, are only listed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from dosgames.merging.scoreboard import SavedGameMerger, ScoreboardMerger
from dosgames.migration.kinds.json_form import Fields, JsonForm
from dosgames.migration.kinds.kind import Kind
from dosgames.migration.kinds.printout import Printout, Table
from dosgames.saves.banyon import ARMIES, Deployment, Game, owner_codes
from dosgames.storage.save import AnySave, Save
from formats.banyon import PALETTE, PICTURE, SAVE, SCOREBOARD, Picture, SavedGame, Scoreboard
from formats.banyon.save import BANYON_CITIES
from formats.format import FormatError
from formats.typed_json import convert

_LEVELS = "1234567?"
_STARTS_WITH_NUMBERS = re.compile(rb"(?:\xef\xbb\xbf)?[\s,]*[0-9]+[\s,]+[0-9]")
_BASIC_GAP = re.compile(rb"[0-9](?: , | {7,})(?=[0-9])")  # Between two numbers of one line.


class _SavedGameSave(Save[SavedGame]):
    merger = SavedGameMerger()

    def opened(self, path: Path, data: bytes, layout: Any) -> SavedGame:
        """Parse a saved game, and refuse one that does not fit Banyon's map and armies."""
        game = SAVE.parse(data)
        if game.is_atlantis:
            raise FormatError("it is a saved game of Battle for Atlantis")
        if len(game.armies) != BANYON_CITIES:
            raise FormatError(f"it has {len(game.armies)} cities, not {BANYON_CITIES}")
        if len(set(game.owner_codes)) > len(ARMIES):
            raise FormatError(f"it has more than {len(ARMIES)} owners")
        return game


class _JsonSavedGame(Struct, forbid_unknown_fields=True):
    level: int
    production_centres: list[int]
    owner_codes: list[int]
    armies: list[int]


class _SavedGameJson(JsonForm[SavedGame]):
    def fields(self, value: SavedGame) -> Fields:
        return {name: getattr(value, name) for name in _JsonSavedGame.__struct_fields__}

    def edited(self, old: SavedGame | None, fields: Fields) -> SavedGame:
        numbers = asdict(convert(fields, _JsonSavedGame))
        return old.edited(**numbers) if old else SavedGame(**numbers)


class _SavedGamePrintout(Printout[SavedGame]):
    def tables(self, value: SavedGame, size: int) -> list[Table]:
        """List the cities. The owners have names only on Banyon's own map."""
        owners = {}
        if len(value.armies) == BANYON_CITIES:
            owners = {code: army.title() for army, code in owner_codes(value).items()}
        rows: list[Sequence[object]] = [
            ["city", "owner", "owner code", "armies", "production centre"]
        ]
        for city, (code, armies) in enumerate(zip(value.owner_codes, value.armies, strict=True), 1):
            is_centre = "yes" if city in value.production_centres else ""
            rows.append([city, owners.get(code, "?"), code, armies, is_centre])
        return [rows]


class BanyonSave(Kind[SavedGame]):
    format = SAVE
    is_save = True
    start = _STARTS_WITH_NUMBERS
    save: ClassVar[AnySave | None] = _SavedGameSave()
    json_form = _SavedGameJson()
    printout = _SavedGamePrintout()

    def is_credible(self) -> bool:
        return not self.value.is_atlantis

    @property
    def dos_name(self) -> str | None:
        """The name under which the game uses the file, or None if its map is not Banyon's."""
        return SAVE.dos_name if len(self.value.armies) == BANYON_CITIES else None

    @property
    def detail(self) -> str:
        """The level and the cities held, which tell this saved game from others in a list."""
        held = f"{self.value.owner_codes.count(1)} of {len(self.value.armies)}"
        return f"level {_LEVELS[self.value.level - 1]}, the player holds {held} cities"

    def as_stored_game(self) -> bytes:
        """Give the saved war as a stored game, so that it can join the list of games."""
        return msgspec.json.encode(Game(Deployment.of(self.value), campaign=None))


class AtlantisSave(BanyonSave):
    format = replace(
        SAVE,
        name="atlantis-save",
        description="Battle for Atlantis saved game",
        evidence="verified",
    )
    save = None

    def is_credible(self) -> bool:
        return self.value.is_atlantis


class _ScoreboardSave(Save[Scoreboard]):
    merger = ScoreboardMerger()

    def opened(self, path: Path, data: bytes, layout: Any) -> Scoreboard:
        """Parse a scoreboard, and refuse the sibling game's, which has other columns."""
        board = SCOREBOARD.parse(data)
        if board.is_atlantis:
            raise FormatError("it is a scoreboard of Battle for Atlantis")
        return board


class _JsonScoreboard(Struct, forbid_unknown_fields=True):
    rows: list[list[int]]


class _ScoreboardJson(JsonForm[Scoreboard]):
    def fields(self, value: Scoreboard) -> Fields:
        if value.is_atlantis:
            return {"rows": value.rows}
        return {"meaning": "inferred", "rows": value.rows}

    def edited(self, old: Scoreboard | None, fields: Fields) -> Scoreboard:
        return (old or Scoreboard()).edited(rows=convert(fields, _JsonScoreboard).rows)


class _ScoreboardPrintout(Printout[Scoreboard]):
    def tables(self, value: Scoreboard, size: int) -> list[Table]:
        columns = ("won", "lost") if value.is_atlantis else [army.title() for army in ARMIES]
        rows = ([level, *row] for level, row in zip(_LEVELS, value.rows, strict=True))
        return [[["level", *columns], *rows]]


class BanyonScoreboard(Kind[Scoreboard]):
    format = SCOREBOARD
    is_save = True
    caveat = " as bytes; the meaning of the columns is inferred"
    start = _STARTS_WITH_NUMBERS
    save: ClassVar[AnySave | None] = _ScoreboardSave()
    json_form = _ScoreboardJson()
    printout = _ScoreboardPrintout()
    columns = len(ARMIES)

    def is_credible(self) -> bool:
        """Any small table has this shape. So it must be named so, or spaced as only BASIC does."""
        gaps = len(_BASIC_GAP.findall(self.data))
        is_spaced = gaps == len(_LEVELS) * (self.columns - 1)
        is_named = ".SCR" in self.file.name.upper()
        return len(self.value.rows[0]) == self.columns and (is_spaced or is_named)

    @property
    def detail(self) -> str:
        """The wins and losses, which tell this scoreboard from others in a list."""
        wins = sum(row[0] for row in self.value.rows)
        return f"{wins} won, {sum(map(sum, self.value.rows)) - wins} lost"

    @property
    def is_fresh(self) -> bool:
        return not any(map(any, self.value.rows))


class AtlantisScoreboard(BanyonScoreboard):
    format = replace(
        SCOREBOARD, name="atlantis-scoreboard", description="Battle for Atlantis scoreboard"
    )
    dos_name = None
    caveat = ""
    save = None
    columns = 2


class _PicturePrintout(Printout[Picture]):
    palette = PALETTE

    def tables(self, value: Picture, size: int) -> list[Table]:
        return [[[f"{Picture.WIDTH} x {Picture.HEIGHT} pixels in four colours"]]]

    def pictures(self, value: Picture, file_name: str) -> dict[str, list[bytes]]:
        return {file_name: value.rows()}


class BanyonPicture(Kind[Picture]):
    format = PICTURE
    other_names = ("BANYON.002",)
    start = re.compile(b"\xfd")
    printout = _PicturePrintout()

    @property
    def dos_name(self) -> str | None:
        """Any BASIC program may have saved such a screen, so the catalogue or its name decides."""
        name = self.release.dos_name if self.release else self.file.name.upper()
        return name if name in (PICTURE.dos_name, *self.other_names) else None
