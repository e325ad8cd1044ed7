"""This module holds what all file formats share: a way to parse and build, and errors that say
why.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

import construct as cs

T = TypeVar("T")
Evidence = Literal["verified", "documented", "inferred", "our own"]

LARGEST_FILE = 1 << 20


class FormatError(ValueError):
    """A file's content is not what it should be. The message is the cause."""


class DamagedError(FormatError):
    """The file is of the expected kind, and the message says what has happened to it."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """A format is a kind of file. `build(parse(data)) == data`, and both raise FormatError."""

    name: str
    description: str
    dos_name: str
    evidence: Evidence
    parse: Callable[[bytes], T]
    build: Callable[[T], bytes]


def _cause(error: cs.ConstructError) -> str:
    field = ".".join((error.path or "").split(" -> ")[1:])
    message = str(error).splitlines()[-1]
    if isinstance(error, cs.StreamError) and "read less" in message:
        message = "the file ends too early"
    return f"{message} (at {field})" if field else message


def parse_with(schema: "cs.Construct[T, Any]", data: bytes) -> T:
    """Parse, with Construct's errors as FormatError."""
    try:
        return schema.parse(data)
    except cs.ConstructError as error:
        raise FormatError(_cause(error)) from error


def build_with(schema: "cs.Construct[Any, T]", value: T) -> bytes:
    """Build, with Construct's errors as FormatError."""
    try:
        return schema.build(value)
    except cs.ConstructError as error:
        raise FormatError(_cause(error)) from error
    except (TypeError, AttributeError) as error:  # Construct leaves types to Python
        raise FormatError(f"a field has the wrong type: {error}") from error


def describe(error: Exception) -> str:
    """Return the cause of a FormatError or an OSError, as a clause."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror[0].lower() + error.strerror[1:]
    return str(error)


@contextmanager
def naming(culprit: object) -> Iterator[None]:
    """Put the file or the field at fault before an error's cause."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise FormatError(f"{culprit}: {describe(error)}") from error
