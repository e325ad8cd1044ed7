"""One game, hand by hand, and its result."""

from collections.abc import Callable

from formats.forzee.stats import Player
from forzee.buttons import TOSS_BUTTONS, Button, Control, confirm_panel, table_panel
from forzee.flow.commands import Commands
from forzee.flow.console import Console
from forzee.flow.records import Records
from forzee.resources.words import Hint, Question
from forzee.rules.cards import HAND_SIZE, Cards, draw
from forzee.rules.lifetime import Standing, after_game, after_tourney
from forzee.rules.scoring import Box, score
from forzee.rules.sheet import Sheet
from forzee.screens.table import Table


class Dealer:
    def __init__(
        self, console: Console, records: Records, table: Table, shuffle: Callable[[], Cards]
    ) -> None:
        self._console, self._records, self._table = console, records, table
        self._shuffle = shuffle
        self._edition = console.resources.edition
        self.commands = Commands(console, records, table)

    async def play_game(self) -> None:
        await self._fill_sheet()
        await self._settle()

    async def _fill_sheet(self) -> None:
        table = self._table
        table.sheet = Sheet()
        may_give_up = self._edition.offers_to_give_up
        while True:
            await self._toss_and_draw()
            if table.sheet.is_full and not table.sheet.accepts(table.hand, Box.FORZEE_BONUS):
                if self._edition.last_hand_zeroes_bonus:
                    table.sheet = table.sheet.with_points(Box.FORZEE_BONUS, 0)
                return
            box = await self._choose_box()
            points = score(table.hand, box)
            table.sheet = table.sheet.with_points(box, points)
            if table.sheet.is_full and not table.sheet.has_forzee:  # else a closing hand follows
                return
            if may_give_up and table.sheet.cannot_win:
                may_give_up = False
                if not await self.commands.ask(Question.CANT_WIN):
                    return
            if points:
                self._console.play((Box.FORZEE if box is Box.FORZEE_BONUS else box).name.lower())

    async def _toss_and_draw(self) -> None:
        table, deck = self._table, self._shuffle()
        table.hand, table.tossed, table.hint = deck[:HAND_SIZE], frozenset(), Hint.TOSS
        panel = table_panel(self._edition, scoring=False)
        cursor: Control = Button.TOSS_1
        while True:
            pressed, cursor = await self._console.choose(panel, cursor)
            if pressed is Button.DONE:
                break
            if pressed in TOSS_BUTTONS:
                table.tossed ^= {TOSS_BUTTONS.index(pressed)}
                self._console.play("click")
            else:
                await self.commands.obey(pressed)
        self._console.play("click")
        table.hand, table.tossed = draw(deck, table.tossed), frozenset()

    async def _choose_box(self) -> Box:
        table = self._table
        panel = table_panel(self._edition, scoring=True)
        while True:
            table.hint = Hint.SCORE
            pressed, _ = await self._console.choose(panel, Box.ACES)
            if not isinstance(pressed, Box):
                await self.commands.obey(pressed)
            elif table.sheet.accepts(table.hand, pressed) and await self._confirm(pressed):
                return pressed

    async def _confirm(self, box: Box) -> bool:
        if not self._edition.confirms_score:
            return True
        table = self._table

        def suit_hint_to_device() -> None:
            by_mouse = self._console.mouse_in_use
            table.hint = Hint.CONFIRM_BY_MOUSE if by_mouse else Hint.CONFIRM_BY_KEY

        suit_hint_to_device()
        table.preview = (box, table.sheet.with_points(box, score(table.hand, box)).scores[box])
        pressed, _ = await self._console.choose(confirm_panel(box), box, suit_hint_to_device)
        table.preview = None
        return pressed is not None

    async def _settle(self) -> None:
        table, won = self._table, self._table.sheet.is_won
        table.standing = table.standing.after(won)
        decided = table.tourney and table.standing.decides_tourney

        def credit(player: Player) -> Player:
            player = after_game(player, table.sheet)
            return after_tourney(player, table.standing) if decided else player

        self._records.change_player(self._records.slot, credit)
        if decided:
            result = Question.TOURNEY_WON if won else Question.TOURNEY_LOST
        elif table.tourney:
            result = Question.ROUND_WON if won else Question.ROUND_LOST
        else:
            result = Question.GAME_WON if won else Question.GAME_LOST
        await self.commands.offer_another(result)
        if decided:
            table.standing = Standing()
