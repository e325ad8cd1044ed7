"""A map file holds islands, sea lanes and a chart as JSON (docs/banyon.md)."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from banyon.chart import COLUMNS, ROWS, SEA, Chart, Point, along, middle
from banyon.rules.atoll import CITIES, Atoll, Island
from formats import typed_json
from formats.format import FormatError

City = Annotated[int, Meta(ge=1, le=len(CITIES))]
Tile = tuple[Annotated[int, Meta(ge=0, lt=COLUMNS)], Annotated[int, Meta(ge=0, lt=ROWS)]]
# Not City | Tile: msgspec misreads a union of a limited number and a tuple of fixed length.
Route = Annotated[tuple[int | Tile, ...], Meta(min_length=2, max_length=8)]


class IslandEntry(Struct, frozen=True, forbid_unknown_fields=True):
    first: City
    last: City
    bonus: Annotated[int, Meta(ge=0, le=99)]
    label: Tile


class MapFile(Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1]
    islands: Annotated[tuple[IslandEntry, ...], Meta(min_length=2)]
    sea_lanes: Annotated[tuple[Route, ...], Meta(max_length=60)]
    chart: tuple[str, ...]


class SeaLane(NamedTuple):
    ports: tuple[int, int]
    course: tuple[Point, ...]  # from the seat of one city to that of the other


class Map(NamedTuple):
    atoll: Atoll
    chart: Chart
    sea_lanes: tuple[SeaLane, ...]
    labels: tuple[Point, ...]  # where each island's bonus is written
    source: MapFile
    name: str = "file"  # or "atoll", "reef" or "random"


def _point(field: str, tile: Tile | City, chart: Chart) -> Point:
    """Give the middle pixel of a tile, which must be at sea. `field` names it in an error."""
    if isinstance(tile, int):
        raise FormatError(f"{field} must be a tile, as [column, row]")
    if (city := chart.city_at(*middle(*tile))) != SEA:
        raise FormatError(f"{field} is on city {city}, and must be at sea")
    return middle(*tile)


def _islands(entries: Sequence[IslandEntry]) -> list[Island]:
    first = 1
    for i, entry in enumerate(entries):
        if entry.first != first:
            raise FormatError(f"islands[{i}].first must be {first}: leave no gap in the numbers")
        if entry.last < first:
            raise FormatError(f"islands[{i}].last must be at least {first}")
        first = entry.last + 1
    if first <= len(CITIES):
        raise FormatError(f"city {first} is on no island")
    return [Island(range(entry.first, entry.last + 1), entry.bonus) for entry in entries]


def _sea_lane(field: str, route: Route, chart: Chart) -> SeaLane:
    start, *turns, end = route
    if not (isinstance(start, int) and isinstance(end, int) and {start, end} <= set(CITIES)):
        raise FormatError(f"{field} must begin and end with a city from 1 to {len(CITIES)}")
    points = (_point(f"{field}[{i}]", turn, chart) for i, turn in enumerate(turns, 1))
    ports, course = (start, end), (chart.seats[start], *points, chart.seats[end])
    crossed = {chart.city_at(*point) for point in along(course)} - {SEA, *ports}
    if crossed:
        raise FormatError(f"{field} crosses city {min(crossed)}: give it a point to steer by")
    return SeaLane(ports, course)


def _check_geography(atoll: Atoll, chart: Chart, lanes: Sequence[SeaLane]) -> None:
    for one, other in chart.borders:
        if other not in atoll.island_of(one).cities:
            raise FormatError(f"cities {one} and {other} touch, but are on different islands")
    for i, ((one, other), _) in enumerate(lanes):
        if other in atoll.island_of(one).cities:
            raise FormatError(f"sea_lanes[{i}] does not leave its island")
    for cities in (*(island.cities for island in atoll.islands), CITIES):
        if cut_off := set(cities) - set(atoll.distances([cities[0]], cities)):
            raise FormatError(f"city {min(cut_off)} cannot be reached from city {cities[0]}")


@lru_cache(maxsize=256)  # each stored game brings its map
def checked(file: MapFile) -> Map:
    """Build the map that a file describes. Raise FormatError if it breaks a rule."""
    chart, islands = Chart(file.chart), _islands(file.islands)
    labels = [_point(f"islands[{i}].label", it.label, chart) for i, it in enumerate(file.islands)]
    lanes = [_sea_lane(f"sea_lanes[{i}]", route, chart) for i, route in enumerate(file.sea_lanes)]
    atoll = Atoll(islands, chart.borders, [lane.ports for lane in lanes])
    _check_geography(atoll, chart, lanes)
    return Map(atoll, chart, tuple(lanes), tuple(labels), file)


def parse(data: bytes) -> Map:
    """Read a map from the bytes of its file. Raise FormatError if it is not valid."""
    return checked(typed_json.parse(data, MapFile, 1))


@cache
def installed(name: str) -> Map:
    """Load one of the maps that come with the game."""
    return parse((Path(__file__).parent / "maps" / f"{name}.json").read_bytes())._replace(name=name)
