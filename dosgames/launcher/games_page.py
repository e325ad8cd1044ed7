"""The menu's list of stored games."""

import textwrap
from typing import Any

from dosgames.contract.game import Look
from dosgames.contract.given import Listed
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Item, ask, columns
from dosgames.launcher.keeper import Keeper
from dosgames.storage.game_list import DISCARDED_KEPT

_RULE = (
    f"Of games given up or erased, the last {DISCARDED_KEPT} are kept. "
    "All others stay until you delete them."
)
_BACK = Item("Back", hint=" ")
_RESUME = Item("Resume it", "R", hint="The game that you are playing stays in this list.")
_DELETE = Item("Delete it", "D", hint="For good. Your scores stay as they are.")
_KEEP, _REALLY_DELETE = Item("No, keep it", "N"), Item("Yes, delete it for good", "Y")
_ROOM_FOR_A_SUMMARY = 50  # In columns.


def _when_and_state(game: Listed[Any]) -> str:
    state = "unfinished" if game.state == "left" else game.state
    when = f"{game.time.astimezone():%Y-%m-%d %H:%M}" if game.time else "In the old save"
    return f"{when:16}  {state:10}"


def _row(game: Listed[Any], summary: str, width: int) -> Item:
    """Give a game's line in the list, with as much of its summary as a wide box has room for."""
    label = f"{_when_and_state(game)}  "
    if width >= _ROOM_FOR_A_SUMMARY:
        label += textwrap.shorten(summary, width - len(label), placeholder="...")
    return Item(label, hint=summary)


async def _resume_or_delete(pc: PC, look: Look, keeper: Keeper[Any], game: Listed[Any]) -> bool:
    """Ask what to do with a game of the list, and do it. True if it is now the one in play."""
    text = [_when_and_state(game), keeper.summary(game.progress)]
    # A game without an id is only in the original's save, which this page does not change.
    items = [_RESUME, _DELETE, _BACK] if game.id else [_RESUME, _BACK]
    chosen = await ask(pc, look, "Stored game", text, items)
    item = items[chosen.number] if chosen else _BACK
    if item is _RESUME:
        keeper.picked = keeper.take(game)
        return keeper.picked is not None
    if item is _DELETE:
        items = [_KEEP, _REALLY_DELETE]
        chosen = await ask(pc, look, "Delete this game?", text, items)
        if chosen and items[chosen.number] is _REALLY_DELETE:
            keeper.delete(game)
    return False


async def games_page(pc: PC, look: Look, keeper: Keeper[Any]) -> bool:
    """Show the list until the player goes back. True if a game has been picked to resume."""
    cursor, width = 0, columns(pc)
    while True:
        games = keeper.listed()
        rows = [_row(game, keeper.summary(game.progress), width) for game in games]
        text = [_RULE]
        if not games:
            none = "No other game is stored." if keeper.is_keeping else "No game is stored."
            text = [none, "", _RULE]
        chosen = await ask(pc, look, "Games", text, [*rows, _BACK], min(cursor, len(games)))
        if chosen is None or chosen.number == len(games):
            return False
        cursor = chosen.number
        if await _resume_or_delete(pc, look, keeper, games[cursor]):
            return True
