"""FORZEE's files."""

from contextlib import suppress
from dataclasses import replace
from os.path import lexists
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, defstruct

from dosgames.merging.stats import StatsMerger
from dosgames.migration.kinds.kind import Fields, Kind, Table, as_typed
from dosgames.saves.forzee import is_unused
from dosgames.storage.folder import content, find_file
from formats.fields import padded_sizes
from formats.format import Evidence, FormatError, naming
from formats.forzee import ART, STATS, Art, Player, Stats, art, program, stats
from formats.forzee.program import PROGRAM, Program
from formats.forzee.stats import COUNTERS, LARGEST_COUNT, NAME_CAPACITY, SLOTS, SPEEDS
from formats.typed_json import convert

_SETTINGS = {"mouse_horizontal": SPEEDS, "mouse_vertical": SPEEDS, "current_player": SLOTS}
_SWITCHES = ("sound", "game_mode")
_COUNTER_RANGES = dict.fromkeys(COUNTERS, range(LARGEST_COUNT + 1)) | {
    "best_score": range(32768),
    "best_tourney_wins": range(5),
    "best_tourney_losses": range(5),
}


class _Name(Struct, forbid_unknown_fields=True, kw_only=True):
    name: str
    slot: Any = None
    name_length: Any = None  # checked only if it is edited
    name_field_hex: str | None = None


_Player: Any = defstruct("_Player", [(name, int) for name in COUNTERS], bases=(_Name,))


class _Document(Struct, forbid_unknown_fields=True):
    mouse_horizontal: int
    mouse_vertical: int
    sound: bool
    game_mode: bool
    current_player: int
    players: Annotated[list[_Player], Meta(min_length=len(SLOTS), max_length=len(SLOTS))]


def _changes(path: str, new: object, old: Stats | Player, ranges: dict[str, range]) -> Fields:
    """Only an edited number is held to its range: the file's own may lie outside."""
    changes = {name: getattr(new, name) for name in ranges if getattr(new, name) != old[name]}
    for name, value in changes.items():
        if convert(value, int, path + name) not in (allowed := ranges[name]):
            raise FormatError(f"{path}{name}: it must be from {allowed[0]} to {allowed[-1]}")
    return changes


def _edited_player(slot: int, old: Player, new: _Name) -> Player:
    """If `name` and the bytes behind it disagree, as in a copied player, `name` is meant."""
    path = f"players[{slot - 1}]."
    player = counted = replace(old, **_changes(path, new, old, _COUNTER_RANGES))
    if new.name_field_hex is not None:
        with naming(f"{path}name_field_hex"):
            if len(stored := bytes.fromhex(new.name_field_hex)) != 1 + NAME_CAPACITY:
                raise FormatError(f"it is not {1 + NAME_CAPACITY} bytes")
        player = replace(player, name_length=stored[0], name_field=stored[1:])
    if (name := as_typed(new.name, (player.name, old.name))) != player.name:
        with naming(f"{path}name"):
            return counted if name == old.name else player.renamed(name)
    lengths = {} if new.name_length is None else {"name_length": range(NAME_CAPACITY + 1)}
    return replace(player, **_changes(path, new, old, lengths))


class ForzeeStats(Kind[Stats]):
    format = STATS
    merger = StatsMerger()
    is_save = True
    sizes = padded_sizes(stats.SIZE)

    @classmethod
    def locate(cls, folder: Path) -> Path:
        """FORZEE.STA, or else a FORZEE.DAT that holds stats in place of pictures."""
        path, dat = super().locate(folder), find_file(folder, ART.dos_name)
        if dat and not lexists(path):
            with suppress(FormatError):
                return dat if STATS.parse(content(dat) or b"").is_plausible else path
        return path

    def is_credible(self) -> bool:
        return self.value.is_plausible or self.file.name.upper() == STATS.dos_name

    @property
    def detail(self) -> str:
        players = [player for player in self.value.players if not is_unused(player)]
        played = (f"{p.name} ({p.wins} won, {p.losses} lost)" for p in players)
        return ", ".join(played) or "nobody has played"

    @property
    def is_fresh(self) -> bool:
        return all(map(is_unused, self.value.players))

    def tables(self) -> list[Table]:
        file = self.value
        settings = (
            f"{'game' if file.game_mode else 'tourney'} play, "
            f"sound {'on' if file.sound else 'off'}, "
            f"mouse speed {file.mouse_horizontal} x {file.mouse_vertical}, "
            f"current player {file.current_player}"
        )
        names = [[slot, file.player(slot).name] for slot in SLOTS]
        counters = [[name.replace("_", " "), *(p[name] for p in file.players)] for name in COUNTERS]
        return [[[settings]], [["slot", "name"], *names], [["slot", *SLOTS], *counters]]

    def fields(self) -> Fields:
        players = [
            {
                "slot": slot,
                "name": player.name,
                "name_length": player.name_length,
                "name_field_hex": f"{player.name_length:02x}{player.name_field.hex()}",
                **{name: player[name] for name in COUNTERS},
            }
            for slot, player in zip(SLOTS, self.value.players, strict=True)
        ]
        switches = {name: bool(self.value[name]) for name in _SWITCHES}
        return {name: self.value[name] for name in _SETTINGS} | switches | {"players": players}

    @classmethod
    def edited(cls, old: Stats | None, fields: Fields) -> Stats:
        old, new = old or Stats.new(), convert(fields, _Document)
        switched: Fields = {n: int(fields[n]) for n in _SWITCHES if fields[n] != bool(old[n])}
        players = tuple(map(_edited_player, SLOTS, old.players, new.players))
        return replace(old, players=players, **switched, **_changes("", new, old, _SETTINGS))


class ForzeeArt(Kind[Art]):
    format = ART
    palette = art.PALETTE
    sizes = padded_sizes(art.SIZE)

    @property
    def evidence(self) -> Evidence:
        return "verified" if self.detail == "FORZEE 4.0" else "inferred"

    def tables(self) -> list[Table]:
        rows = ([n, p.width, p.height] for n, p in enumerate(self.value.pictures))
        return [[["picture", "width", "height"], *rows]]

    def pictures(self) -> dict[str, list[bytes]]:
        return {f"{n:03}": picture.rows() for n, picture in enumerate(self.value.pictures)}


class ForzeeProgram(Kind[Program]):
    format = PROGRAM
    is_carried = True
    sizes = padded_sizes(program.SIZE)

    @property
    def detail(self) -> str:
        return super().detail or "its font, text and tunes are laid out as FORZEE 4.0's"

    def tables(self) -> list[Table]:
        return [[[f"{len(self.value.font)} characters of font, {len(self.value.tunes)} tunes"]]]
