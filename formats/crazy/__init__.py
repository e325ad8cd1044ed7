"""This package reads and writes Crazy Cards' top ten.

No original file is known, so its layout is worked out from each file.
"""

from formats.crazy.entry import Entry
from formats.crazy.table import TopTen
from formats.crazy.top_ten import TOP_TEN

__all__ = ["TOP_TEN", "Entry", "TopTen"]
