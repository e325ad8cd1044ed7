"""What differs for the player between the desktop and a page."""

from collections.abc import Callable
from typing import NamedTuple


class Host(NamedTuple):
    has_window: bool = True  # and with it folders, a terminal, and the keys F11 and F12
    pick_files: Callable[[], None] | None = None  # its own dialog, which ends in a Drop
    save_picture: Callable[[str, bytes], str] | None = None  # by name; gives what to say


DESKTOP = Host()
