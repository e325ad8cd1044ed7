"""The dealer plays one game after another. Each step returns the stage that follows it."""

from collections.abc import Callable
from datetime import datetime

from forzee.buttons import TOSS_BUTTONS, Button, Control
from forzee.controls import Act, Command
from forzee.flow.commands import Commands
from forzee.flow.console import Abandoned, Asked, Console, Describe
from forzee.own import remarks
from forzee.progress import Progress, Stage
from forzee.questions.hand import at_boxes, at_preview, at_toss
from forzee.resources.words import Hint, Question
from forzee.rules.cards import HAND_SIZE, Generator, draw, shuffle
from forzee.rules.coach.advice import Choice
from forzee.rules.coach.values import Toss
from forzee.rules.edition import Edition
from forzee.rules.scoring import Box, score
from forzee.rules.sheet import Standing


class Dealer:
    def __init__(
        self, console: Console, progress: Progress, clock: Callable[[], datetime] | None
    ) -> None:
        """Set up the dealer. With a clock, each shuffle is seeded from it, as the original's is."""
        self._console, self._progress, self._table = console, progress, progress.table
        self._clock = clock
        self._commands = Commands(console, progress)
        self._is_redeal = False  # after a score was taken back, the same cards come again

    @property
    def _edition(self) -> Edition:
        return self._console.resources.edition

    async def play(self) -> None:
        """Run stage after stage until the player leaves, and store the progress before each."""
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
        """Store the game so that it can be resumed, or finish it if there is nothing to resume."""
        is_in_play = self._progress.stage not in (Stage.NEW_GAME, Stage.RESULT)
        if self._progress.is_worth_keeping or (self._console.games.day and is_in_play):
            self._console.games.keep(self._progress)
        else:
            self._console.games.finish()

    async def _new_game(self) -> Stage:
        console, progress = self._console, self._progress
        progress.edition = console.settings["edition"]
        progress.warned = progress.helped = False
        progress.before_score, progress.choices = None, ()
        self._is_redeal = False
        console.use_edition(progress.edition)
        await self._commands.clear_table()
        return Stage.DEAL

    async def _deal(self) -> Stage:
        """Shuffle and deal five cards. After a score was taken back, the same cards come again."""
        progress, table = self._progress, self._table
        if self._clock is not None and not self._is_redeal and not self._console.games.day:
            now = self._clock()
            seed = [now.second, now.microsecond // 10_000, now.hour, now.minute]
            progress.generator = Generator(int.from_bytes(seed))
        if before := progress.before_score:
            progress.before_score = before._replace(generator=progress.generator.state)
        progress.deck, progress.cursor = shuffle(progress.generator), Button.TOSS_1
        self._is_redeal = False
        table.hand, table.tossed, table.hint = progress.deck[:HAND_SIZE], frozenset(), Hint.TOSS
        return Stage.TOSS

    async def _press(self, asked: Asked, describe: Describe) -> Command | None:
        """Wait for a press on a panel, and store each move of the cursor with the game."""

        def follow(cursor: Control) -> None:
            self._progress.cursor, self._table.refused = cursor, None
            self._progress.may_be_double_tap &= self._console.last_command is Act.GUARDED_PRESS
            self._keep()

        return (await self._console.choose(asked, describe, self._progress.cursor, follow))[0]

    def _note(self, move: Toss | Box) -> None:
        """Remember the player's move for the coach's review. A hint for it is now out of date."""
        self._progress.choices += (Choice(self._table.sheet, self._table.hand, move),)
        self._table.advice = None

    async def _toss(self) -> Stage:
        """Take one command before the draw: mark a card, draw, or take the last score back."""
        progress, table = self._progress, self._table
        pressed = await self._press(
            lambda controls: controls.toss,
            lambda panel: at_toss(panel, progress, self._console.sound),
        )
        if pressed is Act.TAKE_BACK and progress.before_score:
            progress.hand, progress.before_score = progress.before_score, None
            progress.cursor, progress.may_be_double_tap, self._is_redeal = progress.box, False, True
            table.tossed, progress.helped = frozenset(), True
            table.advice, progress.choices = None, progress.choices[:-1]
            return Stage.CHOOSE
        if isinstance(pressed, Box):
            table.refused = pressed
        if pressed in (*TOSS_BUTTONS, Button.DONE):
            if pressed is Button.DONE or self._console.controls.toss_makes_score_final:
                progress.before_score = None
            self._console.play("click")
        if isinstance(pressed, Button) and pressed in TOSS_BUTTONS:
            table.tossed ^= {TOSS_BUTTONS.index(pressed)}
            table.advice = None
        if pressed is not Button.DONE:
            await self._commands.obey(pressed)
            return Stage.TOSS
        self._note(table.tossed)
        table.hand, table.tossed = draw(progress.deck, table.tossed), frozenset()
        progress.cursor = Box.ACES
        progress.may_be_double_tap = self._console.last_command is Act.GUARDED_PRESS
        if not table.sheet.is_full or table.sheet.accepts(table.hand, Box.FORZEE_BONUS):
            return Stage.CHOOSE
        if self._edition.last_hand_zeroes_bonus:
            table.sheet = table.sheet.with_points(Box.FORZEE_BONUS, 0)
        return Stage.COUNT

    async def _choose_box(self) -> Stage:
        """Take one command after the draw, and score the hand if it names a box that is open."""
        self._table.hint = Hint.SCORE
        console = self._console
        pressed = await self._press(
            lambda controls: controls.score,
            lambda panel: at_boxes(
                panel,
                self._table,
                console.sound,
                previews=self._edition.confirms_score,
                can_take_back=console.controls.can_take_back,
            ),
        )
        return await self._obey_after_draw(pressed)

    async def _obey_after_draw(self, pressed: Command | None) -> Stage:
        """Take the box that was pressed if it is open, or else do what the button stands for."""
        self._progress.cursor = Box.ACES
        if isinstance(pressed, Box) and self._table.sheet.accepts(self._table.hand, pressed):
            self._progress.box = pressed
            in_doubt, self._progress.may_be_double_tap = self._progress.may_be_double_tap, False
            return Stage.CONFIRM if self._edition.confirms_score or in_doubt else self._score()
        if isinstance(pressed, Box):
            self._table.refused = pressed
        await self._commands.obey(pressed)
        return Stage.CHOOSE

    async def _confirm(self) -> Stage:
        """Show what the chosen box would score, and let the player confirm or cancel it."""
        table, box = self._table, self._progress.box

        def suit_hint_to_device(_: Control) -> None:
            by_mouse = self._console.mouse_in_use
            table.hint = Hint.CONFIRM_BY_MOUSE if by_mouse else Hint.CONFIRM_BY_KEY

        suit_hint_to_device(box)
        table.preview = (box, table.sheet.with_points(box, score(table.hand, box)).scores[box])
        pressed, _ = await self._commands.choose(
            lambda c: c.confirming(box),
            lambda panel: at_preview(panel, table, self._console.sound, box),
            box,
            suit_hint_to_device,
        )
        table.preview = None
        if pressed is box:
            return self._score()
        table.hint = Hint.SCORE
        return await self._obey_after_draw(pressed)

    def _score(self) -> Stage:
        """Write the hand's points into the chosen box, and remember how to take them back."""
        progress, table = self._progress, self._table
        progress.before_score = progress.hand
        self._note(progress.box)
        table.sheet = table.sheet.with_points(progress.box, score(table.hand, progress.box))
        if table.sheet.is_full and not table.sheet.has_forzee:  # else a closing hand follows
            return Stage.COUNT
        if self._edition.offers_to_give_up and table.sheet.cannot_win and not progress.warned:
            return Stage.CANT_WIN
        return self._celebrate()

    async def _warn(self) -> Stage:
        """Say that the game cannot be won, and ask whether to play on."""
        plays_on = await self._commands.ask(Question.CANT_WIN)
        self._progress.warned = True
        return self._celebrate() if plays_on else Stage.COUNT

    def _celebrate(self) -> Stage:
        """Play the box's tune if the hand has scored, and go on to the next deal."""
        if score(self._table.hand, box := self._progress.box):
            self._console.play((Box.FORZEE if box is Box.FORZEE_BONUS else box).name.lower())
        return Stage.DEAL

    async def _count(self) -> Stage:
        """Add the finished game to the wins and losses, and to the player's lifetime stats."""
        table, roster, self._progress.before_score = self._table, self._console.roster, None
        day = self._console.games.day
        if not (day and day.is_practice):
            table.standing = table.standing.after(table.sheet.is_won)
        self._console.games.count(roster.result(table, self._progress.helped))
        roster.follow_result()
        return Stage.RESULT

    async def _show_result(self) -> Stage:
        """Say whether the game, round or tourney was won, and offer another."""
        table, roster = self._table, self._console.roster
        table.record = remarks.record(roster.best_score, roster.scores())
        what = "TOURNEY" if table.ends_tourney else "ROUND" if table.tourney else "GAME"
        outcome = "WON" if table.sheet.is_won else "LOST"
        await self._commands.offer_another(Question[f"{what}_{outcome}"])
        if table.ends_tourney:
            table.standing = Standing()
        return Stage.NEW_GAME
