"""The screen and the speaker, and asking: here keys and clicks become commands."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from banyon import sounds
from banyon.controls import MARKER, SEA_CLICK, WHEEL_DOWN, WHEEL_UP, Ask, Controls, Do, controls
from banyon.flow.steering import towards
from banyon.progress import Hand, Marker, Progress
from banyon.rules.war import HUMAN
from banyon.screens import boxes, tally
from banyon.screens.board import Board
from banyon.screens.boxes import Button
from banyon.screens.colours import BLACK, BLUE, PALETTES
from banyon.screens.films import Still
from banyon.screens.scenes import Scene
from banyon.shelf import Shelf
from dosgames.contract.given import Settings
from dosgames.contract.keys import CLICK, RIGHT_CLICK
from dosgames.ibmpc.canvas import CGA, Canvas, Rect, Sprite
from dosgames.ibmpc.events import Changed, Click, Hover, Input, Key, Move, Wheel
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.speaker import TICK

WRONG_KEY = "CHOOSE ONE OF THE RED KEYS"
_WHEELED = (Do.MORE, Do.LESS, Do.NEXT, Do.PREVIOUS)


class Said(NamedTuple):
    do: Do
    key: str = ""  # in capitals; it may be that of a clicked button
    city: int = 0


class Console:
    def __init__(self, pc: PC, settings: Settings, shelf: Shelf) -> None:
        self.pc, self.settings, self.shelf = pc, settings, shelf
        pc.screen = self.canvas = Canvas(CGA, PALETTES[settings["palette"]])
        pc.pointer_visible, pc.target_at = True, self._target_at
        self.game: Progress | None = None  # on the table
        self.hand = Hand()  # the game's, while there is one
        self.board: Board | None = None
        self.backdrop: Sprite | None = None  # in the place of the board
        self.is_skipping = False  # until the next question
        self.handed_on: Said | None = None  # the next question hears it first
        self._hovered = 0  # the city under the mouse
        self._buttons: list[Button] = []
        self._marker_shown: Marker | None = None  # a click has already taken the hand's away

    @property
    def controls(self) -> Controls:
        return controls(self.settings.scheme)

    def offers(self, ask: Ask, do: Do) -> bool:
        return self.controls.tables[ask].offers(do)

    def show(self, scene: Scene, ask: Ask = Ask.ANY_KEY) -> None:
        """Only those buttons are drawn that the question's table has."""
        canvas, game, command = self.canvas, self.game, self.controls.tables[ask].command
        canvas.palette = PALETTES[self.settings["palette"]]
        if self.backdrop is not None:
            canvas.put(self.backdrop, 0, 0)
        elif self.board and game:
            self.board.draw(canvas, scene.war or game.war, scene.marks)
        lines = [boxes.offered(line, command) for line in scene.lines]
        if game is None:
            self._buttons = boxes.message(canvas, boxes.WIDE_BOX, lines, BLUE) if lines else []
        else:
            war = scene.war or game.war
            pointer = war.turn if scene.war or not game.lots else None
            canvas.fill(boxes.WIDE_BOX, BLACK)
            self._buttons = boxes.message(canvas, boxes.MESSAGE_BOX, lines, pointer or BLUE)
            self._buttons += tally.draw(canvas, war, pointer, command)
        if scene.window is not None:
            self._buttons += boxes.window(canvas, scene.window, command)

    def play(self, cue: sounds.Cue) -> None:
        if cue and self.settings.is_on("sound") and not self.is_skipping:
            self.pc.speaker.play(cue)

    def keep(self) -> None:
        """Before each wait: so once for a key, and as the screen shows it."""
        if (game := self.game) and not game.is_over:
            if game.war.turn in game.people:  # the computer's turn must come out the same again
                game.opponent = self.settings["opponent"]
            self.shelf.games.keep(game)

    def put_down(self, game: Progress) -> Progress:
        """The game as it is to be found again, with the option board closed."""
        return replace(game, aside="", hand=replace(game.hand, marker=self._marker_shown))

    async def pause(self, scene: Scene, units: float) -> None:
        """For as long as the speed says, or with no units for a tick."""
        self.show(scene)
        self.keep()
        await self.pc.pause((units * self.hand.speed or 1) * TICK)

    async def watch(self, film: Iterable[Still]) -> None:
        """A key may skip it, and all that follows until the next question."""
        for scene, units, cue in film:
            self.play(cue)
            if not self.offers(Ask.WATCH, Do.BACK):
                await self.pause(scene, units)
            elif not self.is_skipping and (said := await self.poll(Ask.WATCH, scene, units)):
                self.is_skipping, self.handed_on = True, said if said.do is Do.HAND_ON else None

    async def poll(self, ask: Ask, scene: Scene, units: float) -> Said | None:
        self.show(scene, ask)
        self.keep()
        self.pc.follows_mouse = False
        event = await self.pc.poll((units * self.hand.speed or 1) * TICK)
        return self._heard(ask, event) if isinstance(event, str | Click) else None

    async def ask(self, ask: Ask, scene: Scene, complaint: str = "") -> Said | None:
        """One key. None if it only calls for drawing the question again."""
        self.is_skipping, self._marker_shown = False, self.hand.marker
        self.show(scene._replace(lines=boxes.with_complaint(scene.lines, complaint)), ask)
        spot = self._draw_marker(ask, scene.first) if self.offers(ask, Do.STEER) else None
        said, self.handed_on = self.handed_on, None
        if said is not None:
            return self._steered(ask, self.said(ask, said.key, said.city), spot)
        self.keep()
        self.pc.follows_mouse = self.offers(ask, Do.POINT)
        while isinstance(event := await self.pc.input(), Move):
            pass
        said = self._heard(ask, event)
        return said and self._steered(ask, said, spot)

    async def choose(self, ask: Ask, scene: Scene, redraws: bool = False) -> Said:
        """Ask until the table has the key. A caller that `redraws` may get NOTHING."""
        complaint = ""
        while True:
            said = await self.ask(ask, scene, complaint)
            if said is None and redraws:
                return Said(Do.NOTHING)
            if said and said.do is not Do.WRONG:
                return said
            complaint = self.wrong_key(said) if said else ""

    def wrong_key(self, said: Said) -> str:
        """Sound the complaint, and give its words."""
        if said.key != Key.ESC:
            self.play(sounds.BUZZ)
        return WRONG_KEY

    def said(self, ask: Ask, key: str, city: int = 0) -> Said:
        return Said(self.controls.tables[ask].command(key) or Do.WRONG, key, city)

    def _target_at(self, x: int, y: int) -> str | int | None:
        keys = (key for key, area in self._buttons if area.holds(x, y))
        return next(keys, self.board.city_at(x, y) if self.board and not self.backdrop else None)

    def _heard(self, ask: Ask, event: Input) -> Said | None:
        if isinstance(event, Changed):
            return None
        if isinstance(event, Wheel):
            said = self.said(ask, WHEEL_UP if event.by > 0 else WHEEL_DOWN)
            return said if said.do in _WHEELED else None
        if isinstance(event, str):
            self._hovered = 0
            return self.said(ask, event.upper())
        target = self._target_at(event.x, event.y)
        self._hovered = city = target if isinstance(target, int) else 0
        if isinstance(event, Hover | Move):
            return None
        self.hand.marker = None
        if event.button == "left":
            key = target if isinstance(target, str) else CLICK if city else SEA_CLICK
            return self.said(ask, key, city)
        picks = city and event.button == "right" and self.controls.tables[ask].command(event)
        return self.said(ask, RIGHT_CLICK if picks else Key.ESC, city)

    @property
    def pointed(self) -> int:
        """The city under the mouse or the marker, or 0."""
        marker = self.hand.marker
        return self._hovered or (marker.city if marker and not marker.button else 0)

    def point_at(self, spot: int | str) -> None:
        """Move the marker to a city or a button, if it is in use."""
        if marker := self.hand.marker:
            self.hand.marker = Marker(spot) if isinstance(spot, int) else Marker(marker.city, spot)

    def strongest_city(self) -> int:
        if (game := self.game) is None:
            return 1
        own = game.war.cities(game.war.turn if game.war.turn in game.people else HUMAN)
        return max(own, key=game.war.strength, default=1)

    def _spots(self, ask: Ask) -> dict[int | str, Rect]:
        """Where the marker can go: each key's first button, and perhaps the cities."""
        spots: dict[int | str, Rect] = {}
        for key, area in self._buttons:
            spots.setdefault(key, area)
        if self.board and self.controls.tables[ask].command(MARKER):
            spots.update(self.board.seats.items())
        return spots

    def _draw_marker(self, ask: Ask, first: str) -> int | str | None:
        """Gives the city or the button where it is."""
        if (marker := self.hand.marker) is None:
            return None
        spots = self._spots(ask)
        spot = next(at for at in (marker.button, marker.city, first, *spots) if at in spots)
        if isinstance(spot, str):
            boxes.highlight(self.canvas, spots[spot])
        elif self.board:
            self.board.draw_marker(self.canvas, spot)
        return spot

    def _steered(self, ask: Ask, said: Said, spot: int | str | None) -> Said | None:
        """The arrows move the marker, and Enter presses what it is on."""
        if (marker := self.hand.marker) is None or spot is None:
            if said.do not in (Do.STEER, Do.PRESS):
                return said
            self.hand.marker = Marker(self.strongest_city())
            return None
        if said.do is Do.STEER:
            self.point_at(towards(self._spots(ask), spot, said.key))
            return None
        if marker.city in self._spots(ask):  # a typed number must not lose its Enter to the marker
            self.hand.marker = None if said.key.isdecimal() else Marker(marker.city)
        if said.key != Key.ENTER and said.do is not Do.PRESS:
            return said
        return self.said(ask, spot) if isinstance(spot, str) else self.said(ask, MARKER, spot)
