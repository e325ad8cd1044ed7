"""The panel beside the message box shows how each army stands, and some keys."""

from collections.abc import Collection, Sequence

from banyon.controls.commands import Command
from banyon.rules.war import Army, War, reinforcements
from banyon.screens import boxes, fonts
from banyon.screens.boxes import Button, KeyLookup
from banyon.screens.colours import RED, WHITE, ink_on
from dosgames.ibmpc.canvas import Canvas, Rect
from dosgames.ibmpc.events import Key

_BOX = Rect(225, 160, 319, 199)
_HEADINGS = {"CITIES": 273, "ARMY": 296, "GETS": 317}  # with the right edge of each column
_PITCH = 7
_LETTERS = (("H", "ELP"), ("O", "PTIONS"), ("S", "PEED"), ("L", "OG"))
_F_KEYS = (("F1", "HELP"), ("F2", "OPTIONS"), ("S", "PEED"))  # where H is half, and O is one


def _short(count: int) -> str:
    return str(count) if count < 10_000 else f"{count // 1000}K"


def _row(canvas: Canvas, y: int, cells: Sequence[str], colour: int) -> None:
    for cell, right in zip(cells, _HEADINGS.values(), strict=True):
        fonts.write(canvas, right - fonts.width(cell), y, cell, colour)


def draw(
    canvas: Canvas,
    war: War,
    pointer: Army | None,
    resigned: Collection[Army],
    command: KeyLookup,
    by_touch: bool,
) -> list[Button]:
    """Draw the panel and give its buttons. `pointer` is the army in turn."""
    boxes.frame(canvas, _BOX, pointer or WHITE)
    top = _BOX.y1 + 3
    _row(canvas, top, list(_HEADINGS), WHITE)
    for army in Army:
        y, cities, ink = top + army * _PITCH, war.owners.count(army), int(army)
        income = reinforcements(war._replace(turn=army)) if cities else 0
        if army == pointer:
            canvas.fill(Rect(_BOX.x1, y - 1, _BOX.x2, y + 5), army)
            ink = ink_on(army, canvas.palette)
        fonts.write(canvas, _BOX.x1 + 4, y, "RESIGNED" if army in resigned else army.name, ink)
        _row(canvas, y, (str(cities), _short(war.forces(army)), f"+{income}"), ink)
    if command(Key.F2) is Command.OPTIONS:
        keys = _LETTERS if command("H") is Command.HELP else _F_KEYS
        return _keys(canvas, [(key, rest) for key, rest in keys if command(key)])
    turn = f"TURN {war.turn_number}"
    fonts.write(canvas, _BOX.x1 + 4, _BOX.y2 - 7, turn, WHITE)
    if command("X") is Command.FORWARD and command(" ") is Command.BACK:
        hint = "A TAP SKIPS" if by_touch else "SPACE SKIPS"
        fonts.write(canvas, _BOX.x2 - 2 - fonts.width(hint), _BOX.y2 - 7, hint, RED)
    return []


def _keys(canvas: Canvas, keys: Sequence[tuple[str, str]]) -> list[Button]:
    """Spread the keys along the panel's last row, and give their buttons."""
    widths = [fonts.width(key + rest) for key, rest in keys]
    gap = (_BOX.width - 6 - sum(widths)) // max(1, len(keys) - 1)
    x, y, buttons = _BOX.x1 + 3, _BOX.y2 - 7, []
    for (key, rest), width in zip(keys, widths, strict=True):
        fonts.write(canvas, x, y, key + rest, WHITE)
        fonts.write(canvas, x, y, key, RED)
        buttons.append(Button(key, Rect(x - 2, y - 1, x + width + 1, y + 5)))
        x += width + gap
    return buttons
