"""Our own file for a game that was left unfinished: all of its state, and its map."""

import json
from typing import NamedTuple

from banyon import map_file
from banyon.map_file import Map
from banyon.rules.atoll import CITIES
from banyon.rules.war import HUMAN, MOST_ARMIES, RANDOM_LEVEL, Army, Battle, War
from formats import json_fields
from formats.format import Format, FormatError
from formats.json_fields import number, numbers

_VERSION = 1
_FIELDS = (
    "level",
    "production_centres",
    "owner_codes",
    "armies",
    "turn",
    "reserve",
    "battle",
    "turns",
    "calm",
    "map",
)
_EACH_CITY = (len(CITIES), len(CITIES))
_MOST_TURNS = 10**9


class Unfinished(NamedTuple):
    war: War
    map: Map


def _check_turn(war: War) -> None:
    if war.turn not in war.owners:
        raise FormatError("the army in turn has no city")
    if war.battle is not None:
        source, target = war.battle
        can_fight = war.strength(source) > 1 or war.owner(target) == HUMAN
        is_due = war.turn == war.owner(source) == HUMAN and war.reserve == 0
        if not (is_due and can_fight and target in war.atoll.neighbours[source]):
            raise FormatError("its battle is against the rules")


def _parse(data: bytes) -> Unfinished:
    file = json_fields.versioned(json_fields.load(data), "autosave", _VERSION, *_FIELDS)
    board, reserve, battle = map_file.from_document(file["map"]), file["reserve"], file["battle"]
    war = War(
        board.atoll,
        number("level", file["level"], 1, RANDOM_LEVEL),
        numbers("production_centres", file["production_centres"], (0, len(CITIES)), len(CITIES)),
        tuple(map(Army, numbers("owner_codes", file["owner_codes"], _EACH_CITY, len(Army)))),
        numbers("armies", file["armies"], _EACH_CITY, MOST_ARMIES),
        Army(number("turn", file["turn"], 1, len(Army))),
        None if reserve is None else number("reserve", reserve, 0, MOST_ARMIES),
        None if battle is None else Battle(*numbers("battle", battle, (2, 2), len(CITIES))),
        number("turns", file["turns"], 0, _MOST_TURNS),
        number("calm", file["calm"], 0, _MOST_TURNS),
    )
    _check_turn(war)
    return Unfinished(war, board)


def _build(game: Unfinished) -> bytes:
    war = game.war
    counters = (min(war.turns, _MOST_TURNS), min(war.calm, _MOST_TURNS))
    state = (war.level, war.centres, war.owners, war.armies, war.turn, war.reserve, war.battle)
    fields = zip(_FIELDS, (*state, *counters, json.loads(game.map.source)), strict=True)
    return json.dumps({"version": _VERSION, **dict(fields)}).encode() + b"\n"


AUTOSAVE = Format(
    "banyon-autosave",
    "an unfinished game of The Banyon Wars",
    "banyon-autosave.json",
    "our own",
    _parse,
    _build,
)
