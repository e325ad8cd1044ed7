"""This module turns a chart's square tiles into coasts, borders and sea.

Each pixel gets a code, so that colouring the board for its owners is one table look-up. Whole
pictures are worked on at once, as integers with a byte for each pixel: a loop would take too long.
"""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, product

from banyon.chart import COLUMNS, ROWS, SEA, TILE, Chart, along
from banyon.map_file import Map
from banyon.screens.colours import BLACK, BLUE, WHITE

WIDTH, HEIGHT = COLUMNS * TILE, ROWS * TILE
STRIPE = 64  # added to a city's number on the pixels that go dark while it is hatched
DOT = 128  # or on those that are dark while the Hilites hold it
FIXED = 192  # added to a colour that no owner changes

_MARGIN = 8  # of sea to the right of each row, so that nothing spreads from one row to the next
_STRIDE = WIDTH + _MARGIN
_SIZE = _STRIDE * HEIGHT
_DOWN = 8 * _STRIDE
_ALL = (1 << 8 * _SIZE) - 1
_WOBBLE = tuple(map(int, "11122211100011222111100001112211000111122222111001"))  # any uneven run
_WAVES = [
    row.ljust(38, ".")
    for wave in ("", "." * 19)
    for row in (f"{wave}.##..#", f"{wave}#..##.", *[""] * 9)
]
_SHORTEST_LANE = 19  # pixels, which make five dashes
_NONZERO = b"\0" + b"\xff" * 255


@cache
def _tile(own: int, left: int, right: int, above: int, below: int) -> tuple[bytes, ...]:
    """Give a tile's pixels. A corner between two like neighbours is cut off to make a slope."""
    pixels = [bytearray([own] * TILE) for _ in range(TILE)]
    for beside, columns in ((left, (0, 1)), (right, (3, 2))):
        for over, rows in ((above, (0, 1)), (below, (3, 2))):
            if beside == over != own:
                for x, y in ((0, 0), (0, 1), (1, 0)):
                    pixels[rows[y]][columns[x]] = beside
    return tuple(map(bytes, pixels))


def _smoothed(chart: Chart) -> Iterator[bytes]:
    rows = [bytes(COLUMNS), *chart.rows, bytes(COLUMNS)]
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        tiles = map(_tile, row, b"\0" + row, row[1:] + b"\0", above, below)
        yield from map(b"".join, zip(*tiles, strict=True))


def grids(chart: Chart) -> bytes:
    """Give the city at each pixel. Rows and columns slip a little, so no line looks ruled."""
    slips = zip(_smoothed(chart), cycle(_WOBBLE))
    rows = ((b"\0" + row)[by:].ljust(_STRIDE, b"\0") for row, by in slips)
    padded = b"".join([bytes(_STRIDE), *rows, bytes(_STRIDE)])
    pixels = bytearray(_SIZE)
    for x in range(WIDTH):
        top = _WOBBLE[x * 2 // 3 % len(_WOBBLE)] * _STRIDE
        pixels[x::_STRIDE] = padded[top + x : top + _SIZE : _STRIDE]
    return bytes(pixels)


def _where(values: int) -> int:
    """Make a mask of the pixels that are not 0."""
    return int.from_bytes(values.to_bytes(_SIZE).translate(_NONZERO))


def _grown(mask: int) -> int:
    """Widen a mask by one pixel to the left, to the right, up and down."""
    return (mask | mask << 8 | mask >> 8 | mask << _DOWN | mask >> _DOWN) & _ALL


def _pattern(*rows: str) -> int:
    """Make a mask by repeating a small pattern, in which "#" is set, over the whole picture."""
    marks = bytes.maketrans(b"#.", b"\xff\0")
    block = "".join((row * _STRIDE)[:_STRIDE] for row in rows).encode().translate(marks)
    return int.from_bytes((block * (HEIGHT // len(rows) + 1))[:_SIZE])


def _filled(mask: int, code: int) -> int:
    """Make a picture that has the code wherever the mask is set."""
    return mask & int.from_bytes(bytes([code]) * _SIZE)


def _clearings(chart: Chart) -> int:
    """Make a mask around each city's armies, where no hatching may come near the digits."""
    seeds = bytearray(_SIZE)
    for x, y in chart.seats.values():
        for row in range(y + 1, y + 8):
            seeds[row * _STRIDE + x - 7 : row * _STRIDE + x + 7] = b"\xff" * 14
    return _grown(_grown(int.from_bytes(seeds)))


def _draw_lanes(pixels: bytearray, cities: bytes, board: Map) -> None:
    for lane in board.sea_lanes:
        course = (y * _STRIDE + x for x, y in along(lane.course))
        afloat = [at for at in course if cities[at] == SEA]
        for at in afloat:
            for near in (at + dx + dy for dx in (-1, 0, 1) for dy in (-_STRIDE, 0, _STRIDE)):
                if 0 <= near < _SIZE and cities[near] == SEA:
                    pixels[near] = FIXED + BLACK
        for i, at in enumerate(afloat):
            pixels[at] = FIXED + (WHITE if i % 4 < 3 or i + 2 >= len(afloat) else BLACK)


def with_inlets(picture: bytes, board: Map, cities: bytes) -> bytes:
    """Lengthen the lanes that are too short to see, by an inlet in the coast at either end."""
    pixels = bytearray(picture)
    for lane in board.sea_lanes:
        course = list(along(lane.course))
        afloat = [i for i, (x, y) in enumerate(course) if cities[y * _STRIDE + x] == SEA]
        if not 0 < len(afloat) < _SHORTEST_LANE:
            continue
        start = max(0, afloat[0] - (_SHORTEST_LANE - len(afloat)) // 2)
        stretch = course[start : max(start + _SHORTEST_LANE, afloat[-1] + 1)]
        for (x, y), dx, dy in product(stretch, range(-2, 3), range(-2, 3)):
            if abs(dx * dy) < 4 and 0 <= x + dx < WIDTH and 0 <= y + dy < HEIGHT:
                pixels[(y + dy) * WIDTH + x + dx] = FIXED + BLACK
        for i, (x, y) in enumerate(stretch):
            pixels[y * WIDTH + x] = FIXED + (WHITE if i % 4 < 3 else BLACK)
    return bytes(pixels)


def codes(board: Map, cities: bytes) -> bytes:
    """Give each pixel's code: a city's number, that plus STRIPE or DOT, or FIXED plus a colour."""
    numbers = int.from_bytes(cities)
    land = _where(numbers)
    borders = _where(
        (numbers ^ numbers >> 8) & land >> 8 | (numbers ^ numbers >> _DOWN) & land >> _DOWN
    )
    inland = land & ~borders
    shore = _grown(land | land >> _DOWN)
    surf = _grown(shore)
    shallows = _grown(_grown(_grown(surf)))
    water = (surf ^ shore) & _pattern("#.", ".#") | (_ALL ^ shallows) & _pattern(*_WAVES)
    open_land = inland & ~_clearings(board.chart)
    stripes = open_land & _pattern("#...", "...#", "..#.", ".#..")
    dots = open_land & ~_grown(_ALL ^ inland) & _pattern(".#..", "....", "...#", "....")
    picture = (
        numbers & inland
        | _filled(stripes, STRIPE)
        | _filled(dots, DOT)
        | _filled(_ALL ^ inland, FIXED)
        | _filled(water, BLUE)
    )
    pixels = bytearray(picture.to_bytes(_SIZE))
    _draw_lanes(pixels, cities, board)
    return b"".join(pixels[at : at + WIDTH] for at in range(0, _SIZE, _STRIDE))
