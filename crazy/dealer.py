"""The dealer plays one game, from where it stands to its last prompt."""

from crazy import sounds, top_ten
from crazy.console import Console
from crazy.controls import Command
from crazy.progress import Progress
from crazy.rules import Guess, needed_for
from crazy.screens import table
from dosgames.contract.given import Files, Games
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
        self._needed = needed_for(top_ten.entries(files))

    async def play(self) -> bool:
        """Play until the game ends or is given up. Return whether the top ten is wanted next."""
        progress = self._progress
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
        if game.is_over and (result := self._count()).date:
            self.high_score = result
        for width in _TURNING:
            table.draw_turning(self._console.page, game, width)
            if not await self._console.linger(_TURNING_PACE):
                break
        if game.is_over and not game.met_joker:
            self._console.play(sounds.TOP_TEN if self.high_score else sounds.FINISHED)
        else:
            self._console.play(sounds.OUTCOMES[game.outcomes[-1]])

    def _count(self) -> Result:
        """Save the finished game's result, and return it."""
        now = None if self._progress.game.met_joker else self._console.pc.now()
        self._games.count(result := top_ten.result(self._files, self._progress, now))
        self._games.finish()
        return result

    async def _move(self) -> Command:
        """Show the table, and wait for a command that goes on with the game or leaves it."""
        console, name, game = self._console, self._progress.name, self._progress.game
        while True:
            controls, aid = console.controls, console.settings.is_on("ranks-left")
            place = top_ten.place_of(self._files, self.high_score)
            view = table.Table(
                game, name, console.sound, self._needed, controls.has_mouse, aid, place
            )
            table.draw(console.page, view)
            keys = controls.next_hand if game.is_hand_over else controls.guess
            command = await console.ask(controls.game_over if game.is_over else keys)
            if command is Command.SOUND:
                console.toggle_sound()
            elif command is None:
                self._needed = needed_for(top_ten.entries(self._files))
            else:
                return command
