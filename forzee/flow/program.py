"""The program from its title to its exit notice."""

from collections.abc import Callable
from contextlib import suppress

from dosgames.ibmpc.events import Move
from dosgames.launcher.game import Session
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


class _OtherPlayer(Exception):  # noqa: N818 - not an error
    """Imported stats have taken the player's place, so the game in progress is dropped."""


def _take_in_imports(
    session: Session, console: Console, records: Records, wanted: Edition | None
) -> None:
    playing = console.resources.edition
    console.painter = Painter(load(session.store, playing))
    if (edition := load(session.store, wanted).edition) is not playing:
        session.pc.notify(f"FORZEE will be edition {edition.name} from its next start.")
    records.load()


async def _play_games(console: Console, records: Records, deck: Callable[[], Cards]) -> None:
    console.sound = console.sound and bool(records.stats.sound)
    table = Table(tourney=not records.stats.game_mode, sound=console.sound)
    dealer = Dealer(console, records, table, deck)
    await dealer.commands.show_table()
    while True:
        with suppress(Abandoned):
            await dealer.play_game()


async def carry_on(session: Session, console: Console, wanted: Edition | None) -> None:
    pc, title, records = session.pc, session.pc.title, Records(session)
    if session.options.silent and records.stats.sound:
        records.set(sound=0)
    console.sound = bool(records.stats.sound)

    def import_in_mid_game() -> None:
        before = (records.slot, records.player.name)
        _take_in_imports(session, console, records, wanted)
        if (records.slot, records.player.name) != before:
            raise _OtherPlayer

    session.on_import = lambda: _take_in_imports(session, console, records, wanted)
    console.play("title", loop=True)
    await console.choose(TITLE_PANEL, Button.OK)
    session.on_import, deck = import_in_mid_game, _shuffler(session)
    try:
        while True:
            with suppress(_OtherPlayer):
                await _play_games(console, records, deck)
            pc.title = title  # it may have come from boss mode
    except Farewell as farewell:
        session.on_import = lambda: None
        records.close()
        if farewell.with_notice:
            pc.screen = exit_screen(console.resources.words)
            while isinstance(await pc.input(), Move):
                pass
