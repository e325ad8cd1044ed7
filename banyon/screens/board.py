"""The board draws the map with its owners and armies, and what is pointed out on it."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from banyon.chart import SEA, along
from banyon.map_file import Map
from banyon.rules.atoll import CITIES, Link
from banyon.rules.war import Army, War
from banyon.screens import bonuses, fonts, terrain
from banyon.screens.colours import BLACK, WHITE, ink_on
from dosgames.ibmpc.canvas import Canvas, Rect, Sprite

AREA = Rect(0, 0, terrain.WIDTH - 1, terrain.HEIGHT - 1)
_CENTRE_BOX = ("      ", " .....", " .###.", " .###.", " .###.", " .....", "      ")
_CORNER = ("........", ".######.", ".######.", ".##.....", ".##.    ", ".##.    ", "....    ")


class Marks(NamedTuple):
    """Marks point out cities on the board, by hatching, tags and an arrow."""

    hatched: Collection[int] = ()
    tags: Mapping[int, str] = {}  # a word in place of a city's number: both do not fit
    arrow: Link | None = None


def _boxed(lines: list[str]) -> list[str]:
    """Put a border of one background pixel around these rows of pixels."""
    edge = "." * (len(lines[0]) + 2)
    return [edge, *(f".{line}." for line in lines), edge]


@lru_cache(maxsize=512)
def _plate(text: str, is_centre: bool = False) -> Sprite:
    """Draw text on a black plate, with a small box beside it for a production centre."""
    lines = [f".{line}." for line in _boxed(fonts.rows(text, fonts.SMALL))]
    if is_centre:
        lines = [line + box for line, box in zip(lines, _CENTRE_BOX, strict=True)]
    return fonts.sprite(lines, WHITE, BLACK)


@lru_cache(maxsize=512)
def _tag(text: str) -> Sprite:
    """Draw a tag black on white, so that it is not taken for a city's number."""
    inverse = str.maketrans("#.", ".#")
    lines = [f".{line}.".translate(inverse) for line in _boxed(fonts.rows(text, fonts.SMALL))]
    return fonts.sprite(_boxed(lines), WHITE, BLACK)


@cache
def _bonus(armies: int) -> Sprite:
    """Draw a bonus in a frame, which shows where the plate ends when it lies on a coast."""
    inside = [f"#{line}#" for line in _boxed(fonts.rows(f"+{armies}", fonts.SMALL))]
    edge = "#" * len(inside[0])
    return fonts.sprite(_boxed([edge, *inside, edge]), WHITE, BLACK)


@lru_cache(maxsize=512)
def _count(armies: int, owner: Army, ink: int) -> Sprite:
    """Draw a city's number of armies on its owner's colour."""
    lines = fonts.rows(str(armies), fonts.BOLD if armies < 1000 else fonts.NARROW)
    return fonts.sprite(_boxed(lines), ink, owner)


@cache
def _marker() -> Sprite:
    """Draw the marker's four corners, white in black so that they show on any colour."""
    top = [row + " " * 14 + row[::-1] for row in _CORNER]
    return fonts.sprite([*top, *[" " * len(top[0])] * 10, *top[::-1]], WHITE, BLACK)


@cache
def _arrowhead(dx: int, dy: int) -> Sprite:
    cos, sin = dx / math.hypot(dx, dy), dy / math.hypot(dx, dy)

    def pixel(x: int, y: int) -> str:
        ahead, aside = x * cos + y * sin, abs(y * cos - x * sin)
        depth = min(ahead + 2.6, 0.55 * (4.6 - ahead) - 0.83 * aside)  # inside the triangle
        return "#" if depth >= 0 else "." if depth > -1.4 else " "

    span = range(-8, 9)
    return fonts.sprite(["".join(pixel(x, y) for x in span) for y in span], WHITE, BLACK)


def _centre(canvas: Canvas, sprite: Sprite, x: int, y: int) -> None:
    canvas.put(sprite, x - sprite.width // 2, y - sprite.height // 2)


class Board:
    def __init__(self, board_map: Map, grids: bytes) -> None:
        """Prepare a map for drawing. `grids` is what `terrain.grids` gives for its chart."""
        self.map = board_map
        self._codes = terrain.codes(board_map, grids)
        self._picture = self._codes
        if board_map.name == "random":  # No author has seen to it that its lanes can be seen.
            self._picture = terrain.with_inlets(self._codes, board_map, grids)
        self._bonus_places = bonuses.places(board_map)
        self.seats = {
            city: Rect(x - 8, y - 7, x + 8, y + 7) for city, (x, y) in board_map.chart.seats.items()
        }

    def city_at(self, x: int, y: int) -> int | None:
        if not AREA.holds(x, y):
            return None
        code = self._codes[y * AREA.width + x]
        city = code % terrain.STRIPE if code < terrain.FIXED else self.map.chart.city_at(x, y)
        return None if city == SEA else city

    def paint(self, canvas: Canvas, owners: Sequence[Army], marks: Marks) -> None:
        """Paint the land and its bonuses. Dots tell white from light blue where colours do not."""
        dotted = {city for city in CITIES if owners[city - 1] == WHITE}.difference(marks.hatched)
        bands = (
            bytes([BLACK, *(BLACK if city in dark else owners[city - 1] for city in CITIES)])
            for dark in ((), marks.hatched, dotted)
        )
        colours = b"".join(band.ljust(terrain.STRIPE, b"\0") for band in (*bands, bytes(range(4))))
        canvas.put(Sprite(AREA.width, AREA.height, self._picture.translate(colours)), 0, 0)
        for island, place in zip(self.map.atoll.islands, self._bonus_places, strict=True):
            _centre(canvas, _bonus(island.bonus), *place)

    def draw(self, canvas: Canvas, war: War, marks: Marks) -> None:
        self.paint(canvas, war.owners, marks)
        if marks.arrow:
            self._draw_arrow(canvas, *marks.arrow)
        for city, (x, y) in self.map.chart.seats.items():
            tag = marks.tags.get(city)
            plate = _tag(tag) if tag else _plate(str(city), city in war.centres)
            canvas.put(plate, x - plate.width // 2, y - plate.height)
            ink = ink_on(war.owner(city), canvas.palette)
            _centre(canvas, _count(war.strength(city), war.owner(city), ink), x, y + 4)

    def draw_marker(self, canvas: Canvas, city: int) -> None:
        x, y = self.map.chart.seats[city]
        _centre(canvas, _marker(), x, y + 1)

    def _draw_arrow(self, canvas: Canvas, source: int, target: int) -> None:
        """Draw an arrow halfway between two cities, along their sea lane if they have one."""
        courses = {lane.ports: lane.course for lane in self.map.sea_lanes}
        courses |= {(end, start): course[::-1] for (start, end), course in courses.items()}
        seats = self.map.chart.seats
        points = list(along(courses.get((source, target), (seats[source], seats[target]))))
        (x1, y1), (x2, y2) = (points[len(points) // 2 + step] for step in (-5, 5))
        if (x1, y1) != (x2, y2):  # a lane may turn right round
            _centre(canvas, _arrowhead(x2 - x1, y2 - y1), (x1 + x2) // 2, (y1 + y2) // 2)


@lru_cache(maxsize=1)
def preview(canvas: Canvas, board_map: Map) -> Sprite:
    """Draw a map that nobody holds yet, for the player to choose."""
    owners = [Army(n % 3 + 1) for n, i in enumerate(board_map.atoll.islands) for _ in i.cities]
    Board(board_map, terrain.grids(board_map.chart)).paint(canvas, owners, Marks())
    return Sprite(AREA.width, AREA.height, canvas.get(AREA))
