"""A walk goes through one file on disk, into all that is nested in it, within the limits."""

from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from dosgames.archives import backup
from dosgames.archives.blob import Blob, spooled, take
from dosgames.archives.kinds import GLANCE, head_length, lister_for
from dosgames.archives.limits import DEEPEST, Tally
from dosgames.archives.member import (
    CUT_SHORT,
    Damage,
    DamagedError,
    Lister,
    Member,
    SourceError,
    split_location,
)
from dosgames.archives.sets import Set, Sets

_WHOLE = 128 << 10  # no game file is larger; of other files only the start is read
_WHOLE_JOURNAL = 32 << 20  # but ours, which end in .JNL, grow with every result
NO_MEMORY = "there is not enough memory to read it. Close other programs, or unpack it first"
_LONGEST_NAME = 400  # of a longer one the end is kept


class File(NamedTuple):
    """This is a plain file that a scan has found.

    `data` is None if it is too large to be a game's.
    """

    location: str
    size: int
    data: bytes | None
    modified: datetime | None = None  # local time, without a zone, as DOS kept it
    deleted: bool = False  # on a FAT disk, with its data intact

    @property
    def name(self) -> str:
        return split_location(self.location)[1]


class Problem(NamedTuple):
    """A problem says what could not be read, and why."""

    location: str
    cause: str
    warning: bool = False  # the rest of the source gave what it could


def _is_wanted_whole(name: str, size: int) -> bool:
    """Return whether a file is small enough to be a game's, so that all of it is read."""
    return size <= (_WHOLE_JOURNAL if ".JNL" in name.upper() else _WHOLE)


def _damaged(location: str, cause: str, gave_something: bool) -> Problem:
    """Return the problem for a damaged container. It is only a warning if files were read."""
    if not gave_something:
        return Problem(location, str(DamagedError(cause)))
    advice = "What is left of it was read, but files may be missing. Look for another copy"
    return Problem(location, f"it is damaged ({cause}). {advice}", warning=True)


class _Stream:
    """A stream has a member's chunks.

    An error ends them and is kept, as the start may be of use.
    """

    def __init__(self, chunks: Iterator[bytes], tally: Tally | None) -> None:
        self.error: SourceError | None = None
        self.chunks = self._guarded(chunks, tally)

    def _guarded(self, chunks: Iterator[bytes], tally: Tally | None) -> Generator[bytes]:
        """Pass the chunks on, count their bytes in the tally, and keep an error in `self.error`."""
        try:
            for chunk in chunks:
                if tally:
                    tally.add(0, len(chunk))
                yield chunk
        except SourceError as error:
            self.error = error


