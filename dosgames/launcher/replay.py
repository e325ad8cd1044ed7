"""The replay file (docs/replays.md): all that is needed to repeat a play."""

import json
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from dosgames.contract.keys import VERSION
from dosgames.ibmpc.events import Click, Drop, Hover, Key, Move, Wheel, character_key
from dosgames.ibmpc.tape import Polls, Shot, Step
from formats import typed_json
from formats.format import FormatError, naming

LARGEST = 16 << 20
_DEFAULT_CLOCK = "1995-01-01T09:30"
_KEYS: dict[str, str] = {"SPACE": " ", **{key.value: key for key in Key}}

# What the system can take as a path: no NUL, and no surrogate that does not stand for a byte.
_Argument = Annotated[str, Meta(pattern="^[^\0\ud800-\udc7f\udd00-\udfff]*$")]


def _plain_name(name: str) -> str:
    """Give a file's name, or raise FormatError if it could lead out of a folder."""
    if not name.strip(".") or not name.isprintable() or set(name) & set("/\\:"):
        raise FormatError(f"{name!r} is not a plain file name")
    return name


def _key(name: str) -> str:
    """Give the key that a name in a replay stands for. Raises FormatError."""
    if key := _KEYS.get(name) or (len(name) == 1 and character_key(name)):
        return key
    raise FormatError(f"{name!r} is not a key")


def _time(text: str) -> datetime:
    """Parse a time in ISO 8601. Raises FormatError."""
    try:
        return datetime.fromisoformat(text)
    except ValueError as error:
        raise FormatError(f"{text[:40]!a} is not a time like {_DEFAULT_CLOCK}") from error


class Line(Struct, omit_defaults=True):
    """One element of a replay's "steps", as the file has it. Only one kind of field is set."""

    keys: list[str] | None = None
    screen: str | None = None
    click: tuple[int, int] | None = None
    button: Literal["left", "middle", "right"] = "left"
    move: tuple[int, int] | None = None
    hover: tuple[int, int] | None = None
    wheel: Annotated[int, Meta(ge=-999, le=999)] | None = None
    drop: list[_Argument] | None = None
    pauses: Annotated[int, Meta(ge=0)] | None = None
    every: bool = False

    @classmethod
    def of(cls, step: Step) -> "Line":
        """Give the line that stores a step."""
        match step:
            case Shot(name):
                return cls(screen=name)
            case Polls(pauses, every):
                return cls(pauses=pauses, every=every)
            case Click(x, y, button):
                return cls(click=(x, y), button=button)
            case Move(x, y):
                return cls(move=(x, y))
            case Hover(x, y):
                return cls(hover=(x, y))
            case Wheel(by):
                return cls(wheel=by)
            case Drop(paths):
                return cls(drop=[str(path) for path in paths])
        return cls(keys=["SPACE" if step == " " else str(step)])

    def steps(self) -> list[Step]:
        """Give the steps that this line stands for. Raises FormatError."""
        if self.keys is not None:
            return [_key(name) for name in self.keys]
        if self.screen is not None:
            if not _plain_name(self.screen).lower().endswith(".png"):
                raise FormatError(f"{self.screen!r} does not end in .png")
            return [Shot(self.screen)]
        if self.click:
            return [Click(*self.click, self.button)]
        if self.move:
            return [Move(*self.move)]
        if self.hover:
            return [Hover(*self.hover)]
        if self.wheel is not None:
            return [Wheel(self.wheel)]
        if self.drop is not None:
            return [Drop(tuple(map(Path, self.drop)))]
        if self.pauses is None:
            raise FormatError("it is not a step")
        return [Polls(self.pauses, self.every)]

    def __post_init__(self) -> None:
        """Refuse a line that is no step as soon as it is read."""
        self.steps()


class Replay(Struct, kw_only=True):
    version: int = 1
    game: str | None = None
    seed: int | None = None
    args: list[_Argument] = []
    settings: dict[str, str] = {}
    unfinished: list[Any] = []  # The stored games, up to version 2.
    record: bytes | None = None  # The facts and the stored games that it started from.
    began: str | None = None  # The time that the record goes by.
    resume: bool = False
    clock: list[str] = []  # Each reading of the clock that the game took.
    files: dict[str, bytes] | None = None  # The saves at the start; None if not recorded.
    lines: list[Line] = msgspec.field(name="steps")

    def __post_init__(self) -> None:
        """Refuse bad names and times as soon as the replay is read."""
        for name in self.files or ():
            _plain_name(name)
        with naming("clock"):
            self.readings()
        with naming("began"):
            self.beginning()

    def steps(self) -> list[Step]:
        """Give all steps. Version 2 stored the boss key as the character Ctrl+B."""
        steps = [step for line in self.lines for step in line.steps()]
        return steps if self.version == 1 else [Key.BOSS if s == "\2" else s for s in steps]

    def readings(self) -> list[datetime]:
        """Give the times that the game's clock tells, in turn."""
        return [_time(text) for text in self.clock or [_DEFAULT_CLOCK]]

    def beginning(self) -> datetime:
        """Give the time at which the play began, within the years that every system can convert."""
        time = _time(self.began) if self.began else self.readings()[0]
        return time if 1980 <= time.year < 3000 else _time(_DEFAULT_CLOCK)


def parse(data: bytes) -> Replay:
    return typed_json.parse(data, Replay, VERSION)


def build(replay: Replay) -> bytes:
    """Give the file as JSON with a step on each line, so that it is easy to cut short."""
    head = msgspec.to_builtins(replay)
    if not replay.unfinished:
        del head["unfinished"]
    steps = ",\n".join(f"  {json.dumps(line)}" for line in head.pop("steps"))
    fields = "".join(f' "{name}": {json.dumps(value)},\n' for name, value in head.items())
    return f'{{\n{fields} "steps": [\n{steps}\n ]\n}}\n'.encode()
