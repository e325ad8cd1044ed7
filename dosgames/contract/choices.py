"""A setting as the menu and the command line offer it."""

from collections.abc import Mapping
from typing import NamedTuple

ON_OFF = {"off": "Off", "on": "On"}


class Choice(NamedTuple):
    name: str
    label: str  # without one it is not in the menu
    values: Mapping[str, str]  # each with its label; without any, it holds any short text
    default: str
    hint: str = ""  # in the menu and in --help; two lines of 36 characters at most
    flag: bool = False  # whether --NAME sets it for one run
    remembered: bool = True
    hints: Mapping[str, str] = {}  # in the place of `hint`, for single values


SOUND = Choice("sound", "Sound", ON_OFF, "on", "Left and Right change a setting.")
