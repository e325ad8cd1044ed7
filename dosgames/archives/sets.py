"""A set is an archive or backup split over several files.

This module gathers its parts in a scan.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count, groupby, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from dosgames.archives import arj, backup, sevenzip, zips
from dosgames.archives.blob import Blob
from dosgames.archives.limits import Tally
from dosgames.archives.member import Lister, Listing, Member, Part, SetKind, split_location

_NUMBERED = re.compile(r"(.*\.PART)(\d{1,4})\.(?:RAR|EXE)|(.*)\.([ARSZ]|\d)(\d\d)", re.I | re.ASCII)
_ZEROTH = {"A": 0, "R": 1, "S": 101, "Z": -1}  # which part .A00, .R00 and so on would be
_NAMED_AT_MOST = 3


def _stem_and_number(name: str) -> tuple[str, int]:
    """Return what all parts of this file's set are called, and which part it is, from 0."""
    if not (match := _NUMBERED.fullmatch(name)):
        return name.rsplit(".", 1)[0], 0
    if match[1]:
        return match[1], max(0, int(match[2]) - 1)
    zeroth = 100 * int(match[4]) - 1 if match[4].isdecimal() else _ZEROTH[match[4].upper()]
    return match[3], max(0, zeroth + int(match[5]))


def may_share_a_set(one: Path, other: Path) -> bool:
    """Return whether the names of two files allow them to be parts of one set."""
    stems = {path.name.upper().partition(".")[0] for path in (one, other)}
    return len(stems) == 1 or stems == {"BACKUP", "CONTROL"}


@dataclass
class Set:
    """A set holds the parts of one split archive that have been found so far, by number."""

    kind: SetKind
    stem: str
    first: Member  # the part that was met first, with its location for a name
    depth: int
    tally: Tally
    parts: dict[int, Blob] = field(default_factory=dict)

    def runs(self) -> list[list[Blob]]:
        """Return the parts in their order, as lists that break where one is missing."""
        runs = groupby(enumerate(sorted(self.parts)), key=lambda pair: pair[1] - pair[0])
        return [[self.parts[number] for _, number in run] for _, run in runs]

    def members(self, _: Blob) -> Listing:
        """List what the parts hold. The unused argument lets this serve as a Lister."""
        for run in self.runs():
            yield from self.kind.members(run)

    def missing(self) -> list[str]:
        """Return the names of the first few missing parts, or none if the set is whole."""
        kind, last = self.kind, max(self.parts)
        gaps = (kind.name(self.stem, n) for n in range(last) if n not in self.parts)
        if (names := list(islice(gaps, _NAMED_AT_MOST))) or kind.ends(self.runs()[-1]):
            return names
        return [self.stem + kind.last if kind.last else kind.name(self.stem, last + 1)]


class Sets:
    """This class collects the parts of all sets that a scan meets.

    A part inside another file is copied to a temporary folder, until the scan has ended.
    """

    def __init__(self) -> None:
        self._found: dict[tuple[SetKind, str], dict[str, Set]] = {}  # each by its folder
        self._store: TemporaryDirectory[str] | None = None
        self._names = map(str, count())

    def lister_for(self, member: Member, head: bytes) -> Lister | None:
        """Return a lister that yields a Part, if the file's name or floppy shows it to be one."""
        ending, kind, number = member.name[-4:].upper(), None, None
        if member.floppy and ending == ".ZIP":
            kind, number = zips.SET, member.floppy - 1
        elif ending == ".@@@" and len(head) == 128 and member.name.upper().endswith("ID.@@@"):
            return backup.old_label
        elif ending[2:].isdecimal() and _NUMBERED.fullmatch(name := split_location(member.name)[1]):
            stem, number = _stem_and_number(name.upper())
            kind = self._kind(stem, ending[1], number, head)
            number *= 2 if kind is backup.SET else 1
        return (lambda blob: iter([Part(kind, blob, number)])) if kind else None

    def _kind(self, stem: str, letter: str, number: int, head: bytes) -> SetKind | None:
        """Return the kind of set that a numbered file belongs to. `letter` begins its extension."""
        if letter == "Z" and (number or head.startswith(b"PK")):
            return zips.SET
        if letter == "A" and head.startswith(b"\x60\xea"):
            return arj.SET
        if not letter.isdecimal():
            return None
        if (
            stem.endswith(".7Z")
            or head.startswith(b"7z\xbc")
            or (sevenzip.SET, stem) in self._found
        ):
            return sevenzip.SET
        return zips.CUT_UP if stem.endswith(".ZIP") else backup.SET if stem == "BACKUP" else None

    def add(self, member: Member, part: Part, depth: int, tally: Tally) -> None:
        """File a part under its set and its folder, in a form that outlasts its container."""
        folder, name = split_location(member.name)
        stem, number = _stem_and_number(name)
        stem, number = part.stem or stem, number if part.number is None else part.number
        if part.blob.path:
            blob = Blob.of_path(part.blob.path, part.blob.size)
        else:
            self._store = self._store or TemporaryDirectory(ignore_cleanup_errors=True)
            blob = part.blob.saved_as(Path(self._store.name, next(self._names)))
        folders = self._found.setdefault((part.kind, stem.upper()), {})
        if folder in folders and number in folders[folder].parts:
            folder = member.name  # a second copy, such as SET.EXE beside SET.ARJ
        here = folders.setdefault(folder, Set(part.kind, stem, member, depth, tally))
        here.parts[number] = blob

    def __iter__(self) -> Iterator[Set]:
        """Yield the sets.

        A folder's parts are added to those of the one before, unless they clash.
        """
        for folders in self._found.values():
            gathered: list[Set] = []
            for _, here in sorted(folders.items()):
                if gathered and gathered[-1].parts.keys().isdisjoint(here.parts):
                    gathered[-1] = replace(gathered[-1], parts=gathered[-1].parts | here.parts)
                else:
                    gathered.append(here)
            yield from gathered

    def keep_only(self, sets: list[Set]) -> None:
        """Forget all sets but these, which keep the parts that have been added to them since."""
        parts = {blob for found in sets for blob in found.parts.values()}
        kept = [found for found in self if not parts.isdisjoint(found.parts.values())]
        self._found = {(s.kind, s.first.name): {"": s} for s in kept}

    def take(self) -> list[Set]:
        """Return the sets gathered so far, and forget them."""
        sets, self._found = list(self), {}
        return sets

    def close(self) -> None:
        """Delete the temporary copies of the parts."""
        if self._store:
            self._store.cleanup()
