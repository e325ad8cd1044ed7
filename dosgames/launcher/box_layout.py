"""Lays out a box of the launcher on the game's screen, and finds what keys and clicks mean."""

import math
import textwrap
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dosgames.contract.game import Look
from dosgames.ibmpc.events import Click, Key
from dosgames.ibmpc.question import Chart, Dialog, DialogItem
from dosgames.ibmpc.video import Frame
from dosgames.launcher.pane import Pane
from dosgames.terminal import printable

_WIDEST = 54  # In columns.
_MOST_ITEMS = 14  # On one page.
_LEAST_TEXT = 4  # A long list leaves so many rows to the text.
_HINT_ROWS = 2
_DETAIL_INDENT = 3
_CURSOR_MOVES: dict[str, int] = {Key.UP: -1, Key.DOWN: 1, Key.TAB: 1}
_VALUE_STEPS: dict[str, int] = {Key.LEFT: -1, Key.RIGHT: 1}
_PAGE_TURNS: dict[str, int] = {Key.PGUP: -1, Key.LEFT: -1, Key.PGDN: 1, Key.RIGHT: 1}


class Item(NamedTuple):
    """One line to choose."""

    label: str
    keys: str = ""  # Each of these chooses it at once. The first is shown.
    value: str = ""  # The value of a setting, which Left and Right change.
    hint: str = ""  # It is shown below the list while the cursor is on the item.
    detail: str = ""  # It is always shown, in a row of its own under the label.
    erases: bool = False  # A page sets it apart, so that no finger slips onto it.


class Box(NamedTuple):
    title: str
    text: Sequence[str]  # Paragraphs. In one, a tab parts a key from its meaning.
    items: Sequence[Item]
    picture: Callable[[Pane], None] | None = None  # It draws over the text's first blank lines.
    chart: Chart | None = None  # What that picture shows, for a host with dialogs of its own.


class Chosen(NamedTuple):
    number: int  # The item's place in the list, from 0.
    step: int = 1  # It is -1 if the player asks for a setting's previous value.


def width_in_columns(frame: Frame) -> int:
    return min(_WIDEST, Pane.room(frame)[0])


def _wrapped(text: Sequence[str], columns: int) -> list[str]:
    """Break paragraphs into lines. Whatever follows a tab is lined up in a second column."""
    indent = max((len(line.partition("\t")[0]) + 2 for line in text if "\t" in line), default=0)
    lines = []
    for paragraph in text:
        key, tab, rest = paragraph.rpartition("\t")
        first, others = (printable(key).ljust(indent), " " * indent) if tab else ("", "")
        wrapped = textwrap.wrap(
            printable(rest), columns, initial_indent=first, subsequent_indent=others
        )
        lines += wrapped or [""]
    return lines


def _paged(lines: list[str], room: int) -> list[list[str]]:
    """Break lines into pages of at most `room`. A page ends at a blank line, where it can."""
    pages = []
    while len(lines) > room:
        end = max((row for row in range(1, room + 1) if not lines[row]), default=room)
        pages.append(lines[:end])
        lines = lines[end:] if lines[end] else lines[end + 1 :]
    return [*pages, lines]


