"""The map file (docs/banyon.md): islands, sea lanes and a chart, as JSON."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from banyon.chart import COLUMNS, ROWS, SEA, Chart, Point, along, middle
from banyon.rules.atoll import CITIES, Atoll, Island
from formats import json_fields
from formats.format import FormatError
from formats.json_fields import items, number, record

_VERSION = 1


class SeaLane(NamedTuple):
    ports: tuple[int, int]
    course: tuple[Point, ...]  # from the seat of one city to that of the other


class Map(NamedTuple):
    atoll: Atoll
    chart: Chart
    sea_lanes: tuple[SeaLane, ...]
    labels: tuple[Point, ...]  # where each island's bonus is written
    source: str  # as JSON, for the autosave to carry


def _point(field: str, value: object, chart: Chart) -> Point:
    column, row = items(field, value, 2, 2)
    point = middle(
        number(f"{field}[0]", column, 0, COLUMNS - 1), number(f"{field}[1]", row, 0, ROWS - 1)
    )
    if chart.city_at(*point) != SEA:
        raise FormatError(f"{field} is on city {chart.city_at(*point)}, and must be at sea")
    return point


def _islands(values: object, chart: Chart) -> tuple[list[Island], list[Point]]:
    islands, labels, first = [], [], 1
    for i, value in enumerate(items("islands", values, 2, len(CITIES))):
        field = f"islands[{i}]"
        island = record(field, value, "first", "last", "bonus", "label")
        if number(f"{field}.first", island["first"], 1, len(CITIES)) != first:
            raise FormatError(f"{field}.first must be {first}: cities are numbered without a gap")
        last = number(f"{field}.last", island["last"], first, len(CITIES))
        islands.append(
            Island(range(first, last + 1), number(f"{field}.bonus", island["bonus"], 0, 99))
        )
        labels.append(_point(f"{field}.label", island["label"], chart))
        first = last + 1
    if first <= len(CITIES):
        raise FormatError(f"city {first} is on no island")
    return islands, labels


def _sea_lane(field: str, value: object, chart: Chart) -> SeaLane:
    start, *turns, end = items(field, value, 2, 8)
    ports = (
        number(f"{field}[0]", start, 1, len(CITIES)),
        number(f"{field}[{len(turns) + 1}]", end, 1, len(CITIES)),
    )
    points = (_point(f"{field}[{i}]", turn, chart) for i, turn in enumerate(turns, 1))
    course = (chart.seats[ports[0]], *points, chart.seats[ports[1]])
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


@lru_cache(maxsize=4)  # an autosave is parsed several times over
def _checked(source: str) -> Map:
    document = json_fields.versioned(
        json.loads(source), "map", _VERSION, "islands", "sea_lanes", "chart"
    )
    lines = items("chart", document["chart"], 0, 1000)
    if not all(isinstance(line, str) for line in lines):
        raise FormatError("chart is not a list of strings")
    chart = Chart(lines)
    islands, labels = _islands(document["islands"], chart)
    given = enumerate(items("sea_lanes", document["sea_lanes"], 0, 60))
    lanes = tuple(_sea_lane(f"sea_lanes[{i}]", lane, chart) for i, lane in given)
    atoll = Atoll(islands, chart.borders, [lane.ports for lane in lanes])
    _check_geography(atoll, chart, lanes)
    return Map(atoll, chart, lanes, tuple(labels), source)


def from_document(document: Any) -> Map:
    try:
        return _checked(json.dumps(document))
    except RecursionError as error:
        raise FormatError("the map is nested too deeply") from error


def parse(data: bytes) -> Map:
    """Raises FormatError."""
    return from_document(json_fields.load(data))


@cache
def default() -> Map:
    return parse((Path(__file__).parent / "atoll.json").read_bytes())
