"""The screens that the table's buttons lead to and return from: help, players and mouse speed."""

from itertools import product

from dosgames.ibmpc.events import CONTROL_CODES, SCAN_CODES, Key
from formats.forzee.stats import NAME_CAPACITY, SLOTS, SPEEDS, Player
from forzee.buttons import HELP_PANEL, MOUSE_PANEL, SPEED_BUTTONS, Button, Control, players_panel
from forzee.flow.console import Console
from forzee.resources.words import HELP_PAGES
from forzee.screens.help import draw_help
from forzee.screens.players import Keystroke, StatsPage, draw_players
from forzee.screens.table import Table

_STEPS: dict[Control | None, int] = {
    Button.NEXT_PAGE: 1,
    Button.PREVIOUS_PAGE: -1,
    Button.NEXT_PLAYER: 1,
    Button.PREVIOUS_PLAYER: -1,
}
_SPEED_CHANGES = dict(
    zip(
        SPEED_BUTTONS,
        product(("mouse_horizontal", "mouse_vertical"), (10, 1, -1, -10)),
        strict=True,
    )
)
# A name takes any key: one without a character is stored as 128 plus its scan code.
_NAME_CODES: dict[str, int] = {
    **{str(key): code for key, code in CONTROL_CODES.items()},
    **{str(key): 128 + code for key, code in SCAN_CODES.items()},
}


def _within(value: int, limits: range) -> int:
    return max(limits[0], min(value, limits[-1]))


async def read_help(console: Console) -> None:
    page = 0
    await console.show(lambda painter: draw_help(painter, page))
    console.play("help")
    cursor: Control = Button.HELP_DONE
    pressed = None
    while pressed is not Button.HELP_DONE:
        pressed, cursor = await console.choose(HELP_PANEL, cursor)
        page = _within(page + _STEPS.get(pressed, 0), range(HELP_PAGES))


async def visit_players(console: Console) -> bool:
    """True if the game in progress has lost its player."""
    records = console.records
    records.refresh()
    slot = playing = records.slot
    page = StatsPage(records.player, is_current=True)
    await console.show(lambda painter: draw_players(painter, page))
    console.play("players")
    panel = players_panel(console.resources.edition)
    cursor: Control = Button.PLAYERS_DONE
    pressed, cleared = None, False
    while pressed is not Button.PLAYERS_DONE:
        pressed, cursor = await console.choose(panel, cursor)
        slot = _within(slot + _STEPS.get(pressed, 0), SLOTS)
        if pressed is Button.USE:
            records.use(slot)
        elif pressed is Button.RENAME and await _rename(console, page, slot):
            cleared |= slot == playing
        page.player, page.is_current = records.stats.player(slot), slot == records.slot
    return cleared or records.slot != playing


async def _rename(console: Console, page: StatsPage, slot: int) -> bool:
    name, key = "", ""
    keystrokes: list[Keystroke] = []
    page.typing = keystrokes
    while len(name) < NAME_CAPACITY - 1:
        if (key := await console.key(text=True)) in (Key.ENTER, Key.ESC):
            break
        if key == Key.BACKSPACE and name:
            name = name[:-1]
            keystrokes.append(None)
        else:
            name += bytes([_NAME_CODES[key]]).decode("cp437") if key in _NAME_CODES else key
            keystrokes.append(name[-1])
    page.typing = None
    page.typed_before.append(keystrokes)
    if key != Key.ESC:
        console.records.change_player(slot, lambda _: Player.new(name))
    return key != Key.ESC


async def adjust_mouse(console: Console, table: Table) -> None:
    records = console.records
    table.mouse_speeds = (records.stats.mouse_horizontal, records.stats.mouse_vertical)
    console.play("mouse_speed")
    await console.pc.pause(0.5)
    while (pressed := (await console.choose(MOUSE_PANEL, Button.MOUSE_DONE))[0]) in _SPEED_CHANGES:
        setting, change = _SPEED_CHANGES[pressed]
        records.set(**{setting: _within(records.stats[setting] + change, SPEEDS)})
        table.mouse_speeds = (records.stats.mouse_horizontal, records.stats.mouse_vertical)
    table.mouse_speeds = None
    console.pc.speaker.stop()
