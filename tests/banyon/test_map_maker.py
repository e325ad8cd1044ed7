"""Maps by chance. The benchmark tries 1,000 seeds."""

from hashlib import sha256
from itertools import combinations, groupby, product
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banyon import map_file, map_maker
from banyon.chart import COLUMNS, ROWS, SEA, along
from banyon.rules.war import Army
from banyon.screens import bonuses, terrain
from banyon.screens.board import Board, Marks
from banyon.screens.colours import PALETTES, WHITE
from dosgames.ibmpc.canvas import CGA, Canvas
from formats import typed_json


@settings(max_examples=8)
@given(st.integers())
def test_any_seed_gives_a_map_that_a_file_could_hold(seed):
    made = map_file.parse(typed_json.build(map_maker.make(seed).source))
    ports = [port for lane in made.sea_lanes for port in lane.ports]
    islands = sorted(
        (len(cities) + sum(map(ports.count, cities)), bonus) for cities, bonus in made.atoll.islands
    )
    assert [bonus for _, bonus in islands] == [1, 2, 3, 3, 4, 4, 6, 7]
    afloat = (
        {(x // 2, y // 2) for x, y in along(lane.course) if made.chart.city_at(x, y) == SEA}
        for lane in made.sea_lanes
    )
    assert all(one.isdisjoint(other) for one, other in combinations(afloat, 2))


def test_maps_differ_in_who_borders_whom():
    assert len({str(map_maker.make(seed).atoll.neighbours) for seed in range(6)}) == 6


def test_a_seed_gives_the_same_map_on_every_machine():
    assert (
        sha256(typed_json.build(map_maker.make(1990).source)).hexdigest()[:16] == "fd0dcb4522397778"
    )


@pytest.mark.parametrize("which", ["atoll", "reef", 15, 27, 83])
def test_a_bonus_stands_nearest_to_its_own_island(which):
    made = map_maker.make(which) if isinstance(which, int) else map_file.installed(which)
    land = {(x, y): made.chart.rows[y][x] for x, y in product(range(COLUMNS), range(ROWS))}
    for island in made.source.islands:
        nearest = min(filter(land.get, land), key=lambda tile: dist(tile, island.label))
        assert island.first <= land[nearest] <= island.last


@pytest.mark.parametrize(
    ("seed", "digest"),
    [
        (0, "6ebbec7d30c89b50"),
        (15, "1b337f6bc2b33004"),
        (54383, "04ae08a34c8f2927"),
        (54387, "065fe9858d75a2ea"),
        (54389, "46e6d82805bb60e0"),
    ],
)
def test_a_number_keeps_the_cities_and_neighbours_of_release_1_2(seed, digest):
    atoll = map_maker.make(seed).atoll
    assert sha256(repr((atoll.islands, atoll.neighbours)).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("seed", [54383, 54387, 54389])
def test_a_bonus_lies_on_the_coast_of_its_own_island_and_of_no_other(seed):
    made = map_maker.make(seed)
    for island, (x, y) in zip(made.atoll.islands, bonuses.places(made), strict=True):
        plate = product(range(x - 8, x + 9), range(y - 5, y + 6))
        under = {made.chart.city_at(*pixel) for pixel in plate} - {SEA}
        assert under
        assert under <= set(island.cities)


@pytest.mark.parametrize("seed", [54383, 54387, 54389])
def test_every_lane_shows_at_least_five_dashes(seed):
    made, canvas = map_maker.make(seed), Canvas(CGA, PALETTES["cga"])
    Board(made, terrain.grids(made.chart)).paint(canvas, [Army.TABORS] * 35, Marks())
    pixels = canvas.frame().pixels
    for lane in made.sea_lanes:
        colours = groupby(pixels[y * 320 + x] for x, y in along(lane.course))
        assert [colour for colour, _ in colours].count(WHITE) >= 5
