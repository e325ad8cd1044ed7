"""The log tells a person what has happened since their last turn."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from banyon.progress import Progress
from banyon.rules.news import Feat, News
from banyon.screens import scenes, texts
from banyon.screens.board import Marks
from banyon.screens.boxes import Line, Tinted, Window
from banyon.screens.scenes import Scene

_NOTHING, _SINCE = "NO CITY HAS CHANGED HANDS", "SINCE YOUR LAST TURN"
_BOX_COLUMNS, _BOX_ROWS = 27, 3
_MOST_CITIES = 12  # An entry that names no more cities than this fits on one page of the box.
_WINDOW_COLUMNS, _WINDOW_ROWS = 36, 11
_ABOUT_ISLANDS = (Feat.ISLAND_WON, Feat.ISLAND_LOST)


def entries(game: Progress) -> Iterator[News]:
    """Give the entries of the log. Conquests that follow each other share one."""
    for _, run in groupby(game.log, lambda n: (n.turns, n.army) if n.what is Feat.CONQUEST else n):
        first, *others = run
        yield first._replace(cities=first.cities + tuple(c for n in others for c in n.cities))


def _parts(news: News) -> list[News]:
    """Split an entry that names too many cities for one page."""
    if news.what in _ABOUT_ISLANDS or not news.cities:
        return [news]
    starts = range(0, len(news.cities), _MOST_CITIES)
    return [news._replace(cities=news.cities[at : at + _MOST_CITIES]) for at in starts]


def _lines(game: Progress, items: Sequence[News], columns: int) -> list[Line]:
    lines: list[Line] = []
    for news in items:
        text, colour = texts.headline(game.war, news)
        lines += (
            Tinted(row, colour) for row in textwrap.wrap(text, columns, subsequent_indent="  ")
        )
    return lines


def _marks(items: Sequence[News]) -> Marks:
    """Hatch all that the entries are about, and make the numbers that they name stand out."""
    named = (city for news in items if news.what not in _ABOUT_ISLANDS for city in news.cities)
    hatched = {city for news in items for city in news.cities}
    return Marks(hatched, tags={city: str(city) for city in named})


def below_the_map(game: Progress) -> list[Scene]:
    """Lay out the log in the message box. Each page marks its cities on the map."""
    pages: list[list[News]] = [[]]
    for entry in entries(game):
        for news in _parts(entry):
            if len(_lines(game, [*pages[-1], news], _BOX_COLUMNS)) > _BOX_ROWS:
                pages.append([])
            pages[-1].append(news)
    shown = []
    for number, items in enumerate(pages, 1):
        lines = _lines(game, items, _BOX_COLUMNS) or [_NOTHING, _SINCE]
        lines += [""] * (_BOX_ROWS - len(lines))
        place = f"LOG {number} OF {len(pages)}  <◄> <►>" if len(pages) > 1 else "THE LOG"
        headlines = "\n".join(texts.headline(game.war, news).text for news in items)
        spoken = headlines or f"{_NOTHING} {_SINCE}"
        shown.append(Scene([*lines, f"{place}  <ESC> BACK"], _marks(items), spoken=spoken))
    return shown


def in_a_window(game: Progress) -> list[Scene]:
    """Lay out the log over the map, where the clicks of older replays expect its buttons."""
    lines = _lines(game, list(entries(game)), _WINDOW_COLUMNS) or [_NOTHING]
    tops = range(0, len(lines), _WINDOW_ROWS)
    return scenes.pages([Window(_SINCE, lines[top : top + _WINDOW_ROWS]) for top in tops])
