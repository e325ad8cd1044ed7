"""One line of a journal (docs/formats.md): a checksum, a space and a JSON object."""

import zlib
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from dosgames.saves.fact import Fact, Snapshot
from dosgames.storage.stored_game import GameTimes

StagedName = Annotated[str, Meta(pattern=r"\A(\.[^/\\:\0]+\.dosgames-tmp)?\Z")]


class Write(Struct, frozen=True, omit_defaults=True, gc=False):
    """What a save is about to hold. After a kill, the save itself shows whether it does."""

    before: str  # The digest of its old content.
    after: Snapshot
    staged: StagedName = ""  # The temporary file that has the new content.
    ids: tuple[str, ...] = ()  # The waiting facts that it carries out.


class Line(Struct, omit_defaults=True, kw_only=True, gc=False):
    version: Literal[2]
    note: tuple[Fact, ...] = ()
    done_elsewhere: tuple[str, ...] = ()  # Those of the noted facts that another save has taken.
    snapshots: tuple[Snapshot, ...] = ()  # Contents that saves have had elsewhere.
    copies: tuple[str, ...] = ()  # The digests of conflict copies that are dealt with.
    found: Snapshot | None = None  # The save has this content, which the noted facts explain.
    write: Write | None = None
    done: tuple[str, ...] | None = None  # The write before this line took place, with these facts.
    failed: bool = False  # The write before this line did not take place.
    finished: GameTimes = {}  # These are noted so that no old copy brings the games back.
    deleted: GameTimes = {}
    layouts: dict[str, Any] = {}  # Of saves whose content may not show their layout.
    moved_in: tuple[str, ...] = ()  # Marks of what has come from the per-user folder.
    noticed: tuple[str, ...] = ()  # The digests of damaged lines that we have made up for.


def new_line(**fields: Any) -> Line:
    """Make a line in the version that this release writes."""
    return Line(version=2, **fields)


def encode(line: Line) -> bytes:
    """Give a line as the file has it, behind the checksum that reveals damage."""
    text = msgspec.json.encode(line)
    return b"%08x %s\n" % (zlib.crc32(text), text)


def checked_json(row: bytes) -> bytes | None:
    """Give the JSON of a row of a journal, or None if its checksum is wrong."""
    text = row[9:]
    return text if text and row[:9] == b"%08x " % zlib.crc32(text) else None
