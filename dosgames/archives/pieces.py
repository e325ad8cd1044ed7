"""Files that a set has cut between two of its volumes."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from dosgames.archives.blob import Blob
from dosgames.archives.member import CUT_SHORT, Damage, DamagedError, Listing, Member, unreadable

ONLY_A_PART = (
    "only a part of it is here. Put all parts of its set in one folder, under their old names"
)


class Piece(NamedTuple):
    member: Member  # which must stay good until the last volume has been listed
    is_first: bool
    is_last: bool


def _chunks(pieces: Sequence[Piece]) -> Iterator[bytes]:
    for member, _, _ in pieces:
        content = member.open()
        if isinstance(content, Blob) and content.size != member.size:
            raise DamagedError(CUT_SHORT)
        yield from content.chunks() if isinstance(content, Blob) else content


def _whole(pieces: Sequence[Piece]) -> Member:
    first = pieces[0].member
    if not (pieces[0].is_first and pieces[-1].is_last):
        return unreadable(first.name, ONLY_A_PART)
    if len(pieces) == 1:
        return first
    size = sum(piece.member.size or 0 for piece in pieces)
    return first._replace(size=size, open=partial(_chunks, pieces))


def joined(listing: Iterator[Piece | Damage]) -> Listing:
    """The files of consecutive volumes."""
    run: list[Piece] = []
    for piece in listing:
        if isinstance(piece, Damage):
            yield piece
            continue
        if run and (piece.is_first or piece.member.name != run[0].member.name):
            yield _whole(run)
            run = []
        run.append(piece)
        if piece.is_last:
            yield _whole(run)
            run = []
    if run:
        yield _whole(run)
