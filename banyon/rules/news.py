"""The news tells what has happened in a turn, for those who were not watching."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from banyon.rules.atoll import CITIES
from banyon.rules.events import Kind
from banyon.rules.war import Army, War


class Feat(Enum):
    CONQUEST = auto()
    ISLAND_LOST = auto()
    ISLAND_WON = auto()
    ELIMINATION = auto()
    RESIGNATION = auto()


class News(NamedTuple):
    turns: int  # played before it
    turn: Army
    what: Feat | Kind
    army: Army  # whom it is about
    cities: tuple[int, ...] = ()

    @property
    def is_setback(self) -> bool:
        """Whether the army in turn brought this on itself, by an attack that cost it its city."""
        if self.what is Feat.ISLAND_LOST:
            return self.army == self.turn
        return self.what in (Feat.CONQUEST, Feat.ISLAND_WON) and self.army != self.turn


def between(before: War, after: War) -> Iterator[News]:
    """Report the conquests, islands and eliminations that lie between two states of a war."""

    def news(what: Feat, army: Army, *cities: int) -> News:
        return News(before.turns, before.turn, what, army, cities)

    for army in Army:
        if taken := [city for city in CITIES if before.owner(city) != after.owner(city) == army]:
            yield news(Feat.CONQUEST, army, *taken)
    for island in before.atoll.islands:
        old, new = before.ruler(island), after.ruler(island)
        for what, ruler in ((Feat.ISLAND_LOST, old), (Feat.ISLAND_WON, new)):
            if ruler and old != new:
                yield news(what, ruler, *island.cities)
    for army in sorted(set(before.owners) - set(after.owners)):
        yield news(Feat.ELIMINATION, army)
