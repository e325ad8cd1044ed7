"""The dealer plays one game, from where it stands to its last prompt."""

from crazy import questions, sounds, top_ten
from crazy.console import Console
from crazy.controls import Command
from crazy.progress import Progress
from crazy.rules import Guess, needed_for
from crazy.screens import table
from dosgames.contract.given import Files, Games
from dosgames.contract.keys import Keys
from dosgames.saves.crazy import Result

_GUESSES = {Command.HIGHER: Guess.HIGHER, Command.LOWER: Guess.LOWER}
_TURNING = (-10, -4, 4, 10)  # the card's width in each picture
_TURNING_PACE = 0.035


class Dealer:
    def __init__(
        self, console: Console, files: Files, games: Games[Progress], progress: Progress
    ) -> None:
        self._console, self._files, self._games, self._progress = console, files, games, progress
        self.high_score: Result | None = None
        self.day = games.day  # It is kept here, since the list forgets it at the game's end.
        self._needed = needed_for(top_ten.entries(files))

    async def play(self) -> bool:
        """Play until the game ends or is given up. Return whether the top ten is wanted next."""
        progress, console = self._progress, self._console
        # This holds while a card turns too, since a key that cuts that short is the next move.
        console.pc.question = lambda: questions.at_table(self._view(), self._keys())
        if progress.game.is_over:  # a kill fell just before or after the score was saved
            self.high_score = self._count()
        while (command := await self._move()) is not Command.BACK and not progress.game.is_over:
            if progress.game.is_hand_over:
                progress.game = progress.game.next_hand()
                self._games.keep(progress)
            else:
                await self._turn(_GUESSES[command])
        self._games.finish("given up")  # Esc asks no question, so a slip can be undone
        return command is not Command.BACK

    async def _turn(self, guess: Guess) -> None:
        """Turn the next card: store the outcome first, then animate it and play its tune."""
        progress = self._progress
        progress.game = game = progress.game.after(guess)
        self._games.keep(progress)
        if game.is_over and (result := self._count()) and result.date:
            self.high_score = result
        for width in _TURNING:
            table.draw_turning(self._console.page, game, width)
            if not await self._console.linger(_TURNING_PACE):
                break
        if game.is_over and not game.met_joker:
            self._console.play(sounds.TOP_TEN if self.high_score else sounds.FINISHED)
        else:
            self._console.play(sounds.OUTCOMES[game.outcomes[-1]])

    def _count(self) -> Result | None:
        """Save the finished game's result, and return it. Practice has none."""
        now = None if self._progress.game.met_joker else self._console.pc.now()
        self._games.count(result := top_ten.result(self._files, self._progress, now))
        self._games.finish()
        return None if self.day and self.day.is_practice else result

    def _view(self) -> table.Table:
        console = self._console
        return table.Table(
            game=self._progress.game,
            name=self._progress.name,
            sound=console.sound,
            needed=self._needed,
            with_buttons=console.controls.has_mouse,
            with_ranks_left=console.settings.is_on("ranks-left"),
            place=top_ten.place_of(self._files, self.high_score),
            day=self.day,
        )

    def _keys(self) -> Keys[Command]:
        controls, game = self._console.controls, self._progress.game
        if game.is_over:
            return controls.game_over
        return controls.next_hand if game.is_hand_over else controls.guess

    async def _move(self) -> Command:
        """Show the table, and wait for a command that goes on with the game or leaves it."""
        console = self._console
        while True:
            table.draw(console.page, self._view())
            command = await console.ask(self._keys())
            if command is Command.SOUND:
                console.toggle_sound()
            elif command is None:
                self._needed = needed_for(top_ten.entries(self._files))
            elif command is not Command.BACK or await self._games.may_give_up():
                return command
