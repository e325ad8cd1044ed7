"""The whole program: the title, then one game after another."""

from contextlib import suppress
from random import Random

from banyon import map_file
from banyon.files import Files
from banyon.flow import campaign, opening
from banyon.flow.console import USUAL_SPEED, Console
from banyon.flow.table import NewGame, Quit, Table
from banyon.map_file import Map
from banyon.progress import Position, Progress
from banyon.rules.scores import CONCEDED_TO
from dosgames.ibmpc.events import Changed, Click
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
    while not isinstance(event := await session.pc.input(), str | Click):
        if isinstance(event, Changed):
            opening.show_title(console, files)
    resumed = await opening.offer_unfinished(console, files)
    with suppress(Quit):
        while True:
            console.war, console.speed, console.sound = None, USUAL_SPEED, True
            if resumed is None:
                progress = await opening.new_game(console, files, given, rng)
            else:
                progress = Progress(resumed, rng.getstate()[1])
            with suppress(NewGame):
                await _game(table := Table(console, files, progress), resumed)
            resumed, rng = None, table.rng


async def _game(table: Table, resumed: Position | None) -> None:
    """However an unfinished game is left, but for giving it up, the autosave gets it."""
    autosave, unfinished = table.files.autosave, True
    try:
        await opening.lay_out(table.console, map_file.checked(table.progress.position.map))
        if table.progress.lots:
            await opening.show_who_starts(table)
        winner = await campaign.wage(table)
        scores = table.files.record(table.war.level, winner or CONCEDED_TO)
        unfinished = False
    except NewGame:
        unfinished = False
        raise
    finally:
        if unfinished:
            autosave.update(lambda _: table.progress.position)
        elif resumed is not None and autosave.read() == resumed:  # or else it is another copy's
            autosave.erase()
    await campaign.conclude(table, winner, scores)
