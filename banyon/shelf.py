"""The player's saved games and results: in the list of games, and in the original's files."""

from collections.abc import Sequence

from banyon.progress import Progress
from banyon.rules.scores import CONCEDED_TO
from banyon.rules.war import Army
from banyon.storing import NAMES, deployment, restore
from dosgames.contract.given import Files, Games, Listed
from dosgames.saves import banyon as stored
from formats.banyon import SAVE, SCOREBOARD


def _suits_the_original(game: Progress) -> bool:
    """It knows one player and one map, which a map file may be."""
    return game.players == 1 and game.map.name in ("atoll", "file")


class Shelf:
    def __init__(self, files: Files, games: Games[Progress]) -> None:
        self.files, self.games = files, games
        games.game_in_dos_save = self._outside
        files.read(SAVE)  # so that the player hears at once of a file that cannot be used
        files.read(SCOREBOARD)

    def _in_file(self) -> stored.Deployment | None:
        save = self.files.read(SAVE)
        return stored.Deployment.of(save) if save else None

    def _outside(self, games: Sequence[Listed[Progress]]) -> Progress | None:
        saved = self._in_file()
        return restore(stored.Game(saved, None)) if saved and not self.the_save(games) else None

    def the_save(self, games: Sequence[Listed[Progress]]) -> Listed[Progress] | None:
        """Which of these is the game in BANYON.SAV."""
        saved = self._in_file()
        suitable = (g for g in games if g.state == "saved" and _suits_the_original(g.progress))
        return next((game for game in suitable if deployment(game.progress.war) == saved), None)

    def report_codes(self) -> None:
        for number, (army, code) in enumerate(stored.owner_codes(self.files.read(SAVE)).items(), 1):
            if code != number:
                self.files.report(f"BANYON.SAV: owner code {code} is taken for the {army.title()}.")

    def erase(self, the_save: Listed[Progress]) -> None:
        self.games.erase(the_save)
        self.files.change(stored.Save(None, deployment(the_save.progress.war)))

    def save(self, game: Progress, on_top: bool) -> bool:
        """True if it is on the disk. The game that it replaces in BANYON.SAV stays in the list."""
        if not _suits_the_original(game):
            return self.games.add(game)
        old = self.the_save(self.games.listed())
        return (
            (old is None or bool(old.id and not on_top) or self.games.add(old.progress))
            and self.games.add(game)
            and self.files.change(stored.Save(deployment(game.war), self._in_file()))
        )

    def count(self, game: Progress) -> None:
        """If several people leave a war undecided, the largest army that stands has won it."""
        war, winner = game.war, game.winner or CONCEDED_TO
        if game.players > 1:
            winner = max(game.standing or war.owners, key=war.owners.count)
        is_conceded = game.elimination == "conceded"
        result = stored.Result(
            war.level,
            NAMES[winner],
            "conquest" if war.winner else "conceded" if is_conceded else "resigned",
            war.turn_number,
            game.opponent if game.players < len(Army) else "",
            game.map.name,
            game.players,
        )
        self.games.keep(game)  # so that after a kill the same result is found
        self.games.count(result)
        self.games.finish()
