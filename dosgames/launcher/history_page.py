"""The menu's history of the player's results."""

from collections.abc import Sequence
from functools import partial

from dosgames import history
from dosgames.contract.game import Look
from dosgames.history import Played
from dosgames.ibmpc.canvas import Rect
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Item, ask, columns
from dosgames.launcher.look import Sheet
from dosgames.storage.record import Record

_CHART_ROWS, _LISTED = 5, 4
_SCALE = 5  # columns for the highest and lowest figures
_NARROWEST_BAR, _WIDEST_BAR = 4, 16
_BACK = Item("Back")


def _chart(games: Sequence[Played], goal: int, look: Look, sheet: Sheet) -> None:
    """As many of the latest games as fit. A success has a full bar, and the others a hollow one."""
    area = sheet.area(_SCALE, _CHART_ROWS)
    games = games[-(area.width // _NARROWEST_BAR) :]
    pitch, heights = min(_WIDEST_BAR, area.width // len(games)), [game.height for game in games]
    top, bottom = max(goal, *heights, 0 if min(heights) < 0 else 1), min(0, *heights)
    for row, figure in ((0, top), (_CHART_ROWS - 1, bottom)):
        sheet.write(0, row, f"{figure:{_SCALE - 1}}", look.ink)
    bright = max(look.accent, look.bar, key=lambda colour: sum(colour.to_bytes(3)))

    def y(height: int) -> int:
        return area.y1 + 2 + (top - height) * (area.height - 5) // (top - bottom)

    sheet.fill(area._replace(y1=y(0), y2=y(0)), look.edge)
    for x in range(area.x1, area.x2, 4) if goal else ():
        sheet.fill(Rect(x, y(goal), x + 1, y(goal)), look.edge)
    for x, game in zip(range(area.x1, area.x2, pitch), games, strict=False):
        ends = sorted((y(0), y(game.height))) if game.height else (y(0) - 2, y(0) + 2)
        bar = Rect(x, ends[0], x + pitch - 2 - pitch // 8, ends[1])
        sheet.fill(bar, bright if game.is_success else look.ink)
        if not game.is_success and bar.height > 2:
            sheet.fill(bar.inset(1), look.paper)


async def history_page(pc: PC, look: Look, record: Record) -> None:
    terms = history.TERMS[record.game]
    if not (groups := history.grouped(history.played(record.history()))):
        text = [
            "No game has been played to its end here yet. Each one will be charted on this page."
        ]
        await ask(pc, look, "History", text, [_BACK])
        return
    names, shown, cursor, width = list(groups), [0, 0], 0, columns(pc)
    while True:
        games = groups[name := names[shown[0] % len(names)]]
        order, listed = (("Latest", games[::-1]), ("Best", history.best(games)))[shown[1] % 2]
        date = "%Y-%m-%d %H:%M " if width > 44 else "%Y-%m-%d"
        rows = [
            f"{game.time.astimezone():{date}} {game.brief}"[:width] for game in listed[:_LISTED]
        ]
        text = [*[""] * _CHART_ROWS, terms.chart, *history.summary(games, terms.success), ""]
        text += rows + [""] * (_LISTED - len(rows))
        items = [Item("Show", value=name[: width - 10]), Item("List", value=order), _BACK]
        picture = partial(_chart, games, terms.goal, look)
        answer = await ask(pc, look, "History", text, items, cursor, picture)
        if answer is None or (cursor := answer.number) == len(shown):
            return
        shown[cursor] += answer.step
