"""The screens that the table's buttons lead to and return from: the help and the players."""

from formats.forzee.stats import SLOTS
from forzee.buttons import HELP_PANEL, Button, Control, players_panel
from forzee.flow.console import Console
from forzee.flow.naming import ask_name
from forzee.resources.words import HELP_PAGES
from forzee.screens.help import draw_help
from forzee.screens.players import StatsPage, draw_players

_STEPS: dict[Control | None, int] = {
    Button.NEXT_PAGE: 1,
    Button.PREVIOUS_PAGE: -1,
    Button.NEXT_PLAYER: 1,
    Button.PREVIOUS_PLAYER: -1,
}


def within(value: int, limits: range) -> int:
    return max(limits[0], min(value, limits[-1]))


async def read_help(console: Console) -> None:
    page = 0
    await console.show(lambda painter: draw_help(painter, page))
    console.play("help")
    cursor: Control = Button.HELP_DONE
    pressed = None
    while pressed is not Button.HELP_DONE:
        pressed, cursor = await console.choose(HELP_PANEL, cursor)
        page = within(page + _STEPS.get(pressed, 0), range(HELP_PAGES))


async def visit_players(console: Console) -> bool:
    """True if the game in progress has lost its player."""
    records = console.records
    records.refresh()
    slot = playing = records.slot
    page = StatsPage(records.player, is_current=True)
    await console.show(lambda painter: draw_players(painter, page))
    console.play("players")
    panel = players_panel(console.resources.edition)
    cursor: Control = Button.PLAYERS_DONE
    pressed, cleared = None, False
    while pressed is not Button.PLAYERS_DONE:
        pressed, cursor = await console.choose(panel, cursor)
        slot = within(slot + _STEPS.get(pressed, 0), SLOTS)
        if pressed is Button.USE:
            records.use(slot)
        elif pressed is Button.RENAME and (name := await ask_name(console, page)) is not None:
            records.start_afresh(slot, name)
            cleared |= slot == playing
        page.player, page.is_current = records.stats.player(slot), slot == records.slot
    return cleared or records.slot != playing
