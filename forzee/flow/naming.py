"""This module lets the player type a name."""

from dosgames.ibmpc.events import CONTROL_CODES, SCAN_CODES, Key, is_printable
from dosgames.saves.forzee import is_default_name
from formats.forzee.stats import NAME_CAPACITY
from forzee.controls import Edit
from forzee.flow.console import Console
from forzee.questions.players import at_name
from forzee.screens.players import Field, Keystroke, StatsPage

_LONGEST = NAME_CAPACITY - 1
# The original takes any key: one without a character is stored as 128 plus its scan code.
_CODES: dict[str, int] = {
    **{str(key): code for key, code in CONTROL_CODES.items()},
    **{str(key): 128 + code for key, code in SCAN_CODES.items()},
}


async def _next_edit(console: Console) -> tuple[Edit | None, str]:
    """Wait for a key, and return what it means in a name together with the key itself."""
    key = await console.key(text=True)
    return console.controls.name.command(key), key


async def _type_as_the_original(console: Console, page: StatsPage) -> str | None:
    """Take a name as the DOS program does: any key is a character, and there is no cursor to move.

    The keystrokes are kept because the screen draws each in turn. Return None if it is cancelled.
    """
    name, edit = "", None
    keystrokes: list[Keystroke] = []
    page.typing = keystrokes
    # A name of the full length ends by itself, and the Enter after it would press CLEAR again.
    console.pc.question = lambda: at_name(page, name, _LONGEST - 1, [Key.BACKSPACE] * len(name))
    while len(name) < _LONGEST:
        edit, key = await _next_edit(console)
        if edit in (Edit.DONE, Edit.CANCEL):
            break
        if edit is Edit.RUB_OUT and name:
            name = name[:-1]
            keystrokes.append(None)
        else:
            name += bytes([_CODES[key]]).decode("cp437") if key in _CODES else key
            keystrokes.append(name[-1])
    page.typed_before.append(keystrokes)
    return None if edit is Edit.CANCEL else name


def _edited(field: Field, edit: Edit | None, key: str) -> Field:
    """Return the field as it is after one key."""
    if field.is_selected and edit is Edit.TYPE and is_printable(key):
        return Field(key)
    before, after = field.before, field.after
    fits = is_printable(key) and len(before + after) < _LONGEST
    edits: dict[Edit | None, Field] = {
        Edit.TYPE: Field(before + key, after) if fits else field,
        Edit.RUB_OUT: Field(before[:-1], after),
        Edit.DELETE: Field(before, after[1:]),
        Edit.LEFT: Field(before[:-1], before[-1:] + after),
        Edit.RIGHT: Field(before + after[:1], after[1:]),
        Edit.HOME: Field("", before + after),
        Edit.END: Field(before + after, ""),
    }
    return edits.get(edit, field)


async def _type_in_a_field(console: Console, page: StatsPage, old_name: str) -> str | None:
    """Take a name in a field with a movable caret. Return None if it is cancelled."""
    page.typing = field = Field(old_name, is_selected=is_default_name(old_name))
    console.pc.question = lambda: at_name(
        page, field.text, _LONGEST, [Key.END, *[Key.BACKSPACE] * len(field.text)]
    )
    while (typed := await _next_edit(console))[0] not in (Edit.DONE, Edit.CANCEL):
        page.typing = field = _edited(field, *typed)
    return None if typed[0] is Edit.CANCEL else field.text


async def ask_name(console: Console, page: StatsPage, old_name: str = "") -> str | None:
    """Let the player type a name on the stats page. Return None if it is cancelled."""
    if console.controls.has_name_field:
        name = await _type_in_a_field(console, page, old_name)
    else:
        name = await _type_as_the_original(console, page)
    page.typing = None
    return name
