"""The screen, the speaker, and what the keys and the mouse mean on the screen as it stands."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from banyon import sounds
from banyon.flow.steering import ARROWS, towards
from banyon.progress import USUAL_SPEED, Marker
from banyon.rules.war import HUMAN, War
from banyon.screens import boxes, tally
from banyon.screens.board import Board, Marks
from banyon.screens.boxes import Button, Line, Window
from banyon.screens.colours import BLACK, BLUE, PALETTES
from dosgames.ibmpc.canvas import CGA, Canvas, Rect, Sprite
from dosgames.ibmpc.events import Changed, Click, Key, Move
from dosgames.ibmpc.speaker import TICK
from dosgames.launcher.game import Session

WRONG_KEY = "CHOOSE ONE OF THE RED KEYS"


class By(Enum):
    NUMBER = auto()
    CLICK = auto()
    RIGHT_CLICK = auto()
    MARKER = auto()
    ESC = auto()  # no city after all


class Pick(NamedTuple):
    """The player has chosen a city."""

    city: int
    by: By


Press = str | Pick  # a key is in capitals, and may be that of a clicked button


class Console:
    def __init__(self, session: Session) -> None:
        self.session, self.pc = session, session.pc
        self.pc.screen = self.canvas = Canvas(CGA, PALETTES[session.settings["palette"]])
        self.pc.pointer_visible = True
        self.speed = USUAL_SPEED  # ticks in a unit of pause
        self.backdrop: Sprite | None = None  # the title, or the ending in place of the board
        self.board: Board | None = None
        self.war: War | None = None  # as shown, which may lag behind the game
        self.marks = Marks()
        self.marker: Marker | None = None  # None until an arrow key is pressed
        self.window: Window | None = None
        self.pointing = True  # whether it has been decided who is in turn
        self.before_wait: Callable[[], None] = lambda: None
        self.unread: Press | None = None  # what `read` gives next
        self._buttons: list[Button] = []

    @property
    def has_new_controls(self) -> bool:
        return not self.session.original_controls

    @property
    def _areas(self) -> dict[str, Rect]:
        """Each key on the screen, with the first of its buttons."""
        areas: dict[str, Rect] = {}
        for key, area in self._buttons:
            areas.setdefault(key, area)
        return areas

    def show(self, *lines: Line, side_keys: Sequence[tuple[str, str]] = ()) -> None:
        canvas, war = self.canvas, self.war
        canvas.palette = PALETTES[self.session.settings["palette"]]
        if self.backdrop is not None:
            canvas.put(self.backdrop, 0, 0)
        elif self.board is not None and war is not None:
            self.board.draw(canvas, war, self.marks)
        if war is None:
            buttons = boxes.message(canvas, boxes.WIDE_BOX, lines, BLUE)
        else:
            pointer = war.turn if self.pointing else None
            canvas.fill(boxes.WIDE_BOX, BLACK)
            buttons = boxes.message(canvas, boxes.MESSAGE_BOX, lines, pointer or BLUE)
            buttons += tally.draw(canvas, war, pointer, side_keys)
        if self.window is not None:
            buttons += boxes.window(canvas, self.window)
        self._buttons = buttons

    def play(self, cue: sounds.Cue) -> None:
        if self.session.sound:
            self.pc.speaker.play(cue)

    async def rest(self, seconds: float) -> None:
        self.before_wait()
        await self.pc.pause(seconds)

    async def pause(self, units: float) -> None:
        """For as long as the speed says."""
        await self.rest(units * self.speed * TICK)

    async def read(self, right_picks: bool = False) -> Press | None:
        """None if settings have changed, so that the screen needs drawing. The sea is city 0."""
        if (unread := self.unread) is not None:
            self.unread = None
            return unread
        self.before_wait()
        while isinstance(event := await self.pc.input(), Move):
            pass
        if isinstance(event, Changed):
            return None
        if not isinstance(event, Click):
            return event.upper()
        self.marker = None
        city = (self.board and self.board.city_at(event.x, event.y)) or 0
        if event.button == "right" and right_picks and city:
            return Pick(city, By.RIGHT_CLICK)
        if event.button != "left":
            return Key.ESC
        keys = (key for key, area in self._buttons if area.holds(event.x, event.y))
        return next(keys, Pick(city, By.CLICK))

    async def steer(
        self, on_map: bool = False, first: str = "", right_picks: bool = False
    ) -> Press | None:
        """Like `read`, but the arrows move the marker, which gives None, and Enter presses it.

        `on_map` lets the marker go to cities. Otherwise it starts at the button `first`.
        """
        if not self.has_new_controls:
            return await self.read()
        spots: dict[int | str, Rect] = dict(self._areas.items())
        if on_map and self.board is not None:
            spots.update(self.board.seats.items())
        spot = self._draw_marker(on_map, first)
        press = await self.read(right_picks)
        if self.marker is None or spot is None:
            if press not in ARROWS:
                return press
            self.marker = Marker(self.strongest_city())
            return None
        if press in ARROWS:
            self.point_at(towards(spots, spot, str(press)))
            return None
        if press is not None and on_map:  # a typed number must not lose its Enter to the marker
            self.marker = None if str(press).isdecimal() else Marker(self.marker.city)
        if press == Key.ENTER:
            return spot if isinstance(spot, str) else Pick(spot, By.MARKER)
        return press

    def point_at(self, spot: int | str) -> None:
        """Move the marker to a city or a button, if it is in use."""
        if self.marker is not None:
            self.marker = Marker(spot) if isinstance(spot, int) else Marker(self.marker.city, spot)

    def strongest_city(self) -> int:
        if (war := self.war) is None:
            return 1
        return max(war.cities(HUMAN), key=war.strength, default=1)

    def _draw_marker(self, on_map: bool, first: str) -> int | str | None:
        """Gives the city or the button where it is."""
        if self.marker is None:
            return None
        if on_map and self.board is not None and self.marker.button not in self._areas:
            self.board.draw_marker(self.canvas, self.marker.city)
            return self.marker.city
        key = next(k for k in (self.marker.button, first, *self._areas) if k in self._areas)
        boxes.highlight(self.canvas, self._areas[key])
        return key

    async def any_key(self, *lines: Line) -> None:
        self.show(*lines)
        while await self.read() is None:
            self.show(*lines)

    async def choose(
        self, lines: Sequence[Line], escape: str = "", first: str = "", redraws: bool = False
    ) -> str:
        """The key of one of the buttons on the screen. Esc stands for `escape`.

        A caller that `redraws` gets "" when a setting has changed, which it may be showing.
        """
        complaint = ""
        while True:
            self.show(*boxes.with_complaint(lines, complaint))
            settings = self.session.playing_with()
            key, complaint = await self.steer(first=first), ""
            if redraws and self.session.playing_with() != settings:
                return ""
            if isinstance(key, str) and key in self._areas:
                return key
            if key == Key.ESC and escape:
                return escape
            if key == Key.ENTER and self.has_new_controls:
                self.marker = Marker(self.strongest_city())
            elif key is not None:
                complaint = self.wrong_key(key)

    def wrong_key(self, press: Press) -> str:
        """Sound the complaint, and give its words."""
        if press != Key.ESC:
            self.play(sounds.BUZZ)
        return WRONG_KEY
