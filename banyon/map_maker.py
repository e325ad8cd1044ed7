"""This module makes a new map by chance.

A seed gives the same map everywhere: this draws only on `Random.random`, and keeps to arithmetic
that every machine rounds alike. A place is a complex number, in which neighbours are 1 apart.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, chain, combinations, product
from math import prod, sqrt
from random import Random

from banyon.chart import COLUMNS, MARKS, ROOM, ROWS, SEA, TILE, Chart, along
from banyon.map_file import IslandEntry, Map, MapFile, checked
from banyon.rules.atoll import CITIES, Link
from formats.format import FormatError

Chance = Callable[[], float]
Tile = tuple[int, int]

_BONUSES = (1, 2, 3, 3, 4, 4, 6, 7)
_SIZES = ("23345567", "23344568", "22445567", "33344567", "23444567", "22345667", "23345558")
_ACROSS, _DOWN = 8.0, 5.6  # tiles from one city to the next
_LEFT, _TOP = 5.2 / _ACROSS, 4.0 / _DOWN  # no city is nearer to the edge
_RIGHT, _BOTTOM = COLUMNS / _ACROSS - _LEFT, ROWS / _DOWN - _TOP
_BAY, _STRAIT = 1.6, 1.9  # between cities without a border: on one island, and on two
_AROUND = (2, 1 + 1j, -1 + 1j, -2, -1 - 1j, 1 - 1j)  # a cell of a honeycomb
_HILL = [  # its height at each tile, from the top left of a city's room
    (u, v, rise)
    for u, v in product(range(-6, 12), range(-4, 9))
    if (rise := 1 - (2 * u - 5) ** 2 / 307 - (v - 2) ** 2 / 37.6) > 0.15
]
_OFFSHORE = ((-3, 0), (3, 0), *product((-2, 0, 2), (-2, 2)))  # tiles from a coast to its bonus
_ROUNDS = 40
_LANES, _LONGEST_LANE = 13, 64  # the length is in pixels


def _length(way: complex) -> float:
    return sqrt(way.real * way.real + way.imag * way.imag)


def _inside(at: complex) -> complex:
    return complex(min(max(at.real, _LEFT), _RIGHT), min(max(at.imag, _TOP), _BOTTOM))


def _island(size: int, chance: Chance) -> list[complex]:
    """Shape an island from cells of a honeycomb, which huddle but now and then form a cape."""
    cells = [0j]
    while len(cells) < size:
        free = Counter(c + step for c in cells for step in _AROUND if c + step not in cells)
        cells.append(max(free, key=lambda cell: min(free[cell], 2) + 1.9 * chance()))
    middle = sum(cells) / size
    return [complex((c - middle).real / 2, (c - middle).imag * 0.87) for c in cells]


def _settle(shapes: list[list[complex]], chance: Chance) -> list[list[complex]]:
    """Place the islands. They swell from specks, and jostle until there is sea between them."""
    homes: list[complex] = []
    for _ in shapes:
        tries = (
            complex(1 + chance() * (_RIGHT - 1.3), 1 + chance() * (_BOTTOM - 1.3)) for _ in range(9)
        )
        homes.append(max(tries, key=lambda at: min((_length(at - h) for h in homes), default=0)))
    cities = [(i, cell) for i, shape in enumerate(shapes) for cell in shape]
    seats = [homes[i] + 0.4 * cell for i, cell in cities]
    pairs = [
        (a, b, _STRAIT if i != j else _BAY if _length(one - other) > 1.1 else 1)
        for (a, (i, one)), (b, (j, other)) in combinations(enumerate(cities), 2)
    ]
    pairs.sort(key=lambda pair: -pair[2])  # borders have the last word
    for turn in range(_ROUNDS):
        swell, is_late = min(1, 0.4 + turn / _ROUNDS), turn > _ROUNDS - 6
        if turn % 8 == 0:
            near = [(a, b, gap) for a, b, gap in pairs if _length(seats[a] - seats[b]) < gap + 0.7]
        for a, b, gap in near:
            length = _length(way := seats[b] - seats[a])
            if gap == 1:  # on a slant, the rooms for tcommonest numbers need more
                wanted = max(0.98, length / max(abs(way.real) / 0.82, abs(way.imag) / 0.93))
                push = way * ((swell * wanted / length - 1) / 2)
            elif length < swell * gap:
                push = way * ((swell * gap / length - 1) * (0.06 if is_late else 0.35))
            else:
                continue
            seats[a], seats[b] = seats[a] - push, seats[b] + push
        seats = list(map(_inside, seats))
    ends = accumulate(map(len, shapes))
    islands = [seats[end - len(shape) : end] for shape, end in zip(shapes, ends, strict=True)]
    islands = [sorted(island, key=lambda at: 5 * at.imag + at.real) for island in islands]
    return sorted(islands, key=lambda island: 4 * island[0].imag + island[0].real)


def _swells(chance: Chance) -> Callable[[int, int], float]:
    """Make a random function from 0 to 1 that changes gently from tile to tile, for coasts."""
    knots = [[chance() for _ in range(COLUMNS // 4 + 2)] for _ in range(ROWS // 3 + 2)]

    def at(column: int, row: int) -> float:
        (x, right), (y, down) = divmod(column, 4), divmod(row, 3)
        above, below = (line[x] * (4 - right) + line[x + 1] * right for line in knots[y : y + 2])
        return (above * (3 - down) + below * down) / 12

    return at


def _near(tile: Tile, across: int, down: int) -> Iterator[Tile]:
    x, y = tile
    return product(range(x - across, x + across + 1), range(y - down, y + down + 1))


def _room(seat: complex, taken: dict[Tile, int]) -> list[Tile]:
    """Find free tiles for a city's numbers, as near to its seat as possible."""
    left, top = round(seat.real * _ACROSS - ROOM[0] / 2), round(seat.imag * _DOWN - ROOM[1] / 2)
    for v, u in product((0, 1, -1), (0, 1, -1, 2, -2)):
        room = [(left + u + x, top + v + y) for x in range(ROOM[0]) for y in range(ROOM[1])]
        if taken.keys().isdisjoint(room) and room[-1][1] < ROWS - 1:
            return room
    raise FormatError("its cities are crowded")


