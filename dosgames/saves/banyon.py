"""The Banyon Wars: the changes to its scoreboard and its saved game, and a stored game."""

from functools import cache
from itertools import product
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from dosgames.saves.change import Counts, Credit, Edit
from formats.banyon import SAVE, SCOREBOARD, SavedGame, Scoreboard
from formats.format import Format

Army = Literal["cronons", "tabors", "hilites"]
ARMIES: tuple[Army, ...] = get_args(Army)

LEVELS = 8  # The last one is "?".

Level = Annotated[int, Meta(ge=1, le=LEVELS)]
City = Annotated[int, Meta(ge=1, le=35)]
Armies = Annotated[int, Meta(ge=1, le=9999)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
_EACH_CITY = Meta(min_length=35, max_length=35)


class _Stored(Struct, frozen=True, forbid_unknown_fields=True):
    pass


def owner_codes(save: SavedGame | None) -> dict[Army, int]:
    """Give each army's code in a save.

    The codes 1, 2 and 3 are only inferred, so a file's other codes go to the armies that it lacks.
    """
    used = set(save.owner_codes if save else ())
    others = iter(sorted(used - {1, 2, 3}))
    return {army: n if n in used else next(others, n) for n, army in enumerate(ARMIES, 1)}


class Deployment(_Stored, frozen=True):
    """What BANYON.SAV holds."""

    level: Level
    centres: Annotated[tuple[City, ...], Meta(max_length=35)]
    owners: Annotated[tuple[Army, ...], _EACH_CITY]
    armies: Annotated[tuple[Armies, ...], _EACH_CITY]

    @staticmethod
    def of(save: SavedGame) -> "Deployment":
        armies = {code: army for army, code in owner_codes(save).items()}
        owners = tuple(armies[code] for code in save.owner_codes)
        return Deployment(save.level, tuple(save.production_centres), owners, tuple(save.armies))


class Save(Edit, frozen=True, tag="banyon-save"):
    """A game is saved in BANYON.SAV, unless the file has meanwhile got another one than `old`.

    The list of stored games has both, so nothing is lost either way.
    """

    new: Deployment | None  # None erases the file
    old: Deployment | None

    @property
    def save(self) -> Format[SavedGame]:
        return SAVE

    def applied(self, save: SavedGame | None) -> SavedGame | None:
        if save and Deployment.of(save) != self.old:
            return save
        if (new := self.new) is None:
            return None
        return (save.edited if save else SavedGame)(
            level=new.level,
            production_centres=new.centres,
            owner_codes=[*map(owner_codes(save).__getitem__, new.owners)],
            armies=new.armies,
        )


@cache
def _counts(level: int, winner: Army, wins: int) -> Counts:
    """Give the scoreboard's numbers, row by row, with only these wins in them."""
    cells = product(range(1, LEVELS + 1), ARMIES)
    return tuple(wins if cell == (level, winner) else 0 for cell in cells)


class Result(Credit, frozen=True, tag="banyon-result"):
    """One finished war. The scoreboard counts only the wars of one person."""

    level: Level
    winner: Army  # The scoreboard's column, also after a concession.
    ending: Literal["conquest", "conceded", "resigned"]
    turns: Count
    opponent: str
    map: str  # "atoll", "reef", "random", or "file"
    players: Annotated[int, Meta(ge=1, le=3)] = 1  # The people lead the armies in their order.

    @property
    def save(self) -> Format[Scoreboard] | None:
        return SCOREBOARD if self.players == 1 else None

    @property
    def counts(self) -> Counts:
        return _counts(self.level, self.winner, 1 if self.players == 1 else 0)


class Gain(Credit, frozen=True, tag="banyon-gain"):
    """Wars of releases 1.0 and 1.1, of which only the sum is known."""

    level: Level
    winner: Army
    wins: Count

    @property
    def save(self) -> Format[Scoreboard]:
        return SCOREBOARD

    @property
    def counts(self) -> Counts:
        return _counts(self.level, self.winner, self.wins)


class Order(_Stored, frozen=True):
    """As much of an order as the player has given."""

    action: Literal["", "attack", "move"] = ""
    source: City | None = None
    target: City | None = None
    typed: Annotated[str, Meta(pattern=r"\A[0-9]{0,4}\Z")] = ""
    is_suggested: bool = False  # `typed` is our suggestion, which a digit replaces
    complaint: str = ""


class Placing(_Stored, frozen=True):
    city: City
    amount: Armies
    before: Armies


class Marker(_Stored, frozen=True):
    city: City
    button: str = ""  # its key, while the marker is on a button instead


class News(_Stored, frozen=True):
    turns: Count  # played before it
    turn: Army
    what: Literal[
        "conquest", "island_lost", "island_won", "elimination", "resignation",
        "earthquake", "flood", "rebellion", "volcano", "good_weather",
    ]  # fmt: skip
    army: Army  # whom it is about
    cities: tuple[City, ...]


class Campaign(_Stored, frozen=True):
    """All of a war that BANYON.SAV has no room for."""

    map: dict[str, Any]  # a map file
    turn: Army
    reserve: Annotated[int, Meta(ge=0, le=9999)] | None
    battle: tuple[City, City] | None
    turns: Count
    calm: Count
    dice: tuple[Annotated[int, Meta(ge=0, lt=2**32)], ...]  # the state of the generator
    history: Annotated[tuple[tuple[Count, Count, Count], ...], Meta(min_length=1)]
    lots: tuple[Army, ...] = ()
    speed: Count = 3
    held: tuple[City, ...] = ()
    placings: tuple[Placing, ...] = ()
    order: Order = Order()
    marker: Marker | None = None
    rounds: Count = 0
    fights_on: bool = False
    aside: Literal["", "help", "options", "speed", "log"] = ""
    page: Count = 0
    opponent: str = ""  # empty until the game has been played
    shown: Count = 0
    elimination: Literal["", "playing out", "conceded", "resigned"] = ""
    map_name: str = "file"  # as in a Result; the atoll is known by its content
    players: Annotated[int, Meta(ge=1, le=3)] = 1
    others_held: tuple[tuple[City, ...], tuple[City, ...]] = ((), ())  # `held` is the Cronons'
    resigned: tuple[Army, ...] = ()
    log: tuple[News, ...] = ()
    weakest_opponent: str | None = None  # of those that have moved; None up to release 1.2


class Game(_Stored, frozen=True):
    deployment: Deployment
    campaign: Campaign | None  # None for a game that we know only from BANYON.SAV
