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
_ROOM_FOR_A_SUMMARY = 50  # columns


def _row(game: Listed[Any], summary: str, width: int) -> Item:
    state = "unfinished" if game.state == "left" else game.state
    when = f"{game.time.astimezone():%Y-%m-%d %H:%M}" if game.time else "In the old save"
    label = f"{when:16}  {state:10}  "
    if width >= _ROOM_FOR_A_SUMMARY:
        label += textwrap.shorten(summary, width - len(label), placeholder="...")
    return Item(label, hint=summary)


async def games_page(pc: PC, look: Look, keeper: Keeper[Any]) -> bool:
    """True if the player has picked a game."""
    cursor, width = 0, columns(pc)
    while True:
        games = keeper.listed()
        rows = [*(_row(game, keeper.summary(game.progress), width) for game in games), _BACK]
        text = (
            [_RULE] if games else [f"No {'other ' * keeper.is_keeping}game is stored.", "", _RULE]
        )
        answer = await ask(pc, look, "Games", text, rows, min(cursor, len(games)))
        if answer is None or (cursor := answer.number) == len(games):
            return False
        game, text = games[cursor], [rows[cursor].label[:28], rows[cursor].hint]
        items = [_RESUME, *[_DELETE] * bool(game.id), _BACK]
        answer = await ask(pc, look, "Stored game", text, items)
        if answer and items[answer.number] is _RESUME:
            keeper.picked = keeper.take(game)
            if keeper.picked is not None:
                return True
        elif answer and items[answer.number] is _DELETE:
            items = [Item("No, keep it", "N"), Item("Yes, delete it for good", "Y")]
            if (answer := await ask(pc, look, "Delete this game?", text, items)) and answer.number:
                keeper.delete(game)
