"""Says what a file is, from its content."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from dosgames.archives.scan import File, Problem, scan
from dosgames.migration.catalogue import Release, release_of
from dosgames.migration.merge import is_unused
from dosgames.storage.folder import read_file
from dosgames.storage.safe_write import is_housekeeping
from formats.banyon import PICTURE, SAVE, SCOREBOARD, SavedGame, Scoreboard
from formats.banyon.save import BANYON_CITIES
from formats.crazy import TOP_TEN, TopTen
from formats.format import Evidence, Format, FormatError
from formats.forzee import ART, STATS, Stats, art, program, stats
from formats.forzee.program import PROGRAM

# A released file that no schema reads and no game needs.
CATALOGUED = Format("catalogued", "a released file", "", "verified", bytes, bytes)
HOW_TO_REPORT = (
    "To have it supported, attach the file to a bug report with the game's name and version, "
    "a listing of its folder, and what the original shows for it"
)

_NUMBERS = re.compile(rb"(?:\xef\xbb\xbf)?[\s,]*[0-9]+[\s,]+[0-9]")


def _sized(size: int) -> Callable[[bytes], bool]:
    return lambda data: size <= len(data) <= size + 128  # with any transfer padding


# Each format, and a quick test that spares most files its schema.
_FORMATS: tuple[tuple[Format[Any], Callable[[bytes], object]], ...] = (
    (TOP_TEN, lambda data: True),
    (SAVE, _NUMBERS.match),
    (SCOREBOARD, _NUMBERS.match),
    (STATS, _sized(stats.SIZE)),
    (ART, _sized(art.SIZE)),
    (PROGRAM, _sized(program.SIZE)),
    (PICTURE, lambda data: data.startswith(b"\xfd")),
)
_BY_NAME = {kind.dos_name: kind for kind, _ in _FORMATS} | {"BANYON.002": PICTURE}
_SAVES = (STATS, TOP_TEN, SAVE, SCOREBOARD)


class Found(NamedTuple):
    location: str
    data: bytes
    kind: Format[Any]
    value: Any
    release: Release | None
    dos_name: str | None  # under which a game uses it; None if none does

    @property
    def is_save(self) -> bool:
        """Whether it is a player's file, not a program or pictures."""
        return self.kind in _SAVES

    @property
    def is_atlantis(self) -> bool:
        return self.kind in (SAVE, SCOREBOARD) and bool(self.value.is_atlantis)

    @property
    def format_name(self) -> str:
        return self.kind.name.replace("banyon", "atlantis") if self.is_atlantis else self.kind.name

    @property
    def evidence(self) -> Evidence:
        """The Atlantis schemas are checked against files that the real program wrote."""
        if self.kind is ART and not (self.release and self.release.title == "FORZEE 4.0"):
            return "inferred"
        return "verified" if self.is_atlantis else self.kind.evidence

    @property
    def description(self) -> str:
        game = "Battle for Atlantis" if self.is_atlantis else "Banyon Wars"
        if self.kind is CATALOGUED and self.release:
            return f"the original {self.release.dos_name}"
        named = {SAVE.name: f"{game} saved game", SCOREBOARD.name: f"{game} scoreboard"}
        return (named | {PICTURE.name: "CGA picture"}).get(self.kind.name, self.kind.description)

    @property
    def detail(self) -> str:
        """Whose it is."""
        match value := self.value:
            case Stats():
                players = [player for player in value.players if not is_unused(player)]
                played = (f"{p.name} ({p.wins} won, {p.losses} lost)" for p in players)
                detail = ", ".join(played) or "nobody has played"
            case TopTen():
                scores = (f"{e.name} {e.score}" for e in value.entries if not e.is_placeholder)
                detail = ", ".join(scores) or "no scores"
            case SavedGame():
                held = f"{value.owner_codes.count(1)} of {len(value.armies)}"
                detail = f"level {'1234567?'[value.level - 1]}, the player holds {held} cities"
            case Scoreboard():
                wins = sum(row[0] for row in value.rows)
                detail = f"{wins} won, {sum(map(sum, value.rows)) - wins} lost"
            case _:
                detail = self.release.title if self.release else ""
        return detail

    @property
    def summary(self) -> str:
        return f"{self.description}: {self.detail}" if self.detail else self.description


def _dos_name(file: File, kind: Format[Any], value: Any, release: Release | None) -> str | None:
    name = file.name.upper()
    if kind is PICTURE:  # any BASIC program may have saved a screen
        return release.dos_name if release else name if _BY_NAME.get(name) is PICTURE else None
    if kind is SAVE and len(value.armies) != BANYON_CITIES:
        return None
    if kind is SCOREBOARD:  # any small table has its shape, but only BASIC spaces numbers so
        spaced = (file.data or b"").count(b" , ") == 16 or name.endswith(".SCR")
        return kind.dos_name if spaced and not value.is_atlantis else None
    return kind.dos_name


def recognise(file: File) -> Found | None:
    data, name = file.data, file.name.upper()
    if data is None:
        return None
    release = release_of(data)
    for kind, might_be in _FORMATS:
        if might_be(data):
            with suppress(FormatError):
                value = kind.parse(data)
                if kind is not STATS or value.is_plausible or name == STATS.dos_name:
                    dos_name = _dos_name(file, kind, value, release)
                    return Found(file.location, data, kind, value, release, dos_name)
    return Found(file.location, data, CATALOGUED, data, release, None) if release else None


def _expected(name: str) -> Format[Any] | None:
    by_ending: dict[str, Format[Any]] = {
        "STA": STATS,
        "SCO": TOP_TEN,
        "SAV": SAVE,
        "SCR": SCOREBOARD,
    }
    return _BY_NAME.get(name.upper()) or by_ending.get(name.upper().rpartition(".")[2])


def why_unrecognised(file: File) -> str:
    """The cause that the format of its name gives, and what to do."""
    cause = "its content is no stats, top ten, saved game, scoreboard, pictures or known program"
    if file.data is None:
        cause = f"it has {file.size:,} bytes, more than any of the games' files"
    elif not file.data:
        cause = "it is empty"
    elif kind := _expected(file.name):
        try:
            kind.parse(file.data)
        except FormatError as error:
            cause = str(error)
    return f"not recognised: {cause}. {HOW_TO_REPORT}"


def open_file(path: Path) -> Found:
    """One game file. Raises OSError or FormatError."""
    data = read_file(path)
    file = File(str(path), len(data), data)
    if (found := recognise(file)) is None:
        first = next(scan(path), None)
        if first is None or first.location != file.location:
            raise FormatError("it is an archive or a disk image. Try `identify` or `migrate`")
        raise FormatError(why_unrecognised(file))
    return found


def search(
    sources: Iterable[Path], progress: Callable[[int], None] = lambda count: None
) -> Iterator[Found | Problem]:
    """Game files at any depth. An unknown file is a problem if given by itself, or named as one."""
    count = 0
    for source in sources:
        location = str(source)
        for item in scan(source):
            progress(count := count + 1)
            if isinstance(item, Problem):
                yield item
            elif item.location != location and is_housekeeping(item.name):
                continue
            elif found := recognise(item):
                yield found
            elif item.location == location or item.name.upper() in _BY_NAME:
                yield Problem(item.location, why_unrecognised(item))
