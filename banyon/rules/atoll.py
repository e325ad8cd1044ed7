"""The rules see a map as islands, and as a list of which city borders which."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

CITIES = range(1, 36)
Link = tuple[int, int]


class Island(NamedTuple):
    cities: range
    bonus: int


class Atoll:
    """An atoll is any map's geography. Its ports are the cities at which a sea lane ends."""

    def __init__(
        self, islands: Sequence[Island], borders: Iterable[Link], sea_lanes: Sequence[Link]
    ) -> None:
        self.islands = tuple(islands)
        self.ports = frozenset(city for lane in sea_lanes for city in lane)
        found: dict[int, set[int]] = {city: set() for city in CITIES}
        for one, other in (*borders, *sea_lanes):
            found[one].add(other)
            found[other].add(one)
        self.neighbours = {city: tuple(sorted(found[city])) for city in CITIES}

    def island_of(self, city: int) -> Island:
        return next(island for island in self.islands if city in island.cities)

    def distances(self, goals: Iterable[int], within: range = CITIES) -> dict[int, int]:
        """Count the steps to the nearest goal, for each city that can reach one."""
        steps = dict.fromkeys(goals, 0)
        queue = deque(steps)
        while queue:
            city = queue.popleft()
            for neighbour in self.neighbours[city]:
                if neighbour not in steps and neighbour in within:
                    steps[neighbour] = steps[city] + 1
                    queue.append(neighbour)
        return steps
