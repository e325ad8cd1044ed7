"""A search that shows on the terminal that it is still going."""

import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from dosgames.archives.scan import Problem
from dosgames.migration.identify import search
from dosgames.migration.kinds import Found
from dosgames.migration.sources import RecordFile

_EVERY = 1.0  # seconds


def search_with_progress(sources: Sequence[Path]) -> Iterator[Found | RecordFile | Problem | None]:
    """Search as `search` does, and print every second how many files have been looked at.

    On a terminal the count stays on one line, and is wiped before anything else is printed.
    """
    due, wipe = time.monotonic() + _EVERY, ""
    for count, item in enumerate(search(sources), 1):
        if item is not None:
            _write(wipe)
            wipe = ""
        yield item
        if time.monotonic() >= due:
            due, line = time.monotonic() + _EVERY, f"{count:,} files scanned"
            wipe = " " * len(line) + "\r" if sys.stderr.isatty() else ""
            _write(line + ("\r" if wipe else "\n"))
    _write(wipe)


def _write(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
