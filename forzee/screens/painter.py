"""This module holds the drawing operations that all graphics screens are made of."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from dosgames.ibmpc.canvas import EGA, Canvas, Rect, Sprite
from formats.forzee.art import PALETTE
from forzee import colours as c
from forzee.buttons import Control, Place
from forzee.device import Device
from forzee.lettering import TALL, Text
from forzee.resources import pictures
from forzee.resources.loading import Resources
from forzee.rules.scoring import Box

CORNERS = ((3, 3), (3, 335), (622, 3), (622, 335))


class Painter:
    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self.words = resources.words
        self.device = Device()  # The console keeps it up to date.
        self.canvas = Canvas(EGA, PALETTE)
        self._sprite = cache(lambda number: Sprite.from_rows(resources.pictures(number)))

    def put(self, picture: int, x: int, y: int) -> None:
        self.canvas.put(self._sprite(picture), x, y)

    def write(self, *texts: Text) -> None:
        for text in texts:
            self.resources.lettering.draw(self.canvas, text)

    def box(self, rect: Rect) -> None:
        self.canvas.fill(rect, c.BLACK)
        self.canvas.outline(rect, c.WHITE)

    def bevel(self, rect: Rect) -> None:
        self.canvas.outline(rect, c.WHITE)
        self.canvas.fill(rect._replace(y2=rect.y1), c.BLACK)
        self.canvas.fill(rect._replace(x2=rect.x1), c.BLACK)

    @contextmanager
    def panel(self, rect: Rect) -> Iterator[None]:
        self.canvas.fill(rect, c.GREY)
        with self.canvas.clipped(rect):
            yield

    def screws(self, places: Iterable[tuple[int, int]] = CORNERS) -> None:
        for x, y in places:
            self.put(pictures.SCREW, x, y)

    def lamp(self, picture: int, x: int, y: int, lit: bool) -> None:
        self.put(picture if lit else picture + 1, x, y)

    def knob(self, place: Place, pressed: bool = False) -> None:
        """Draw a button without its label."""
        picture = pictures.NARROW_BUTTON if place.narrow else pictures.WIDE_BUTTON
        self.put(picture + pressed, place.x, place.y)

    def buttons(self, places: Mapping[Control, Place]) -> None:
        for control, place in places.items():
            self.knob(place)
            label = Text(self.words.labels[control], *place.label, 4, c.ORANGE, "CT")
            if not self.resources.is_original:
                size = TALL if isinstance(control, Box) else 5
                label = label._replace(y=label.y - 1, size=size, colour=c.WHITE)
            self.write(label)

    def on_grey(self, colour: int) -> int:
        """Return the ink to use on grey, where the original's red is hard to read."""
        is_faint = colour in (c.RED, c.LIGHT_RED) and not self.resources.is_original
        return c.YELLOW if is_faint else colour

    def led(self, value: int | None, x: int, y: int, digits: int, large: bool = False) -> None:
        """Draw a number display. None leaves it blank, and too large a value shows as all nines."""
        shown = "" if value is None or value < 0 else str(min(value, 10**digits - 1))
        first, pitch = (pictures.LARGE_DIGITS, 18) if large else (pictures.SMALL_DIGITS, 10)
        for i, digit in enumerate(shown.rjust(digits)):
            self.put(first + (pictures.UNLIT if digit == " " else int(digit)), x + pitch * i, y)

    def cursor(self, x: int, y: int) -> None:
        shape = b"".join(self.resources.pictures(pictures.CURSOR))
        mask = b"".join(self.resources.pictures(pictures.CURSOR_MASK))
        behind = self.canvas.get(Rect(x, y, x + 15, y + 15))
        pixels = bytes(b & m | s for b, m, s in zip(behind, mask, shape, strict=True))
        self.canvas.put(Sprite(16, 16, pixels), x, y)
