"""This module puts together the files that a split archive has cut between its volumes."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from dosgames.archives.blob import Blob
from dosgames.archives.member import CUT_SHORT, Damage, DamagedError, Listing, Member, unreadable

ONLY_A_PART = (
    "only a part of it is here. Put all parts of its set in one folder, under their old names"
)


class Piece(NamedTuple):
    """A piece is as much of a file as one volume holds."""

    member: Member  # which must stay good until the last volume has been listed
    is_first: bool
    is_last: bool


def _chunks(pieces: Sequence[Piece]) -> Iterator[bytes]:
    """Yield the content of the pieces, one after the other."""
    for member, _, _ in pieces:
        content = member.open()
        if isinstance(content, Blob) and content.size != member.size:
            raise DamagedError(CUT_SHORT)
        yield from content.chunks() if isinstance(content, Blob) else content


def _whole(pieces: Sequence[Piece]) -> Member:
    """Return one file's pieces as a member, which is unreadable if its start or end is missing."""
    first = pieces[0].member
    if not (pieces[0].is_first and pieces[-1].is_last):
        return unreadable(first.name, ONLY_A_PART)
    if len(pieces) == 1:
        return first
    size = sum(piece.member.size or 0 for piece in pieces)
    return first._replace(size=size, open=partial(_chunks, pieces))


def reassembled(listing: Iterator[Piece | Damage]) -> Listing:
    """Turn the pieces in consecutive volumes into whole files, and pass damage on."""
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
