"""The whole program: the title, then one game after another."""

from contextlib import suppress
from random import Random

from banyon import map_file
from banyon.autosave import AUTOSAVE, Unfinished
from banyon.files import Files
from banyon.flow import campaign, opening
from banyon.flow.console import USUAL_SPEED, Console
from banyon.flow.table import NewGame, Quit, Table
from banyon.map_file import Map
from banyon.rules.scores import CONCEDED_TO
from banyon.rules.war import draw_lots
from dosgames.launcher.game import Session, StartError
from formats.format import FormatError, describe


def _given_map(session: Session) -> Map | None:
    if session.options.map is None:
        return None
    try:
        return map_file.parse(session.read_option("map"))
    except (OSError, FormatError) as error:
        raise StartError(f"{session.options.map}: {describe(error)}") from error


async def play(session: Session) -> None:
    given, files, rng = _given_map(session), Files(session), Random(session.seed)
    console = Console(session.pc)
    opening.show_title(console, files)
    session.on_import = lambda: opening.show_title(console, files)
    await console.any_key()
    session.on_import = lambda: None
    resumed = await opening.offer_unfinished(console, files)
    with suppress(Quit):
        while True:
            console.war, console.speed, console.sound = None, USUAL_SPEED, True
            war, board = resumed or await opening.new_game(console, files, given, rng)
            with suppress(NewGame):
                await _game(Table(console, files, rng, war), board, resumed)
            resumed = None


async def _game(table: Table, board: Map, resumed: Unfinished | None) -> None:
    """However an unfinished game is left, but for giving it up, the autosave gets it."""
    autosave, unfinished = table.files.autosave, True
    jumps = [] if resumed else draw_lots(table.war, table.rng)
    if jumps:
        table.war = table.war._replace(turn=jumps[-1])
    try:
        await opening.lay_out(table.console, board)
        if jumps:
            await opening.show_who_starts(table, jumps)
        winner = await campaign.wage(table)
        scores = table.files.record(table.war.level, winner or CONCEDED_TO)
        unfinished = False
    except NewGame:
        unfinished = False
        raise
    finally:
        if unfinished:
            autosave.update(lambda _: Unfinished(table.war, board))
        elif resumed is not None and _same(autosave.read(), resumed):
            autosave.erase()
    await campaign.conclude(table, winner, scores)


def _same(kept: Unfinished | None, resumed: Unfinished) -> bool:
    """Another copy of the game may have put its own there since."""
    return kept is not None and AUTOSAVE.build(kept) == AUTOSAVE.build(resumed)
