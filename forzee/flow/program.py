"""The program from its title to its exit notice."""

from collections.abc import Callable
from contextlib import suppress

from forzee.buttons import TITLE_PANEL, Button
from forzee.flow.commands import Abandoned, Farewell
from forzee.flow.console import Console
from forzee.flow.game import Dealer
from forzee.flow.records import Records
from forzee.resources.loading import load
from forzee.rules.cards import Cards, Generator, shuffle
from forzee.rules.edition import Edition
from forzee.screens.painter import Painter
from forzee.screens.table import Table
from forzee.screens.text_mode import exit_screen
from ibmpc.events import Move
from launcher.game import Session


def _shuffler(session: Session) -> Callable[[], Cards]:
    """A seed is set once. Without one, each shuffle is seeded from the clock, as the original's."""
    if session.seed is not None:
        generator = Generator(session.seed)
        return lambda: shuffle(generator)

    def reseeded() -> Cards:
        now = session.pc.now()
        seed = int.from_bytes([now.second, now.microsecond // 10_000, now.hour, now.minute])
        return shuffle(Generator(seed))

    return reseeded


async def carry_on(session: Session, console: Console, wanted: Edition | None) -> None:
    pc, options, playing = session.pc, session.options, console.resources.edition
    records = Records(session)
    if options.silent and records.stats.sound:
        records.set(sound=0)
    console.sound = bool(records.stats.sound)
    table = Table(tourney=not records.stats.game_mode, sound=console.sound)

    def take_in_imports() -> None:
        console.painter = Painter(load(session.store, playing))
        if (edition := load(session.store, wanted).edition) is not playing:
            pc.notify(f"FORZEE will be edition {edition.name} from its next start.")
        records.load()
        table.name = records.player.name

    session.on_import = take_in_imports
    console.play("title", loop=True)
    await console.choose(TITLE_PANEL, Button.OK)
    dealer = Dealer(console, records, table, _shuffler(session))
    await dealer.commands.show_table()
    try:
        while True:
            with suppress(Abandoned):
                await dealer.play_game()
    except Farewell as farewell:
        records.close()
        if farewell.with_notice:
            pc.screen = exit_screen(console.resources.words)
            while isinstance(await pc.input(), Move):
                pass
