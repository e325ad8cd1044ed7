"""The questions of the player's turn.

Each takes one key, and gives None if that has not answered it. All that the screen shows is in
the game's progress, so a question that is asked again, or in a resumed game, goes on where it was.
"""

from collections.abc import Collection, Sequence

from banyon import sounds
from banyon.flow.console import By, Pick, Press
from banyon.flow.table import Table
from banyon.progress import LONGEST_NUMBER
from banyon.screens import boxes
from banyon.screens.boxes import Line
from dosgames.ibmpc.events import Key

BACK = Pick(0, By.ESC)
CITY_HINT = "TYPE OR CLICK   <ESC> BACK"
ASIDES = {
    **dict.fromkeys(("H", Key.F1), "help"),
    **dict.fromkeys(("O", Key.F2), "options"),
    **dict.fromkeys(("S", Key.F3), "speed"),
}
_SIDE_KEYS = (("H", "ELP"), ("O", "PTIONS"), ("S", "PEED"))
_SIDE_KEYS_FOR_AMOUNTS = (("F1", "HELP"), ("F2", "OPTIONS"), ("S", "PEED"))  # H is half, O is one
_STEPS: dict[Press, int] = {Key.LEFT: -1, Key.RIGHT: 1, Key.DOWN: -10, Key.UP: 10}


def _show(table: Table, lines: Sequence[Line], side_keys: Sequence[tuple[str, str]]) -> None:
    lines = boxes.with_complaint(lines, table.order.complaint)
    table.console.show(*lines, side_keys=side_keys if table.console.has_new_controls else ())


def _heard(table: Table, press: Press | None, taken: Collection[str] = ()) -> Press | None:
    """Help, options and speed open from every question, unless it has `taken` their key."""
    if press is not None:
        table.amend(complaint="")
    if table.console.has_new_controls and press in ASIDES and press not in taken:
        table.note(aside=ASIDES[str(press)])
        return None
    return press


async def ask(
    table: Table, lines: Sequence[Line], on_map: bool = False, right_picks: bool = False
) -> Press | None:
    _show(table, lines, _SIDE_KEYS)
    return _heard(table, await table.console.steer(on_map, right_picks=right_picks))


def _type(table: Table, key: str) -> None:
    typed = "" if table.order.is_suggested else table.order.typed
    if key == Key.BACKSPACE:
        table.amend(typed=typed[:-1], is_suggested=False)
    elif key.isdecimal() and len(typed) < LONGEST_NUMBER:
        table.amend(typed=f"{typed}{int(key)}", is_suggested=False)
    else:
        table.console.play(sounds.BUZZ)
        table.amend(
            complaint="4 DIGITS AT MOST" if key.isdecimal() else "TYPE A NUMBER, THEN ENTER"
        )


def _entered(table: Table, key: Press) -> int | None:
    """The number that Enter ends; None for Esc, or if nothing was typed."""
    typed = table.order.typed
    table.amend(typed="", is_suggested=False)
    return int(typed) if typed and key == Key.ENTER else None


def suggest(table: Table, amount: int) -> None:
    """Enter takes it, and a digit replaces it."""
    table.amend(typed=str(amount), is_suggested=True)


async def ask_city(
    table: Table,
    lines: Sequence[Line],
    prompt: str,
    below: Sequence[Line] = (CITY_HINT,),
    keys: Collection[str] = (),
    right_picks: bool = False,
) -> Press | None:
    """A city, BACK, or one of the `keys`."""
    above = [*lines, f"{prompt} {table.order.typed}_", ""][: boxes.LINES - len(below)]
    press = await ask(table, [*above, *below], on_map=True, right_picks=right_picks)
    if press in (Key.ESC, Key.ENTER):
        city = _entered(table, press)
        return BACK if city is None else Pick(city, By.NUMBER)
    if isinstance(press, Pick) and not press.city:
        return None
    if isinstance(press, str) and press not in keys:
        _type(table, press)
        return None
    if press is not None:
        table.amend(typed="")
    return press


async def ask_amount(
    table: Table, lines: Sequence[Line], prompt: str, most: int, back: bool = True
) -> int | Pick | None:
    """A number, BACK, or with the new controls a clicked city."""
    is_new, typed = table.console.has_new_controls, table.order.typed
    presets = {"O": 1, "H": (most + 1) // 2, "A": most}
    entry = f"{prompt} {typed}{'' if table.order.is_suggested else '_'}"
    hint = "<O>NE  <H>ALF  <A>LL" + ("  <ESC> BACK" if back else "")
    if is_new:
        entry = f"{entry:19} <◄> <►> <OK>" if len(entry) < 20 else entry
    _show(table, [*lines, entry, hint], _SIDE_KEYS_FOR_AMOUNTS)
    press = _heard(table, await table.console.read(), taken=presets)
    if press in (Key.ESC, Key.ENTER):
        amount = _entered(table, press)
        return BACK if amount is None else amount
    if press is None or isinstance(press, Pick):
        return press if is_new and press and press.city else None
    if press in presets:
        return presets[press]
    if is_new and press in _STEPS:
        suggest(table, max(1, min(most, int(typed or 0) + _STEPS[press])))
    else:
        _type(table, press)
    return None
