"""A file in a folder, an archive or a disk image."""

from collections.abc import Callable
from typing import NamedTuple


class SourceError(Exception):
    """An archive or a member cannot be read. The message gives the cause and the remedy."""


class Member(NamedTuple):
    name: str  # only ever shown and compared, never used as a path
    size: int
    read: Callable[[int], bytes]  # up to so many bytes from its start; raises SourceError


def damaged(cause: object) -> SourceError:
    return SourceError(f"it is damaged ({cause}). Look for another copy")


def unreadable(name: str, error: SourceError) -> Member:
    """Stands for a part of an archive that cannot even be listed, so that it is reported."""

    def read(limit: int) -> bytes:
        raise error

    return Member(name, 0, read)
