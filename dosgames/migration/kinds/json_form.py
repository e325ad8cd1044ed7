"""Which fields of a kind of file `dossaves export` shows, and how `dossaves build` applies them."""

import unicodedata
from collections.abc import Sequence
from typing import Any, Generic

from formats.format import FormatError, T

Fields = dict[str, Any]


class JsonForm(Generic[T]):
    """These defaults suit a file that has no field to edit."""

    def fields(self, value: T) -> Fields:
        """Give the fields that an export shows."""
        return {}

    def edited(self, old: T | None, fields: Fields) -> T:
        """Give the exported value `old` with edited fields. Without it, make one from them."""
        if fields:
            raise FormatError(f"it cannot have {min(fields)[:40]!a}")
        if old is None:
            raise FormatError("original: it is missing")
        return old


def as_typed(name: str, known: Sequence[str]) -> str:
    """Undo the split accents and no-break spaces that an editor may have put into a name.

    A name among the `known` ones of the file stays as it is, since it was not typed.
    """
    typed = unicodedata.normalize("NFC", name).replace("\N{NO-BREAK SPACE}", " ")
    return name if name in known else typed
