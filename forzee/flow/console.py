"""What every part of the flow works with: the picture, the buttons, the speaker and the stats."""

from collections.abc import Callable

from dosgames.ibmpc.events import Changed, Click, Input, Key
from dosgames.ibmpc.video import Frame
from dosgames.launcher.game import Session
from dosgames.storage.slots import Slot
from forzee.buttons import Control, Panel, Place
from forzee.flow.records import Records
from forzee.resources.loading import Resources, load
from forzee.rules.edition import EDITION_4_0, EDITIONS
from forzee.screens.painter import Painter
from forzee.screens.title import draw_moment, draw_title
from forzee.tunes import tones

Scene = Callable[[Painter], None]

PRESS_KEYS = (Key.ENTER, " ")
_FLASH = 0.02


class Abandoned(Exception):  # noqa: N818 - not an error
    """The game in progress is dropped, uncounted, for a new one."""

    def __init__(self, with_standing: bool = True) -> None:
        self.with_standing = with_standing


class Console:
    """It is also the PC's screen: the title at first. It draws only when a frame is asked for."""

    blinks = False

    def __init__(self, session: Session) -> None:
        self.session, self.pc, options = session, session.pc, session.options
        self.painter = Painter(load(session.store, EDITIONS.get(session.settings["edition"])))
        session.settings.override({"edition": self.resources.edition.name})
        self.records = Records(session)
        if options.silent and self.records.stats.sound:
            self.records.set(sound=0)
        session.sound = self.sound = bool(self.records.stats.sound)
        self._keyboard_only = options.keyboard_only
        self.pc.screen = self
        self._scene: Scene = draw_title
        self.last_input: Input | None = None
        self._cursor: Place | None = None
        self._pressed: Place | None = None

    @property
    def resources(self) -> Resources:
        return self.painter.resources

    @property
    def mouse_in_use(self) -> bool:
        return self.pc.mouse_in_use and not self._keyboard_only

    @property
    def has_mended_controls(self) -> bool:
        return not (self.resources.is_original or self.session.original_controls)

    def frame(self, phase: int = 0) -> Frame:
        self._scene(self.painter)
        if self._pressed is not None:
            self.painter.knob(self._pressed, pressed=True)
        if self._cursor is not None and not self.mouse_in_use:
            self.painter.cursor(*self._cursor.cursor)
        return self.painter.canvas.frame()

    def use_edition(self, name: str) -> None:
        if name != self.resources.edition.name:
            self.painter = Painter(load(self.session.store, EDITIONS[name]))

    def toggle_sound(self) -> None:
        self.session.sound = self.sound = not self.sound
        self.pc.speaker.stop()
        self.records.set(sound=int(self.sound))

    def _take_in_imports(self) -> None:
        """Imported stats may take the player's place. The game is then put by, not lost."""
        session, before, name = self.session, self.resources, self.records.player.name
        self.painter = Painter(load(session.store, before.edition))
        if before.own_words and not self.resources.own_words and before.edition is not EDITION_4_0:
            self.pc.notify("These are the files of edition 4.0. F12 lets you switch to it.")
        if self.records.reload(in_mid_game=session.keeper.is_keeping):
            if session.keeper.is_keeping:
                self.pc.notify(f"The unfinished game of {name} is kept for the next start.")
            session.finish(Slot.release)
            session.sound = self.sound = self.sound and bool(self.records.stats.sound)
            raise Abandoned

    def _take_in_settings(self) -> None:
        session = self.session
        if session.sound != self.sound:
            self.toggle_sound()
        if (wanted := session.settings["edition"]) != self.resources.edition.name:
            if not session.keeper.is_keeping:
                self.use_edition(wanted)
                raise Abandoned(with_standing=False)
            self.pc.notify(f"Your next game will be in edition {wanted}.")

    async def input(self, text: bool = False) -> Input:
        while isinstance(event := await self.pc.input(text), Changed):
            if event.files:
                self._take_in_imports()
            self._take_in_settings()
        return event

    async def key(self, text: bool = False) -> str:
        while not isinstance(event := await self.input(text), str):
            pass
        return event

    async def show(self, scene: Scene) -> None:
        """Change screens. The wait screen lasts as long as that takes, which is next to no time."""
        if self._scene == scene and self.pc.screen is self:
            return
        self.pc.screen, self._scene = self, draw_moment
        await self.pc.pause(0)
        self._scene = scene

    def play(self, cue: str, loop: bool = False) -> None:
        if self.sound:
            resources = self.resources
            self.pc.speaker.play(tones(resources.tunes[cue], resources.frequencies), loop)

    async def choose(
        self, panel: Panel, cursor: Control, on_input: Callable[[Control], None] = lambda _: None
    ) -> tuple[Control | None, Control]:
        """Wait for a press, or None for "cancel". Also gives where the keyboard cursor is then."""
        self.pc.pointer_visible = not self._keyboard_only
        pressed = None
        while pressed is None:
            self._cursor = panel.places[cursor]
            event = self.last_input = await self.input()
            if self._keyboard_only and not isinstance(event, str):
                continue
            pressed = None if _is_cancel(event) else _pressed(panel, cursor, event)
            if isinstance(event, str):
                cursor = panel.moves.get(event, {}).get(cursor, pressed or cursor)
            on_input(cursor)
            if _is_cancel(event):
                break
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
        return cursor if event in PRESS_KEYS else panel.hotkeys.get(event.upper())
    return None
