"""Every part of the flow reaches the picture, buttons, speaker and stats through the console."""

from collections.abc import Callable
from functools import partial

from dosgames.contract.given import Files, Games, Settings
from dosgames.ibmpc.events import Changed, Click, Input
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.question import Question
from dosgames.ibmpc.video import Frame
from forzee.buttons import Control, Place
from forzee.controls import Act, Command, Controls, Panel
from forzee.device import Device
from forzee.flow.coaching import Coaching
from forzee.flow.roster import Roster
from forzee.older_controls import controls_of_version, original_controls_of_version
from forzee.own.remarks import LOST_COMFORTS
from forzee.progress import Progress
from forzee.resources.loading import Resources, load
from forzee.rules.edition import EDITIONS, Edition
from forzee.screens.painter import Painter
from forzee.screens.title import draw_moment, draw_title
from forzee.tunes import tones

Scene = Callable[[Painter], None]
Asked = Callable[[Controls], Panel]  # looked up at each key, since the menu may change it
Describe = Callable[[Panel], Question]  # It tells a host what is asked on that panel.

_FLASH = 0.02


class Abandoned(Exception):  # noqa: N818 - not an error
    """The game in progress is dropped, uncounted, for a new one."""

    def __init__(self, with_standing: bool = True) -> None:
        self.with_standing = with_standing


