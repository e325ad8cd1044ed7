"""Reading the JSON files that are our own. Each check raises FormatError, naming the field."""

import json
from collections.abc import Collection
from typing import Any

from formats.format import FormatError


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise FormatError(f"{name[:40]!a} is given twice")
        fields[name] = value
    return fields


def load(data: bytes) -> Any:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        text = data.decode(json.detect_encoding(data)).rstrip("\x1a")
        return json.loads(text, object_pairs_hook=_without_repeats)
    except FormatError:
        raise
    except UnicodeError as error:
        raise FormatError("it is not JSON in UTF-8 or UTF-16; save it as one of those") from error
    except (ValueError, RecursionError) as error:
        raise FormatError(f"it is not JSON: {error}") from error


def number(field: str, value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise FormatError(f"{field} must be a whole number from {low} to {high}")
    return value


def items(field: str, value: object, fewest: int, most: int) -> list[Any]:
    if not isinstance(value, list) or not fewest <= len(value) <= most:
        count = f"{fewest} to {most}" if fewest < most else most
        raise FormatError(f"{field} must be a list of {count} items")
    return value


def numbers(field: str, value: object, count: tuple[int, int], high: int) -> tuple[int, ...]:
    """So many numbers, at least and at most, each from 1 up."""
    given = enumerate(items(field, value, *count))
    return tuple(number(f"{field}[{i}]", item, 1, high) for i, item in given)


def record(
    field: str, value: object, *names: str, optional: Collection[str] = ()
) -> dict[str, Any]:
    """An object with just these fields, so that a misspelt one does not go unnoticed."""
    if not isinstance(value, dict):
        raise FormatError(f"{field} is not a JSON object")
    for name in (*names, *value):
        if name not in value:
            raise FormatError(f'{field} has no "{name}"')
        if name not in (*names, *optional):
            raise FormatError(f"{field} cannot have {name[:40]!a}")
    return value


def versioned(value: object, what: str, version: int, *names: str) -> dict[str, Any]:
    """The version comes first: another one may have other fields."""
    if isinstance(value, dict) and "version" in value:
        found = number("version", value["version"], 1, 9999)
        if found != version:
            raise FormatError(f"its version is {found}, and this release reads {version}")
    return record(f"the {what}", value, "version", *names)
