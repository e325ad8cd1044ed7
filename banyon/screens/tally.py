"""The panel beside the message box: how each army stands, and the keys that always work."""

from collections.abc import Sequence

from banyon.rules.war import Army, War, reinforcements
from banyon.screens import boxes, fonts
from banyon.screens.boxes import Button
from banyon.screens.colours import RED, WHITE
from dosgames.ibmpc.canvas import Canvas, Rect

_BOX = Rect(225, 160, 319, 199)
_HEADINGS = {"CITIES": 273, "ARMY": 296, "GETS": 317}  # with the right edge of each column
_PITCH = 7


def _short(count: int) -> str:
    return str(count) if count < 10_000 else f"{count // 1000}K"


def _row(canvas: Canvas, y: int, cells: Sequence[str], colour: int) -> None:
    for cell, right in zip(cells, _HEADINGS.values(), strict=True):
        fonts.write(canvas, right - fonts.width(cell), y, cell, colour)


def draw(
    canvas: Canvas, war: War, pointer: Army | None, keys: Sequence[tuple[str, str]]
) -> list[Button]:
    """`pointer` is the army in turn. Each of `keys` is a key and the rest of its label."""
    boxes.frame(canvas, _BOX, pointer or WHITE)
    top = _BOX.y1 + 3
    _row(canvas, top, list(_HEADINGS), WHITE)
    for army in Army:
        y, cities = top + army * _PITCH, war.owners.count(army)
        income = reinforcements(war._replace(turn=army)) if cities else 0
        if army == pointer:
            fonts.write(canvas, _BOX.x1 + 2, y, "►", army)
        fonts.write(canvas, _BOX.x1 + 6, y, army.name, army)
        _row(canvas, y, (str(cities), _short(war.forces(army)), f"+{income}"), army)
    if not keys and war.winner is None:
        fonts.write(canvas, _BOX.x1 + 6, _BOX.y2 - 7, f"TURN {war.turns + 1}", WHITE)
    return _keys(canvas, keys)


def _keys(canvas: Canvas, keys: Sequence[tuple[str, str]]) -> list[Button]:
    widths = [fonts.width(key + rest) for key, rest in keys]
    gap = (_BOX.width - 6 - sum(widths)) // max(1, len(keys) - 1)
    x, y, buttons = _BOX.x1 + 3, _BOX.y2 - 7, []
    for (key, rest), width in zip(keys, widths, strict=True):
        fonts.write(canvas, x, y, key + rest, WHITE)
        fonts.write(canvas, x, y, key, RED)
        buttons.append(Button(key, Rect(x - 2, y - 1, x + width + 1, y + 5)))
        x += width + gap
    return buttons
