"""One game, from where it stands to its last prompt."""

from crazy import sounds
from crazy.console import ELSEWHERE, Console
from crazy.progress import Progress
from crazy.rules import Guess, needed_for
from crazy.score_file import ScoreFile
from crazy.screens import table
from dosgames.ibmpc.events import Key
from dosgames.launcher.game import Session
from dosgames.storage.slots import Slot
from formats.crazy import Entry

_GUESSES: dict[str, Guess] = {"H": Guess.HIGHER, "L": Guess.LOWER}
_ARROWS: dict[str, Guess] = {Key.UP: Guess.HIGHER, Key.DOWN: Guess.LOWER}
_TURNING = (-10, -4, 4, 10)  # the card's width in each picture
_TURNING_PACE = 0.035


class Dealer:
    def __init__(
        self, session: Session, console: Console, scores: ScoreFile, progress: Progress
    ) -> None:
        self._session, self._console, self._scores = session, console, scores
        self._progress = progress
        self.entry: Entry | None = None  # that the game has won in the top ten
        self._needed = needed_for(scores.entries())

    async def play(self) -> bool:
        """True if the player asks for the top ten at the end."""
        progress = self._progress
        if progress.game.is_over:  # a kill fell just before or after the score was saved
            self._count()
        while (key := await self._move()) != Key.ESC and not progress.game.is_over:
            if progress.game.is_hand_over:
                progress.game = progress.game.next_hand()
                self._session.keep(progress)
            else:
                await self._turn((_GUESSES | _ARROWS)[key])
        self._session.finish(Slot.erase)  # Esc asks no question, so a slip can be undone
        return key != Key.ESC

    async def _turn(self, guess: Guess) -> None:
        progress = self._progress
        progress.game = game = progress.game.after(guess)
        self._session.keep(progress)
        if game.is_over:
            self._count()
        for width in _TURNING:
            table.draw_turning(self._console.page, game, width)
            if not await self._console.linger(_TURNING_PACE):
                break
        if game.is_over and not game.met_joker:
            self._console.play(sounds.FINISHED if self.entry is None else sounds.TOP_TEN)
        else:
            self._console.play(sounds.OUTCOMES[game.outcomes[-1]])

    def _count(self) -> None:
        progress, session = self._progress, self._session
        if not progress.game.met_joker:
            now, score = session.pc.now(), progress.game.score
            self.entry = self._scores.enter(progress.name, score, now, session.result_id)
        session.finish()

    async def _move(self) -> str:
        """A key that goes on, or Esc."""
        session, progress, game = self._session, self._progress, self._progress.game
        while True:
            added = not session.original_controls
            aid, place = session.settings.is_on("ranks-left"), self._scores.place_of(self.entry)
            view = table.Table(game, progress.name, session.sound, self._needed, added, aid, place)
            table.draw(self._console.page, view)
            if game.is_hand_over or game.is_over:
                moves = [Key.ENTER, ELSEWHERE]
            else:
                moves = [*_GUESSES, *(_ARROWS if added else ())]
            if (key := await self._console.choice(*moves, "S", Key.ESC)) == "S":
                self._console.toggle_sound()
            elif key is None:
                self._needed = needed_for(self._scores.entries())
            else:
                return key
