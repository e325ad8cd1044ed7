"""What happens next: the options menu, and what each choice leads to."""

from collections.abc import Iterable, Sequence
from random import Random

from crazy import screens, sounds
from crazy.progress import Progress
from crazy.rules import Guess, Round, pick_name
from crazy.score_file import ScoreFile
from dosgames.ibmpc.events import Changed, Key, is_printable
from dosgames.ibmpc.speaker import Tone
from dosgames.ibmpc.text import VGA_FONT, TextScreen
from dosgames.launcher.game import Session
from formats.crazy.entry import NAME_LENGTH, Entry

_GUESSES = {"H": Guess.HIGHER, "L": Guess.LOWER}
_CREDITS_SECONDS = 3


class CrazyCards:
    def __init__(self, session: Session) -> None:
        self._session, self._pc = session, session.pc
        self._pc.screen = self._screen = TextScreen(VGA_FONT)
        self._random = Random(session.seed)
        self._scores = ScoreFile(session)
        self._name: str | None = None

    async def run(self) -> None:
        screens.menu(self._screen, self._name, self._session.sound)
        if progress := await self._session.offer_to_resume(Progress.summary):
            self._name = progress.name
            self._random.setstate((Random.VERSION, progress.generator, None))
            await self._play(progress)
        while True:
            screens.menu(self._screen, self._name, self._session.sound)
            match await self._choice(*"1234567", Key.ENTER):
                case "1" | Key.ENTER if self._name is not None:
                    await self._play(self._deal(self._name))
                case "1" | "2" | Key.ENTER:
                    await self._new_player()
                case "3":
                    await self._show_top_ten()
                case "4":
                    await self._erase_top_ten()
                case "5":
                    screens.information(self._screen)
                    await self._key()
                case "6":
                    self._toggle_sound()
                case "7":
                    screens.exit_credits(self._screen)
                    await self._pc.poll(_CREDITS_SECONDS)
                    return

    def _beep(self, tune: Sequence[Tone]) -> None:
        if self._session.sound:
            self._pc.speaker.play(tune)

    def _toggle_sound(self) -> None:
        self._session.sound = not self._session.sound
        self._pc.speaker.stop()
        self._beep(sounds.CLICK)

    async def _key(self, text: bool = False) -> str:
        key = await self._pc.key(text)
        self._beep(sounds.CLICK)
        return key

    async def _choice(self, *keys: str) -> str | None:
        """One of these keys, in either case. None if the screen must be drawn again."""
        while not isinstance(event := await self._pc.input(), Changed):
            if isinstance(event, str) and event.upper() in keys:
                self._beep(sounds.CLICK)
                return event.upper()
        return None

    async def _new_player(self) -> None:
        typed = ""
        while True:
            screens.name_prompt(self._screen, typed)
            key = await self._key(text=True)
            if key == Key.ESC:
                return
            if key == Key.ENTER:
                break
            if key == Key.BACKSPACE:
                typed = typed[:-1]
            elif is_printable(key) and len(typed) < NAME_LENGTH:
                typed += key
            elif is_printable(key):
                self._beep(sounds.WARNING)
        self._name = typed.strip() or pick_name(self._random)
        await self._play(self._deal(self._name))

    def _deal(self, name: str) -> Progress:
        return Progress(name, Round.deal(self._random), self._random.getstate()[1])

    async def _play(self, progress: Progress) -> None:
        while not (game := progress.game).is_over:
            key = await self._move(progress, [Key.ENTER] if game.is_hand_over else _GUESSES)
            if key == Key.ESC:
                self._session.finish()
                return
            progress.game = game.next_hand() if key == Key.ENTER else game.after(_GUESSES[key])
            if key != Key.ENTER:
                self._beep(sounds.OUTCOMES[progress.game.outcomes[-1]])
        self._session.keep(progress)
        entered = None
        if not game.met_joker:  # before the prompt, so that it counts even if never resumed
            now, once = self._pc.now(), self._session.result_id
            entered = self._scores.enter(progress.name, game.score, now, once)
        key = await self._move(progress, [Key.ENTER])
        self._session.finish()
        if key == Key.ENTER:
            await self._show_top_ten(entered)

    async def _move(self, progress: Progress, moves: Iterable[str]) -> str:
        """One of the moves, or Esc."""
        self._session.keep(progress)
        while True:
            screens.table(self._screen, progress.game, progress.name, self._session.sound)
            if (key := await self._choice(*moves, "S", Key.ESC)) == "S":
                self._toggle_sound()
            elif key is not None:
                return key

    async def _show_top_ten(self, new: Entry | None = None) -> None:
        entries = self._scores.entries()
        # Another copy of the game may have moved the new entry. Of twins it is the lower.
        place = max((at for at, entry in enumerate(entries) if entry == new), default=None)
        screens.top_ten(self._screen, entries, place)
        await self._key()

    async def _erase_top_ten(self) -> None:
        screens.erase_warning(self._screen)
        self._beep(sounds.WARNING)
        if (await self._key()).upper() == "Y":
            self._scores.erase(self._pc.now())
            await self._show_top_ten()


async def play(session: Session) -> None:
    await CrazyCards(session).run()
