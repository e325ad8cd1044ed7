"""This module runs the program from its title to its exit notice."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from dosgames.contract.given import Files, Games, Settings
from dosgames.contract.keys import Keys
from dosgames.ibmpc.events import Click
from dosgames.ibmpc.pc import PC
from forzee import today
from forzee.buttons import Button
from forzee.flow.commands import Farewell
from forzee.flow.console import Abandoned, Console
from forzee.flow.game import Dealer
from forzee.progress import Progress
from forzee.questions.pages import at_exit, at_title
from forzee.rules.cards import Generator
from forzee.screens.text_mode import exit_screen


class Forzee:
    def __init__(self, pc: PC, settings: Settings, files: Files, games: Games[Progress]) -> None:
        self._console = Console(pc, settings, files, games)
        self.coaching = self._console.coaching

    def keys(self) -> Sequence[Keys[Any]]:
        """Return the key tables that the launcher's menu lists."""
        now = self._console.controls
        panels = now.toss, now.score, now.confirm, now.play_again, now.players, now.help
        return [panel.keys for panel in panels]

    async def _title(self) -> None:
        """Wait at the title until OK is pressed."""
        self._console.show_title_button()
        while True:
            with suppress(Abandoned):  # there is no game to lose yet
                await self._console.choose(
                    lambda controls: controls.title,
                    lambda panel: at_title(self._console.resources.guide),
                    Button.OK,
                )
                return

    async def _deal_day(self, seed: int) -> Progress:
        roster = self._console.roster
        return today.deal(seed, self._console.settings["edition"], roster.slot, roster.name)

    async def run(self) -> None:
        """Resume a stored game or show the title, and then play until the player leaves."""
        console, pc, seed = self._console, self._console.pc, self._console.settings.seed
        console.play("title", loop=True)
        # A resumed game goes on from its generator, so that its cards are certain.
        progress, clock = await console.games.offer(self._deal_day), None
        if progress is None:
            await self._title()
            progress = Progress(Generator((seed or 0) % 2**32))
            clock = pc.now if seed is None else None
        else:
            console.use_edition(progress.edition)
            tourney = progress.table.tourney
            if console.games.day:  # The games after it are in the player's mode, and by chance.
                tourney, clock = console.roster.tourney, pc.now if seed is None else None
            console.roster.resume_as(progress.slot, progress.table.name, tourney)
            if console.controls.resuming_sets_player:
                console.roster.make_current()
        self.coaching.progress = progress
        try:
            await Dealer(console, progress, clock).play()
        except Farewell as farewell:
            console.roster.close()
            if farewell.with_notice:
                pc.screen = exit_screen(console.resources.words)
                pc.question = lambda: at_exit(console.resources.words)
                pc.target_at = lambda x, y: None
                while not isinstance(await pc.input(), str | Click):
                    pass
