"""This module finds where each island's bonus is written."""

from collections.abc import Iterator
from itertools import product

from banyon.chart import COLUMNS, ROWS, SEA, TILE, Point, along, middle
from banyon.map_file import Map

Tile = tuple[int, int]

_LEAST_LAND, _BEST_LAND = 2, 4  # of the 15 tiles under a plate and at its edge


def _around(column: int, row: int, across: int, down: int) -> Iterator[Tile]:
    return product(range(column - across, column + across + 1), range(row - down, row + down + 1))


def _in_use(board: Map) -> set[Tile]:
    """Give the tiles that a plate must leave free: the lanes and the cities' numbers."""
    tiles = {(x // TILE, y // TILE) for lane in board.sea_lanes for x, y in along(lane.course)}
    for x, y in board.chart.seats.values():
        tiles.update(((x + u) // TILE, (y + v) // TILE) for u, v in _around(0, 0, 9, 6))
    return tiles


def places(board: Map) -> list[Point]:
    """Give the middle of each island's plate.

    The author of a map has chosen those places. On a map by chance the islands lie too close for a
    figure in open water, so there each plate overlaps the coast of its own island.
    """
    if board.name != "random":
        return list(board.labels)
    rows, in_use, found = board.chart.rows, _in_use(board), []
    land = {(x, y): city for y, row in enumerate(rows) for x, city in enumerate(row) if city}
    for island, label in zip(board.atoll.islands, board.labels, strict=True):
        own = {tile for tile, city in land.items() if city in island.cities}
        foreign = land.keys() - own
        ranked = []
        for x, y in {near for tile in own for near in _around(*tile, 1, 1)}:
            if not (1 < x < COLUMNS - 2 and 0 < y < ROWS - 1) or rows[y][x] != SEA:
                continue
            plate = set(_around(x, y, 2, 1))
            if len(plate & own) >= _LEAST_LAND and plate.isdisjoint(in_use):
                crowding = len(foreign.intersection(_around(x, y, 4, 3)))
                ranked.append((crowding, abs(len(plate & own) - _BEST_LAND), y, x))
        if ranked:
            *_, y, x = min(ranked)
            in_use.update(_around(x, y, 3, 2))
            found.append(middle(x, y))
        else:
            found.append(label)
    return found
