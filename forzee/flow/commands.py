"""This module runs the buttons on the right of the table, and the yes/no boxes."""

from collections.abc import Callable
from functools import partial
from itertools import product

from formats.forzee.stats import SPEEDS
from forzee.buttons import SPEED_BUTTONS, Button, Control
from forzee.controls import Act, Command
from forzee.flow import boss, side_trips
from forzee.flow.console import Abandoned, Asked, Console, Describe
from forzee.flow.side_trips import Visit
from forzee.progress import Progress, Stage
from forzee.questions.stage import at_mouse_speeds, at_yes_no
from forzee.resources.words import Question
from forzee.rules.sheet import Sheet, Standing
from forzee.screens.painter import Painter
from forzee.screens.table import draw_table

_CUES = {
    Question.QUIT_GAME: "quit",
    Question.QUIT_TOURNEY: "quit",
    Question.CHANGE_PLAYER: "quit",
    Question.ROUND_WON: "game_won",
    Question.ROUND_LOST: "game_lost",
    Question.TOURNEY_OVER: "game_over",
}  # the other boxes have a tune of their own name
_SPEED_CHANGES: dict[Command | None, tuple[str, int]] = dict(
    zip(
        SPEED_BUTTONS,
        product(("mouse_horizontal", "mouse_vertical"), (10, 1, -1, -10)),
        strict=True,
    )
)


class Farewell(Exception):  # noqa: N818 - not an error
    """The player is leaving the program."""

    def __init__(self, with_notice: bool) -> None:
        self.with_notice = with_notice


