"""The atoll with its owners and armies."""

from collections.abc import Collection
from functools import cache, lru_cache

from banyon.chart import SEA
from banyon.map_file import Map
from banyon.rules.atoll import CITIES
from banyon.rules.war import Army, War
from banyon.screens import digits, terrain
from banyon.screens.colours import BLACK, BLUE, WHITE
from dosgames.ibmpc.canvas import Canvas, Rect, Sprite

AREA = Rect(0, 0, terrain.WIDTH - 1, terrain.HEIGHT - 1)
_CENTRE_BOX = ("      ", " .....", " .###.", " .###.", " .###.", " .....", "      ")


def _boxed(lines: list[str]) -> list[str]:
    edge = "." * (len(lines[0]) + 2)
    return [edge, *(f".{line}." for line in lines), edge]


@cache
def _plate(city: int, is_centre: bool) -> Sprite:
    lines = [f".{line}." for line in _boxed(digits.rows(str(city), digits.SMALL))]
    if is_centre:
        lines = [line + box for line, box in zip(lines, _CENTRE_BOX, strict=True)]
    return digits.sprite(lines, WHITE, BLACK)


@lru_cache(maxsize=512)
def _count(armies: int, owner: Army) -> Sprite:
    lines = digits.rows(str(armies), digits.BOLD if armies < 1000 else digits.NARROW)
    return digits.sprite(_boxed(lines), WHITE if owner == BLUE else BLACK, owner)


@cache
def _bonus(bonus: int) -> Sprite:
    return digits.sprite(_boxed(_boxed(digits.rows(f"+{bonus}", digits.SMALL))), WHITE, BLACK)


class Board:
    def __init__(self, board_map: Map, grids: bytes) -> None:
        """`grids` is terrain.grids of the map's chart."""
        self.map = board_map
        self._codes = terrain.codes(board_map, grids)

    def city_at(self, x: int, y: int) -> int | None:
        if not AREA.holds(x, y):
            return None
        code = self._codes[y * AREA.width + x]
        city = code % terrain.STRIPE if code < terrain.FIXED else self.map.chart.city_at(x, y)
        return None if city == SEA else city

    def draw(self, canvas: Canvas, war: War, marked: Collection[int] = ()) -> None:
        stripes = (BLACK if city in marked else war.owner(city) for city in CITIES)
        parts = (bytes([BLACK, *war.owners]), bytes([BLACK, *stripes]), bytes(range(4)), b"")
        colours = b"".join(part.ljust(terrain.STRIPE, b"\0") for part in parts)
        canvas.put(Sprite(AREA.width, AREA.height, self._codes.translate(colours)), 0, 0)
        for island, (x, y) in zip(war.atoll.islands, self.map.labels, strict=True):
            label = _bonus(island.bonus)
            canvas.put(label, x - label.width // 2, y - label.height // 2)
        for city, (x, y) in self.map.chart.seats.items():
            plate = _plate(city, city in war.centres)
            count = _count(war.strength(city), war.owner(city))
            canvas.put(plate, x - plate.width // 2, y - 7)
            canvas.put(count, x - count.width // 2, y)
