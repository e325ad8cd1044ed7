"""A map's chart is the board as tiles, each of which is sea or part of a city."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from banyon.rules.atoll import CITIES, Link
from formats.format import FormatError

COLUMNS, ROWS = 80, 40
TILE = 4  # pixels across and down
SEA = 0
MARKS = ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"  # for the sea, city 1, city 2 and so on
ROOM = (6, 5)  # tiles that a city's number and armies take
_STRIDE = COLUMNS + 1  # a column of sea keeps the end of a row from touching the next one's start

Point = tuple[int, int]  # in pixels


def _named(city: int) -> str:
    return f"city {city}" if city < 10 else f"city {city} ({MARKS[city]})"


def _place(at: int) -> str:
    return f"column {at % _STRIDE}, row {at // _STRIDE}"


def middle(column: int, row: int) -> Point:
    return column * TILE + TILE // 2, row * TILE + TILE // 2


def along(course: Sequence[Point]) -> Iterator[Point]:
    """Yield every pixel of a line through these points."""
    for (x1, y1), (x2, y2) in pairwise(course):
        length = max(abs(x2 - x1), abs(y2 - y1))
        for i in range(length):
            yield x1 + round((x2 - x1) * i / length), y1 + round((y2 - y1) * i / length)


def _central(corners: list[tuple[int, int]]) -> Point:
    """Find the middle of the most central room, given each one's top left (row, column)."""
    rows, columns = zip(*corners, strict=True)
    down, across = sum(rows) / len(rows), sum(columns) / len(columns)
    row, column = min(corners, key=lambda at: (at[0] - down) ** 2 + (at[1] - across) ** 2)
    if (row, int(across)) not in corners or (row, int(across) + 1) not in corners:
        across = column
    return round((across + ROOM[0] / 2) * TILE), round((row + ROOM[1] / 2) * TILE)


class Chart:
    """Borders are read off the tiles, so the picture and the rules cannot disagree."""

    def __init__(self, lines: Sequence[str]) -> None:
        """Read the chart's rows. Raise FormatError for a chart that a player could misread."""
        if len(lines) != ROWS:
            raise FormatError(f"the chart has {len(lines)} rows, and must have {ROWS}")
        for row, line in enumerate(lines):
            if len(line) != COLUMNS:
                raise FormatError(f"chart row {row} has {len(line)} columns, not {COLUMNS}")
            if strange := line.lstrip(MARKS):
                raise FormatError(f"chart row {row} has {strange[0]!a}; use '.', 1-9 and A-Z")
        numbers = bytes.maketrans(MARKS.encode(), bytes(range(len(MARKS))))
        self.rows = [line.encode().translate(numbers) for line in lines]
        self._tiles = bytes([SEA]).join(self.rows)
        self.seats = {city: self._seat(city) for city in CITIES}  # where its numbers are centred
        self.borders = self._borders()

    def city_at(self, x: int, y: int) -> int:
        return self.rows[y // TILE][x // TILE]

    def _seat(self, city: int) -> Point:
        """Check that the city is one piece, and find where its numbers should be centred."""
        digits = bytes(b"01"[value == city] for value in range(len(MARKS))).ljust(256)
        grid = int(self._tiles.translate(digits)[::-1], 2)  # a bit for each tile
        if not grid:
            raise FormatError(f"{_named(city)} is not on the chart")
        reached, before = grid & -grid, 0
        while reached != before:
            before = reached
            reached |= grid & (before << 1 | before >> 1 | before << _STRIDE | before >> _STRIDE)
        if reached != grid:
            apart = (grid ^ reached).bit_length() - 1
            raise FormatError(f"{_named(city)} is in pieces: see {_place(apart)}")
        for step in [1] * (ROOM[0] - 1) + [_STRIDE] * (ROOM[1] - 1):
            grid &= grid >> step
        corners = []
        while grid:
            corners.append(divmod(at := grid.bit_length() - 1, _STRIDE))
            grid ^= 1 << at
        if not corners:
            raise FormatError(f"{_named(city)} has no room of {ROOM[0]} x {ROOM[1]} tiles")
        return _central(corners)

    def _contacts(self, *offsets: int) -> Counter[Link]:
        """Count, for each pair of cities, how often their tiles lie these offsets apart."""
        return Counter(
            (min(one, other), max(one, other))
            for offset in offsets
            for one, other in zip(self._tiles, self._tiles[offset:], strict=False)
            if one != other and one and other
        )

    def _borders(self) -> list[Link]:
        """List the pairs of cities that share a border, and refuse any that barely touch."""
        sides = self._contacts(1, _STRIDE)
        for link in sides + self._contacts(_STRIDE - 1, _STRIDE + 1):
            if sides[link] < 2:
                one, other = map(_named, link)
                raise FormatError(
                    f"{one} and {other} barely touch: join them by 2 tiles, or part them"
                )
        return sorted(sides)