class Console:
    """The console takes the input and shows the scenes.

    It is also the PC's screen, and draws only when a frame is asked for. Its first scene is the
    title.
    """

    blinks = False

    def __init__(self, pc: PC, settings: Settings, files: Files, games: Games[Progress]) -> None:
        self.pc, self.settings, self._files, self.games = pc, settings, files, games
        chosen_edition = EDITIONS.get(settings["edition"])
        self.painter = Painter(load(files, chosen_edition))
        self._suit_aid_to_look()
        if chosen_edition is None:
            self._tell_of_lost_comforts()
        settings.override({"edition": self.resources.edition.name})
        self.roster, self.coaching = Roster(files), Coaching(games)
        if settings.options.silent and self.roster.stats.sound:
            self.roster.set(sound=0)
        settings.options.silent = False  # it must not undo S when another game is resumed
        self._set_sound(bool(self.roster.stats.sound))
        self._keyboard_only = settings.options.keyboard_only
        pc.screen = self
        self._scene: Scene = partial(draw_title, with_button=False)
        self.last_command: Command | None = None
        self._cursor: Place | None = None
        self._pressed: Place | None = None

    @property
    def resources(self) -> Resources:
        return self.painter.resources

    @property
    def mouse_in_use(self) -> bool:
        """A finger counts as a mouse, although its buttons beside the picture give keys."""
        return (self.pc.mouse_in_use or self.pc.by_touch) and not self._keyboard_only

    @property
    def device(self) -> Device:
        return Device(self.pc.by_touch, self.pc.has_command_line)

    @property
    def controls(self) -> Controls:
        """Return the controls in force.

        Edition 4.0 with its own files always has the original's.
        """
        scheme, edition = self.settings.scheme, self.resources.edition
        if scheme.is_original or self.resources.is_original:
            return original_controls_of_version(scheme.version, edition)
        return controls_of_version(scheme.version, edition)

    def frame(self, phase: int = 0) -> Frame:
        """Draw the scene, with the pressed button and the keyboard cursor on top."""
        self.painter.device = self.device
        self._scene(self.painter)
        if self._pressed is not None:
            self.painter.knob(self._pressed, pressed=True)
        if self._cursor is not None and not self.mouse_in_use:
            self.painter.cursor(*self._cursor.cursor)
        return self.painter.canvas.frame()

    def show_title_button(self) -> None:
        self._scene = draw_title

    def tell(self, message: str) -> None:
        """Show a notice, or a line outside the picture where that must stay the original's."""
        if self.controls.explains:
            self.pc.notify(message)
        else:
            self.pc.hint = message

    def _suit_aid_to_look(self) -> None:
        """Show possible scores, but not in the original's look. A player's own choice holds."""
        self.settings.set_default("score-aid", "on" if self.controls.explains else "off")

    def _tell_of_lost_comforts(self) -> None:
        """Say what is missing, if it is the original's files that turn our additions off."""
        if self.resources.is_original and not self.settings.scheme.is_original:
            self.tell(LOST_COMFORTS)

    def _load(self, edition: Edition) -> None:
        """Load an edition's pictures and words in the place of those in use."""
        was_original = self.resources.is_original
        self.painter = Painter(load(self._files, edition))
        self._suit_aid_to_look()
        if not was_original:
            self._tell_of_lost_comforts()

    def use_edition(self, name: str) -> None:
        """Load the pictures and words of this edition, unless it is in use already."""
        if name != self.resources.edition.name:
            self._load(EDITIONS[name])

    def _set_sound(self, on: bool) -> None:
        self.sound = on
        self.settings.set("sound", "on" if on else "off")

    def toggle_sound(self) -> None:
        self._set_sound(not self.sound)
        self.pc.speaker.stop()
        self.roster.set(sound=int(self.sound))

    def _reload_files(self) -> None:
        """Read the files again after an import.

        If the new stats have another player, the game in progress is stored as unfinished and a new
        one begins.
        """
        before, name = self.resources, self.roster.name
        self._load(before.edition)
        if (
            before.own_words
            and not self.resources.own_words
            and not before.edition.matches_original_files
        ):
            self.pc.notify(
                "These are the files of edition 4.0. Unless you have chosen an edition in the "
                f"menu, the next start plays that one. {LOST_COMFORTS}"
            )
        if self.roster.reload(in_mid_game=self.games.is_keeping):
            if self.games.is_keeping:
                self.pc.notify(f"The unfinished game of {name} is kept, under Games in the menu.")
            self.games.finish("unfinished")
            self._set_sound(self.sound and bool(self.roster.stats.sound))
            raise Abandoned

    def _follow_edition_setting(self) -> None:
        """Switch to the edition chosen in the menu, or say that the next game will."""
        if (wanted := self.settings["edition"]) != self.resources.edition.name:
            if not self.games.is_keeping:
                self.use_edition(wanted)
                raise Abandoned(with_standing=False)
            self.pc.notify(f"Your next game will be in edition {wanted}.")

    async def input(self, text: bool = False) -> Input:
        """Wait for a key or the mouse, and meanwhile follow changes to the settings and files."""
        while isinstance(event := await self.pc.input(text), Changed):
            self._suit_aid_to_look()
            if self.settings.is_on("sound") != self.sound:
                self.toggle_sound()
            if event.files:
                self._reload_files()
            self._follow_edition_setting()
        return event

    async def key(self, text: bool = False) -> str:
        """Wait for a key, and ignore the mouse."""
        self.pc.target_at = lambda x, y: None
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
        """Start the tune of this name, if the sound is on."""
        if self.sound:
            resources = self.resources
            self.pc.speaker.play(tones(resources.tunes[cue], resources.frequencies), loop)

    def _target_at(self, panel: Panel, x: int, y: int) -> Control | None:
        """Return what a click here would press. The title takes a tap anywhere too."""
        if self.pc.by_touch and panel is not self.controls.title:
            return panel.under_finger(x, y)
        return panel.at(x, y)

    async def choose(
        self,
        asked: Asked,
        describe: Describe,
        cursor: Control,
        on_input: Callable[[Control], None] = lambda _: None,
    ) -> tuple[Command | None, Control]:
        """Let the player steer the cursor over a panel until a button is pressed.

        Return the command, or None for "cancel", and where the cursor is then. `on_input` is told
        the cursor's place after each input.
        """
        self.pc.pointer_visible = not self._keyboard_only
        self.pc.target_at = lambda x, y: self._target_at(asked(self.controls), x, y)
        self.pc.question = lambda: describe(asked(self.controls))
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
            elif command in (Act.PRESS, Act.GUARDED_PRESS):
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
