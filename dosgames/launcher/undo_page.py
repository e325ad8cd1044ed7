"""The menu's list of erasures, each of which can be undone."""

from dosgames.contract.game import Look
from dosgames.ibmpc.pc import PC
from dosgames.launcher.asking import settle_record
from dosgames.launcher.box import Item, ask, columns
from dosgames.launcher.session import Session
from dosgames.storage.undo import WayBack, ways_back

_TITLE = "Undo an erasure"
_NOTHING = "Nothing has been erased. A cleared player, an erased game or an import would be here."
_PROMISE = "What you have played since is kept."
_BACK = Item("Back")
_KEEP, _UNDO = Item("No, leave it", "N"), Item("Yes, undo it", "Y", erases=True)


def _row(way: WayBack, width: int) -> Item:
    """Give an erasure's line. A narrow box has room for the date, but not the hour."""
    when = f"{way.time.astimezone():%Y-%m-%d %H:%M}"
    label = f"{when} {way.what}"
    return Item(label if len(label) <= width else f"{when[:10]} {way.what}", detail=way.holds)


async def _is_confirmed(pc: PC, look: Look, way: WayBack) -> bool:
    items = [_KEEP, _UNDO]
    chosen = await ask(pc, look, "Undo this?", [f"{way.what}: {way.holds}", "", _PROMISE], items)
    return chosen is not None and items[chosen.number] is _UNDO


async def undo_page(session: Session) -> bool:
    """Show the list until the player goes back or undoes one. True if one was undone."""
    pc, look, record, keeper = session.pc, session.game.look, session.record, session.keeper
    while True:
        ways = ways_back(record, keeper.game_list, keeper.describe)
        rows = [_row(way, width=columns(pc)) for way in ways]
        chosen = await ask(pc, look, _TITLE, [_PROMISE if ways else _NOTHING], [*rows, _BACK])
        if chosen is None or chosen.number == len(ways):
            return False
        way = ways[chosen.number]
        if await _is_confirmed(pc, look, way) and way.undo():
            await settle_record(pc, look, record)  # A player who is back may need a slot.
            done = (
                "The game is back, under Games." if way.what == "Erased game" else "It is undone."
            )
            await ask(pc, look, _TITLE, [done], [_BACK])
            return True
