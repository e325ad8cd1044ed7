"""One game after another, hand by hand. Each step gives the stage that follows it."""

from collections.abc import Callable
from datetime import datetime

from formats.forzee.stats import Player
from forzee.buttons import CONTROLS, TOSS_BUTTONS, Button, Control, confirm_panel, table_panel
from forzee.flow.commands import Commands
from forzee.flow.console import PRESS_KEYS, Abandoned, Console
from forzee.progress import Progress, Stage
from forzee.resources.words import Hint, Question
from forzee.rules.cards import HAND_SIZE, Generator, draw, shuffle
from forzee.rules.edition import Edition
from forzee.rules.lifetime import Standing, after_game, after_tourney
from forzee.rules.scoring import Box, score


class Dealer:
    def __init__(
        self, console: Console, progress: Progress, clock: Callable[[], datetime] | None
    ) -> None:
        """With a clock, each shuffle is seeded from it, as the original's is."""
        self._console, self._progress, self._table = console, progress, progress.table
        self._clock = clock
        self._commands = Commands(console, progress.table)

    @property
    def _edition(self) -> Edition:
        return self._console.resources.edition

    async def play(self) -> None:
        steps = {
            Stage.NEW_GAME: self._new_game,
            Stage.DEAL: self._deal,
            Stage.TOSS: self._toss,
            Stage.CHOOSE: self._choose_box,
            Stage.CONFIRM: self._confirm,
            Stage.CANT_WIN: self._warn,
            Stage.COUNT: self._count,
            Stage.RESULT: self._show_result,
        }
        if self._progress.stage is not Stage.NEW_GAME:
            await self._commands.show_table()
        while True:
            self._keep()
            try:
                self._progress.stage = await steps[self._progress.stage]()
            except Abandoned as abandoned:
                if abandoned.with_standing:
                    self._table.standing = Standing()
                self._progress.stage = Stage.NEW_GAME

    def _keep(self) -> None:
        if self._progress.is_worth_keeping:
            self._console.session.keep(self._progress)
        else:
            self._console.session.finish()

    async def _new_game(self) -> Stage:
        console, progress = self._console, self._progress
        progress.edition, progress.slot = console.session.settings["edition"], console.records.slot
        progress.games, progress.warned = progress.games + 1, False
        console.use_edition(progress.edition)
        await self._commands.clear_table()
        return Stage.DEAL

    async def _deal(self) -> Stage:
        progress, table = self._progress, self._table
        if self._clock is not None:
            now = self._clock()
            seed = [now.second, now.microsecond // 10_000, now.hour, now.minute]
            progress.generator = Generator(int.from_bytes(seed))
        progress.deck, progress.cursor = shuffle(progress.generator), Button.TOSS_1.name
        table.hand, table.tossed, table.hint = progress.deck[:HAND_SIZE], frozenset(), Hint.TOSS
        return Stage.TOSS

    async def _press(self, scoring: bool) -> Control | None:
        def follow(cursor: Control) -> None:
            self._progress.cursor = cursor.name
            self._progress.may_be_double_tap &= self._console.last_input in PRESS_KEYS
            self._keep()

        panel = table_panel(self._edition, scoring)
        return (await self._console.choose(panel, CONTROLS[self._progress.cursor], follow))[0]

    async def _toss(self) -> Stage:
        table, pressed = self._table, await self._press(scoring=False)
        if pressed in TOSS_BUTTONS:
            table.tossed ^= {TOSS_BUTTONS.index(pressed)}
            self._console.play("click")
        if pressed is not Button.DONE:
            await self._commands.obey(pressed)
            return Stage.TOSS
        self._console.play("click")
        table.hand, table.tossed = draw(self._progress.deck, table.tossed), frozenset()
        self._progress.cursor = Box.ACES.name
        by_press_key = self._console.last_input in PRESS_KEYS
        self._progress.may_be_double_tap = by_press_key and self._console.has_mended_controls
        if not table.sheet.is_full or table.sheet.accepts(table.hand, Box.FORZEE_BONUS):
            return Stage.CHOOSE
        if self._edition.last_hand_zeroes_bonus:
            table.sheet = table.sheet.with_points(Box.FORZEE_BONUS, 0)
        return Stage.COUNT

    async def _choose_box(self) -> Stage:
        self._table.hint = Hint.SCORE
        pressed = await self._press(scoring=True)
        self._progress.cursor = Box.ACES.name
        if isinstance(pressed, Box) and self._table.sheet.accepts(self._table.hand, pressed):
            self._progress.box = pressed
            in_doubt, self._progress.may_be_double_tap = self._progress.may_be_double_tap, False
            return Stage.CONFIRM if self._edition.confirms_score or in_doubt else self._score()
        await self._commands.obey(pressed)
        return Stage.CHOOSE

    async def _confirm(self) -> Stage:
        table, box = self._table, self._progress.box

        def suit_hint_to_device(_: Control) -> None:
            by_mouse = self._console.mouse_in_use
            table.hint = Hint.CONFIRM_BY_MOUSE if by_mouse else Hint.CONFIRM_BY_KEY

        suit_hint_to_device(box)
        table.preview = (box, table.sheet.with_points(box, score(table.hand, box)).scores[box])
        pressed, _ = await self._commands.choose(confirm_panel(box), box, suit_hint_to_device)
        table.preview = None
        return Stage.CHOOSE if pressed is None else self._score()

    def _score(self) -> Stage:
        progress, table = self._progress, self._table
        table.sheet = table.sheet.with_points(progress.box, score(table.hand, progress.box))
        if table.sheet.is_full and not table.sheet.has_forzee:  # else a closing hand follows
            return Stage.COUNT
        if self._edition.offers_to_give_up and table.sheet.cannot_win and not progress.warned:
            return Stage.CANT_WIN
        return self._celebrate()

    async def _warn(self) -> Stage:
        plays_on = await self._commands.ask(Question.CANT_WIN)
        self._progress.warned = True
        return self._celebrate() if plays_on else Stage.COUNT

    def _celebrate(self) -> Stage:
        if score(self._table.hand, box := self._progress.box):
            self._console.play((Box.FORZEE if box is Box.FORZEE_BONUS else box).name.lower())
        return Stage.DEAL

    async def _count(self) -> Stage:
        table, records = self._table, self._console.records
        table.standing = table.standing.after(table.sheet.is_won)

        def credit(player: Player) -> Player:
            player = after_game(player, table.sheet)
            return after_tourney(player, table.standing) if table.ends_tourney else player

        once = f"{self._console.session.result_id}-{self._progress.games}"
        records.change_player(records.slot, credit, once)
        return Stage.RESULT

    async def _show_result(self) -> Stage:
        table = self._table
        what = "TOURNEY" if table.ends_tourney else "ROUND" if table.tourney else "GAME"
        outcome = "WON" if table.sheet.is_won else "LOST"
        await self._commands.offer_another(Question[f"{what}_{outcome}"])
        if table.ends_tourney:
            table.standing = Standing()
        return Stage.NEW_GAME
