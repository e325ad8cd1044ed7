"""This module holds fields for text that BASIC wrote with PRINT #: whole numbers, and what
stands between them.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import construct as cs

from formats.format import DamagedError, FormatError

_ZONE = 14  # columns; a comma in a PRINT statement pads to the next zone
_LONGEST_TEXT = 16384  # bytes; twenty times a real file
_MOST_NUMBERS = 300
_TEXT = re.compile(rb"[0-9 \t,\r\n]*")
_DIGITS = re.compile(rb"[0-9]+")
# BASIC stops reading at ^Z. XMODEM fills its last block with that or with zeros.
_PADDING = re.compile(rb"\0{0,128}(?:\x1a.*)?", re.DOTALL)


class Printed(NamedTuple):
    """This is a number as it stands in a file."""

    separator: bytes  # all since the previous number
    digits: bytes

    @property
    def value(self) -> int:
        return int(self.digits)

    @property
    def starts_line(self) -> bool:
        return b"\n" in self.separator or b"\r" in self.separator

    def is_in_zone_after(self, previous: "Printed") -> bool:
        return self.separator == b" " * (_ZONE - len(previous.digits))


FIRST = Printed(b" ", b"0")
ON_NEW_LINE = Printed(b" \r\n ", b"0")
IN_NEXT_ZONE = Printed(b" " * (_ZONE - 1), b"0")
AFTER_COMMA = Printed(b" , ", b"0")
LAST_LINE_END = b" \r\n"


def reprint(line: Sequence[Printed], values: Sequence[int]) -> list[Printed]:
    """Return a line with other numbers in it. One that stood in a zone keeps its column."""
    new: list[Printed] = []
    for i, (old, value) in enumerate(zip(line, values, strict=True)):
        separator = old.separator
        if i and old.is_in_zone_after(line[i - 1]):
            separator = b" " * (_ZONE - len(new[-1].digits))
        new.append(Printed(separator, old.digits if value == old.value else b"%d" % value))
    return new


def checked(field: str, value: object, low: int, high: int) -> int:
    if type(value) is not int:
        raise FormatError(f"{field} is not a whole number")
    if not low <= value <= high:
        shown = value if abs(value) < 10**18 else "out of range"
        raise FormatError(f"{field} is {shown}, and must be from {low} to {high}")
    return value


def listed(field: str, values: object) -> Sequence[object]:
    if not isinstance(values, list | tuple):
        raise FormatError(f"{field} is not a list")
    return values


def all_checked(field: str, values: object, low: int, high: int) -> tuple[int, ...]:
    items = enumerate(listed(field, values))
    return tuple(checked(f"{field}[{i}]", value, low, high) for i, value in items)


class _Matching(cs.Construct):  # type: ignore[type-arg]
    """This field takes the bytes that a regular expression matches."""

    def __init__(self, pattern: bytes) -> None:
        super().__init__()
        self._pattern = re.compile(pattern)

    def _parse(self, stream: Any, context: Any, path: str) -> bytes:
        match = self._pattern.match(stream.getvalue(), stream.tell())
        if match is None:
            raise FormatError("it has too few numbers")
        return bytes(stream.read(len(match[0])))

    def _build(self, obj: bytes, stream: Any, context: Any, path: str) -> Any:
        stream.write(obj)
        return obj


class _NumbersAhead(cs.Construct):  # type: ignore[type-arg]
    """This field takes no bytes. It counts the numbers to come, and refuses any other text."""

    def _parse(self, stream: Any, context: Any, path: str) -> int:
        data, start = stream.getvalue(), stream.tell()
        text = _TEXT.match(data, start, _LONGEST_TEXT + 1)
        end = text.end() if text else start
        if end > _LONGEST_TEXT:
            raise FormatError("it is too long")
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            raise FormatError("it is UTF-16 text, not ASCII")
        if not _PADDING.fullmatch(data, end):
            line = data.count(b"\n", 0, end) + 1
            raise FormatError(f"line {line} has {chr(data[end])!a}, which is no part of a number")
        numbers = _DIGITS.findall(data, start, end)
        if len(numbers) > _MOST_NUMBERS:
            raise FormatError("it has too many numbers")
        if max(map(len, numbers), default=0) > 10:
            raise FormatError("it has a number of over 10 digits")
        return len(numbers)

    def _build(self, obj: int, stream: Any, context: Any, path: str) -> int:
        return obj


ByteOrderMark = _Matching(rb"(?:\xef\xbb\xbf)?")
NumbersAhead = _NumbersAhead()
Separator = _Matching(rb"[ \t,\r\n]*")
Number: "cs.Construct[Printed, Printed]" = cs.ExprAdapter(
    cs.Sequence(Separator, _Matching(rb"[0-9]+")), lambda parts, _: Printed(*parts), cs.obj_
)
Padding = cs.GreedyBytes  # NumbersAhead has seen that it is nothing else


def check_ending(first_line_end: bytes, last_line_end: bytes) -> None:
    """Refuse a file that may be cut short.

    BASIC puts a space behind each number, so a last one without it may have lost digits.
    """
    if first_line_end.startswith(b" ") and not last_line_end:
        raise DamagedError(
            "it ends in the middle of a number, or has lost its last line end."
            " If that number is complete, a final line end makes the file readable"
        )
