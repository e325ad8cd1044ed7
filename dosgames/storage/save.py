"""How the record finds and opens one of the saves that a game writes."""

from pathlib import Path
from typing import Any, Generic

from dosgames.merging.merger import Merger
from dosgames.storage.folder import find_file
from formats.format import T


class Save(Generic[T]):
    """These defaults suit a save that has one name and one layout."""

    merger: Merger[T]

    @property
    def dos_name(self) -> str:
        return self.merger.format.dos_name

    def could_be(self, path: Path) -> bool:
        """Whether that file is named as this save is."""
        return path.name.upper() == self.dos_name

    def locate(self, folder: Path) -> Path:
        """Give where the save is in a folder, or else where it would be made."""
        return find_file(folder, self.dos_name) or folder / self.dos_name

    def opened(self, path: Path, data: bytes, layout: Any) -> T:
        """Parse the save for the game. `layout` is what the method of that name once gave.

        Raises FormatError for what the game cannot play, so that it is never written over.
        """
        return self.merger.format.parse(data)

    def layout(self, value: T) -> Any:
        """Give what the journal must remember to open later contents of this file, if anything.

        Raises FormatError if the file cannot be written because that is unknown.
        """
        return None


AnySave = Save[Any]
