"""The program from its title to its exit notice."""

from contextlib import suppress

from dosgames.ibmpc.events import Click
from dosgames.launcher.game import Session
from forzee.buttons import TITLE_PANEL, Button
from forzee.flow.commands import Farewell
from forzee.flow.console import Abandoned, Console
from forzee.flow.game import Dealer
from forzee.progress import Progress
from forzee.rules.cards import Generator
from forzee.screens.text_mode import exit_screen


async def _title(console: Console) -> None:
    while True:
        with suppress(Abandoned):  # there is no game to lose yet
            await console.choose(TITLE_PANEL, Button.OK)
            return


async def play(session: Session) -> None:
    pc, console = session.pc, Console(session)
    console.play("title", loop=True)
    # A resumed game goes on from its generator, so that its cards are certain.
    progress, clock = await session.offer_to_resume(Progress.summary), None
    if progress is None:
        await _title(console)
        progress = Progress(Generator(session.seed or 0))
        clock = pc.now if session.seed is None else None
    else:
        console.use_edition(progress.edition)
        console.records.take_up(progress.slot, progress.table.name, progress.table.tourney)
    try:
        await Dealer(console, progress, clock).play()
    except Farewell as farewell:
        console.records.close()
        if farewell.with_notice:
            pc.screen = exit_screen(console.resources.words)
            while not isinstance(await pc.input(), str | Click):
                pass
