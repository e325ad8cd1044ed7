"""The help and the players are screens that the table's buttons lead to and return from."""

from enum import Enum, auto

from dosgames.contract.given import WAY_BACK
from dosgames.ibmpc.question import Question, Weight
from dosgames.saves.forzee import find
from formats.forzee.stats import SLOTS
from forzee.buttons import Button, Control
from forzee.controls import Command, Panel
from forzee.flow.console import Console
from forzee.flow.naming import ask_name
from forzee.questions.pages import at_help
from forzee.questions.players import at_stats, at_stats_yes_no
from forzee.resources.words import HELP_PAGES
from forzee.screens.help import draw_help
from forzee.screens.players import StatsPage, draw_players

_STEPS: dict[Command | None, int] = {
    Button.NEXT_PAGE: 1,
    Button.PREVIOUS_PAGE: -1,
    Button.NEXT_PLAYER: 1,
    Button.PREVIOUS_PLAYER: -1,
}


class Visit(Enum):
    """A visit to the stats ends in one of these ways for the player who was playing."""

    SAME_PLAYER = auto()
    OTHER_PLAYER = auto()
    CLEARED = auto()


def within(value: int, limits: range) -> int:
    """Return the number in the range that is nearest to the value."""
    return max(limits[0], min(value, limits[-1]))


async def read_help(console: Console) -> None:
    """Let the player page through the help until DONE is pressed."""
    page = 0

    def describe(panel: Panel) -> Question:
        return at_help(panel, page, console.resources.guide.help_text(page, console.device))

    await console.show(lambda painter: draw_help(painter, page, console.controls.help.places))
    console.play("help")
    cursor: Control = Button.HELP_DONE
    pressed = None
    while pressed is not Button.HELP_DONE:
        pressed, cursor = await console.choose(lambda controls: controls.help, describe, cursor)
        page = within(page + _STEPS.get(pressed, 0), range(HELP_PAGES))


async def _rename(console: Console, page: StatsPage, slot: int) -> None:
    """Ask for a player's new name. Results go by the name, so it must be nobody else's."""
    roster = console.roster
    old_name = page.player.name if console.controls.renames_from_old_name else ""
    page.keeps_stats = True
    name = (await ask_name(console, page, old_name) or "").strip()
    page.keeps_stats = False
    if name in ("", old_name):
        return
    if (other := find(roster.stats, name, slot)) in (None, slot):
        roster.rename(slot, name)
    else:
        console.pc.notify(f"Player {other} has that name already.")


async def _agrees(console: Console, page: StatsPage, *question: str, weight: Weight) -> bool:
    """Ask a question on the stats screen, and return whether the answer is yes.

    `weight` is that of a yes. The cursor starts there only if it is a usual one.
    """
    page.question = question
    cursor = Button.YES if weight == "usual" else Button.NO
    pressed, _ = await console.choose(
        lambda controls: controls.stats_yes_no,
        lambda panel: at_stats_yes_no(panel, question, weight),
        cursor,
    )
    page.question = ()
    return pressed is Button.YES


async def _may_replace(console: Console, page: StatsPage, games: int, is_playing: bool) -> bool:
    """Ask about all that a new player in this slot would cost, before any of it is done."""
    if games:
        heading = "ERASE THIS PLAYER'S " + ("GAME?" if games == 1 else f"{games} GAMES?")
        advice = "To change only the name,", "answer NO and press RENAME."
        if not await _agrees(console, page, heading, *advice, weight="erases"):
            return False
    if is_playing and console.games.is_keeping:
        question = "CHANGE PLAYER?", "This game leaves the table,", "and is kept in the menu."
        return await _agrees(console, page, *question, weight="ends the turn")
    return True


async def _new_player(console: Console, page: StatsPage, slot: int, is_playing: bool) -> bool:
    """Ask for a name, and give the slot to that new player. Return whether this was done."""
    roster, asks = console.roster, console.controls.asks_about_new_player
    name = await ask_name(console, page)
    if name is None:
        return False
    games = page.player.wins + page.player.losses
    if asks and not (name.strip() and await _may_replace(console, page, games, is_playing)):
        return False
    roster.replace_player(slot, name)
    page.player = roster.stats.player(slot)
    if games:
        console.tell(WAY_BACK)
    if asks and slot != roster.slot:
        question = "PLAY AS THIS NEW PLAYER?", "If not, USE does that later."
        if await _agrees(console, page, *question, weight="usual"):
            roster.use(slot)
    return True


async def visit_players(console: Console) -> Visit:
    """Run the stats screen until DONE, and return what has become of the player."""
    roster = console.roster
    roster.refresh()
    slot = playing = roster.slot
    page = StatsPage(roster.stats.player(slot), is_current=True)

    def describe(panel: Panel) -> Question:
        return at_stats(panel, page, slot)

    await console.show(lambda painter: draw_players(painter, page, console.controls.players.places))
    console.play("players")
    cursor: Control = Button.PLAYERS_DONE
    pressed, cleared = None, False
    while pressed is not Button.PLAYERS_DONE:
        pressed, cursor = await console.choose(lambda controls: controls.players, describe, cursor)
        slot = within(slot + _STEPS.get(pressed, 0), SLOTS)
        if pressed is Button.USE:
            roster.use(slot)
        elif pressed is Button.RENAME:
            await _rename(console, page, slot)
        elif pressed is Button.CLEAR and await _new_player(console, page, slot, slot == playing):
            cleared |= slot == playing
        page.player, page.is_current = roster.stats.player(slot), slot == roster.slot
    if cleared:
        return Visit.CLEARED
    return Visit.SAME_PLAYER if roster.slot == playing else Visit.OTHER_PLAYER