def _land(islands: list[list[complex]], chance: Chance) -> dict[Tile, int]:
    """Give each land tile its city. A city raises the ground and wears away other islands."""
    seats = [(i, seat) for i, island in enumerate(islands) for seat in island]
    claims: dict[Tile, list[tuple[float, int, int]]] = {}
    rooms: dict[Tile, int] = {}
    for city, (_, seat) in enumerate(seats, 1):
        rooms |= dict.fromkeys(_room(seat, rooms), city)
    for (i, _), ((left, top), city) in zip(seats, [*rooms.items()][:: prod(ROOM)], strict=True):
        for u, v, rise in _HILL:
            claims.setdefault((left + u, top + v), []).append((rise * rise * rise, i, city))
    swell, land = _swells(chance), {}
    for (x, y), claim in claims.items():
        _, island, city = max(claim)
        is_at_edge = x in (1, COLUMNS - 2) or y in (1, ROWS - 2)
        height = -0.1 if is_at_edge else 0.0
        for rise, i, _ in claim:
            height += rise if i == island else -3.5 * rise
        is_dry = height > 0.57 or (height > 0.15 and height > 0.15 + 0.42 * swell(x, y))
        if is_dry and 0 < x < COLUMNS - 1 and 0 < y < ROWS - 1:
            land[x, y] = city
    land |= rooms
    _widen_borders(land, rooms)
    for x, y in [*land, *land]:  # Two passes wear away the spikes.
        beside = [land.get(at) for at in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))]
        if beside.count(land[x, y]) < 2:
            commonest = max(beside, key=beside.count)
            land[x, y] = commonest if commonest and beside.count(commonest) > 1 else SEA
    return {tile: city for tile, city in land.items() if city}


def _widen_borders(land: dict[Tile, int], rooms: dict[Tile, int]) -> None:
    """Where two cities barely touch, one of them spreads until nobody can doubt it."""
    contacts: dict[Link, list[Tile]] = {}
    for (x, y), city in land.items():
        for at in ((x + 1, y), (x, y + 1), (x + 1, y + 1), (x - 1, y + 1)):
            if (other := land.get(at, city)) != city:
                contacts.setdefault((min(city, other), max(city, other)), []).extend([(x, y), at])
    for tiles in contacts.values():
        if len(tiles) >= 12:
            continue
        for tile in tiles:
            land |= {at: land[tile] for at in _near(tile, 1, 1) if at not in rooms}


