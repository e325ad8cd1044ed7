"""What happens next: the options menu, and what each choice leads to."""

from collections.abc import Iterable, Sequence
from random import Random

from crazy import screens, sounds
from crazy.progress import Progress
from crazy.rules import Guess, Round, pick_name
from crazy.score_file import ScoreFile
from dosgames.ibmpc.events import Key, is_printable
from dosgames.ibmpc.speaker import Tone
from dosgames.ibmpc.text import VGA_FONT, TextScreen
from dosgames.launcher.game import Session
from formats.crazy.entry import NAME_LENGTH, Entry

_GUESSES = {"H": Guess.HIGHER, "L": Guess.LOWER}
_CREDITS_SECONDS = 3


class CrazyCards:
    def __init__(self, session: Session) -> None:
        self._pc = session.pc
        self._pc.screen = self._screen = TextScreen(VGA_FONT)
        self._random = Random(session.seed)
        self._scores = ScoreFile(session)
        self._name: str | None = None
        self._sound = False

    async def run(self) -> None:
        while True:
            screens.menu(self._screen, self._name, self._sound)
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
        if self._sound:
            self._pc.speaker.play(tune)

    def _toggle_sound(self) -> None:
        self._sound = not self._sound
        self._pc.speaker.stop()
        self._beep(sounds.CLICK)

    async def _key(self) -> str:
        key = await self._pc.key()
        self._beep(sounds.CLICK)
        return key

    async def _choice(self, *keys: str) -> str:
        """Wait for one of these keys, in either case."""
        while (key := (await self._pc.key()).upper()) not in keys:
            pass
        self._beep(sounds.CLICK)
        return key

    async def _new_player(self) -> None:
        typed = ""
        while True:
            screens.name_prompt(self._screen, typed)
            key = await self._key()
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
                return
            progress.game = game.next_hand() if key == Key.ENTER else game.after(_GUESSES[key])
            if key != Key.ENTER:
                self._beep(sounds.OUTCOMES[progress.game.outcomes[-1]])
        entered = None
        if not game.met_joker:  # before the prompt, so that closing the window there loses nothing
            entered = self._scores.enter(progress.name, game.score, self._pc.now())
        if await self._move(progress, [Key.ENTER]) == Key.ENTER:
            await self._show_top_ten(entered)

    async def _move(self, progress: Progress, moves: Iterable[str]) -> str:
        """One of the moves, or Esc."""
        while True:
            screens.table(self._screen, progress.game, progress.name, self._sound)
            if (key := await self._choice(*moves, "S", Key.ESC)) != "S":
                return key
            self._toggle_sound()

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
