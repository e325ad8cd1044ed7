"""Saved games and results are kept both in the list of games and in the original's files."""

from collections.abc import Sequence

from banyon.progress import Progress
from banyon.rules.scores import CONCEDED_TO
from banyon.rules.war import Army
from banyon.storing import NAMES, deployment, restore
from dosgames.contract.given import Files, Games, Listed
from dosgames.saves import banyon as stored
from formats.banyon import SAVE, SCOREBOARD


def _suits_the_original(game: Progress) -> bool:
    """The original knows only one player and one map, and a map file may be that map."""
    return game.players == 1 and game.map.name in ("atoll", "file")


class SavedGames:
    """This class keeps BANYON.SAV and BANYON.SCR in step with the list of stored games."""

    def __init__(self, files: Files, games: Games[Progress]) -> None:
        self.files, self.games = files, games
        games.game_in_dos_save = self._unlisted_dos_save
        games.before_delete = self._drop_from_dos_save
        files.read(SAVE)  # so that the player hears at once of a file that cannot be used
        files.read(SCOREBOARD)

    def _deployment_in_file(self) -> stored.Deployment | None:
        save = self.files.read(SAVE)
        return stored.Deployment.of(save) if save else None

    def _unlisted_dos_save(self, games: Sequence[Listed[Progress]]) -> Progress | None:
        """Give the game in BANYON.SAV, unless the list already has it."""
        saved = self._deployment_in_file()
        return restore(stored.Game(saved, None)) if saved and not self.dos_save(games) else None

    def dos_save(self, games: Sequence[Listed[Progress]]) -> Listed[Progress] | None:
        """Find the game in BANYON.SAV among these games."""
        saved = self._deployment_in_file()
        suitable = (g for g in games if g.state == "saved" and _suits_the_original(g.progress))
        return next((game for game in suitable if deployment(game.progress.war) == saved), None)

    def _drop_from_dos_save(self, deleted: Listed[Progress]) -> None:
        """Erase BANYON.SAV if it holds this game, which would otherwise return to the list.

        The file stays if the same position was saved twice, and the other save is still listed.
        """
        others = [game for game in self.games.listed() if game.id != deleted.id]
        if self.dos_save([deleted]) and not self.dos_save(others):
            self.files.change(stored.Save(None, deployment(deleted.progress.war)))

    def loadable(self) -> Sequence[Listed[Progress]]:
        """List the stored games: first the one in BANYON.SAV, then the others from the newest."""
        games = self.games.listed()
        dos_save = self.dos_save(games)
        if dos_save is None:
            return games
        return [dos_save, *(game for game in games if game.id != dos_save.id)]

    def load(self, chosen: Listed[Progress]) -> Progress | None:
        """Take a game from the list, or give None if another copy of the program has taken it."""
        return self.games.take(chosen)

    def report_codes(self) -> None:
        """Tell the player how the owners in BANYON.SAV were read, if its codes are unusual."""
        for number, (army, code) in enumerate(stored.owner_codes(self.files.read(SAVE)).items(), 1):
            if code != number:
                self.files.report(f"BANYON.SAV: owner code {code} is taken for the {army.title()}.")

    def erase(self, dos_save: Listed[Progress]) -> None:
        self.games.erase(dos_save)
        self.files.change(stored.Save(None, deployment(dos_save.progress.war)))

    def save(self, game: Progress) -> bool:
        """Save the game, and say whether it is on the disk.

        The game that it replaces in BANYON.SAV stays in the list.
        """
        if not _suits_the_original(game):
            return self.games.add(game)
        replaced = self.dos_save(self.games.listed())
        # A game without an id is only in BANYON.SAV, so it must be stored before that is written.
        if replaced is not None and not replaced.id and not self.games.add(replaced.progress):
            return False
        if not self.games.add(game):
            return False
        return self.files.change(stored.Save(deployment(game.war), self._deployment_in_file()))

    def count(self, game: Progress) -> None:
        """Record the result. If several people leave a war undecided, the largest side has won."""
        war, winner = game.war, game.winner or CONCEDED_TO
        if game.players > 1:
            winner = max(game.standing or war.owners, key=war.owners.count)
        is_conceded = game.elimination == "conceded"
        result = stored.Result(
            war.level,
            NAMES[winner],
            "conquest" if war.winner else "conceded" if is_conceded else "resigned",
            war.turn_number,
            game.opponent_of_record if game.players < len(Army) else "",
            game.map.name,
            game.players,
        )
        self.games.keep(game)  # so that after a kill the same result is found
        self.games.count(result)
        self.games.finish()
