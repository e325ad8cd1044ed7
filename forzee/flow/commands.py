"""The buttons on the right of the table, and the yes/no boxes."""

from forzee.buttons import YES_NO_PANEL, Button, Control
from forzee.flow import boss, side_trips
from forzee.flow.console import Console
from forzee.flow.records import Records
from forzee.resources.words import Question
from forzee.rules.lifetime import Standing
from forzee.screens.table import Table, draw_table

_CUES = {
    Question.QUIT_GAME: "quit",
    Question.QUIT_TOURNEY: "quit",
    Question.ROUND_WON: "game_won",
    Question.ROUND_LOST: "game_lost",
    Question.TOURNEY_OVER: "game_over",
}  # the other boxes have a tune of their own name


class Abandoned(Exception):  # noqa: N818 - not an error
    """The game in progress is dropped, uncounted, for a new one."""


class Farewell(Exception):  # noqa: N818 - not an error
    """The player is leaving the program."""

    def __init__(self, with_notice: bool) -> None:
        self.with_notice = with_notice


class Commands:
    def __init__(self, console: Console, records: Records, table: Table) -> None:
        self._console, self._records, self._table = console, records, table

    async def show_table(self) -> None:
        self._table.name = self._records.player.name
        await self._console.show(lambda painter: draw_table(painter, self._table))
        self._console.pc.speaker.stop()

    async def ask(self, question: Question, cursor: Control = Button.NO) -> bool:
        self._table.question = question
        self._console.play(_CUES.get(question, question.name.lower()))
        answer = None
        while answer is None:
            answer, cursor = await self._console.choose(YES_NO_PANEL, cursor)
        self._table.question = None
        self._console.pc.speaker.stop()
        return answer is Button.YES

    async def offer_another(self, result: Question) -> None:
        if not await self.ask(result, Button.YES):
            raise Farewell(with_notice=True)

    async def obey(self, pressed: Control | None) -> None:
        console, table = self._console, self._table
        match pressed:
            case Button.HELP:
                await side_trips.read_help(console)
                await self.show_table()
            case Button.BOSS:
                if not await boss.hide(console):
                    raise Farewell(with_notice=False)
                await self.show_table()
            case Button.SOUND:
                console.sound = table.sound = not table.sound
                console.pc.speaker.stop()
                self._records.set(sound=int(table.sound))
            case Button.MODE:
                await self._switch_mode()
            case Button.PLAYERS:
                await self._visit_players()
            case Button.MOUSE:
                await side_trips.adjust_mouse(console, self._records, table)
            case Button.QUIT:
                await self._quit()

    async def _switch_mode(self) -> None:
        table = self._table
        if await self.ask(Question.TO_GAMES if table.tourney else Question.TO_TOURNEYS):
            table.tourney, table.standing = not table.tourney, Standing()
            self._records.set(game_mode=int(not table.tourney))
            raise Abandoned

    async def _visit_players(self) -> None:
        changed = await side_trips.visit_players(self._console, self._records)
        await self.show_table()
        if changed:
            self._table.standing = Standing()
            raise Abandoned

    async def _quit(self) -> None:
        tourney = self._table.tourney
        if await self.ask(Question.QUIT_TOURNEY if tourney else Question.QUIT_GAME):
            await self.offer_another(Question.TOURNEY_OVER if tourney else Question.GAME_OVER)
            if tourney:
                self._table.standing = Standing()
            raise Abandoned
