"""What every part of the flow works with: the picture, the buttons, the speaker and the stats."""

from collections.abc import Callable

from dosgames.contract.given import Files, Games, Settings
from dosgames.ibmpc.events import Changed, Click, Input
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.video import Frame
from forzee.buttons import Control, Place
from forzee.controls import Act, Command, Controls, Panel, controls
from forzee.flow.records import Records
from forzee.progress import Progress
from forzee.resources.loading import Resources, load
from forzee.rules.edition import EDITIONS
from forzee.screens.painter import Painter
from forzee.screens.title import draw_moment, draw_title
from forzee.tunes import tones

Scene = Callable[[Painter], None]
Asked = Callable[[Controls], Panel]  # looked up at each key, since the menu may change it

_FLASH = 0.02


class Abandoned(Exception):  # noqa: N818 - not an error
    """The game in progress is dropped, uncounted, for a new one."""

    def __init__(self, with_standing: bool = True) -> None:
        self.with_standing = with_standing


class Console:
    """It is also the PC's screen: the title at first. It draws only when a frame is asked for."""

    blinks = False

    def __init__(self, pc: PC, settings: Settings, files: Files, games: Games[Progress]) -> None:
        self.pc, self.settings, self._files, self.games = pc, settings, files, games
        self.painter = Painter(load(files, EDITIONS.get(settings["edition"])))
        settings.override({"edition": self.resources.edition.name})
        self.records = Records(files)
        if settings.options.silent and self.records.stats.sound:
            self.records.set(sound=0)
        settings.options.silent = False  # it must not undo S when another game is resumed
        self._set_sound(bool(self.records.stats.sound))
        self._keyboard_only = settings.options.keyboard_only
        pc.screen = self
        self._scene: Scene = draw_title
        self.last_command: Command | None = None
        self._cursor: Place | None = None
        self._pressed: Place | None = None

    @property
    def resources(self) -> Resources:
        return self.painter.resources

    @property
    def mouse_in_use(self) -> bool:
        return self.pc.mouse_in_use and not self._keyboard_only

    @property
    def controls(self) -> Controls:
        return controls(self.settings.scheme, self.resources.edition, self.resources.is_original)

    def frame(self, phase: int = 0) -> Frame:
        self._scene(self.painter)
        if self._pressed is not None:
            self.painter.knob(self._pressed, pressed=True)
        if self._cursor is not None and not self.mouse_in_use:
            self.painter.cursor(*self._cursor.cursor)
        return self.painter.canvas.frame()

    def use_edition(self, name: str) -> None:
        if name != self.resources.edition.name:
            self.painter = Painter(load(self._files, EDITIONS[name]))

    def _set_sound(self, on: bool) -> None:
        self.sound = on
        self.settings.set("sound", "on" if on else "off")

    def toggle_sound(self) -> None:
        self._set_sound(not self.sound)
        self.pc.speaker.stop()
        self.records.set(sound=int(self.sound))

    def _take_in_imports(self) -> None:
        """Imported stats may take the player's place. The game is then put by, not lost."""
        before, name = self.resources, self.records.name
        self.painter = Painter(load(self._files, before.edition))
        if before.own_words and not self.resources.own_words and not before.edition.is_the_files:
            self.pc.notify("These are the files of edition 4.0. The menu lets you switch to it.")
        if self.records.reload(in_mid_game=self.games.is_keeping):
            if self.games.is_keeping:
                self.pc.notify(f"The unfinished game of {name} is kept, under Games in the menu.")
            self.games.finish("unfinished")
            self._set_sound(self.sound and bool(self.records.stats.sound))
            raise Abandoned

    def _take_in_edition(self) -> None:
        if (wanted := self.settings["edition"]) != self.resources.edition.name:
            if not self.games.is_keeping:
                self.use_edition(wanted)
                raise Abandoned(with_standing=False)
            self.pc.notify(f"Your next game will be in edition {wanted}.")

    async def input(self, text: bool = False) -> Input:
        while isinstance(event := await self.pc.input(text), Changed):
            if self.settings.is_on("sound") != self.sound:
                self.toggle_sound()
            if event.files:
                self._take_in_imports()
            self._take_in_edition()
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
        self, asked: Asked, cursor: Control, on_input: Callable[[Control], None] = lambda _: None
    ) -> tuple[Command | None, Control]:
        """Wait for a press, or None for "cancel". Also gives where the keyboard cursor is then."""
        self.pc.pointer_visible = not self._keyboard_only
        self.pc.target_at = lambda x, y: asked(self.controls).at(x, y)
        command: Command | None = None
        while command in (None, Act.STEER):
            self._cursor = asked(self.controls).places.get(cursor)
            event = await self.input()
            if self._keyboard_only and not isinstance(event, str):
                continue
            panel = asked(self.controls)
            cursor = cursor if cursor in panel.places else next(iter(panel.places))
            command = self.last_command = panel.keys.command(event)
            if isinstance(event, Click) and event.button == "left":
                command = panel.at(event.x, event.y)
            elif command is Act.STEER:
                cursor = panel.moves.get(str(event), {}).get(cursor, cursor)
            elif command in (Act.PRESS, Act.WARY_PRESS):
                command = cursor
            elif command is not None and not isinstance(command, Act):
                cursor = command
            on_input(cursor)
        self._cursor, self.pc.pointer_visible = None, False
        if command is not None and not isinstance(command, Act):
            self._pressed = panel.places[command]
            await self.pc.pause(_FLASH)
            self._pressed = None
        return None if command is Act.CANCEL else command, cursor
