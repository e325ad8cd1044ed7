"""What every kind of file can say about itself."""

import re
import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from dosgames.merging.merger import AnyMerger
from dosgames.migration.catalogue import SIZES, Release, release_of
from dosgames.storage.folder import find_file
from formats.format import LARGEST_FILE, Evidence, Format, FormatError, T

if TYPE_CHECKING:  # a game starts without the archive readers
    from dosgames.archives.scan import File

Fields = dict[str, Any]
Table = Sequence[Sequence[object]]


@dataclass(frozen=True)
class Kind(Generic[T]):
    """An instance is a recognised file. The defaults suit one that came with a game."""

    file: "File"
    data: bytes
    value: T

    format: ClassVar[Format[Any]]
    merger: ClassVar[AnyMerger]  # Only a save has one.
    other_names: ClassVar[tuple[str, ...]] = ()  # beside the format's DOS name
    is_save: ClassVar[bool] = False  # a player's file, not a program or pictures
    is_carried: ClassVar[bool] = False  # its bytes are copied, not built from its fields
    caveat: ClassVar[str] = ""  # on the evidence
    palette: ClassVar[Sequence[int]] = ()
    is_played: ClassVar[bool] = True  # by one of our games, and not only by a sibling
    # Two quick tests that spare most files the schema.
    sizes: ClassVar[Container[int]] = range(LARGEST_FILE + 1)
    start: ClassVar[re.Pattern[bytes]] = re.compile(b"")

    @classmethod
    def marks_folder(cls, path: Path) -> bool:
        """Whether a folder with that file is a game's."""
        return path.name.upper() in (cls.format.dos_name, *cls.other_names)

    @classmethod
    def locate(cls, folder: Path) -> Path:
        """Where it is, or else where it would be made."""
        return find_file(folder, cls.format.dos_name) or folder / cls.format.dos_name

    @classmethod
    def opened(cls, path: Path, data: bytes, layout: Any) -> T:
        """For a game: what it cannot play is refused, and so is never written over."""
        value: T = cls.format.parse(data)
        return value

    @classmethod
    def layout(cls, value: T) -> Any:
        return None

    def is_credible(self) -> bool:
        """Whether a file that fits the schema is of this kind."""
        return True

    @property
    def dos_name(self) -> str | None:
        """The name under which a game uses it; None if none does."""
        return self.format.dos_name

    @property
    def release(self) -> Release | None:
        return release_of(self.data)

    @property
    def evidence(self) -> Evidence:
        return self.format.evidence

    @property
    def description(self) -> str:
        return self.format.description

    @property
    def detail(self) -> str:
        """What tells it from others of its kind."""
        return self.release.title if self.release else ""

    @property
    def summary(self) -> str:
        return f"{self.description}: {self.detail}" if self.detail else self.description

    @property
    def date(self) -> str:
        return f"{self.file.modified:%Y-%m-%d %H:%M}" if self.file.modified else "no date"

    @property
    def is_fresh(self) -> bool:
        """Whether it is a save that holds no result."""
        return False

    def tables(self) -> list[Table]:
        return [[[f"{len(self.data):,} bytes"]]]

    def pictures(self) -> dict[str, list[bytes]]:
        """By name, rows of colours from `palette`."""
        raise FormatError("it holds no pictures; FORZEE.DAT, BANYON.001 and BANYON.002 do")

    def as_stored_game(self) -> bytes | None:
        """Give the progress of the game that it holds, if it is a saved game."""
        return None

    def fields(self) -> Fields:
        """What an export shows."""
        return {}

    @classmethod
    def edited(cls, old: T | None, fields: Fields) -> T:
        """The exported value with edited fields, or a new one from them."""
        if fields:
            raise FormatError(f"it cannot have {min(fields)[:40]!a}")
        if old is None:
            raise FormatError("original: it is missing")
        return old


Found = Kind[Any]


class Catalogued(Kind[bytes]):
    """A released file that no schema reads and no game needs."""

    format = Format("catalogued", "a released file", "", "verified", bytes, bytes)
    is_carried = True
    dos_name = None
    sizes = SIZES

    @classmethod
    def marks_folder(cls, path: Path) -> bool:
        return path.name.upper() in ("CRAZY.EXE", "CRAZY.DOC", "BANYON.EXE", "BANYON.003")

    def is_credible(self) -> bool:
        return self.release is not None

    @property
    def description(self) -> str:
        return f"the original {self.release and self.release.dos_name}"


def as_typed(name: str, known: Sequence[str]) -> str:
    """Undo an editor's split accents and no-break spaces, but not in a name that the file has."""
    typed = unicodedata.normalize("NFC", name).replace("\N{NO-BREAK SPACE}", " ")
    return name if name in known else typed
