"""The player's files, in the terms of the rules."""

from dataclasses import replace
from random import Random

from msgspec import structs

from banyon.map_file import Map
from banyon.progress import AUTOSAVE, Autosave, Deployment, Progress
from banyon.rules.atoll import CITIES
from banyon.rules.scores import with_win
from banyon.rules.war import Army
from banyon.shelf import SHELF, Kept, Reason, Shelf
from dosgames.launcher.game import Session
from dosgames.storage.folder import find_file, read_file
from dosgames.storage.ledger import digest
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


def checksum(game: Autosave) -> str:
    return digest(AUTOSAVE.build(game))


class Files:
    def __init__(self, session: Session) -> None:
        self._session, self._store = session, session.store
        self.saved_game = session.open(OWN_SAVE)
        self.scoreboard = session.open(OWN_SCOREBOARD)
        self.autosave = session.open(AUTOSAVE, per_user=True)
        self._shelf = session.open_private(SHELF)

    def title(self) -> Picture | None:
        path = find_file(self._store.folder, PICTURE.dos_name)
        if path is None:
            return None
        try:
            return PICTURE.parse(read_file(path))
        except (OSError, FormatError) as error:
            self._store.report(f"{path.name} is not shown: {describe(error)}.")
            return None

    def forget_autosave(self, progress: Progress) -> None:
        """Once the launcher has stored the game that was taken from it."""
        game = self.autosave.read()
        if game is not None and checksum(game) == progress.autosave:
            self.autosave.erase()

    def shelf(self) -> Shelf:
        return self._shelf.read() or Shelf()

    def the_save(self) -> Kept | None:
        """The game in BANYON.SAV."""
        if (game := self.saved_game.read()) is None:
            return None
        armies = {code: army for army, code in _codes(game).items()}
        owners = tuple(armies[code] for code in game.owner_codes)
        centres = tuple(game.production_centres)
        return self.shelf().find(Deployment(game.level, centres, owners, tuple(game.armies)))

    def load(self, game: Kept, board: Map, rng: Random, exactly: bool = True) -> Progress:
        """Where it was saved, if we know that; or else on this map, with lots to draw."""
        if game == self.the_save():
            for army, code in _codes(self.saved_game.read()).items():
                if code != army:
                    name, owner = self.saved_game.path.name, army.name.title()
                    self._store.report(f"{name}: owner code {code} is taken for the {owner}.")
        if exactly and game.progress is not None:
            return structs.replace(game.progress, autosave="")
        return Progress.drawing_lots(game.deployment.on(board.atoll), board.source, rng)

    def _shelve(self, game: Kept | None) -> None:
        """The game in BANYON.SAV comes next, so that it is never the one to fall off."""
        the_save = self.the_save()
        self._shelf.update(lambda old: Shelf(games=(old or Shelf()).behind(game, the_save)))

    def put_away(self, progress: Progress, reason: Reason) -> None:
        self._shelve(Kept.of(progress, reason, self._session.pc.now()))

    def erase_save(self) -> None:
        self._shelve(None)
        self.saved_game.erase()

    def save(self, progress: Progress) -> None:
        self.put_away(progress, "saved")
        war = progress.position.war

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

    def record(self, progress: Progress, winner: Army) -> Scoreboard:
        level = progress.position.level

        def change(old: Scoreboard | None) -> Scoreboard:
            board = old or Scoreboard()
            return board.edited(rows=with_win(board.rows, level, winner, Scoreboard.HIGHEST))

        return self.scoreboard.update(change, once=progress.autosave or self._session.result_id)
