"""How `dossaves show` and `dossaves pictures` present a kind of file."""

from collections.abc import Sequence
from typing import Generic

from formats.format import FormatError, T

Table = Sequence[Sequence[object]]


class Printout(Generic[T]):
    """These defaults suit a file of which there is nothing to show but its size."""

    palette: Sequence[int] = ()  # The colours of its pictures, each as 0xRRGGBB.

    def tables(self, value: T, size: int) -> list[Table]:
        """Give the content of a file that has `size` bytes, as tables for a terminal."""
        return [[[f"{size:,} bytes"]]]

    def pictures(self, value: T, file_name: str) -> dict[str, list[bytes]]:
        """Give each picture by its name, as rows of indices into `palette`."""
        raise FormatError("it holds no pictures; FORZEE.DAT, BANYON.001 and BANYON.002 do")
