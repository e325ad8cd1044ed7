"""The player's files, in the terms of the rules."""

from dataclasses import replace

from banyon.progress import AUTOSAVE
from banyon.rules.atoll import CITIES, Atoll
from banyon.rules.scores import with_win
from banyon.rules.war import Army, War
from dosgames.launcher.game import Session
from dosgames.storage.folder import find_file, read_file
from formats.banyon import PICTURE, SAVE, SCOREBOARD, Picture, SavedGame, Scoreboard
from formats.format import FormatError, describe


def _parse_save(data: bytes) -> SavedGame:
    game = SAVE.parse(data)
    if game.is_atlantis:
        raise FormatError("it is a saved game of Battle for Atlantis")
    if len(game.armies) != len(CITIES):
        raise FormatError(f"it has {len(game.armies)} cities, not {len(CITIES)}")
    if len(set(game.owner_codes)) > len(Army):
        raise FormatError(f"it has more than {len(Army)} owners")
    return game


def _parse_scoreboard(data: bytes) -> Scoreboard:
    board = SCOREBOARD.parse(data)
    if board.is_atlantis:
        raise FormatError("it is a scoreboard of Battle for Atlantis")
    return board


# Only what this game can play: anything else counts as unusable, and so is never written over.
OWN_SAVE = replace(SAVE, parse=_parse_save)
OWN_SCOREBOARD = replace(SCOREBOARD, parse=_parse_scoreboard)


def _codes(game: SavedGame | None) -> dict[Army, int]:
    """1, 2 and 3 are only inferred, so a file's other codes go to the armies that it lacks."""
    used = set(game.owner_codes if game else ())
    others = iter(sorted(used - set(Army)))
    return {army: int(army) if army in used else next(others, int(army)) for army in Army}


class Files:
    def __init__(self, session: Session) -> None:
        self._store = session.store
        self.saved_game = session.open(OWN_SAVE)
        self.scoreboard = session.open(OWN_SCOREBOARD)
        self.autosave = session.open(AUTOSAVE, per_user=True)

    def title(self) -> Picture | None:
        path = find_file(self._store.folder, PICTURE.dos_name)
        if path is None:
            return None
        try:
            return PICTURE.parse(read_file(path))
        except (OSError, FormatError) as error:
            self._store.report(f"{path.name} is not shown: {describe(error)}.")
            return None

    def load(self, game: SavedGame, atoll: Atoll) -> War:
        armies = {code: army for army, code in _codes(game).items()}
        for code, army in armies.items():
            if code != army:
                name = self.saved_game.path.name
                self._store.report(
                    f"{name}: owner code {code} is taken for the {army.name.title()}."
                )
        owners = tuple(armies[code] for code in game.owner_codes)
        return War(atoll, game.level, tuple(game.production_centres), owners, tuple(game.armies))

    def save(self, war: War) -> None:
        def change(old: SavedGame | None) -> SavedGame:
            codes = _codes(old)
            make = SavedGame if old is None else old.edited
            return make(
                level=war.level,
                production_centres=war.centres,
                owner_codes=[codes[army] for army in war.owners],
                armies=war.armies,
            )

        self.saved_game.update(change)

    def record(self, level: int, winner: Army) -> Scoreboard:
        def change(old: Scoreboard | None) -> Scoreboard:
            board = old or Scoreboard()
            return board.edited(rows=with_win(board.rows, level, winner, Scoreboard.HIGHEST))

        return self.scoreboard.update(change)
