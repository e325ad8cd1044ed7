"""The program shows the title, and then plays one game after another."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random

from banyon import map_file, today
from banyon.atlas import Atlas
from banyon.controls.commands import Question
from banyon.controls.model import Table
from banyon.flow import campaign, opening
from banyon.flow.console import Console
from banyon.flow.options import NewGame, Quit
from banyon.progress import Progress
from banyon.questions import present, targets
from banyon.rules.war import War
from banyon.saved_games import SavedGames
from banyon.screens import terrain
from banyon.screens.board import Board
from dosgames.contract.given import Files, Games, Settings
from dosgames.ibmpc.pc import PC


class Program:
    def __init__(self, pc: PC, settings: Settings, files: Files, games: Games[Progress]) -> None:
        self._atlas, self._rng = Atlas(settings, files), Random(settings.seed)
        self._console = Console(pc, settings, SavedGames(files, games))
        pc.question = partial(present.question, self._console)
        pc.target_at = partial(targets.target_at, self._console)

    def keys(self) -> Sequence[Table]:
        """Give the tables that the list of keys on F12 shows."""
        tables = self._console.controls.tables
        return [tables[ask] for ask in Question if any(tables[ask].listed())]

    async def run(self) -> None:
        console = self._console
        title = await opening.show_title(console)
        game = await console.saves.games.offer(self._deal_day)
        with suppress(Quit):
            while True:
                console.game, console.backdrop = None, title
                is_days_war = console.saves.games.day is not None
                try:
                    game = game or await opening.offer_saved(console)
                    await self._play(game or await opening.set_up(console, self._atlas, self._rng))
                    game = None
                except NewGame as leaving:
                    game = leaving.loaded
                if console.game and not is_days_war:  # Everybody knows the dice of a day's war.
                    self._rng = console.game.rng

    async def _deal_day(self, seed: int) -> Progress:
        return today.deal(seed, self._console.view)

    async def _play(self, game: Progress) -> None:
        """Put a new, loaded or resumed game on the screen, play it, and count its result."""
        console, settings = self._console, self._console.settings
        if not game.history:  # BANYON.SAV holds neither a map nor a turn
            game.map = self._atlas.file or map_file.installed("atoll")
            game.war = War(game.map.atoll, *game.war[1:5])
            console.saves.report_codes()
            game.begin(self._rng)
        keeps_opponent = game.opponent and settings.options.opponent is None
        if keeps_opponent and not console.saves.games.day:
            settings.override({"opponent": game.opponent})
        game.opponent = game.opponent or settings["opponent"]
        console.saves.games.keep(game)
        if console.board is None or console.board.map.source != game.map.source:
            await console.pc.pause(0)  # each step is shorter than a frame
            grids = terrain.grids(game.map.chart)
            await console.pc.pause(0)
            console.board = Board(game.map, grids)
            await console.pc.pause(0)
        console.game, console.view, console.backdrop = game, game.view, None
        self._atlas.prepare_next()
        await campaign.play(console, game)
        console.saves.count(game)
        if await campaign.conclude(console, game):
            self._atlas.map_override = game.map