@dataclass
class Walk:
    """A walk opens containers within containers. Here a member's name is its whole location."""

    sets: Sets | None  # where parts of sets are left until all have been seen
    tally: Tally

    def _lister_for(self, member: Member, head: bytes, size: int) -> Lister | None:
        """Return the function that lists this member, or None if it is a plain file."""
        by_name = self.sets and self.sets.lister_for(member, head)
        return by_name or lister_for(member.name, head, size)

    def visit(self, member: Member, depth: int) -> Iterator[File | Problem]:
        """Yield a member as a File, or all that it holds if it is a container, or a Problem."""
        try:
            content = member.open()
            if isinstance(content, Blob):
                yield from self._in_place(member, content, depth)
            else:
                stream = _Stream(content, self.tally if member.size is None else None)
                with closing(stream.chunks):
                    yield from self._packed(member, stream, depth)
        except SourceError as error:
            yield Problem(member.name, str(error))
        except MemoryError:
            yield Problem(member.name, NO_MEMORY)

    def _in_place(self, member: Member, blob: Blob, depth: int) -> Iterator[File | Problem]:
        """Visit a member that is stored unpacked, and so can be read at any offset."""
        whole = blob.size <= _WHOLE
        head = blob.at(0, _WHOLE if whole else head_length(blob.at(0, GLANCE), blob.size))
        fault = CUT_SHORT if blob.size < (member.size or 0) else None
        if lister := self._lister_for(member, head, blob.size):
            yield from self._container(member, blob, lister, depth, fault)
        elif fault:
            raise DamagedError(fault)
        else:
            is_wanted = _is_wanted_whole(member.name, blob.size)
            data = head if whole else blob.at(0, blob.size) if is_wanted else None
            yield File(member.name, blob.size, data, member.modified, member.deleted)

    def _packed(self, member: Member, stream: _Stream, depth: int) -> Iterator[File | Problem]:
        """Visit a member that must be unpacked.

        Of a large plain file only the start is unpacked.
        """
        head = take(stream.chunks, _WHOLE if (member.size or 0) <= _WHOLE else GLANCE)
        head += take(stream.chunks, head_length(head, member.size or 0) - len(head))
        size = member.size or len(head)
        lister = self._lister_for(member, head, size)
        if lister or member.size is None:
            with spooled(chain([head], stream.chunks)) as blob:
                size = member.size or blob.size
                if lister := lister or self._lister_for(member, head, size):
                    fault = stream.error.cause if stream.error else None
                    yield from self._container(member, blob, lister, depth, fault)
                    return
        data = None
        if _is_wanted_whole(member.name, size) and (member.size or size <= _WHOLE):
            data = head + take(stream.chunks, size - len(head))
        if stream.error:
            raise stream.error
        if data is not None and len(data) < size:
            raise DamagedError(CUT_SHORT)
        yield File(member.name, size, data, member.modified, member.deleted)

    def _container(
        self, outer: Member, blob: Blob, lister: Lister, depth: int, fault: str | None
    ) -> Iterator[File | Problem]:
        """Visit each member of a container, and report its damage or the given `fault`.

        It is listed twice: to count the members before anything is unpacked, and yet to keep no
        list of them.
        """
        if depth == DEEPEST:
            raise SourceError(f"it lies over {DEEPEST} archives deep. Unpack the outer ones first")
        has_members = False
        for item in lister(blob):
            if isinstance(item, Damage):
                fault = fault or item.cause
            elif isinstance(item, Member):
                has_members = True
                self.tally.add(1, item.size or 0)
            elif self.sets and not fault and not outer.deleted:
                self.sets.add(outer, item, depth, self.tally)
        if has_members:
            for item in lister(blob):
                if isinstance(item, Member):
                    yield from self._visit_inside(outer, item, depth)
        if fault:
            yield _damaged(outer.name, fault, has_members)

    def _visit_inside(self, outer: Member, item: Member, depth: int) -> Iterator[File | Problem]:
        """Visit a member of `outer`, from which it takes a name or a date that it lacks."""
        name = item.name[-_LONGEST_NAME:] or split_location(outer.name)[1].rsplit(".", 1)[0]
        inner = item._replace(
            name=f"{outer.name} > {name}",
            modified=item.modified or outer.modified,
            deleted=item.deleted or outer.deleted,
        )
        for found in self.visit(inner, depth + 1):
            # That a deleted file has been overwritten is no damage.
            if isinstance(found, File) or not inner.deleted:
                yield found

    def through_set(self, found: Set) -> Iterator[File | Problem]:
        """Visit the members of a split archive.

        If a part is missing, only that is reported, since it is the cause of whatever else goes
        wrong.
        """
        first, blob = found.first, found.runs()[0][0]
        items = self._container(first, blob, found.members, found.depth, None)
        if found.kind is backup.SET and len(found.parts) == 1 and min(found.parts) % 2 == 0:
            # With no list beside it, BACKUP.001 is more likely a copy of some file.
            yield from Walk(None, self.tally).visit(first._replace(open=lambda: blob), found.depth)
        elif missing := found.missing():
            has_files = False
            with suppress(SourceError):
                for file in (item for item in items if isinstance(item, File)):
                    has_files = True
                    yield file
            cause = f"it is a part of {found.kind.description}, which lacks {', '.join(missing)}"
            advice = "Put all its parts, or the images of all its floppies, in one folder"
            yield Problem(first.name, f"{cause}. {advice}", warning=has_files)
        else:
            yield from items
