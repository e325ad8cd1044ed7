"""A box over the game, with some text and a list to choose from by keys, mouse or gamepad."""

import textwrap
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dosgames.contract.game import Look
from dosgames.ibmpc.events import Click, Key, Wheel
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.video import Frame
from dosgames.launcher.look import Sheet
from dosgames.terminal import printable

_WIDEST = 54
_MOST_ITEMS = 14
_MOVES: dict[object, int] = {Key.UP: -1, Key.DOWN: 1, Key.TAB: 1}
_STEPS: dict[object, int] = {Key.LEFT: -1, Key.RIGHT: 1}
_PAGES: dict[object, int] = {Key.PGUP: -1, Key.LEFT: -1, Key.PGDN: 1, Key.RIGHT: 1}


class Closed(Exception):  # noqa: N818 - not an error
    """F12 has been pressed in a box."""


class Item(NamedTuple):
    label: str
    keys: str = ""  # that choose it at once; the first is shown
    value: str = ""  # of a setting, which Left and Right change
    hint: str = ""  # It is shown below the list while the item is chosen.
    detail: str = ""  # It is always shown, in a row of its own under the label.


class Answer(NamedTuple):
    number: int  # of the item, from 0
    step: int = 1  # -1 for a setting's previous value


def _wrapped(text: Sequence[str], columns: int) -> list[str]:
    """A tab parts a key from its meaning."""
    lines = []
    indent = max((len(line.partition("\t")[0]) + 2 for line in text if "\t" in line), default=0)
    for paragraph in text:
        key, tab, rest = map(printable, paragraph.rpartition("\t"))
        first, others = key.ljust(indent * bool(tab)), " " * indent * bool(tab)
        lines += textwrap.wrap(rest, columns, initial_indent=first, subsequent_indent=others) or [
            ""
        ]
    return lines


def _paged(lines: list[str], room: int) -> list[list[str]]:
    """A page ends at a blank line, where it can."""
    pages = []
    while len(lines) > room:
        end = max((row for row in range(1, room + 1) if not lines[row]), default=room)
        pages.append(lines[:end])
        lines = lines[end + (not lines[end]) :]
    return [*pages, lines]