def _lanes(chart: Chart, island_of: dict[int, int], chance: Chance) -> dict[Link, set[Tile]]:
    """Choose short crossings that keep clear of each other, and give the sea tiles of each."""
    crossings = []
    for ports in combinations(CITIES, 2):
        (x1, y1), (x2, y2) = course = [chart.seats[port] for port in ports]
        length = _length(complex(x2 - x1, y2 - y1))
        if island_of[ports[0]] != island_of[ports[1]] and length < _LONGEST_LANE + 26:
            tiles = [(x // TILE, y // TILE) for x, y in along(course)]
            afloat = [(x, y) for x, y in tiles if chart.rows[y][x] == SEA]
            passed = chain(tiles, *(_near(tile, 2, 1) for tile in afloat[2:-2:2]))
            is_clear = all(chart.rows[y][x] in (SEA, *ports) for x, y in passed)
            if 9 < len(afloat) < _LONGEST_LANE and is_clear:
                crossings.append((length + 24 * chance(), ports, set(afloat)))
    lanes: dict[Link, set[Tile]] = {}
    for most in (1, 2, _LANES):  # first a way to each island, and then a second
        for _, ports, sea in sorted(crossings):
            joined = [{island_of[port] for port in lane} for lane in lanes]
            ends = {island_of[port] for port in ports}
            wake = {near for tile in sea for near in _near(tile, 1, 1)}
            if (
                len(lanes) < _LANES
                and ends not in joined
                and any(sum(end in pair for pair in joined) < most for end in ends)
                and all(map(wake.isdisjoint, lanes.values()))
            ):
                lanes[ports] = sea
    return lanes


def _label(cities: range, land: dict[Tile, int], taken: set[Tile]) -> Tile:
    """Find open water for an island's bonus, as far from the other islands as can be."""
    own = [tile for tile, city in land.items() if city in cities]
    foreign = [tile for tile, city in land.items() if city not in cities]
    others, is_plain = foreign[::5], set(foreign).isdisjoint
    coast = {(x + u, y + v) for x, y in own for u, v in _OFFSHORE} - taken
    inside = ((x, y) for x, y in sorted(coast) if 1 < x < COLUMNS - 2 and 0 < y < ROWS - 1)
    free = [at for at in inside if taken.isdisjoint(_near(at, 2, 1)) and is_plain(_near(at, 3, 2))]
    if not free:
        raise FormatError("an island has no room for its bonus")
    return max(
        free[::2], key=lambda at: min((at[0] - x) ** 2 + (at[1] - y) ** 2 for x, y in others)
    )


def _attempt(chance: Chance) -> Map:
    """Try once to make a map. Raise FormatError if it turns out unusable."""
    sizes = sorted(map(int, _SIZES[int(chance() * len(_SIZES))]), reverse=True)
    islands = _settle([_island(size, chance) for size in sizes], chance)
    land = _land(islands, chance)
    lines = tuple(
        "".join(MARKS[land.get((x, y), SEA)] for x in range(COLUMNS)) for y in range(ROWS)
    )
    ends = accumulate(map(len, islands), initial=1)
    ranges = [range(first, first + len(i)) for first, i in zip(ends, islands, strict=False)]
    lanes = _lanes(Chart(lines), {c: i for i, r in enumerate(ranges) for c in r}, chance)
    if len(lanes) < _LANES - 2:
        raise FormatError("it has too few sea lanes")
    ports = [port for lane in lanes for port in lane]
    hardest_last = sorted(ranges, key=lambda r: (len(r) + sum(map(ports.count, r)), len(r)))
    taken, entries = set(land).union(*lanes.values()), []
    for cities in ranges:
        label = _label(cities, land, taken)
        taken.update(_near(label, 3, 2))
        entries.append(
            IslandEntry(cities[0], cities[-1], _BONUSES[hardest_last.index(cities)], label)
        )
    return checked(MapFile(1, tuple(entries), tuple(sorted(lanes)), lines))


@lru_cache(maxsize=1)
def make(seed: int) -> Map:
    """Make the map of this seed. Islands with more cities and sea lanes get larger bonuses."""
    chance = Random(seed).random
    while True:
        with suppress(FormatError):
            return _attempt(chance)._replace(name="random")
