"""A kind of file: how it is recognised, and which helpers deal with it."""

import re
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from dosgames.migration.catalogue import SIZES, Release, release_of
from dosgames.migration.kinds.json_form import JsonForm
from dosgames.migration.kinds.printout import Printout
from dosgames.storage.save import AnySave
from formats.format import LARGEST_FILE, Evidence, Format, T

if TYPE_CHECKING:  # A game starts faster without the archive readers.
    from dosgames.archives.scan import File


@dataclass(frozen=True)
class Kind(Generic[T]):
    """Each subclass is a kind of file, and each instance is a file that has been recognised.

    The defaults suit a file that came with a game, and that nobody changes.
    """

    file: "File"
    data: bytes
    value: T

    format: ClassVar[Format[Any]]
    other_names: ClassVar[tuple[str, ...]] = ()  # Beside the format's DOS name.
    is_save: ClassVar[bool] = False  # It is a player's file, and not a program or pictures.
    is_carried: ClassVar[bool] = False  # Its bytes are copied, and not built from its fields.
    caveat: ClassVar[str] = ""  # It is printed after the evidence.
    # These two quick tests spare most files the schema.
    sizes: ClassVar[Container[int]] = range(LARGEST_FILE + 1)
    start: ClassVar[re.Pattern[bytes]] = re.compile(b"")

    save: ClassVar[AnySave | None] = None  # Only a file that one of our games writes has one.
    json_form: ClassVar[JsonForm[Any]] = JsonForm()
    printout: ClassVar[Printout[Any]] = Printout()

    @classmethod
    def marks_folder(cls, path: Path) -> bool:
        """Whether a folder that has this file is a game's folder."""
        if cls.save:
            return cls.save.could_be(path)
        return path.name.upper() in (cls.format.dos_name, *cls.other_names)

    def is_credible(self) -> bool:
        """Whether the file is of this kind, and does not just happen to fit the schema."""
        return True

    @property
    def dos_name(self) -> str | None:
        """The name under which a game uses the file, or None if no game does."""
        return self.format.dos_name

    @property
    def release(self) -> Release | None:
        """The release of an original game that had exactly this file."""
        return release_of(self.data)

    @property
    def evidence(self) -> Evidence:
        """How sure we are of the file's format."""
        return self.format.evidence

    @property
    def description(self) -> str:
        return self.format.description

    @property
    def detail(self) -> str:
        """What tells the file from others of its kind, such as its players."""
        return self.release.title if self.release else ""

    @property
    def summary(self) -> str:
        """One line that says what the file is."""
        return f"{self.description}: {self.detail}" if self.detail else self.description

    @property
    def date(self) -> str:
        return f"{self.file.modified:%Y-%m-%d %H:%M}" if self.file.modified else "no date"

    @property
    def is_fresh(self) -> bool:
        """Whether the file is a save that holds no result."""
        return False

    def as_stored_game(self) -> bytes | None:
        """Give the game in this file as the list of games stores one, if it holds a game."""
        return None


Found = Kind[Any]


class Catalogued(Kind[bytes]):
    """A file of an original release that no schema reads and no game needs."""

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