class Commands:
    """This class shows the table, asks the questions on it, and obeys its side buttons."""

    def __init__(self, console: Console, progress: Progress) -> None:
        self._console, self._roster, self._games = console, console.roster, console.games
        self._progress, self._table = progress, progress.table

    def _draw(self, painter: Painter) -> None:
        """Draw the table, after telling it about the sound and the keys that work now."""
        console, progress, table = self._console, self._progress, self._table
        controls = console.controls
        table.sound = console.sound
        table.box_keys = controls.box_keys if progress.stage is Stage.CHOOSE else {}
        table.explains = controls.explains
        table.has_coach_keys = controls.toss.keys.offers(Act.HINT)
        table.can_take_back = controls.can_take_back and progress.before_score is not None
        draw_table(painter, table, console.settings.is_on("score-aid"))

    async def show_table(self) -> None:
        self._table.name, self._progress.slot = self._roster.name, self._roster.slot
        await self._console.show(self._draw)
        self._console.pc.speaker.stop()

    async def clear_table(self) -> None:
        """Show an empty score sheet. A change of mode also resets the wins and losses."""
        table = self._table
        if table.tourney != self._roster.tourney:
            table.standing = Standing()
        table.sheet, table.tourney = Sheet(), self._roster.tourney
        table.question = table.preview = table.mouse_speeds = table.record = table.advice = None
        await self.show_table()

    async def _hide(self) -> None:
        """Run the boss mode, and then return to the table or leave the program."""
        if not await boss.hide(self._console):
            raise Farewell(with_notice=False)
        await self.show_table()

    async def choose(
        self,
        asked: Asked,
        describe: Describe,
        cursor: Control,
        on_input: Callable[[Control], None] = lambda _: None,
    ) -> tuple[Command | None, Control]:
        """Wait for a press as `Console.choose` does, but run the boss mode whenever BOSS is
        pressed.
        """
        while True:
            choice = await self._console.choose(asked, describe, cursor, on_input)
            if choice[0] is not Button.BOSS:
                return choice
            await self._hide()

    async def ask(
        self, question: Question, cursor: Control = Button.NO, asked: Asked = lambda c: c.yes_no
    ) -> bool:
        """Show a yes/no box with its tune, and return whether the answer is yes."""
        self._table.question = question
        self._console.play(_CUES.get(question, question.name.lower()))
        describe = partial(at_yes_no, table=self._table, asked=question)
        answers = (Button.YES, Button.NO)
        while (choice := await self.choose(asked, describe, cursor))[0] not in answers:
            if choice[0] is Button.PLAYERS:
                await self._visit_players(is_between_games=True)
                self._table.question = question
            else:
                self._console.pc.wants_review = choice[0] is Act.REVIEW
                cursor = choice[1]
        self._table.question = None
        self._console.pc.speaker.stop()
        return choice[0] is Button.YES

    async def offer_another(self, result: Question) -> None:
        """Show a result and ask whether to play again. No ends the program."""
        self._console.coaching.last_game = self._progress.choices
        if not await self.ask(result, Button.YES, lambda controls: controls.play_again):
            self._games.finish("given up")
            raise Farewell(with_notice=True)

    async def _visit_players(self, is_between_games: bool = False) -> None:
        """Show the stats. If the player is changed there, leave the game in progress."""
        roster, playing = self._roster, self._roster.slot
        visit, controls = await side_trips.visit_players(self._console), self._console.controls
        if visit is not Visit.SAME_PLAYER:
            self._table.record = None
            was_asked = visit is Visit.CLEARED and controls.asks_about_new_player
            stays = False
            if self._games.is_keeping and controls.asks_to_change_player and not was_asked:
                await self._console.show(self._draw)
                stays = not await self.ask(Question.CHANGE_PLAYER)
            if stays:
                roster.use(playing)
            elif self._games.is_keeping or not is_between_games:
                self._games.finish("left")
                raise Abandoned
            else:
                self._table.standing = Standing()
        await self.show_table()

    async def obey(self, pressed: Command | None) -> None:
        """Give a hint, or obey a button on the right of the table. Other commands are ignored."""
        console = self._console
        match pressed:
            case Act.HINT:
                console.coaching.hint()
            case Button.HELP:
                await side_trips.read_help(console)
                await self.show_table()
            case Button.BOSS:
                await self._hide()
            case Button.SOUND:
                console.toggle_sound()
            case Button.MODE:
                await self._switch_mode()
            case Button.PLAYERS:
                await self._visit_players()
            case Button.MOUSE:
                await self._adjust_mouse()
            case Button.QUIT:
                await self._quit()

    async def _adjust_mouse(self) -> None:
        """Run the panel that sets the two mouse speeds, which are stored in the stats file."""
        console, roster = self._console, self._roster
        self._table.mouse_speeds = (roster.stats.mouse_horizontal, roster.stats.mouse_vertical)
        console.play("mouse_speed")
        await console.pc.pause(0.5)
        while True:
            pressed, _ = await self.choose(
                lambda controls: controls.mouse,
                lambda panel: at_mouse_speeds(panel, roster.stats),
                Button.MOUSE_DONE,
            )
            if pressed not in _SPEED_CHANGES:
                break
            setting, change = _SPEED_CHANGES[pressed]
            roster.set(**{setting: side_trips.within(roster.stats[setting] + change, SPEEDS)})
            self._table.mouse_speeds = (
                roster.stats.mouse_horizontal,
                roster.stats.mouse_vertical,
            )
        self._table.mouse_speeds = None
        console.pc.speaker.stop()

    async def _switch_mode(self) -> None:
        """Ask whether to switch between single games and tourneys, which gives up this game."""
        tourney = self._table.tourney
        if await self.ask(Question.TO_GAMES if tourney else Question.TO_TOURNEYS):
            self._games.finish("given up")
            if self._roster.tourney == tourney:  # A day's game is a single one in either mode.
                self._roster.switch_mode()
            raise Abandoned

    async def _quit(self) -> None:
        """Ask whether to give up the game or the tourney, and if so offer another."""
        tourney = self._table.tourney
        if await self.ask(Question.QUIT_TOURNEY if tourney else Question.QUIT_GAME):
            self._games.finish("given up")
            await self.offer_another(Question.TOURNEY_OVER if tourney else Question.GAME_OVER)
            raise Abandoned(with_standing=tourney)
