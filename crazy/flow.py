"""The flow runs the title, the options menu, and what each choice leads to."""

from collections.abc import Sequence
from random import Random

from crazy import questions, sounds, today, top_ten
from crazy.console import Console
from crazy.controls import MENU_LINES, Command
from crazy.dealer import Dealer
from crazy.progress import Progress
from crazy.rules import Joker, Round, pick_name
from crazy.screens import pages
from dosgames.contract.given import WAY_BACK, Files, Games, Listed, Settings
from dosgames.contract.keys import Keys
from dosgames.ibmpc.events import is_printable
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.question import Question
from dosgames.saves.crazy import Result
from formats.crazy.entry import NAME_LENGTH

_TITLE_SECONDS, _CREDITS_SECONDS = 4, 3
_STEERING = {Command.UP: -1, Command.DOWN: 1}


class CrazyCards:
    def __init__(self, pc: PC, settings: Settings, files: Files, games: Games[Progress]) -> None:
        self._settings, self._files, self._games = settings, files, games
        self._console = Console(pc, settings)
        self._pc, self._page = pc, self._console.page
        self._random = Random(settings.seed)
        self._given_up: Progress | None = None  # the last game, if it was given up
        self._cursor = 0
        top_ten.entries(files)  # trouble with the file is told at once

    def keys(self) -> Sequence[Keys[Command]]:
        """Return the key tables that the launcher's menu lists."""
        controls = self._console.controls
        return controls.menu, controls.guess, controls.next_hand

    @property
    def _joker(self) -> Joker:
        return Joker(self._settings["joker"])

    async def run(self) -> None:
        """Open the game, and then do what is chosen in the options menu until that is Exit."""
        await self._open()
        while True:
            match await self._menu():
                case Command.NEW_GAME if self._settings["name"]:
                    await self._play(self._deal(self._settings["name"]))
                case Command.NEW_GAME | Command.NEW_PLAYER:
                    await self._new_player()
                case Command.GO_ON:
                    await self._go_on()
                case Command.TOP_TEN:
                    await self._show_top_ten()
                case Command.ERASE:
                    await self._erase_top_ten()
                case Command.HELP:
                    await self._show_help()
                case Command.SOUND:
                    self._console.toggle_sound()
                case Command.EXIT:
                    pages.exit_credits(self._page)
                    self._pc.question = questions.at_exit
                    await self._console.linger(_CREDITS_SECONDS)
                    return

    async def _open(self) -> None:
        """Resume a stored game or show the title.

        A key pressed at the title goes on to the menu.
        """
        pages.title(self._page)
        self._pc.question = lambda: questions.at_title(self._menu_question())
        if progress := await self._games.offer(self._deal_day):
            await self._resume(progress)
        elif self._console.controls.has_title and not self._games.was_offered:
            self._console.play(sounds.TITLE)
            await self._console.linger(_TITLE_SECONDS)
            self._console.forget_click()

    async def _show_help(self) -> None:
        console = self._console
        self._pc.question = lambda: questions.at_help(self._joker, console.controls.page)
        await console.show(
            lambda page: pages.information(page, self._joker, console.controls.has_menu_bar)
        )

    def _menu_question(self) -> Question:
        console = self._console
        return questions.at_menu(
            console.controls.menu, self._settings["name"], console.sound, self._given_up
        )

    async def _menu(self) -> Command:
        """Show the options menu until a line is chosen, and return that line's command."""
        self._pc.question = self._menu_question
        while True:
            controls = self._console.controls
            given_up = self._given_up if controls.can_go_on else None
            lines = list(MENU_LINES)
            if given_up:
                lines.append(Command.GO_ON)
            bar = self._cursor + 1 if controls.has_menu_bar else None
            pages.menu(self._page, self._settings["name"], self._console.sound, bar, given_up)
            command = await self._console.ask(controls.menu)
            if command in _STEERING:
                self._cursor = (self._cursor + _STEERING[command]) % len(lines)
            elif command is Command.TAKE_LINE:
                return lines[self._cursor % len(lines)]
            elif command in lines:
                self._cursor = 0
                return command

    async def _ask_name(self) -> str | None:
        """Ask for a name, or pick one if none is typed. Return None if the player goes back."""
        console, typed, command = self._console, "", None
        self._pc.question = lambda: questions.at_name(typed, console.controls.name)
        while command is not Command.NEXT:
            pages.name_prompt(self._page, typed)
            if (command := await console.ask(console.controls.name, text=True)) is Command.BACK:
                return None
            if command is Command.RUB_OUT:
                typed = typed[:-1]
            elif command is Command.TYPE and is_printable(console.last_key):
                if len(typed) == NAME_LENGTH:
                    console.play(sounds.WARNING)
                typed = (typed + console.last_key)[:NAME_LENGTH]
        self._settings.set("name", name := typed.strip() or pick_name(self._random))
        return name

    async def _new_player(self) -> None:
        """Ask for a name, and play a game under it."""
        if name := await self._ask_name():
            self._cursor = 0
            await self._play(self._deal(name))

    async def _deal_day(self, seed: int) -> Progress:
        """Deal a day's game. The games that follow it come from the usual generator."""
        name = self._settings["name"] or await self._ask_name() or pick_name(self._random)
        return Progress(name, today.deal(seed), self._random.getstate()[1])

    def _deal(self, name: str) -> Progress:
        return Progress(name, Round.deal(self._random, self._joker), self._random.getstate()[1])

    async def _go_on(self) -> None:
        """Resume the game that was just given up.

        A game is stored only from its first move, and may have been deleted since.
        """
        progress, self._cursor = self._given_up, 0
        same: list[Listed[Progress]] = [g for g in self._games.listed() if g.progress == progress]
        if progress and (self._games.take(same[0]) if same else not progress.game.outcomes):
            await self._resume(progress)
        elif not same:
            self._given_up = None

    async def _resume(self, progress: Progress) -> None:
        """Play a stored game, with the name and the random generator that it had."""
        self._settings.override({"name": progress.name})
        self._random.setstate((Random.VERSION, progress.generator, None))
        await self._play(progress)

    async def _play(self, progress: Progress) -> None:
        """Play one game, and remember it for the menu if it is given up."""
        dealer = Dealer(self._console, self._files, self._games, progress)
        wants_top_ten = await dealer.play()
        # To give up a day's game is final.
        self._given_up = None if progress.game.is_over or dealer.day else progress
        if self._given_up and self._console.controls.can_go_on:
            self._cursor = len(MENU_LINES)  # so that Enter mends an Esc too many
        if wants_top_ten:
            await self._show_top_ten(dealer.high_score)

    async def _show_top_ten(self, new: Result | None = None) -> None:
        """Show the top ten until a key is pressed, with the new result marked."""
        files = self._files
        self._pc.question = lambda: questions.at_top_ten(
            top_ten.entries(files), top_ten.place_of(files, new), self._console.controls.page
        )
        await self._console.show(
            lambda page: pages.top_ten(page, top_ten.entries(files), top_ten.place_of(files, new))
        )

    async def _erase_top_ten(self) -> None:
        """Warn, and erase the top ten if the player agrees."""
        console = self._console
        console.play(sounds.WARNING)
        self._pc.question = lambda: questions.at_erase_warning(console.controls.erase)
        if await console.show(pages.erase_warning, lambda: console.controls.erase) is Command.ERASE:
            had_scores = not all(entry.is_placeholder for entry in top_ten.entries(self._files))
            top_ten.erase(self._files, console.pc.now())
            if had_scores:  # A notice would cover the table's heading.
                console.pc.hint = WAY_BACK
            await self._show_top_ten()
