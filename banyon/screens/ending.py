"""The last screen shows victory or defeat, with the course of the war as a chart."""

from collections.abc import Sequence
from itertools import accumulate

from banyon.progress import Progress
from banyon.rules.atoll import CITIES
from banyon.rules.war import Army
from banyon.screens import fonts, texts, title
from banyon.screens.board import AREA
from banyon.screens.colours import BLACK, BLUE, RED, WHITE
from dosgames.ibmpc.canvas import Canvas, Rect

_CHART = Rect(22, 53, 305, 146)
_FLAG = """\
##.....######.......
#.###########....###
#.##################
#.##################
#.##################
#.##################
#.##################
#.##################
#.#####.....########
#.............###...
""".splitlines()


def _shares(history: Sequence[Sequence[int]], x: int) -> list[float]:
    """Give each army's cities at a column of the chart, sloping from one turn to the next."""
    turn, part = divmod(x * (len(history) - 1) / (_CHART.width - 1), 1)
    before, after = history[int(turn)], history[min(int(turn) + 1, len(history) - 1)]
    return [old + (new - old) * part for old, new in zip(before, after, strict=True)]


def _height(cities: float) -> int:
    return _CHART.y2 + 1 - round(cities * _CHART.height / len(CITIES))


def _chart(canvas: Canvas, history: Sequence[Sequence[int]], last_turn: int) -> None:
    """Draw the armies' cities stacked on each other, with the player's at the bottom."""
    for x in range(_CHART.x1, _CHART.x2 + 1):
        bottom = _CHART.y2
        for army, cities in zip(Army, accumulate(_shares(history, x - _CHART.x1)), strict=True):
            if (top := _height(cities)) <= bottom:
                canvas.line(x, top, x, bottom, army)
                dots = range(top + (x - top) % 4, bottom, 4) if army == WHITE and x % 2 else ()
                for y in (top, *dots):
                    canvas.line(x, y, x, y, BLACK)
            bottom = top - 1
    for cities in (0, 10, 20, 30):
        label, y = str(cities), _height(cities)
        fonts.write(canvas, _CHART.x1 - 5 - fonts.width(label), y - 3, label, WHITE)
        for x in range(_CHART.x1, _CHART.x2, 4):
            canvas.line(x, y, x, y, BLACK)
    canvas.outline(_CHART.inset(-2), WHITE)
    first_turn, last = last_turn - len(history) + 1, f"TURN {last_turn}"
    first = f"TURN {first_turn}" if first_turn > 0 else "START"
    fonts.write(canvas, _CHART.x1 - 2, _CHART.y2 + 5, first, WHITE)
    fonts.write(canvas, _CHART.x2 + 3 - fonts.width(last), _CHART.y2 + 5, last, WHITE)


def draw(canvas: Canvas, game: Progress) -> None:
    won = game.winner in game.people
    colour = game.winner if won and game.winner else BLUE
    canvas.fill(AREA, BLACK)
    title.stars(canvas, 40)
    title.lettering(
        canvas, "VICTORY" if won else "DEFEAT", 0, (3, 3), BLUE if won and colour != RED else RED
    )
    for x in (30, 270):
        canvas.line(x, 5, x, 38, WHITE)
        flag = fonts.sprite([row[1:] for row in _FLAG], colour)
        canvas.put(flag, x + 1, 6 if won else 24)  # at half mast after a defeat
    _chart(canvas, game.history, game.war.turn_number)
    fonts.write(canvas, _CHART.x1 - 2, _CHART.y1 - 9, "CITIES HELD", WHITE)
    setting = texts.setting(game).upper()
    if game.players < 3:
        setting += f", {game.opponent_of_record.upper()} OPPONENT"
    fonts.write(canvas, _CHART.x2 + 3 - fonts.width(setting), _CHART.y1 - 9, setting, WHITE)
