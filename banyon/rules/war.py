"""This module holds the state of a war, how it is dealt, and how the turn goes round."""

from enum import IntEnum
from random import Random
from typing import NamedTuple

from banyon.rules.atoll import CITIES, Atoll, Island

MOST_ARMIES = 9999
RANDOM_LEVEL = 8  # "?"
CITIES_AT_LEVEL = {1: 17, 2: 15, 3: 13, 4: 11, 5: 9, 6: 7, 7: 5}


class Army(IntEnum):
    """The armies are listed in the order of play. An army's value is also its colour."""

    CRONONS = 1
    TABORS = 2
    HILITES = 3


HUMAN = Army.CRONONS  # when one person plays


class Battle(NamedTuple):
    source: int
    target: int


class War(NamedTuple):
    atoll: Atoll
    level: int
    centres: tuple[int, ...]
    owners: tuple[Army, ...]  # of city 1, 2 and so on
    armies: tuple[int, ...]
    turn: Army = HUMAN
    reserve: int | None = None  # armies still to place; None until the turn has begun
    battle: Battle | None = None  # undecided, or won and waiting for armies to move in
    turns: int = 0  # played so far
    calm: int = 0  # rises with each turn; above a limit, events can happen

    def owner(self, city: int) -> Army:
        return self.owners[city - 1]

    def strength(self, city: int) -> int:
        return self.armies[city - 1]

    def cities(self, army: Army) -> list[int]:
        return [city for city, owner in enumerate(self.owners, 1) if owner == army]

    def city_counts(self) -> tuple[int, int, int]:
        cronons, tabors, hilites = map(self.owners.count, Army)
        return cronons, tabors, hilites

    def forces(self, army: Army) -> int:
        """Count all the armies that this side has on the board."""
        return sum(map(self.strength, self.cities(army)))

    def enemies(self, city: int) -> list[int]:
        """List the city's neighbours that another army holds."""
        owners, own = self.owners, self.owner(city)
        return [other for other in self.atoll.neighbours[city] if owners[other - 1] != own]

    def held(self, island: Island) -> list[int]:
        """List the island's cities that the army in turn holds."""
        return [city for city in island.cities if self.owners[city - 1] == self.turn]

    def ruler(self, island: Island) -> Army | None:
        """Give the army that holds the whole island, if one does."""
        first, *others = {self.owner(city) for city in island.cities}
        return None if others else first

    @property
    def turn_number(self) -> int:
        """This is the number of the turn that has begun, or else of the last one."""
        has_begun = self.reserve is not None
        return max(1, self.turns + 1 if has_begun else self.turns)

    @property
    def winner(self) -> Army | None:
        first = self.owners[0]
        return first if self.owners.count(first) == len(self.owners) else None

    def with_city(self, city: int, strength: int, owner: Army | None = None) -> "War":
        """Give a copy of the war with one city changed. Armies that it cannot hold are lost."""
        owners, armies = list(self.owners), list(self.armies)
        owners[city - 1] = owner or self.owner(city)
        armies[city - 1] = min(strength, MOST_ARMIES)
        return self._replace(owners=tuple(owners), armies=tuple(armies))


def deal(atoll: Atoll, level: int, most_armies: int, rng: Random) -> War:
    """Deal a new war. The level sets only how many cities the person gets."""
    if level == RANDOM_LEVEL:
        owners = [rng.choice(list(Army)) for _ in CITIES]
    else:
        owners = [HUMAN] * CITIES_AT_LEVEL[level]
        owners += [rng.choice((Army.TABORS, Army.HILITES)) for _ in CITIES[len(owners) :]]
        rng.shuffle(owners)
    armies = tuple(rng.randint(1, most_armies) for _ in CITIES)
    return War(atoll, level, tuple(rng.sample(CITIES, rng.randint(3, 5))), tuple(owners), armies)


def deal_equally(atoll: Atoll, players: int, most_armies: int, rng: Random) -> War:
    """Deal a war for several people: all get the same twelve garrisons, and no whole island.

    35 cities are one too few, so two garrisons share a city: the computer's, if it plays.
    """
    garrisons = sorted(rng.randint(1, most_armies) for _ in range(12))
    short = rng.choice(list(Army)) if players == len(Army) else Army.HILITES
    cities = [(army, size) for army in Army if army != short for size in garrisons]
    cities += [(short, size) for size in (garrisons[0] + garrisons[1], *garrisons[2:])]
    while True:
        owners, armies = zip(*rng.sample(cities, len(cities)), strict=True)
        war = deal(atoll, RANDOM_LEVEL, 1, rng)._replace(owners=owners, armies=armies)
        if not any(map(war.ruler, atoll.islands)):
            return war


def draw_lots(war: War, rng: Random) -> list[Army]:
    """Draw the armies that the pointer jumps to. The last one goes first."""
    present = sorted(set(war.owners))
    return [rng.choice(present) for _ in range(rng.randint(8, 19))]


def reinforcements(war: War) -> int:
    """Count the new armies: a third of the cities, at least 2, plus the islands' bonuses."""
    whole = (island for island in war.atoll.islands if len(war.held(island)) == len(island.cities))
    return max(2, round(war.owners.count(war.turn) / 3)) + sum(island.bonus for island in whole)


def begin_turn(war: War) -> War:
    return war._replace(reserve=reinforcements(war))


def end_turn(war: War) -> War:
    """Pass the turn on. An army without a city is skipped, but counts towards the next event."""
    turn, calm = war.turn, war.calm
    while True:
        turn, calm = Army(turn % len(Army) + 1), calm + 1
        if turn in war.owners:
            return war._replace(
                turn=turn, reserve=None, battle=None, turns=war.turns + 1, calm=calm
            )
