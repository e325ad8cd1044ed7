"""The menu's list of stored games."""

from typing import Any

from dosgames.contract.game import Look
from dosgames.contract.given import Listed
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Item, ask
from dosgames.launcher.keeper import Keeper
from dosgames.storage.game_list import DISCARDED_KEPT

_RULE = (
    f"Of games given up or erased, the last {DISCARDED_KEPT} are kept. "
    "All others stay until you delete them."
)
_BACK = Item("Back")
_RESUME = Item("Resume it", "R", hint="The game that you are playing stays in this list.")
_DELETE = Item("Delete it", "D", hint="For good. Your scores stay as they are.", erases=True)
_KEEP, _REALLY_DELETE = Item("No, keep it", "N"), Item("Yes, delete it for good", "Y", erases=True)


def _when_and_state(game: Listed[Any]) -> str:
    state = "unfinished" if game.state == "left" else game.state
    if day := game.day:
        return f"{state}, {'practice' if day.is_practice else 'game of'} {day.date}"
    return f"{state}, {game.time.astimezone():%Y-%m-%d %H:%M}" if game.time else "in the old save"


def _row(game: Listed[Any], keeper: Keeper[Any]) -> Item:
    """Give a game's lines in the list: what tells it from the others, and below that its state."""
    label = keeper.brief(game.progress)
    if keeper.differences.has_old_games_page:
        return Item(label, hint=_when_and_state(game))
    return Item(label, detail=_when_and_state(game))


async def _resume_or_delete(pc: PC, look: Look, keeper: Keeper[Any], game: Listed[Any]) -> bool:
    """Ask what to do with a game of the list, and do it. True if it is now the one in play."""
    text = [_when_and_state(game).capitalize(), *keeper.about(game)]
    items = [_RESUME, _DELETE, _BACK]
    if not game.id and keeper.differences.has_old_games_page:
        items.remove(_DELETE)  # That list could not delete a game that only the DOS save has.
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
    cursor = 0
    while True:
        games = keeper.listed()
        rows = [_row(game, keeper) for game in games]
        text = [_RULE]
        if not games:
            none = "No other game is stored." if keeper.is_keeping else "No game is stored."
            text = [none, "", _RULE]
        # The old list always had rows for a hint.
        back = _BACK._replace(hint=" ") if keeper.differences.has_old_games_page else _BACK
        chosen = await ask(pc, look, "Games", text, [*rows, back], min(cursor, len(games)))
        if chosen is None or chosen.number == len(games):
            return False
        cursor = chosen.number
        if await _resume_or_delete(pc, look, keeper, games[cursor]):
            return True
