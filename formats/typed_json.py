"""This module turns JSON into typed values and back. An error names the field and the cause."""

import json
import re
from typing import Any

import msgspec

from formats.format import FormatError, T

_EXACT_FLOATS = 2**53  # From here on, a float stands for several whole numbers.
_PLAIN_WORDS = {
    "`int`": "a whole number",
    "`float`": "a number with a decimal point",
    "`str`": "text",
    "`bytes`": "text in Base64",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "an object",
    "`int | null`": "a whole number or null",
    "Object missing required field": "it has no",
    "Object contains unknown field": "it cannot have",
    "Invalid enum value": "it cannot be",
}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"{name[:40]!a} is given twice")
        fields[name] = value
    return fields


def _number(text: str) -> int | float:
    """Read 1.0 as 1. JSON has only one kind of number, and many programs write it so."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < _EXACT_FLOATS else number


def load(data: bytes) -> Any:
    """Read untyped values from UTF-8 or UTF-16. A DOS editor's final ^Z does no harm."""
    try:
        text = data.decode(json.detect_encoding(data)).rstrip("\x1a")
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except UnicodeError as error:
        raise FormatError("it is not JSON in UTF-8 or UTF-16; save it as one of those") from error
    except (ValueError, RecursionError) as error:
        raise FormatError(f"it is not JSON: {error}") from error


def convert(value: Any, kind: type[T], field: str = "") -> T:
    """Check what `load` gave against a type. `field` says where in the file the value stands."""
    try:
        return msgspec.convert(value, kind, str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause, _, path = str(error).partition(" - at `$")
        cause = re.sub("|".join(map(re.escape, _PLAIN_WORDS)), lambda m: _PLAIN_WORDS[m[0]], cause)
        path = (field + path.rstrip("`")).lstrip(".")
        prefix = f"{path}: " if path else ""
        raise FormatError(f"{prefix}{cause[0].lower()}{cause[1:200]}") from error


def parse(data: bytes, kind: type[T], newest: int) -> T:
    """Read a file of ours as a typed value.

    The version is checked first, since a later one may have other fields.
    """
    value = load(data)
    if isinstance(value, dict):
        version = convert(value.get("version", 1), int, "version")
        if not 1 <= version <= newest:
            raise FormatError(f"its version is {version}, and this release reads up to {newest}")
    return convert(value, kind)


def build(value: object) -> bytes:
    return json.dumps(msgspec.to_builtins(value)).encode() + b"\n"
