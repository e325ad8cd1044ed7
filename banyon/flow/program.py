"""The whole program: the title, then one game after another."""

from contextlib import suppress
from random import Random

from msgspec import structs

from banyon import map_file
from banyon.files import Files
from banyon.flow import campaign, opening
from banyon.flow.console import Console
from banyon.flow.table import NewGame, Quit, Table
from banyon.map_file import Map
from banyon.progress import USUAL_SPEED, Progress
from banyon.rules.scores import CONCEDED_TO
from banyon.screens.board import Marks
from dosgames.launcher.game import Session, StartError
from formats.format import FormatError, describe


def _map(session: Session) -> Map:
    if session.options.map is None:
        return map_file.default()
    try:
        return map_file.parse(session.read_option("map"))
    except (OSError, FormatError) as error:
        raise StartError(f"{session.options.map}: {describe(error)}") from error


async def play(session: Session) -> None:
    board, files, rng = _map(session), Files(session), Random(session.seed)
    console = Console(session)
    title = await opening.show_title(console, files)
    progress = await opening.offer_unfinished(console, files, rng)
    with suppress(Quit):
        while True:
            if progress is None:
                console.war, console.backdrop = None, title
                speed = console.speed if console.has_new_controls else USUAL_SPEED
                progress = await opening.new_game(console, files, board, rng)
                progress = structs.replace(progress, speed=speed, marker=console.marker)
            table = Table(console, files, progress)
            progress, rng = await _game(table), table.rng


async def _game(table: Table) -> Progress | None:
    """Gives the game that the player has loaded in its place, if any."""
    console, files, progress = table.console, table.files, table.progress
    console.speed, console.marker, console.marks = progress.speed, progress.marker, Marks()
    table.store()
    files.forget_autosave(progress)
    await opening.lay_out(console, map_file.checked(progress.position.map))
    console.war, console.backdrop, console.before_wait = table.war, None, table.store
    try:
        if progress.lots:
            await opening.show_who_starts(table)
        await campaign.wage(table)
    except NewGame as leaving:
        table.finish()
        return leaving.loaded
    table.store()  # so that after a kill the same result is found, and not counted again
    scores = files.record(table.progress, table.war.winner or CONCEDED_TO)
    table.finish()
    await campaign.conclude(table, scores)
    return None
