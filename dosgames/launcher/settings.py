"""What the player can choose in the menu, and the file that remembers it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from dosgames.ibmpc.picture import Display, Picture
from dosgames.storage import safe_write
from dosgames.storage.folder import read_file
from formats import typed_json
from formats.format import FormatError, describe

FILE_NAME = "settings.json"
ON_OFF = {"off": "Off", "on": "On"}


class Choice(NamedTuple):
    name: str
    label: str
    values: Mapping[str, str]  # each with its label
    default: str
    hint: str = ""  # in the menu and in --help; two lines of 36 characters at most
    flag: bool = False  # whether --NAME sets it for one run
    in_release_1: str | None = None  # what replays of version 1 play with, if not the default
    remembered: bool = True


SOUND = Choice(
    "sound", "Sound", ON_OFF, "on", "Left and Right change a setting. F12 or Esc closes this menu."
)
VOLUME = Choice(
    "volume", "Volume", {str(n): str(n) for n in range(1, 11)}, "6", "From 1 to 10.", flag=True
)
SCREEN = (
    Choice("fullscreen", "Full screen", ON_OFF, "off", "F11 switches it at any time.", flag=True),
    Choice(
        "scale",
        "Window size",
        {"auto": "Auto", **{str(n): f"{n} x" for n in range(1, 9)}},
        "auto",
        "In multiples of 640 x 480.",
        flag=True,
    ),
    Choice(
        "square-pixels",
        "Square pixels",
        ON_OFF,
        "off",
        "Off gives the 4:3 picture of a monitor of the time.",
        flag=True,
    ),
    Choice(
        "picture",
        "Picture",
        dict(zip(Picture, ("Sharp", "Whole pixels", "Smooth", "CRT"), strict=True)),
        Picture.SHARP,
        "Whole pixels enlarges by whole multiples only.",
        flag=True,
    ),
)
CONTROLS = Choice(
    "original-controls",
    "Original controls",
    ON_OFF,
    "off",
    "On leaves out the keys and clicks that we added to the game.",
    flag=True,
    in_release_1="on",
)
KNOWS_MENU = Choice("knows-menu", "", ON_OFF, "off")
SHARED = (VOLUME, *SCREEN, CONTROLS, KNOWS_MENU)


class _File(Struct):
    version: int = 1
    settings: dict[str, Any] = {}  # a game's own are named like "crazy.sound"


class Settings:
    def __init__(
        self, path: Path, game: str, own: Sequence[Choice], report: Callable[[str], None]
    ) -> None:
        self._path, self._report = path, report
        self.choices = {choice.name: choice for choice in (*SHARED, *own)}
        self._stored_as = {choice.name: f"{game}.{choice.name}" for choice in own}
        self._values: dict[str, str] = {}
        try:
            self._values = self._mine(self._read())
        except (OSError, FormatError) as error:
            report(f"{path} is not used: {describe(error)}. The settings are at their defaults.")

    def _read(self) -> dict[str, str]:
        with suppress(FileNotFoundError, NotADirectoryError):
            return typed_json.parse(read_file(self._path), _File, 1).settings
        return {}

    def _mine(self, stored: Mapping[str, str]) -> dict[str, str]:
        names = {name: self._stored_as.get(name, name) for name in self.choices}
        values = {name: stored[key] for name, key in names.items() if key in stored}
        self.check(values)
        return values

    def check(self, values: Mapping[str, str]) -> None:
        for name, value in values.items():
            if name not in self.choices:
                raise FormatError(f"there is no setting {name!a}")
            if value not in (allowed := [*map(str, self.choices[name].values)]):
                raise FormatError(f"{name} is {ascii(value)[:20]}, not one of {allowed}")

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, self.choices[name].default)

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def override(self, values: Mapping[str, str]) -> None:
        """For this run only."""
        self._values |= values

    def set(self, name: str, value: str) -> None:
        """Only this one changes in the file, since another game may be open too."""
        self._values[name] = value
        if not self.choices[name].remembered:
            return
        try:
            with safe_write.locked(self._path.parent):
                try:
                    self._mine(stored := self._read())
                except FormatError:
                    stored = {}
                    safe_write.back_up(self._path)
                stored[self._stored_as.get(name, name)] = value
                safe_write.write_atomically(self._path, typed_json.build(_File(settings=stored)))
        except OSError as error:
            self._report(f"The setting is not remembered. {self._path}: {describe(error)}.")

    @property
    def display(self) -> Display:
        scale = None if self["scale"] == "auto" else int(self["scale"])
        fullscreen, square = self.is_on("fullscreen"), self.is_on("square-pixels")
        return Display(scale, fullscreen, square, Picture(self["picture"]))
