"""This module finds the sessions of a CD image, in cooked or raw sectors.

An image may leave out the gap between two sessions, or begin with the gap before the first, as
Nero's do. So each session is found by its volume descriptor, and placed by its root folder.
"""

from bisect import bisect
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from dosgames.archives import iso, sevenzip
from dosgames.archives.blob import Blob, in_blocks
from dosgames.archives.iso import FIRST_DESCRIPTOR, SECTOR, SIGNATURE
from dosgames.archives.member import Listing, Member, SourceError, unreadable

UDF = sevenzip.Kind("a disc with a UDF file system", "udf")
# A sector's size and where its data starts: cooked; modes 1 and 2, raw and with subchannels;
# mode 2 without its header.
_LAYOUTS = ((2048, 0), (2352, 16), (2352, 24), (2448, 16), (2448, 24), (2336, 8))
_GAP = 150
_MOST_DESCRIPTORS, _FURTHEST_ROOT = 16, 4096
_MOST_TRIES = 2000  # a CD has at most 99 sessions, and each takes four
_SEARCH_STEP = 1 << 20
_LARGE = 128 << 10


class _Track(NamedTuple):
    """A track says where sectors lie in the image: from `start` on, `step` bytes apart."""

    start: int  # the offset of its first sector's data in the image
    step: int

    def sector(self, image: Blob, number: int) -> bytes:
        return image.at(self.start + number * self.step, SECTOR)


class _Session(NamedTuple):
    track: _Track
    first: int  # the number that the disc gives to its first sector
    descriptors: list[bytes]


def head_length(start: bytes, size: int) -> int:
    """Return how many bytes must be read to see a disc's first volume descriptor.

    Nearly all discs begin blank or consist of whole sectors, so any other file gets 0.
    """
    if start.startswith(bytes(400), 24):
        return (_GAP + FIRST_DESCRIPTOR + 1) * 2448
    return 40 << 10 if any(size % whole == 0 for whole, _ in _LAYOUTS) else 0


def _first_track(head: bytes) -> _Track | None:
    """Try each sector layout, and return the one that leads to a volume descriptor."""
    for gap in (0, _GAP):
        for step, start in _LAYOUTS:
            if SIGNATURE.match(head, (gap + FIRST_DESCRIPTOR) * step + start):
                return _Track(gap * step + start, step)
    return None


def is_image(head: bytes) -> bool:
    """Return whether a file that begins with these bytes is a CD image."""
    return len(head) > FIRST_DESCRIPTOR * SECTOR and bool(_first_track(head))


def _tracks_from(image: Blob, start: int) -> Iterator[_Track]:
    """Search for later sessions: yield a track of each sector size for each primary descriptor."""
    for offset in range(start, image.size, _SEARCH_STEP):
        chunk, at = image.at(offset, _SEARCH_STEP + 6), -1
        while (at := chunk.find(b"\1CD001\1", at + 1)) >= 0:
            for step in dict(_LAYOUTS):
                yield _Track(offset + at - FIRST_DESCRIPTOR * step, step)


def _session(image: Blob, track: _Track) -> _Session:
    """Read a session's descriptors, and work out the disc's number for its first sector.

    That number is the difference between where the root folder is said to be and where it is.
    """
    numbers = range(FIRST_DESCRIPTOR, FIRST_DESCRIPTOR + _MOST_DESCRIPTORS)
    descriptors = [track.sector(image, number) for number in numbers]
    root = descriptors[0][158:166]  # its sector, which the folder's own first record repeats
    stated = int.from_bytes(root[:4], "little")
    places = (stated, *range(FIRST_DESCRIPTOR, min(stated, _FURTHEST_ROOT)))
    found = next((n for n in places if track.sector(image, n)[2:10] == root), stated)
    return _Session(track, stated - found, descriptors)


def _end(session: _Session) -> int:
    """Return the offset in the image at which a session ends.

    Some programs count a later session's sectors from the disc's start, and some do not.
    """
    count = int.from_bytes(session.descriptors[0][80:84], "little")
    count -= session.first if count > session.first else 0
    return session.track.start + max(count, FIRST_DESCRIPTOR + 2) * session.track.step


def _sessions(image: Blob) -> list[_Session]:
    """Return the image's sessions, oldest first."""
    first = _first_track(image.at(0, head_length(bytes(SECTOR), 0)))
    sessions = [_session(image, first)] if first else []
    tracks = _tracks_from(image, _end(sessions[0]) if sessions else 0)
    for track in islice(tracks, _MOST_TRIES):
        if SIGNATURE.match(track.sector(image, FIRST_DESCRIPTOR + 1)):
            session = _session(image, track)
            # An image that is stored as a file on the disc counts from 0.
            if not sessions or session.first > sessions[-1].first:
                sessions.append(session)
    return sessions


def _disc(image: Blob, sessions: list[_Session]) -> Blob:
    """Return the data of all sectors as one blob, each at the place that the disc gives it."""
    if sessions[-1][:2] == ((0, SECTOR), 0):
        return image
    firsts = [session.first for session in sessions]

    def place(number: int) -> int:
        (start, step), first, _ = sessions[max(0, bisect(firsts, number) - 1)]
        return start + (number - first) * step

    (start, step), first, _ = sessions[-1]
    sectors, rest = divmod(image.size - start, step)
    return in_blocks((first + sectors) * SECTOR + min(rest, SECTOR), SECTOR, image, place)


def _udf_side(disc: Blob, large: set[int]) -> Listing:
    """List the disc's UDF tree, but for files of the sizes in `large`.

    It mostly leads to the same files as the ISO 9660 tree, so only small ones are worth reading
    twice.
    """
    try:
        for item in sevenzip.members(disc, UDF):
            if not isinstance(item, Member):
                yield item
            elif item.size not in large:
                yield item._replace(name="UDF/" + item.name)
    except SourceError as error:
        yield unreadable("UDF", str(error))


def members(image: Blob) -> Listing:
    """List the newest session's files, and then those that a later session replaced or dropped."""
    if not (sessions := _sessions(image)):
        raise SourceError("it has no ISO 9660 track. Open it with the program that made it")
    disc, large = _disc(image, sessions), set()
    has_udf = any(sector.startswith(b"\0NSR0") for sector in sessions[0].descriptors)
    given: set[tuple[int, int]] | None = set() if len(sessions) > 1 else None
    for number, session in reversed(list(enumerate(sessions, 1))):
        prefix = "" if number == len(sessions) else f"session {number}/"
        for item in iso.listing(disc, session.descriptors, prefix, sessions[0].first, given):
            if has_udf and isinstance(item, Member) and (item.size or 0) > _LARGE:
                large.add(item.size or 0)
            yield item
    if has_udf:
        yield from _udf_side(disc, large)
