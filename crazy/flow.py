"""What happens next: the title, the options menu, and what each choice leads to."""

from random import Random

from crazy import sounds
from crazy.console import Console
from crazy.dealer import Dealer
from crazy.progress import Progress
from crazy.rules import Joker, Round, pick_name
from crazy.score_file import ScoreFile
from crazy.screens import pages
from crazy.screens.page import Page
from dosgames.ibmpc.events import Key, is_printable
from dosgames.launcher.game import Session
from formats.crazy.entry import NAME_LENGTH, Entry

_TITLE_SECONDS, _CREDITS_SECONDS = 4, 3
_STEERING: dict[str, int] = {Key.UP: -1, Key.DOWN: 1}


class CrazyCards:
    def __init__(self, session: Session) -> None:
        self._session, self._console = session, Console(session)
        self._page = self._console.page
        self._random = Random(session.seed)
        self._scores = ScoreFile(session)
        self._name: str | None = None
        self._cursor = 1

    @property
    def _joker(self) -> Joker:
        return Joker(self._session.settings["joker"])

    async def run(self) -> None:
        await self._open()
        while True:
            match await self._menu():
                case "1" if self._name is not None:
                    await self._play(self._deal(self._name))
                case "1" | "2":
                    await self._new_player()
                case "3":
                    await self._show_top_ten()
                case "4":
                    await self._erase_top_ten()
                case "5":
                    await self._console.show(self._draw_help)
                case "6":
                    self._console.toggle_sound()
                case "7":
                    pages.exit_credits(self._page)
                    await self._console.linger(_CREDITS_SECONDS)
                    return

    async def _open(self) -> None:
        """The title costs no key: one that is pressed there goes on to the menu."""
        pages.title(self._page)
        if progress := await self._session.offer_to_resume(Progress.summary):
            self._name = progress.name
            self._random.setstate((Random.VERSION, progress.generator, None))
            await self._play(progress)
        elif not self._session.original_controls and not self._session.keeper.found:
            self._console.play(sounds.TITLE)
            await self._console.linger(_TITLE_SECONDS)
            self._console.forget_click()

    def _draw_help(self, page: Page) -> None:
        pages.information(page, self._joker, with_arrows=not self._session.original_controls)

    async def _menu(self) -> str:
        while True:
            steers = not self._session.original_controls
            pages.menu(
                self._page, self._name, self._session.sound, self._cursor if steers else None
            )
            key = await self._console.choice(*"1234567", Key.ENTER, *(_STEERING if steers else ()))
            if key in _STEERING:
                self._cursor = (self._cursor + _STEERING[key] - 1) % len(pages.CHOICES) + 1
            elif key == Key.ENTER:
                return str(self._cursor if steers else 1)
            elif key is not None:
                self._cursor = 1
                return key

    async def _new_player(self) -> None:
        typed, key = "", None
        while key != Key.ENTER:
            pages.name_prompt(self._page, typed)
            if (key := await self._console.key(text=True)) is None:
                continue
            self._console.play(sounds.CLICK)
            if key == Key.ESC:
                return
            if key == Key.BACKSPACE:
                typed = typed[:-1]
            elif is_printable(key) and len(typed) < NAME_LENGTH:
                typed += key
            elif is_printable(key):
                self._console.play(sounds.WARNING)
        self._name, self._cursor = typed.strip() or pick_name(self._random), 1
        await self._play(self._deal(self._name))

    def _deal(self, name: str) -> Progress:
        return Progress(name, Round.deal(self._random, self._joker), self._random.getstate()[1])

    async def _play(self, progress: Progress) -> None:
        dealer = Dealer(self._session, self._console, self._scores, progress)
        if await dealer.play():
            await self._show_top_ten(dealer.entry)

    async def _show_top_ten(self, new: Entry | None = None) -> None:
        scores = self._scores
        await self._console.show(
            lambda page: pages.top_ten(page, scores.entries(), scores.place_of(new))
        )

    async def _erase_top_ten(self) -> None:
        self._console.play(sounds.WARNING)
        if (await self._console.show(pages.erase_warning)).upper() == "Y":
            self._scores.erase(self._session.pc.now())
            await self._show_top_ten()


async def play(session: Session) -> None:
    await CrazyCards(session).run()
