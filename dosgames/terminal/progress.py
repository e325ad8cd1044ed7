"""A search that shows on the terminal that it is still going."""

import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from dosgames.archives.scan import Problem
from dosgames.migration.identify import search
from dosgames.migration.kinds import Found

_EVERY = 1.0  # seconds


def search_with_progress(sources: Sequence[Path]) -> Iterator[Found | Problem]:
    due = time.monotonic() + _EVERY

    def show(count: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _EVERY
            ending = "\r" if sys.stderr.isatty() else "\n"
            print(f"{count:,} files scanned", end=ending, file=sys.stderr, flush=True)

    return search(sources, show)
