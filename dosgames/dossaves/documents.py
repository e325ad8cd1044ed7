"""A file as JSON, and back.

The JSON carries the file's own bytes under "original". Building starts from those and applies the
fields that differ, so leftover bytes, spacing and line ends survive any edit.
"""

import base64
import json
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any

from dosgames.migration.identify import CATALOGUED, Found
from formats.banyon import PICTURE, SAVE, SCOREBOARD, SavedGame, Scoreboard
from formats.crazy import TOP_TEN, Entry, TopTen
from formats.format import Format, FormatError
from formats.forzee import ART, STATS, Player, Stats
from formats.forzee.program import PROGRAM
from formats.forzee.stats import COUNTERS, NAME_CAPACITY, SLOTS, SPEEDS
from formats.json_fields import items, load, record

VERSION = 1
Fields = dict[str, Any]

_KINDS: dict[str, Format[Any]] = {
    kind.name: kind
    for kind in (STATS, ART, PROGRAM, TOP_TEN, SAVE, SCOREBOARD, PICTURE, CATALOGUED)
} | {"atlantis-save": SAVE, "atlantis-scoreboard": SCOREBOARD}
_ENVELOPE = ("format", "format_version", "evidence", "meaning", "original")
_SETTINGS = {"mouse_horizontal": SPEEDS, "mouse_vertical": SPEEDS, "current_player": SLOTS}
_SWITCHES = ("sound", "game_mode")
_COUNTER_RANGES = dict.fromkeys(COUNTERS, range(10000)) | {
    "best_score": range(32768),
    "best_tourney_wins": range(5),
    "best_tourney_losses": range(5),
}
_NAME_DETAILS = ("slot", "name_length", "name_field_hex")
_SAVE_FIELDS = ("level", "production_centres", "owner_codes", "armies")


def _player_fields(slot: int, player: Player) -> Fields:
    return {
        "slot": slot,
        "name": player.name,
        "name_length": player.name_length,
        "name_field_hex": f"{player.name_length:02x}{player.name_field.hex()}",
        **{name: player[name] for name in COUNTERS},
    }


def _fields(value: object) -> Fields:
    match value:
        case Stats():
            return {
                "mouse_horizontal": value.mouse_horizontal,
                "mouse_vertical": value.mouse_vertical,
                **{name: bool(value[name]) for name in _SWITCHES},
                "current_player": value.current_player,
                "players": list(map(_player_fields, SLOTS, value.players)),
            }
        case TopTen():
            return {"entries": [asdict(entry) for entry in value.entries]}
        case SavedGame():
            return {name: getattr(value, name) for name in _SAVE_FIELDS}
        case Scoreboard():
            return {"rows": value.rows}
    return {}


def export(found: Found) -> str:
    """In ASCII, so that no terminal or redirection can harm it."""
    document = {
        "format": found.format_name,
        "format_version": VERSION,
        "evidence": found.evidence,
        **({"meaning": "inferred"} if found.format_name == SCOREBOARD.name else {}),
        **_fields(found.value),
        "original": base64.b64encode(found.data).decode(),
    }
    return json.dumps(document, indent=2)