class LaidOutBox:
    """A box with its cursor. From the top it has the text, the items and the hint.

    A long text is split into pages, and so is a long list.
    """

    def __init__(self, box: Box, look: Look, frame: Frame, cursor: int) -> None:
        self._box, self._items, self._look = box, box.items, look
        self._cursor, self._text_page = cursor, 0
        self._columns = width_in_columns(frame)
        lines = _wrapped(box.text, self._columns)

        hint_rows = 1 + _HINT_ROWS if any(item.hint for item in box.items) else 0
        free_rows = Pane.room(frame)[1] - hint_rows - 1
        self._rows_per_item = 2 if any(item.detail for item in box.items) else 1
        room_for_items = (free_rows - min(_LEAST_TEXT, len(lines))) // self._rows_per_item
        self._items_per_page = min(len(box.items), _MOST_ITEMS, room_for_items)
        self._list_rows = self._items_per_page * self._rows_per_item
        self._list_pages = math.ceil(len(box.items) / self._items_per_page)
        self._text_pages = _paged(lines, free_rows - self._list_rows)
        self._list_top = max(map(len, self._text_pages)) + 1 if lines else 0
        self._rows = self._list_top + self._list_rows + hint_rows
        self._pane = Pane(frame, look, self._columns, self._rows)  # For finding clicked cells.

    @property
    def has_several_pages(self) -> bool:
        return len(self._text_pages) > 1 or self._list_pages > 1

    @property
    def _shown_items(self) -> range:
        """The numbers of the items on the page that has the cursor."""
        first = self._cursor - self._cursor % self._items_per_page
        return range(first, min(first + self._items_per_page, len(self._items)))

    def as_dialog(self) -> Dialog:
        """Give the box as plain values. An item's keys lead the cursor to it from where it is."""
        items = []
        for number, item in enumerate(self._items):
            way = [Key.DOWN] * ((number - self._cursor) % len(self._items))
            items.append(
                DialogItem(
                    label=printable(item.label),
                    inputs=(*way, Key.ENTER),
                    previous=(*way, Key.LEFT) if item.value else (),
                    value=printable(item.value),
                    note=printable(item.detail or item.hint.strip()),
                    key=item.keys[:1],
                    weight="erases" if item.erases else "usual",
                )
            )
        text = ["\t".join(map(printable, line.split("\t"))) for line in self._box.text]
        return Dialog(self._box.title, text, items, self._cursor, self._box.chart)

    def _heading(self) -> str:
        """Give the title, with the page's number if the text or else the list has several."""
        page, pages = self._text_page, len(self._text_pages)
        if pages == 1:
            page, pages = self._cursor // self._items_per_page, self._list_pages
        return f"{self._box.title}  ◄ {page + 1} of {pages} ►" if pages > 1 else self._box.title

    def draw(self, frame: Frame) -> Frame:
        """Give the game's frame with the box over it."""
        pane, look = Pane(frame, self._look, self._columns, self._rows), self._look
        pane.draw_background(self._heading())
        if self._box.picture:
            self._box.picture(pane)
        for row, line in enumerate(self._text_pages[self._text_page]):
            pane.write(0, row, line, look.ink, as_typed=True)
        for place, number in enumerate(self._shown_items):
            self._draw_item(pane, self._list_top + place * self._rows_per_item, number)
        hint = _wrapped([self._items[self._cursor].hint], self._columns)[:_HINT_ROWS]
        for row, line in enumerate(hint, self._list_top + self._list_rows + 1):
            pane.write(0, row, line, look.accent)
        return pane.frame()

    def _draw_item(self, pane: Pane, row: int, number: int) -> None:
        """Draw an item: its key, its label and, at the right, a setting's value."""
        item, look, has_cursor = self._items[number], self._look, number == self._cursor
        if has_cursor:
            pane.bar(0, row, self._columns)
        key = f"{item.keys[0]}  " if item.keys else ""
        label = printable(key + item.label)[: self._columns]
        value = f"◄ {item.value} ►" if has_cursor and item.value else f"{item.value}  "
        ink, accent = (look.bar_ink, look.bar_ink) if has_cursor else (look.ink, look.accent)
        pane.write(0, row, label, ink)
        pane.write(0, row, key, accent)
        pane.write(self._columns - len(value), row, value, accent)
        if item.detail:
            room = self._columns - _DETAIL_INDENT
            detail = textwrap.shorten(printable(item.detail), room, placeholder="...")
            pane.write(_DETAIL_INDENT, row + 1, detail, look.accent, as_typed=True)

    def clicked(self, click: Click) -> Chosen | Key:
        """Give the item that a click chooses, or the key that it stands for.

        A click outside the box stands for Esc, and one on the text or the title turns the page.
        """
        cell = self._pane.cell_at(click.x, click.y)
        if cell is None or click.button != "left":
            return Key.ESC
        column, row = cell
        place = (row - self._list_top) // self._rows_per_item
        if not 0 <= place < len(self._shown_items):
            between_the_arrows = (self._columns + len(self._box.title)) // 2 + 1
            return Key.PGUP if row < 0 and column < between_the_arrows else Key.PGDN
        number = self._shown_items[place]
        value = self._items[number].value
        left_arrow = self._columns - len(f"◄ {value} ►")
        is_on_left_arrow = value and number == self._cursor and abs(column - left_arrow) <= 1
        return Chosen(number, -1 if is_on_left_arrow else 1)

    def target_at(self, x: int, y: int) -> object:
        """Give what a click at a pixel would pick, or None outside the box."""
        action = self.clicked(Click(x, y))
        return None if action == Key.ESC else action

    def turn_wheel(self, notches: int) -> None:
        """Turn the text's page or, if it has only one, move the cursor. Positive is up."""
        if len(self._text_pages) > 1:
            self.pressed(Key.PGUP if notches > 0 else Key.PGDN)
        else:
            self._cursor = max(0, min(self._cursor - notches, len(self._items) - 1))

    def pressed(self, key: str) -> Chosen | None:
        """Give the item that a key chooses. Other keys move the cursor or turn the page."""
        if key in (Key.ENTER, " "):
            return Chosen(self._cursor)
        if key in _VALUE_STEPS and self._items[self._cursor].value:
            return Chosen(self._cursor, _VALUE_STEPS[key])
        self._cursor = (self._cursor + _CURSOR_MOVES.get(key, 0)) % len(self._items)
        self._text_page = (self._text_page + _PAGE_TURNS.get(key, 0)) % len(self._text_pages)
        if self._list_pages > 1:
            self._jump_in_long_list(key)
        for number, item in enumerate(self._items):
            if len(key) == 1 and key.upper() in item.keys:
                return Chosen(number)
        return None

    def _jump_in_long_list(self, key: str) -> None:
        """Move the cursor by a page, or to the next item that starts with that letter."""
        if key in _PAGE_TURNS and len(self._text_pages) == 1:
            page = (self._cursor // self._items_per_page + _PAGE_TURNS[key]) % self._list_pages
            self._cursor = page * self._items_per_page
        for distance in range(1, len(self._items)):
            number = (self._cursor + distance) % len(self._items)
            if self._items[number].label[:1].upper() == key.upper():
                self._cursor = number
                return
