"""These limits say how much one file on disk may hold, with all that is nested in it."""

from dataclasses import dataclass

# A shareware CD has some 100,000 files and 2 GB once its archives are unpacked, three levels deep.
DEEPEST = 8
MOST_MEMBERS = 250_000
MOST_BYTES = 4 << 30

DEEPEST_FOLDER = 64
LARGEST_DICTIONARY = 80 << 20  # of xz and LZMA; `xz -9` needs 65 MB


class OverLimitError(Exception):
    """This error ends the scan of the file on disk, however deep in it a limit is passed."""


def check_count(members: int) -> None:
    """Raise OverLimitError if there are too many members, as in an archive bomb."""
    if members > MOST_MEMBERS:
        raise OverLimitError(f"it holds more than {MOST_MEMBERS:,} files")


@dataclass
class Tally:
    """A tally counts the members and unpacked bytes found so far in one file on disk."""

    members: int = 0
    size: int = 0

    def add(self, members: int, size: int) -> None:
        """Count more members and bytes, and raise OverLimitError if a limit is passed."""
        self.members += members
        self.size += size
        check_count(self.members)
        if self.size > MOST_BYTES:
            raise OverLimitError(f"it unpacks to more than {MOST_BYTES >> 30} GB")
