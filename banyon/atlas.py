"""The atlas knows on which map the next war will be fought."""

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
        self.map_override = self.file  # This takes the place of the map in the settings.

    @property
    def map(self) -> Map:
        if (name := self._settings["map"]) == "random":
            return self.map_override or map_maker.make(self.seed)
        return self.map_override or map_file.installed(name)

    @property
    def title(self) -> str:
        if self.map_override:
            return (
                "THE MAP IN YOUR FILE" if self.map_override is self.file else "THE LAST WAR'S MAP"
            )
        name = self.map.name.upper()
        return f"MAP {self.seed}, MADE BY CHANCE" if name == "RANDOM" else f"THE {name}"

    def choose(self, name: str) -> None:
        """Choose a map by name. Choosing "random" again makes another one."""
        if name == "random" and self.map.name == "random":
            self.seed += 1
        self.map_override = self.file = None
        self._settings.set("map", name)

    def choose_number(self, number: int) -> None:
        """Choose the map by chance that has this number."""
        self.seed, self.map_override, self.file = number, None, None
        self._settings.set("map", "random")

    def prepare_next(self) -> None:
        """Note that a war has begun, so that the next random map is a new one."""
        self.seed, self.map_override = self.seed + 1, self.file
