"""The console shows scenes, plays sounds, and turns keys and clicks into commands."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from banyon import sounds, today
from banyon.controls.commands import MARKER, SEA_CLICK, WHEEL_DOWN, WHEEL_UP, Command, Question
from banyon.controls.in_force import controls
from banyon.controls.model import Controls
from banyon.flow.steering import in_row, towards
from banyon.progress import Marker, Progress, View
from banyon.rules.war import HUMAN
from banyon.saved_games import SavedGames
from banyon.screens import boxes, tally, touch_words
from banyon.screens.board import Board
from banyon.screens.boxes import Button
from banyon.screens.colours import BLACK, BLUE, PALETTES
from banyon.screens.films import Still
from banyon.screens.scenes import Scene
from dosgames.contract.given import Settings
from dosgames.contract.keys import CLICK, RIGHT_CLICK
from dosgames.ibmpc.canvas import CGA, Canvas, Rect, Sprite
from dosgames.ibmpc.events import Changed, Click, Hover, Input, Key, Move, Wheel
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.speaker import TICK

WRONG_KEY = "CHOOSE ONE OF THE RED KEYS"
_WHEEL_COMMANDS = (Command.MORE, Command.LESS, Command.NEXT, Command.PREVIOUS)


class Answer(NamedTuple):
    """An answer is the command that the player gave, with the key and the city that gave it."""

    command: Command
    key: str = ""  # in capitals; it may be that of a clicked button
    city: int = 0


class Waiting(NamedTuple):
    """This is the question for which the console waits, as the player sees it."""

    question: Question
    scene: Scene
    complaint: str = ""


class Console:
    """Every flow talks to the player through the one console."""

    def __init__(self, pc: PC, settings: Settings, saves: SavedGames) -> None:
        self.pc, self.settings, self.saves = pc, settings, saves
        pc.screen = self.canvas = Canvas(CGA, PALETTES[settings["palette"]])
        pc.pointer_visible = True
        self.game: Progress | None = None  # This is the game on the screen.
        self.view = View()  # During a game, this is that game's view.
        if self.controls.remembers_speed:
            self.view.speed = int(settings["speed"])
        self.board: Board | None = None
        self.backdrop: Sprite | None = None  # A backdrop is shown in place of the board.
        self.is_skipping = False  # Skipping lasts until the next question.
        self.forwarded: Answer | None = None  # The next question takes this as its input.
        self.waiting: Waiting | None = None  # It is None while the game takes no input.
        self.paused_on: Scene | None = None  # This is the scene of the pause that is running.
        self._hovered = 0  # the city under the mouse
        self.buttons: list[Button] = []
        self._marker_shown: Marker | None = None  # A click clears the view's, but not this.

    @property
    def controls(self) -> Controls:
        return controls(self.settings.scheme)

    @property
    def opponent(self) -> str:
        """This is the opponent that moves next. No setting changes that of a day's war."""
        return today.OPPONENT if self.saves.games.day else self.settings["opponent"]

    def has_button(self, question: Question, command: Command) -> bool:
        """Tell a screen whether to draw the button for this command."""
        return self.controls.tables[question].offers(command)

    def show(self, scene: Scene, question: Question = Question.ANY_KEY) -> None:
        """Draw the scene, with only those buttons that work at this question."""
        canvas, game, command = self.canvas, self.game, self.controls.tables[question].command
        scene = self._worded(scene)
        canvas.palette = PALETTES[self.settings["palette"]]
        if self.backdrop is not None:
            canvas.put(self.backdrop, 0, 0)
        elif self.board and game:
            self.board.draw(canvas, scene.war or game.war, scene.marks)
        lines = [boxes.offered(line, command) for line in scene.lines]
        if game is None:
            self.buttons = boxes.message(canvas, boxes.WIDE_BOX, lines, BLUE) if lines else []
        else:
            war = scene.war or game.war
            pointer = war.turn if scene.war or not game.lots else None
            canvas.fill(boxes.WIDE_BOX, BLACK)
            self.buttons = boxes.message(canvas, boxes.MESSAGE_BOX, lines, pointer or BLUE)
            self.buttons += tally.draw(
                canvas, war, pointer, game.resigned, command, by_touch=self.pc.by_touch
            )
        if scene.window is not None:
            self.buttons += boxes.window(canvas, scene.window, command)

    def _worded(self, scene: Scene) -> Scene:
        return touch_words.reworded(scene) if self.pc.by_touch else scene

    @contextmanager
    def _waiting_for(self, question: Question, scene: Scene, complaint: str = "") -> Iterator[None]:
        """Within this block, let the host learn what is asked."""
        self.waiting = Waiting(
            question, scene._replace(window=self._worded(scene).window), complaint
        )
        try:
            yield
        finally:
            self.waiting = None

    def play(self, cue: sounds.Cue) -> None:
        if cue and self.settings.is_on("sound") and not self.is_skipping:
            self.pc.speaker.play(cue)

    def keep(self) -> None:
        """Store the game in play. Every wait calls this, so the stored game matches the screen."""
        if (game := self.game) and not game.is_over:
            if game.war.turn in game.people:  # the computer's turn must come out the same again
                game.opponent = self.opponent
            self.saves.games.keep(game)

    def snapshot(self, game: Progress) -> Progress:
        """Copy the game as it should be resumed, with the option board closed."""
        return replace(game, overlay="", view=replace(game.view, marker=self._marker_shown))

    async def pause(self, scene: Scene, units: float) -> None:
        """Show the scene for so many units of the chosen speed, or for one tick if they are 0."""
        self.show(scene)
        self.keep()
        self.paused_on = scene
        await self.pc.pause((units * self.view.speed or 1) * TICK)
        self.paused_on = None

    async def watch(self, film: Iterable[Still]) -> None:
        """Show a film. A key may skip it, and all that follows until the next question."""
        for scene, units, cue in film:
            self.play(cue)
            if not self.controls.can_skip_computers_turn:
                await self.pause(scene, units)
            elif not self.is_skipping and (answer := await self.poll(Question.WATCH, scene, units)):
                self.is_skipping = True
                self.forwarded = answer if answer.command is Command.FORWARD else None

    async def poll(self, question: Question, scene: Scene, units: float) -> Answer | None:
        """Show the scene for a pause, and give the answer if a key or a click ends it early."""
        self.show(scene, question)
        self.keep()
        self.pc.follows_mouse = False
        with self._waiting_for(question, scene):
            event = await self.pc.poll((units * self.view.speed or 1) * TICK)
        return self._answer_to_event(question, event) if isinstance(event, str | Click) else None

    async def ask(self, question: Question, scene: Scene, complaint: str = "") -> Answer | None:
        """Wait for one input. Give None if it only calls for drawing the question again."""
        self.is_skipping, self._marker_shown = False, self.view.marker
        self.show(scene._replace(lines=boxes.with_complaint(scene.lines, complaint)), question)
        spot = None
        if question in self.controls.questions_with_marker:
            spot = self._draw_marker(question, scene.first)
        answer, self.forwarded = self.forwarded, None
        if answer is not None:
            return self._apply_marker(
                question, self.answer_to(question, answer.key, answer.city), spot
            )
        self.keep()
        self.pc.follows_mouse = question in self.controls.questions_that_follow_mouse
        with self._waiting_for(question, scene, complaint):
            while isinstance(event := await self.pc.input(), Move):
                pass
        answer = self._answer_to_event(question, event)
        return answer and self._apply_marker(question, answer, spot)

    async def choose(self, question: Question, scene: Scene, redraws: bool = False) -> Answer:
        """Ask until the table has the key. A caller that `redraws` may get NOTHING."""
        complaint = ""
        while True:
            answer = await self.ask(question, scene, complaint)
            if answer is None and redraws:
                return Answer(Command.NOTHING)
            if answer and answer.command is not Command.WRONG:
                return answer
            complaint = self.wrong_key(answer) if answer else ""

    def wrong_key(self, answer: Answer) -> str:
        """Sound the complaint, and give its words."""
        if answer.key != Key.ESC:
            self.play(sounds.BUZZ)
        return WRONG_KEY

    def answer_to(self, question: Question, key: str, city: int = 0) -> Answer:
        """Look up what the key means at this question."""
        return Answer(self.controls.tables[question].command(key) or Command.WRONG, key, city)

    def target_at(self, x: int, y: int) -> str | int | None:
        """Give the key of the button at this pixel, or else the city there."""
        keys = (key for key, area in self.buttons if area.holds(x, y))
        return next(keys, self.board.city_at(x, y) if self.board and not self.backdrop else None)

    def _answer_to_event(self, question: Question, event: Input) -> Answer | None:
        """Turn an input into an answer, if it is one, and note the city under the mouse."""
        if isinstance(event, Changed):
            return None
        if isinstance(event, Wheel):
            answer = self.answer_to(question, WHEEL_UP if event.by > 0 else WHEEL_DOWN)
            return answer if answer.command in _WHEEL_COMMANDS else None
        if isinstance(event, str):
            self._hovered = 0
            return self.answer_to(question, event.upper())
        target = self.target_at(event.x, event.y)
        self._hovered = city = target if isinstance(target, int) else 0
        if isinstance(event, Hover | Move):
            return None
        self.view.marker = None
        if event.button == "left":
            key = target if isinstance(target, str) else CLICK if city else SEA_CLICK
            return self.answer_to(question, key, city)
        # A right click with no meaning of its own stands for Esc.
        picks = city and event.button == "right" and self.controls.tables[question].command(event)
        return self.answer_to(question, RIGHT_CLICK if picks else Key.ESC, city)

    @property
    def pointed(self) -> int:
        """This is the city under the mouse or the marker, or 0 if there is none."""
        marker = self.view.marker
        return self._hovered or (marker.city if marker and not marker.button else 0)

    @property
    def has_marker(self) -> bool:
        """Whether the marker is in use, so that Enter presses what it is on."""
        return self.view.marker is not None

    def point_at(self, spot: int | str) -> None:
        """Move the marker to a city or a button, if it is in use."""
        if marker := self.view.marker:
            self.view.marker = Marker(spot) if isinstance(spot, int) else Marker(marker.city, spot)

    def strongest_city(self) -> int:
        """Give the player's city with the most armies, which is where the marker starts."""
        if (game := self.game) is None:
            return 1
        own = game.war.cities(game.war.turn if game.war.turn in game.people else HUMAN)
        return max(own, key=game.war.strength, default=1)

    def _spots(self, question: Question) -> dict[int | str, Rect]:
        """List where the marker can go: each key's first button, and perhaps the cities."""
        spots: dict[int | str, Rect] = {}
        for key, area in self.buttons:
            spots.setdefault(key, area)
        if self.board and question in self.controls.questions_with_marker_on_cities:
            spots.update(self.board.seats.items())
        return spots

    def _draw_marker(self, question: Question, first: str) -> int | str | None:
        """Draw the marker if it is in use, and give the city or the button that it is on."""
        if (marker := self.view.marker) is None:
            return None
        spots = self._spots(question)
        spot = next(at for at in (marker.button, marker.city, first, *spots) if at in spots)
        if isinstance(spot, str):
            boxes.highlight(self.canvas, spots[spot])
        elif self.board:
            self.board.draw_marker(self.canvas, spot)
        return spot

    def _apply_marker(
        self, question: Question, answer: Answer, spot: int | str | None
    ) -> Answer | None:
        """Let arrows move the marker and Enter press what it is on. Other answers pass through."""
        if (marker := self.view.marker) is None or spot is None:
            if answer.command not in (Command.STEER, Command.PRESS):
                return answer
            self.view.marker = Marker(self.strongest_city())
            return None
        if answer.command is Command.STEER:
            spots, is_sideways = self._spots(question), answer.key in (Key.LEFT, Key.RIGHT)
            if is_sideways and question in self.controls.questions_steered_by_rows:
                spots = in_row(spots, spot)
            self.point_at(towards(spots, spot, answer.key))
            return None
        if marker.city in self._spots(
            question
        ):  # a typed number must not lose its Enter to the marker
            self.view.marker = None if answer.key.isdecimal() else Marker(marker.city)
        if answer.key != Key.ENTER and answer.command is not Command.PRESS:
            is_wrong = answer.command is Command.WRONG
            if question in self.controls.questions_where_keys_hide_marker and not is_wrong:
                self.view.marker = None
            return answer
        return (
            self.answer_to(question, spot)
            if isinstance(spot, str)
            else self.answer_to(question, MARKER, spot)
        )
