"""This module describes dots behind a name and zeros before a score, which records and text may
both have.
"""

from collections.abc import Sequence
from typing import NamedTuple

DOTTED_WIDTH = 15  # the screen fills a name with dots to this width


class Filling(NamedTuple):
    dots: int = 0  # the width that they fill
    zeros: int = 0

    @classmethod
    def of(cls, field: str, texts: Sequence[str]) -> "Filling":
        """Return the filling that a field's ten texts show."""
        texts = [text.strip(" \0") for text in texts]
        width = min(map(len, texts))
        if field == "name" and width >= DOTTED_WIDTH and any(t.endswith(".") for t in texts):
            return cls(dots=width)
        if field == "score" and any(t != "0" and t.startswith("0") for t in texts):
            return cls(zeros=width)
        return cls()

    def add(self, value: str | int) -> str:
        return str(value).zfill(self.zeros).ljust(self.dots, ".")

    def remove(self, text: str) -> str:
        return text.rstrip(".").rstrip(" ") if len(text) == self.dots else text
