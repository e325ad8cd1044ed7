"""What differs for the player between the desktop and a page."""

import os
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from dosgames.storage.folder import user_folder
from dosgames.storage.record import Record


class Host(NamedTuple):
    has_window: bool = True  # With a window come folders, a terminal, F11 and F12.
    pick_files: Callable[[], None] | None = None  # It opens a dialog that ends in a Drop.
    # It is given a file's name and a PNG, and gives what to tell the player.
    save_picture: Callable[[str, bytes], str] | None = None
    has_dialogs: bool = False  # It shows the launcher's boxes itself, and not in the picture.
    # Where files have no locks, it says whether another copy plays the stored game of that id.
    is_played_elsewhere: Callable[[str], bool] | None = None
    share: Callable[[str, date], None] | None = None  # It passes on a line about that day's game.
    # It is called whenever the days that are done in that record may have changed.
    note_days: Callable[[Record], None] = lambda record: None


DESKTOP = Host()


def without_paths(message: str) -> str:
    """Take the per-user folder's path out of a message. On a page it means nothing to a player."""
    folder = str(user_folder())
    return message.replace(folder + os.sep, "").replace(folder, "this browser")
