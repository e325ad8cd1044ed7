"""A game in progress as one value, which can be stored as JSON and is checked when it is read."""

from random import Random
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, structs

from banyon import map_file
from banyon.map_file import City, MapFile
from banyon.rules.atoll import Atoll
from banyon.rules.computer import OPPONENTS
from banyon.rules.war import HUMAN, MOST_ARMIES, RANDOM_LEVEL, Army, Battle, War, draw_lots
from formats import typed_json
from formats.format import Format, FormatError

USUAL_SPEED = 3
LONGEST_NUMBER = 4  # digits
LONGEST_HISTORY = 2000  # turns

Count = Annotated[int, Meta(ge=0, le=10**9)]
Armies = Annotated[int, Meta(ge=1, le=MOST_ARMIES)]
Cities = Annotated[int, Meta(ge=0, le=35)]
_EACH_CITY = Meta(min_length=35, max_length=35)


class Deployment(Struct, frozen=True, forbid_unknown_fields=True):
    """What BANYON.SAV holds. The fields are those of War, in its order."""

    level: Annotated[int, Meta(ge=1, le=RANDOM_LEVEL)]
    production_centres: Annotated[tuple[City, ...], Meta(max_length=35)]
    owner_codes: Annotated[tuple[Army, ...], _EACH_CITY]
    armies: Annotated[tuple[Armies, ...], _EACH_CITY]

    def on(self, atoll: Atoll) -> War:
        return War(atoll, self.level, self.production_centres, self.owner_codes, self.armies)


class Position(Deployment, frozen=True):
    """The rest of War, and its map."""

    turn: Army
    reserve: Annotated[int, Meta(ge=0, le=MOST_ARMIES)] | None
    battle: Battle | None
    turns: Count
    calm: Count
    map: MapFile

    @staticmethod
    def of(war: War, board: MapFile) -> "Position":
        return Position(*war[1:], board)

    @property
    def war(self) -> War:
        fields = structs.astuple(self)[: len(War._fields) - 1]
        return War(map_file.checked(self.map).atoll, *fields)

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


class Autosave(Position, frozen=True):
    """What release 1.0 kept of an unfinished game."""

    version: Literal[1]


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    """As much of an order as the player has given."""

    action: Literal["", "attack", "move"] = ""
    source: City | None = None
    target: City | None = None
    typed: Annotated[str, Meta(pattern=r"\A[0-9]*\Z", max_length=LONGEST_NUMBER)] = ""
    is_suggested: bool = False  # `typed` is our suggestion, which a digit replaces
    complaint: str = ""


class Placing(NamedTuple):
    city: City
    amount: Annotated[int, Meta(ge=1, le=MOST_ARMIES)]
    before: Armies  # a full city takes less than the amount


class Marker(NamedTuple):
    city: City
    button: str = ""  # its key, while the marker is on a button instead


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    position: Position
    dice: tuple[Annotated[int, Meta(ge=0, lt=2**32)], ...]  # the state of the generator
    history: Annotated[tuple[tuple[Cities, Cities, Cities], ...], Meta(min_length=1)]  # by turn
    lots: tuple[Army, ...] = ()  # the pointer's jumps, until they have been shown
    speed: Count = USUAL_SPEED
    autosave: str = ""  # the checksum of the autosave that this game was taken from

    # The player's turn
    held: tuple[City, ...] = ()  # when the one before it ended
    placings: tuple[Placing, ...] = ()  # that can still be undone
    order: Order = Order()
    marker: Marker | None = None
    rounds: Count = 0  # of the battle, still to fight before the player is asked again
    fights_on: bool = False
    aside: Literal["", "help", "options", "speed"] = ""  # what is open over the question
    page: Count = 0  # of the help

    # The computer's turn stays at its start, and comes out the same each time that it is played.
    opponent: str = ""  # until the game has been on the table
    shown: Count = 0  # steps

    elimination: Literal["", "playing out", "conceded"] = ""  # what the player has chosen

    @staticmethod
    def at(war: War, board: MapFile, rng: Random) -> "Progress":
        return Progress(Position.of(war, board), rng.getstate()[1], (war.city_counts(),))

    @staticmethod
    def drawing_lots(war: War, board: MapFile, rng: Random) -> "Progress":
        lots = tuple(draw_lots(war, rng))
        progress = Progress.at(war._replace(turn=lots[-1]), board, rng)
        return structs.replace(progress, lots=lots, held=tuple(war.cities(HUMAN)))

    def generator(self) -> Random:
        rng = Random(0)
        rng.setstate((Random.VERSION, self.dice, None))
        return rng

    def __post_init__(self) -> None:
        if len(self.dice) != 625 or self.dice[-1] > 624 or not any(self.dice[1:-1]):
            raise FormatError("its dice are damaged")
        if self.opponent not in ("", *OPPONENTS):
            raise FormatError(f"there is no opponent {self.opponent[:20]!a}")


AUTOSAVE = Format(
    "banyon-autosave",
    "an unfinished game of The Banyon Wars",
    "banyon-autosave.json",
    "our own",
    lambda data: typed_json.parse(data, Autosave, 1),
    typed_json.build,
)
