"""A game in progress as one value, which can be stored as JSON and is checked when it is read."""

from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from banyon import map_file
from banyon.map_file import City, MapFile
from banyon.rules.war import HUMAN, MOST_ARMIES, RANDOM_LEVEL, Army, Battle, War
from formats import typed_json
from formats.format import Format, FormatError

Count = Annotated[int, Meta(ge=0, le=10**9)]
_EACH_CITY = Meta(min_length=35, max_length=35)


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    """The war and its map. After the version, the fields are those of War, in its order."""

    version: Literal[1]
    level: Annotated[int, Meta(ge=1, le=RANDOM_LEVEL)]
    production_centres: Annotated[tuple[City, ...], Meta(max_length=35)]
    owner_codes: Annotated[tuple[Army, ...], _EACH_CITY]
    armies: Annotated[tuple[Annotated[int, Meta(ge=1, le=MOST_ARMIES)], ...], _EACH_CITY]
    turn: Army
    reserve: Annotated[int, Meta(ge=0, le=MOST_ARMIES)] | None
    battle: Battle | None
    turns: Count
    calm: Count
    map: MapFile

    @classmethod
    def of(cls, war: War, board: MapFile) -> "Position":
        return cls(1, *war[1:], board)

    @property
    def war(self) -> War:
        return War(map_file.checked(self.map).atoll, *structs.astuple(self)[1:-1])

    def __post_init__(self) -> None:
        war = self.war
        if war.turn not in war.owners:
            raise FormatError("the army in turn has no city")
        if war.battle is not None:
            source, target = war.battle
            if not (
                target in war.atoll.neighbours.get(source, ())
                and war.turn == war.owner(source) == HUMAN
                and war.reserve == 0
                and (war.strength(source) > 1 or war.owner(target) == HUMAN)
            ):
                raise FormatError("its battle is against the rules")


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    position: Position
    dice: tuple[Annotated[int, Meta(ge=0, lt=2**32)], ...]  # the state of the generator
    lots: tuple[Army, ...] = ()  # the pointer's jumps, until they have been shown
    rounds: Count = 0  # of the battle, still to fight before the player is asked again

    def generator(self) -> Random:
        rng = Random(0)
        rng.setstate((Random.VERSION, self.dice, None))
        return rng

    def __post_init__(self) -> None:
        if len(self.dice) != 625 or self.dice[-1] > 624 or not any(self.dice[1:-1]):
            raise FormatError("its dice are damaged")


AUTOSAVE = Format(
    "banyon-autosave",
    "an unfinished game of The Banyon Wars",
    "banyon-autosave.json",
    "our own",
    lambda data: typed_json.parse(data, Position, 1),
    typed_json.build,
)
