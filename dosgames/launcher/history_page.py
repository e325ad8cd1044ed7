"""The menu's history of the player's results."""

from collections.abc import Sequence
from functools import partial

from dosgames import history
from dosgames.contract.game import Look
from dosgames.history import Played
from dosgames.ibmpc.canvas import Rect
from dosgames.ibmpc.question import Chart
from dosgames.launcher.box import Item, ask, columns
from dosgames.launcher.pane import Pane
from dosgames.launcher.session import Session
from dosgames.launcher.today_pages import days_page

_CHART_ROWS, _LISTED_GAMES = 5, 4
_SCALE_COLUMNS = 5  # At the left of the chart, for its highest and lowest figure.
_NARROWEST_BAR, _WIDEST_BAR = 4, 16  # In pixels.
_MOST_BARS = 60  # In a host's own chart.
_ROOM_FOR_THE_HOUR = 45  # In columns.
_BACK, _DAYS = Item("Back"), Item("Days...")
_NOTHING_YET = "No game has been played to its end here yet. Each one will be charted on this page."


def _draw_chart(games: Sequence[Played], goal: int, look: Look, pane: Pane) -> None:
    """Draw a bar for as many of the latest games as fit: full for a success, and else hollow."""
    area = pane.area(_SCALE_COLUMNS, _CHART_ROWS)
    games = games[-(area.width // _NARROWEST_BAR) :]
    pitch = min(_WIDEST_BAR, area.width // len(games))
    heights = [game.height for game in games]
    bottom = min(0, *heights)
    top = max(goal, *heights, 0 if bottom < 0 else 1)  # The range must not be empty.
    for row, figure in ((0, top), (_CHART_ROWS - 1, bottom)):
        pane.write(0, row, f"{figure:{_SCALE_COLUMNS - 1}}", look.ink)

    def y_of(height: int) -> int:
        """Give the row of pixels for a height in the chart."""
        return area.y1 + 2 + (top - height) * (area.height - 5) // (top - bottom)

    pane.fill(area._replace(y1=y_of(0), y2=y_of(0)), look.edge)
    if goal:
        for x in range(area.x1, area.x2, 4):
            pane.fill(Rect(x, y_of(goal), x + 1, y_of(goal)), look.edge)
    bright = max(look.accent, look.bar, key=lambda colour: sum(colour.to_bytes(3)))
    for x, game in zip(range(area.x1, area.x2, pitch), games, strict=False):
        # A game without points gets a small box across the axis, so that it can be seen.
        y1, y2 = sorted((y_of(0), y_of(game.height))) if game.height else (y_of(0) - 2, y_of(0) + 2)
        bar = Rect(x, y1, x + pitch - 2 - pitch // 8, y2)
        pane.fill(bar, bright if game.is_success else look.ink)
        if not game.is_success and bar.height > 2:
            pane.fill(bar.inset(1), look.paper)


def _game_lines(games: Sequence[Played], width: int) -> list[str]:
    """Give a line for each of the first games. Blank ones fill up, so the box keeps its size."""
    date = "%Y-%m-%d %H:%M " if width >= _ROOM_FOR_THE_HOUR else "%Y-%m-%d"
    lines = [f"{g.time.astimezone():{date}} {g.brief}"[:width] for g in games[:_LISTED_GAMES]]
    return lines + [""] * (_LISTED_GAMES - len(lines))


async def history_page(session: Session) -> None:
    """Show the history until the player goes back. Two settings pick the group and the order."""
    pc, look, record = session.pc, session.game.look, session.record
    last_items = [_DAYS, _BACK] if session.keeper.tries() else [_BACK]
    terms = history.TERMS[record.game]
    groups = history.grouped(history.played(record.history()))
    if not groups:
        chosen = await ask(pc, look, "History", [_NOTHING_YET], last_items)
        if chosen and last_items[chosen.number] is _DAYS:
            await days_page(session)
        return
    names, width = list(groups), columns(pc)
    group, lists_best, cursor = 0, False, 0
    while True:
        games = groups[names[group]]
        listed = history.best(games) if lists_best else games[::-1]
        room_for_chart = [""] * _CHART_ROWS
        text = [*room_for_chart, terms.chart, *history.summary(games, terms.success), ""]
        text += _game_lines(listed, width)
        show = Item("Show", value=names[group][: width - 10])
        order = Item("List", value="Best" if lists_best else "Latest")
        items, picture = [show, order, *last_items], partial(_draw_chart, games, terms.goal, look)
        latest = games[-_MOST_BARS:]
        chart = Chart([g.height for g in latest], [g.is_success for g in latest], terms.goal)
        chosen = await ask(pc, look, "History", text, items, cursor, picture, chart)
        if chosen is None or items[chosen.number] is _BACK:
            return
        cursor = chosen.number
        if items[cursor] is _DAYS:
            await days_page(session)
        elif items[cursor] is show:
            group = (group + chosen.step) % len(names)
        else:
            lists_best = not lists_best