@contextmanager
def _field(name: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise FormatError(f"{name}: {error}") from error


def _as_typed(name: Any, known: Collection[str]) -> Any:
    """Undo an editor's split accents and no-break spaces, but not in a name that the file has."""
    if not isinstance(name, str) or name in known:
        return name
    return unicodedata.normalize("NFC", name).replace("\N{NO-BREAK SPACE}", " ")


def _numbers(path: str, fields: Fields, old: Stats | Player, ranges: dict[str, range]) -> Fields:
    """Only an edited number is held to its range: the file's own may lie outside."""
    for name, allowed in ranges.items():
        value = fields[name]
        if type(value) is not int or (value != old[name] and value not in allowed):
            wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
            raise FormatError(f"{path}{name}: {ascii(value)[:20]} is not {wanted}")
    return {name: fields[name] for name in ranges}


def _edited_player(slot: int, old: Player, fields: Any) -> Player:
    path = f"players[{slot - 1}]."
    fields = record(path.rstrip("."), fields, "name", *COUNTERS, optional=_NAME_DETAILS)
    player = old
    if "name_field_hex" in fields:
        with _field(f"{path}name_field_hex"):
            stored = bytes.fromhex(str(fields["name_field_hex"]))
            if len(stored) != 1 + NAME_CAPACITY:
                raise FormatError(f"it is not {1 + NAME_CAPACITY} bytes")
        player = replace(player, name_length=stored[0], name_field=stored[1:])
    known = (player.name, old.name)
    if (name := _as_typed(fields["name"], known)) not in known:
        with _field(f"{path}name"):
            if not isinstance(name, str):
                raise FormatError("it is not text")
            player = player.renamed(name)
    elif "name_length" in fields and fields["name_length"] != old.name_length:
        lengths = {"name_length": range(NAME_CAPACITY + 1)}
        player = replace(player, **_numbers(path, fields, player, lengths))
    return replace(player, **_numbers(path, fields, old, _COUNTER_RANGES))


def _edited_stats(old: Stats | None, fields: Fields) -> Stats:
    old = old or Stats.new()
    record("it", fields, *_SETTINGS, *_SWITCHES, "players")
    changes = _numbers("", fields, old, _SETTINGS)
    for name in _SWITCHES:
        if not isinstance(fields[name], bool):
            raise FormatError(f"{name}: it is not true or false")
        if fields[name] != bool(old[name]):
            changes[name] = int(fields[name])
    players = map(_edited_player, SLOTS, old.players, items("players", fields["players"], 8, 8))
    return replace(old, players=tuple(players), **changes)


def _edited_top_ten(old: TopTen | None, fields: Fields) -> TopTen:
    known = [entry.name for entry in old.entries] if old else []
    entries = []
    for i, row in enumerate(items("entries", record("it", fields, "entries")["entries"], 10, 10)):
        entry = Entry(**record(f"entries[{i}]", row, "name", "score", "date", "time"))
        entries.append(replace(entry, name=_as_typed(entry.name, known)))
    return old.with_entries(entries) if old else TopTen.new(entries)


def _edited_save(old: SavedGame | None, fields: Fields) -> SavedGame:
    record("it", fields, *_SAVE_FIELDS)
    return old.edited(**fields) if old else SavedGame(**fields)


def _edited_scoreboard(old: Scoreboard | None, fields: Fields) -> Scoreboard:
    return (old or Scoreboard()).edited(**record("it", fields, "rows"))


def _unedited(old: object, fields: Fields) -> object:
    record("it", fields)
    if old is None:
        raise FormatError("original: it is missing")
    return old


_EDITORS: dict[str, Callable[[Any, Fields], Any]] = {
    STATS.name: _edited_stats,
    TOP_TEN.name: _edited_top_ten,
    SAVE.name: _edited_save,
    SCOREBOARD.name: _edited_scoreboard,
}


def build(text: bytes) -> bytes:
    """The file that a JSON document describes. A FormatError names the field at fault."""
    document = load(text)
    if not isinstance(document, dict):
        raise FormatError("it is not a JSON object, as `dossaves export` prints")
    if (kind := _KINDS.get(str(document.get("format")))) is None:
        raise FormatError(f"format: it is not one of {', '.join(_KINDS)}")
    if document.get("format_version", VERSION) != VERSION:
        raise FormatError(f"format_version: this release reads only version {VERSION}")
    old = None
    if "original" in document:
        with _field("original"):
            old = kind.parse(base64.b64decode(str(document["original"]), validate=True))
    fields = {key: value for key, value in document.items() if key not in _ENVELOPE}
    return kind.build(_EDITORS.get(kind.name, _unedited)(old, fields))
