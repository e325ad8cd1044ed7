"""What differs for the player between the desktop and a page."""

from collections.abc import Callable
from typing import NamedTuple


class Host(NamedTuple):
    has_window: bool = True  # With a window come folders, a terminal, F11 and F12.
    pick_files: Callable[[], None] | None = None  # It opens a dialog that ends in a Drop.
    # It is given a file's name and a PNG, and gives what to tell the player.
    save_picture: Callable[[str, bytes], str] | None = None


DESKTOP = Host()
