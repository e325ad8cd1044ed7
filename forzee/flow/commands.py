"""The buttons on the right of the table, and the yes/no boxes."""

from collections.abc import Callable
from itertools import product

from formats.forzee.stats import SPEEDS
from forzee.buttons import (
    MOUSE_PANEL,
    SPEED_BUTTONS,
    YES_NO_PANEL,
    Button,
    Control,
    Panel,
    with_boss,
)
from forzee.flow import boss, side_trips
from forzee.flow.console import Abandoned, Console
from forzee.resources.words import Question
from forzee.rules.lifetime import Standing
from forzee.rules.sheet import Sheet
from forzee.screens.painter import Painter
from forzee.screens.table import Table, draw_table

_CUES = {
    Question.QUIT_GAME: "quit",
    Question.QUIT_TOURNEY: "quit",
    Question.ROUND_WON: "game_won",
    Question.ROUND_LOST: "game_lost",
    Question.TOURNEY_OVER: "game_over",
}  # the other boxes have a tune of their own name
_SPEED_CHANGES = dict(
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
    def __init__(self, console: Console, table: Table) -> None:
        self._console, self._records, self._table = console, console.records, table

    def _draw(self, painter: Painter) -> None:
        self._table.sound = self._console.sound
        draw_table(painter, self._table, self._console.session.settings.is_on("score-aid"))

    async def show_table(self) -> None:
        self._table.name = self._records.player.name
        await self._console.show(self._draw)
        self._console.pc.speaker.stop()

    async def clear_table(self) -> None:
        table = self._table
        if table.tourney != self._records.tourney:
            table.standing = Standing()
        table.sheet, table.tourney = Sheet(), self._records.tourney
        table.question = table.preview = table.mouse_speeds = None
        await self.show_table()

    async def _hide(self) -> None:
        if not await boss.hide(self._console):
            raise Farewell(with_notice=False)
        await self.show_table()

    async def choose(
        self, panel: Panel, cursor: Control, on_input: Callable[[Control], None] = lambda _: None
    ) -> tuple[Control | None, Control]:
        """From a panel on the table. In the original, BOSS can be seen there but not pressed."""
        console = self._console
        if console.has_mended_controls:
            panel = with_boss(panel, console.resources.edition)
        while (choice := await console.choose(panel, cursor, on_input))[0] is Button.BOSS:
            await self._hide()
        return choice

    async def ask(self, question: Question, cursor: Control = Button.NO) -> bool:
        self._table.question = question
        self._console.play(_CUES.get(question, question.name.lower()))
        answer = None
        while answer is None:
            answer, cursor = await self.choose(YES_NO_PANEL, cursor)
        self._table.question = None
        self._console.pc.speaker.stop()
        return answer is Button.YES

    async def offer_another(self, result: Question) -> None:
        if not await self.ask(result, Button.YES):
            self._console.session.finish()
            raise Farewell(with_notice=True)

    async def obey(self, pressed: Control | None) -> None:
        console = self._console
        match pressed:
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
                if await side_trips.visit_players(console):
                    raise Abandoned
                await self.show_table()
            case Button.MOUSE:
                await self._adjust_mouse()
            case Button.QUIT:
                await self._quit()

    async def _adjust_mouse(self) -> None:
        console, records = self._console, self._records
        self._table.mouse_speeds = (records.stats.mouse_horizontal, records.stats.mouse_vertical)
        console.play("mouse_speed")
        await console.pc.pause(0.5)
        while (pressed := (await self.choose(MOUSE_PANEL, Button.MOUSE_DONE))[0]) in _SPEED_CHANGES:
            setting, change = _SPEED_CHANGES[pressed]
            records.set(**{setting: side_trips.within(records.stats[setting] + change, SPEEDS)})
            self._table.mouse_speeds = (
                records.stats.mouse_horizontal,
                records.stats.mouse_vertical,
            )
        self._table.mouse_speeds = None
        console.pc.speaker.stop()

    async def _switch_mode(self) -> None:
        tourney = self._table.tourney
        if await self.ask(Question.TO_GAMES if tourney else Question.TO_TOURNEYS):
            self._records.switch_mode()
            raise Abandoned

    async def _quit(self) -> None:
        tourney = self._table.tourney
        if await self.ask(Question.QUIT_TOURNEY if tourney else Question.QUIT_GAME):
            self._console.session.finish()
            await self.offer_another(Question.TOURNEY_OVER if tourney else Question.GAME_OVER)
            raise Abandoned(with_standing=tourney)
