"""The map on which the next war will be fought."""

from random import SystemRandom

from banyon import map_file, map_maker
from banyon.map_file import Map
from dosgames.contract.game import StartError
from dosgames.contract.given import Files, Settings
from formats.format import FormatError, describe

NAMES = ("atoll", "reef", "random")


class Atlas:
    def __init__(self, settings: Settings, files: Files) -> None:
        self._settings, given = settings, settings.options.map
        self.seed = SystemRandom().randrange(10**5) if settings.seed is None else settings.seed
        self.file: Map | None = None
        if given in NAMES:
            settings.override({"map": given})
        elif given is not None:
            try:
                self.file = map_file.parse(files.option("map"))
            except (OSError, FormatError) as error:
                raise StartError(f"{given}: {describe(error)}") from error
        self.instead = self.file  # of the one that the setting names

    @property
    def map(self) -> Map:
        if (name := self._settings["map"]) == "random":
            return self.instead or map_maker.make(self.seed)
        return self.instead or map_file.installed(name)

    @property
    def title(self) -> str:
        if self.instead:
            return "THE MAP IN YOUR FILE" if self.instead is self.file else "THE LAST WAR'S MAP"
        name = self.map.name.upper()
        return f"MAP {self.seed}, MADE BY CHANCE" if name == "RANDOM" else f"THE {name}"

    def choose(self, name: str) -> None:
        """To choose "random" again gives another."""
        self.seed += name == self.map.name == "random"
        self.instead = self.file = None
        self._settings.set("map", name)

    def turn_over(self) -> None:
        """A war is on, and the next one gets a map of its own."""
        self.seed, self.instead = self.seed + 1, self.file
