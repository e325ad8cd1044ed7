"""What every change to a save can do."""

from typing import Any, ClassVar

from msgspec import Struct

from formats.format import Format


class Change(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """It may wait for years, and then meet another file. So it destroys only what it has seen."""

    is_brought: ClassVar[bool] = False  # by a merge, while it waits

    @property
    def kind(self) -> Format[Any] | None:
        """The save that it is for; None if it only goes into the history."""
        raise NotImplementedError

    def applied(self, save: Any) -> Any:
        """None stands for no file. Raises FormatError if the save has no place for it."""
        raise NotImplementedError
