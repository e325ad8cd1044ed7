"""This module says what the player has at hand, so that our hints can be worded for it."""

from typing import NamedTuple


class Device(NamedTuple):
    by_touch: bool = False  # There are then buttons beside the picture, and no keys or clicks.
    has_command_line: bool = True
