"""The screen, the speaker and the prompts, by keyboard and by mouse."""

from collections.abc import Collection, Mapping, Sequence

from banyon import sounds
from banyon.rules.orders import RefusalError, TooWeakError
from banyon.rules.war import War
from banyon.screens import boxes
from banyon.screens.board import Board
from banyon.screens.boxes import Button, Line, Window
from banyon.screens.colours import BLACK, BLUE
from dosgames.ibmpc.canvas import CGA, Canvas, Sprite
from dosgames.ibmpc.events import Click, Key
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.speaker import TICK
from formats.banyon import PALETTE

USUAL_SPEED = 3
_LAST_LINE = 3
_LONGEST_NUMBER = 4


class Console:
    def __init__(self, pc: PC) -> None:
        self.pc = pc
        pc.screen = self.canvas = Canvas(CGA, PALETTE)
        pc.pointer_visible = True
        self.speed = USUAL_SPEED  # ticks in a unit of pause
        self.sound = True
        self.title: Sprite | None = None
        self.board: Board | None = None
        self.war: War | None = None  # as shown, which may lag behind the game
        self.marked: Collection[int] = ()
        self.window: Window | None = None
        self.pointing = True  # whether it has been decided who is in turn
        self._buttons: list[Button] = []

    def show(self, *lines: Line) -> None:
        canvas, war = self.canvas, self.war
        if self.board is None or war is None:
            if self.title is not None:
                canvas.put(self.title, 0, 0)
            self._buttons = boxes.message(canvas, boxes.WIDE_BOX, lines, BLUE)
        else:
            canvas.fill(boxes.WIDE_BOX, BLACK)
            self.board.draw(canvas, war, self.marked)
            pointer = war.turn if self.pointing else None
            boxes.tally(canvas, war, pointer)
            self._buttons = boxes.message(canvas, boxes.MESSAGE_BOX, lines, pointer or BLUE)
        if self.window is not None:
            self._buttons += boxes.window(canvas, self.window)

    def play(self, cue: sounds.Cue) -> None:
        if self.sound:
            self.pc.speaker.play(cue)

    async def pause(self, units: float) -> None:
        await self.pc.pause(units * self.speed * TICK)

    async def _input(self) -> str | int:
        """A key in capitals, also that of a clicked button; or a clicked city, 0 if none."""
        while not isinstance(event := await self.pc.input(), str | Click):
            pass
        if not isinstance(event, Click):
            return event.upper()
        if event.button != "left":
            return Key.ESC
        for key, area in self._buttons:
            if area.holds(event.x, event.y):
                return key
        return (self.board and self.board.city_at(event.x, event.y)) or 0

    async def any_key(self) -> None:
        await self._input()

    async def choose(self, lines: Sequence[Line], escape: str = "", complaint: str = "") -> str:
        """The key of one of the buttons on the screen. Esc stands for `escape`."""
        while True:
            self.show(*boxes.with_complaint(lines, complaint))
            key = await self._input()
            if any(key == button.key for button in self._buttons):
                return str(key)
            if key == Key.ESC and escape:
                return escape
            if key != Key.ESC:
                self.play(sounds.BUZZ)
            complaint = "CHOOSE ONE OF THE RED KEYS"

    async def _entry(
        self,
        lines: Sequence[Line],
        prompt: str,
        hint: Line,
        complaint: str,
        presets: Mapping[str, int] | None,
    ) -> int | None:
        """A typed number, or else a clicked city or one of the presets. None for Esc or nothing."""
        typed = ""
        while True:
            shown = [*[*lines, f"{prompt} {typed}_", "", ""][:_LAST_LINE], hint]
            self.show(*boxes.with_complaint(shown, complaint))
            key, complaint = await self._input(), ""
            if isinstance(key, int):
                if key and presets is None:
                    return key
            elif key in (Key.ESC, Key.ENTER):
                return int(typed) if typed and key == Key.ENTER else None
            elif key == Key.BACKSPACE:
                typed = typed[:-1]
            elif presets and key in presets:
                return presets[key]
            elif key.isdecimal() and len(typed) < _LONGEST_NUMBER:
                typed += key
            else:
                self.play(sounds.BUZZ)
                complaint = "4 DIGITS AT MOST" if key.isdecimal() else "TYPE A NUMBER, THEN ENTER"

    async def ask_city(
        self, lines: Sequence[Line], prompt: str, hint: str, complaint: str = ""
    ) -> int | None:
        return await self._entry(lines, prompt, hint, complaint, None)

    async def ask_amount(
        self, lines: Sequence[Line], prompt: str, most: int, complaint: str = "", back: bool = True
    ) -> int | None:
        presets = {"O": 1, "H": (most + 1) // 2, "A": most}
        hint = "<O>NE  <H>ALF  <A>LL" + ("  <ESC> BACK" if back else "")
        return await self._entry(lines, prompt, hint, complaint, presets)

    def refuse(self, refusal: RefusalError) -> str:
        """Sound the refusal, and give its reason."""
        self.play(sounds.TOO_WEAK if isinstance(refusal, TooWeakError) else sounds.BUZZ)
        return str(refusal)
