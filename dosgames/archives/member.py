"""The reader of every kind of container yields these values: members, damage and parts of sets."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple, NoReturn

from dosgames.archives.blob import Blob


class SourceError(Exception):
    """An archive or a member cannot be read. The message gives the cause and the remedy."""

    def __init__(self, message: str, cause: object = None) -> None:
        super().__init__(message)
        self.cause = str(cause or message)  # without the remedy


class DamagedError(SourceError):
    def __init__(self, cause: object) -> None:
        super().__init__(f"it is damaged ({cause}). Look for another copy", cause)


class Member(NamedTuple):
    """A member is one file inside a container."""

    name: str  # only ever shown and compared, never used as a path; empty if it has none
    size: int | None  # None if only unpacking will tell
    # A Blob of what lies unpacked, or else its chunks. Good until the next member is asked for.
    open: Callable[[], Blob | Iterator[bytes]]
    modified: datetime | None = None
    deleted: bool = False
    floppy: int = 0  # the number in the label of its disk, if PKZIP wrote that


class Damage(NamedTuple):
    """Damage is a fault in the container itself, which may hide members."""

    cause: str


class SetKind(NamedTuple):
    """A kind of set says how an archive that is split over several files is named and read.

    The parts count from 0, and the functions get parts that follow each other.
    """

    description: str
    name: Callable[[str, int], str]  # of a part, from the stem that all share
    ends: Callable[[Sequence[Blob]], bool]  # whether no part comes after these
    members: Callable[[Sequence[Blob]], "Listing"]
    last: str = ""  # the last part's ending, if that has no number


class Part(NamedTuple):
    """A part says that the container is one file of a split archive.

    What is not given here is taken from its name.
    """

    kind: SetKind
    blob: Blob
    number: int | None = None
    stem: str = ""


Listing = Iterator[Member | Damage | Part]
Lister = Callable[[Blob], Listing]

CUT_SHORT = "it ends too early"
GARBLED = "its packed data is garbled"
WRONG_CHECKSUM = "it does not match its checksum"
ENCRYPTED = "it is encrypted. Unpack it with its password first"


def split_location(location: str) -> tuple[str, str]:
    """Split a location into the folder or archive that a file lies in, and the file's name."""
    name = re.split(r"[/\\]| > ", location)[-1]
    return location.removesuffix(name), name


def unreadable(name: str, message: str) -> Member:
    """Return a member that raises this message when it is opened, so that it gets reported."""

    def refuse() -> NoReturn:
        raise SourceError(message)

    return Member(name, 0, refuse)


def checked(
    chunks: Iterator[bytes], size: int, checksum: int, update: Callable[[bytes, int], int]
) -> Iterator[bytes]:
    """Yield the first `size` bytes, and raise after the last if they fail the checksum."""
    found = 0
    while size > 0:
        if (chunk := next(chunks, None)) is None:
            raise DamagedError(CUT_SHORT)
        chunk = chunk[:size]
        size, found = size - len(chunk), update(chunk, found)
        yield chunk
    if found != checksum:
        raise DamagedError(WRONG_CHECKSUM)


def dos_time(date: int, time: int) -> datetime | None:
    """Decode DOS's packed date and time, or return None if they are invalid."""
    day = 1980 + (date >> 9), date >> 5 & 15, date & 31
    try:
        return datetime(*day, time >> 11, time >> 5 & 63, (time & 31) * 2)
    except ValueError:
        return None


def unix_time(seconds: float | None) -> datetime | None:
    """Turn a Unix timestamp into local time, or return None if it is absent or invalid."""
    try:
        return datetime.fromtimestamp(seconds) if seconds else None
    except (ValueError, OverflowError, OSError):
        return None
