"""The help and the players are screens that the table's buttons lead to and return from."""

from dosgames.saves.forzee import find
from formats.forzee.stats import SLOTS
from forzee.buttons import Button, Control
from forzee.controls import Command
from forzee.flow.console import Console
from forzee.flow.naming import ask_name
from forzee.resources.words import HELP_PAGES
from forzee.screens.help import draw_help
from forzee.screens.players import StatsPage, draw_players

_STEPS: dict[Command | None, int] = {
    Button.NEXT_PAGE: 1,
    Button.PREVIOUS_PAGE: -1,
    Button.NEXT_PLAYER: 1,
    Button.PREVIOUS_PLAYER: -1,
}


def within(value: int, limits: range) -> int:
    """Return the number in the range that is nearest to the value."""
    return max(limits[0], min(value, limits[-1]))


async def read_help(console: Console) -> None:
    """Let the player page through the help until DONE is pressed."""
    page = 0
    await console.show(lambda painter: draw_help(painter, page, console.controls.help.places))
    console.play("help")
    cursor: Control = Button.HELP_DONE
    pressed = None
    while pressed is not Button.HELP_DONE:
        pressed, cursor = await console.choose(lambda controls: controls.help, cursor)
        page = within(page + _STEPS.get(pressed, 0), range(HELP_PAGES))


async def _rename(console: Console, page: StatsPage, slot: int) -> None:
    """Ask for a player's new name. Results go by the name, so it must be nobody else's."""
    roster, page.keeps_stats = console.roster, True
    name, page.keeps_stats = (await ask_name(console, page) or "").strip(), False
    if name and (other := find(roster.stats, name, slot)) not in (None, slot):
        console.pc.notify(f"Player {other} has that name already.")
    elif name:
        roster.rename(slot, name)


async def visit_players(console: Console) -> bool:
    """Run the stats screen until DONE. Return whether the player was changed or cleared."""
    roster = console.roster
    roster.refresh()
    slot = playing = roster.slot
    page = StatsPage(roster.stats.player(slot), is_current=True)
    await console.show(lambda painter: draw_players(painter, page, console.controls.players.places))
    console.play("players")
    cursor: Control = Button.PLAYERS_DONE
    pressed, cleared = None, False
    while pressed is not Button.PLAYERS_DONE:
        pressed, cursor = await console.choose(lambda controls: controls.players, cursor)
        slot = within(slot + _STEPS.get(pressed, 0), SLOTS)
        if pressed is Button.USE:
            roster.use(slot)
        elif pressed is Button.RENAME:
            await _rename(console, page, slot)
        elif pressed is Button.CLEAR and (name := await ask_name(console, page)) is not None:
            roster.replace_player(slot, name)
            cleared |= slot == playing
        page.player, page.is_current = roster.stats.player(slot), slot == roster.slot
    return cleared or roster.slot != playing
