"""Typing a player's name."""

from dosgames.ibmpc.events import CONTROL_CODES, SCAN_CODES, Key, is_printable
from formats.forzee.stats import NAME_CAPACITY
from forzee.flow.console import Console
from forzee.screens.players import Field, Keystroke, StatsPage

_LONGEST = NAME_CAPACITY - 1
# The original takes any key: one without a character is stored as 128 plus its scan code.
_CODES: dict[str, int] = {
    **{str(key): code for key, code in CONTROL_CODES.items()},
    **{str(key): 128 + code for key, code in SCAN_CODES.items()},
}


async def _as_the_original(console: Console, page: StatsPage) -> str | None:
    name, key = "", ""
    keystrokes: list[Keystroke] = []
    page.typing = keystrokes
    while len(name) < _LONGEST and (key := await console.key(True)) not in (Key.ENTER, Key.ESC):
        if key == Key.BACKSPACE and name:
            name = name[:-1]
            keystrokes.append(None)
        else:
            name += bytes([_CODES[key]]).decode("cp437") if key in _CODES else key
            keystrokes.append(name[-1])
    page.typed_before.append(keystrokes)
    return None if key == Key.ESC else name


def _edited(field: Field, key: str) -> Field:
    before, after = field
    if is_printable(key):
        return Field(before + key, after) if len(before + after) < _LONGEST else field
    edits: dict[str, Field] = {
        Key.BACKSPACE: Field(before[:-1], after),
        Key.DELETE: Field(before, after[1:]),
        Key.LEFT: Field(before[:-1], before[-1:] + after),
        Key.RIGHT: Field(before + after[:1], after[1:]),
        Key.HOME: Field("", before + after),
        Key.END: Field(before + after, ""),
    }
    return edits.get(key, field)


async def _in_a_field(console: Console, page: StatsPage) -> str | None:
    page.typing = field = Field()
    while (key := await console.key(text=True)) not in (Key.ENTER, Key.ESC):
        page.typing = field = _edited(field, key)
    return None if key == Key.ESC else "".join(field)


async def ask_name(console: Console, page: StatsPage) -> str | None:
    """None if the player calls it off."""
    name = await (_in_a_field if console.has_mended_controls else _as_the_original)(console, page)
    page.typing = None
    return name
