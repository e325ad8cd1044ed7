"""What every part of the flow works with: the picture, the buttons and the speaker."""

from collections.abc import Callable

from dosgames.ibmpc.events import Click, Input, Key
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.video import Frame
from forzee.buttons import Control, Panel, Place
from forzee.resources.loading import Resources
from forzee.screens.painter import Painter
from forzee.screens.title import draw_moment, draw_title
from forzee.tunes import tones

Scene = Callable[[Painter], None]

_FLASH = 0.02


class Console:
    """It is also the PC's screen: the title at first. It draws only when a frame is asked for."""

    blinks = False

    def __init__(self, pc: PC, resources: Resources, keyboard_only: bool) -> None:
        self.pc, pc.screen = pc, self
        self.painter = Painter(resources)
        self.sound = True
        self._keyboard_only = keyboard_only
        self._scene: Scene = draw_title
        self._cursor: Place | None = None
        self._pressed: Place | None = None

    @property
    def resources(self) -> Resources:
        return self.painter.resources

    @property
    def mouse_in_use(self) -> bool:
        return self.pc.mouse_in_use and not self._keyboard_only

    def frame(self, phase: int = 0) -> Frame:
        self._scene(self.painter)
        if self._pressed is not None:
            self.painter.knob(self._pressed, pressed=True)
        if self._cursor is not None and not self.mouse_in_use:
            self.painter.cursor(*self._cursor.cursor)
        return self.painter.canvas.frame()

    async def show(self, scene: Scene) -> None:
        """Change screens. The wait screen lasts as long as that takes, which is next to no time."""
        self.pc.screen, self._scene = self, draw_moment
        await self.pc.pause(0)
        self._scene = scene

    def play(self, cue: str, loop: bool = False) -> None:
        if self.sound:
            resources = self.resources
            self.pc.speaker.play(tones(resources.tunes[cue], resources.frequencies), loop)

    async def choose(
        self, panel: Panel, cursor: Control, on_input: Callable[[], None] = lambda: None
    ) -> tuple[Control | None, Control]:
        """Wait for a press, or None for "cancel". Also gives where the keyboard cursor is then."""
        self.pc.pointer_visible = not self._keyboard_only
        pressed = None
        while pressed is None:
            self._cursor = panel.places[cursor]
            event = await self.pc.input()
            on_input()
            if self._keyboard_only and not isinstance(event, str):
                continue
            if _is_cancel(event):
                break
            pressed = _pressed(panel, cursor, event)
            if isinstance(event, str):
                cursor = panel.moves.get(event, {}).get(cursor, pressed or cursor)
        self._cursor, self.pc.pointer_visible = None, False
        if pressed is not None:
            self._pressed = panel.places[pressed]
            await self.pc.pause(_FLASH)
            self._pressed = None
        return pressed, cursor


def _is_cancel(event: Input) -> bool:
    return event.button != "left" if isinstance(event, Click) else event in (Key.ESC, Key.BACKSPACE)


def _pressed(panel: Panel, cursor: Control, event: Input) -> Control | None:
    if isinstance(event, Click):
        return panel.at(event.x, event.y)
    if isinstance(event, str):
        return cursor if event in (Key.ENTER, " ") else panel.hotkeys.get(event.upper())
    return None
