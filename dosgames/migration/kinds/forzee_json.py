"""FORZEE's stats as JSON that a player can edit."""

from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta, Struct, defstruct

from dosgames.migration.kinds.json_form import Fields, JsonForm, as_typed
from formats.format import FormatError, naming
from formats.forzee import Player, Stats
from formats.forzee.stats import COUNTERS, LARGEST_COUNT, NAME_CAPACITY, SLOTS, SPEEDS
from formats.typed_json import convert

# What each number may be edited to.
_SETTING_RANGES = {"mouse_horizontal": SPEEDS, "mouse_vertical": SPEEDS, "current_player": SLOTS}
_COUNTER_RANGES = dict.fromkeys(COUNTERS, range(LARGEST_COUNT + 1)) | {
    "best_score": range(32768),
    "best_tourney_wins": range(5),
    "best_tourney_losses": range(5),
}
_SWITCHES = ("sound", "game_mode")  # These are bytes in the file, and true or false in the JSON.


class _JsonName(Struct, forbid_unknown_fields=True, kw_only=True):
    name: str
    slot: Any = None
    name_length: Any = None  # It is checked only if it is edited.
    name_field_hex: str | None = None


_JsonPlayer: Any = defstruct("_JsonPlayer", [(name, int) for name in COUNTERS], bases=(_JsonName,))


class _JsonStats(Struct, forbid_unknown_fields=True):
    mouse_horizontal: int
    mouse_vertical: int
    sound: bool
    game_mode: bool
    current_player: int
    players: Annotated[list[_JsonPlayer], Meta(min_length=len(SLOTS), max_length=len(SLOTS))]


def _edited_numbers(
    path: str, new: object, old: Stats | Player, ranges: dict[str, range]
) -> Fields:
    """Give those of the numbers in `ranges` that differ from the file's. `path` is for errors.

    Only an edited number is held to its range, since the file's own may lie outside it.
    """
    changes = {name: getattr(new, name) for name in ranges if getattr(new, name) != old[name]}
    for name, value in changes.items():
        allowed = ranges[name]
        if convert(value, int, path + name) not in allowed:
            raise FormatError(f"{path}{name}: it must be from {allowed[0]} to {allowed[-1]}")
    return changes


def _edited_player(slot: int, old: Player, new: _JsonName) -> Player:
    """Give a player with the edits of the JSON.

    If `name` and the bytes behind it disagree, as in a player who was copied, `name` is meant.
    """
    path = f"players[{slot - 1}]."
    with_old_name = replace(old, **_edited_numbers(path, new, old, _COUNTER_RANGES))
    player = with_old_name
    if new.name_field_hex is not None:
        with naming(f"{path}name_field_hex"):
            stored = bytes.fromhex(new.name_field_hex)
            if len(stored) != 1 + NAME_CAPACITY:
                raise FormatError(f"it is not {1 + NAME_CAPACITY} bytes")
        player = replace(player, name_length=stored[0], name_field=stored[1:])
    name = as_typed(new.name, known=(player.name, old.name))
    if name != player.name:
        with naming(f"{path}name"):
            return with_old_name if name == old.name else player.renamed(name)
    if new.name_length is None:
        return player
    length = _edited_numbers(path, new, old, {"name_length": range(NAME_CAPACITY + 1)})
    return replace(player, **length)


class StatsJson(JsonForm[Stats]):
    def fields(self, value: Stats) -> Fields:
        """Give the stats as the fields of a JSON document."""
        players = [
            {
                "slot": slot,
                "name": player.name,
                "name_length": player.name_length,
                "name_field_hex": f"{player.name_length:02x}{player.name_field.hex()}",
                **{name: player[name] for name in COUNTERS},
            }
            for slot, player in zip(SLOTS, value.players, strict=True)
        ]
        settings = {name: value[name] for name in _SETTING_RANGES}
        switches = {name: bool(value[name]) for name in _SWITCHES}
        return settings | switches | {"players": players}

    def edited(self, old: Stats | None, fields: Fields) -> Stats:
        """Give the old stats, or new ones, with what the player has changed in the fields."""
        old, new = old or Stats.new(), convert(fields, _JsonStats)
        switched: Fields = {n: int(fields[n]) for n in _SWITCHES if fields[n] != bool(old[n])}
        players = tuple(map(_edited_player, SLOTS, old.players, new.players))
        settings = _edited_numbers("", new, old, _SETTING_RANGES)
        return replace(old, players=players, **switched, **settings)