class _Box:
    def __init__(
        self, frame: Frame, look: Look, title: str, text: Sequence[str], items: Sequence[Item]
    ) -> None:
        self._look, self._title, self.items = look, title, items
        most_columns, most_rows = Sheet.room(frame)
        self._columns = min(_WIDEST, most_columns)
        self._hint_rows = 3 * any(item.hint for item in items)
        lines = _wrapped(text, self._columns)
        self._item_rows = 2 if any(item.detail for item in items) else 1
        room_for_items = most_rows - self._hint_rows - 1 - min(4, len(lines))
        self._shown = min(len(items), _MOST_ITEMS, room_for_items // self._item_rows)
        self._list_rows = self._shown * self._item_rows
        self.scrolls = self._shown < len(items)
        self.picture: Callable[[Sheet], None] = lambda sheet: None
        room = most_rows - self._list_rows - self._hint_rows - 1
        self.pages = _paged(lines, room)
        self._first_item = max(map(len, self.pages)) + bool(lines)
        self.page = self.cursor = 0
        self._page_number = (self._columns + len(title)) // 2 + 1  # its column, between the arrows
        self._sheet = self._blank(frame)

    def _blank(self, frame: Frame) -> Sheet:
        rows = self._first_item + self._list_rows + self._hint_rows
        return Sheet(frame, self._look, self._columns, rows)

    @property
    def _scrolled(self) -> int:
        return self.cursor - self.cursor % self._shown

    def draw(self, frame: Frame) -> Frame:
        sheet, look = self._blank(frame), self._look
        page, pages = self.page, len(self.pages)
        if self.scrolls and pages == 1:
            page, pages = self.cursor // self._shown, -(-len(self.items) // self._shown)
        sheet.head(self._title + f"  ◄ {page + 1} of {pages} ►" * (pages > 1))
        self.picture(sheet)
        for row, line in enumerate(self.pages[self.page]):
            sheet.write(0, row, line, look.ink, as_typed=True)
        for place in range(min(self._shown, len(self.items) - self._scrolled)):
            self._draw_item(
                sheet, self._first_item + place * self._item_rows, self._scrolled + place
            )
        hint = _wrapped([self.items[self.cursor].hint], self._columns)[:2]
        for row, line in enumerate(hint, self._first_item + self._list_rows + 1):
            sheet.write(0, row, line, look.accent)
        return sheet.frame()

    def _draw_item(self, sheet: Sheet, row: int, number: int) -> None:
        item, look, chosen = self.items[number], self._look, number == self.cursor
        if chosen:
            sheet.bar(0, row, self._columns)
        key = f"{item.keys[0]}  " if item.keys else ""
        label = printable(key + item.label)[: self._columns]
        sheet.write(0, row, label, look.bar_ink if chosen else look.ink)
        value = f"◄ {item.value} ►" if chosen and item.value else f"{item.value}  "
        for column, text in ((0, key), (self._columns - len(value), value)):
            sheet.write(column, row, text, look.bar_ink if chosen else look.accent)
        if item.detail:
            detail = textwrap.shorten(printable(item.detail), self._columns - 3, placeholder="...")
            sheet.write(3, row + 1, detail, look.accent, as_typed=True)

    def clicked(self, click: Click) -> Answer | Key | None:
        """A click outside stands for Esc, and one on the text or the title turns the page."""
        cell = self._sheet.cell_at(click.x, click.y)
        if cell is None or click.button != "left":
            return Key.ESC
        column, place = cell[0], (cell[1] - self._first_item) // self._item_rows
        if not 0 <= place < min(self._shown, len(self.items) - self._scrolled):
            return Key.PGUP if cell[1] < 0 and column < self._page_number else Key.PGDN
        value = self.items[number := self._scrolled + place].value
        on_left_arrow = value and abs(column - (self._columns - len(value) - 4)) <= 1
        return Answer(number, -1 if on_left_arrow and number == self.cursor else 1)

    def pressed(self, key: str) -> Answer | None:
        if key in (Key.ENTER, " "):
            return Answer(self.cursor)
        if key in _STEPS and self.items[self.cursor].value:
            return Answer(self.cursor, _STEPS[key])
        self.cursor = (self.cursor + _MOVES.get(key, 0)) % len(self.items)
        self.page = (self.page + _PAGES.get(key, 0)) % len(self.pages)
        if self.scrolls:
            self._jump(key)
        matches = (n for n, item in enumerate(self.items) if key.upper() in [*item.keys])
        return next(map(Answer, matches), None)

    def _jump(self, key: str) -> None:
        """By a page, or to the next item with that first letter."""
        tops, count = range(0, len(self.items), self._shown), len(self.items)
        if key in _PAGES and len(self.pages) == 1:
            self.cursor = tops[(self.cursor // self._shown + _PAGES[key]) % len(tops)]
        onward = (n % count for n in range(self.cursor + 1, self.cursor + count))
        found = (n for n in onward if self.items[n].label[:1].upper() == key.upper())
        self.cursor = next(found, self.cursor)

    def target_at(self, x: int, y: int) -> object:
        answer = self.clicked(Click(x, y))
        return None if answer == Key.ESC else answer


def columns(pc: PC) -> int:
    return min(_WIDEST, Sheet.room(pc.screen.frame())[0])


async def ask(
    pc: PC,
    look: Look,
    title: str,
    text: Sequence[str],
    items: Sequence[Item],
    cursor: int = 0,
    picture: Callable[[Sheet], None] | None = None,
) -> Answer | None:
    """None if the box is closed with Esc or a click outside it. Raises Closed."""
    box = _Box(pc.screen.frame(), look, title, text, items)
    box.cursor, box.picture = cursor, picture or box.picture
    with pc.overlaid(box.draw):
        pc.target_at, pc.follows_mouse = box.target_at, box.scrolls or len(box.pages) > 1
        while True:
            event = await pc.input()
            action = box.clicked(event) if isinstance(event, Click) else event
            if isinstance(action, Wheel) and len(box.pages) > 1:
                action = Key.PGUP if action.by > 0 else Key.PGDN
            elif isinstance(action, Wheel):
                box.cursor = max(0, min(box.cursor - action.by, len(items) - 1))
            if action == Key.F12:
                raise Closed
            if action == Key.ESC:
                return None
            if isinstance(action, str):
                action = box.pressed(action)
            if isinstance(action, Answer):
                return action
