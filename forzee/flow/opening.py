"""The way to the title, kept short: the rest of the game is loaded once that is on the screen."""

from dosgames.launcher.game import Session
from forzee.flow.console import Console
from forzee.resources.loading import load
from forzee.rules.edition import EDITIONS


async def play(session: Session) -> None:
    options = session.options
    wanted = EDITIONS.get(options.edition)
    console = Console(session.pc, load(session.store, wanted), options.keyboard_only)
    options.edition = console.resources.edition.name  # so that a recording names it
    await session.pc.pause(0)
    from forzee.flow.program import carry_on

    await session.pc.pause(0)
    await carry_on(session, console, wanted)
