"""What the player can choose in the menu."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from dosgames.contract.choices import ON_OFF, SOUND, Choice
from dosgames.contract.keys import VERSION, Scheme
from dosgames.games import GAMES
from dosgames.ibmpc.events import character_key, is_printable
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.picture import Display, Picture
from dosgames.launcher import settings_file
from formats.format import FormatError, describe

_LONGEST_TEXT = 16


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
        "How the pixels look.",
        flag=True,
        hints={
            Picture.SHARP: "Hard edges, at any window size.",
            Picture.WHOLE: "Enlarges by whole multiples only.",
            Picture.SMOOTH: "Softens the edges of the pixels.",
            Picture.CRT: "Scan lines, as on a monitor of the time.",
        },
    ),
)
CONTROLS = Choice(
    "original-controls",
    "Original controls",
    ON_OFF,
    "off",
    "On leaves out the keys and clicks that we added to the game.",
    flag=True,
)
KNOWS_MENU = Choice("knows-menu", "", ON_OFF, "off")
SHARED = (VOLUME, *SCREEN, CONTROLS, KNOWS_MENU)


class Settings:
    """The settings of one run: the remembered ones, with those of the command line on top."""

    def __init__(
        self,
        path: Path,
        game: str,
        own: Sequence[Choice],
        options: argparse.Namespace,
        pc: PC,
        report: Callable[[str], None],
    ) -> None:
        self._path, self._own, self._pc, self._report = path, own, pc, report
        self.options, self.version = options, VERSION
        self.seed: int | None = options.seed
        self.largest_scale = 8  # The largest window size that the menu offers.
        self.choices = {choice.name: choice for choice in (*SHARED, *own)}
        self._stored_as = {choice.name: f"{game}.{choice.name}" for choice in own}
        self._values: dict[str, str] = {}
        self._load(game)
        self.override({})

    def _load(self, game: str) -> None:
        """Take over the remembered settings, and report each one that cannot be used."""
        try:
            stored = settings_file.read(self._path)
        except (OSError, FormatError) as error:
            self._report(
                f"{self._path} is not used: {describe(error)}. The settings are at their defaults."
            )
            return
        for name, choice in self.choices.items():
            key = self._stored_as.get(name, name)
            if key not in stored:
                continue
            value = stored.pop(key)
            if choice.values:
                value = settings_file.as_listed(value)
            try:
                self.check({name: value})
                self._values[name] = value
            except FormatError as error:
                self._report(f"{self._path}: {error}. That setting is at its default.")
        of_other_games = tuple(f"{other}." for other in GAMES if other != game)
        if unknown := [key for key in stored if not key.startswith(of_other_games)]:
            self._report(f"{self._path}: there is no setting {unknown[0][:40]!a}. It is not used.")

    def check(self, values: Mapping[str, Any]) -> None:
        """Raise FormatError for an unknown setting, or a value that a setting cannot have."""
        for name, value in values.items():
            if name not in self.choices:
                raise FormatError(f"there is no setting {name!a}")
            if allowed := [*map(str, self.choices[name].values)]:
                if value not in allowed:
                    raise FormatError(f"{name} is {ascii(value)[:20]}, not one of {allowed}")
            elif not _is_short_text(value):
                raise FormatError(f"{name} is not a text of up to {_LONGEST_TEXT} DOS characters")

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, self.choices[name].default)

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    @property
    def scheme(self) -> Scheme:
        """Which key tables are in force."""
        return Scheme(self.version, self.is_on(CONTROLS.name))

    def played_with(self) -> dict[str, str]:
        """Give the settings that the game itself reads. A replay must have the same ones."""
        return {choice.name: self[choice.name] for choice in (CONTROLS, SOUND, *self._own)}

    def override(self, values: Mapping[str, str]) -> None:
        """Change settings for this run only, and pass on to the PC those that it needs."""
        self._values |= values
        scale = None if self["scale"] == "auto" else int(self["scale"])
        fullscreen, square = self.is_on("fullscreen"), self.is_on("square-pixels")
        self._pc.display = Display(scale, fullscreen, square, Picture(self["picture"]))
        self._pc.speaker.volume = int(self[VOLUME.name]) / len(VOLUME.values)

    def set_default(self, name: str, value: str) -> None:
        """Give a setting the value that it has for as long as the player has chosen none."""
        self.choices[name] = self.choices[name]._replace(default=value)

    def step(self, name: str, by: int = 1) -> None:
        """Change a setting to its next or previous value, going round at the ends."""
        values = list(self.choices[name].values)
        if name == "scale":  # The sizes that do not fit are left out. "auto" comes first.
            del values[self.largest_scale + 1 :]
        at = values.index(self[name]) if self[name] in values else len(values) - 1
        self.set(name, values[(at + by) % len(values)])

    def set(self, name: str, value: str) -> None:
        """Change a setting and remember it."""
        self.override({name: value})
        if not self.choices[name].remembered:
            return
        try:
            settings_file.write(self._path, self._stored_as.get(name, name), value)
        except OSError as error:
            self._report(f"The setting is not remembered. {self._path}: {describe(error)}.")


def _is_short_text(value: object) -> bool:
    """Whether a value can be a setting without a list of values, such as a player's name."""
    is_short = isinstance(value, str) and len(value) <= _LONGEST_TEXT
    return is_short and all(is_printable(c) and character_key(c) for c in str(value))
