"""The replay file (docs/replays.md): all that is needed to repeat a play."""

import base64
import json
import os
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from dosgames.ibmpc.events import Click, Drop, Event, Key, Move, character_key

VERSION = 1
LARGEST = 16 << 20
_BUTTONS = ("left", "middle", "right")
_DEFAULT_CLOCK = datetime(1995, 1, 1, 9, 30)


class Shot(NamedTuple):
    name: str


class Polls(NamedTuple):
    """The next step interrupts the game's own pace, after so many of its pauses."""

    pauses: int


Step = Event | Shot | Polls


class ReplayError(ValueError):
    """Says what is wrong with a replay."""


@dataclass
class Replay:
    seed: int | None = None
    args: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    game: str | None = None
    clock: list[datetime] = field(default_factory=list)  # each reading that the game took
    files: dict[str, bytes] | None = None  # what it started from; None if not recorded

    def reading(self, number: int) -> datetime:
        return self.clock[min(number, len(self.clock) - 1)] if self.clock else _DEFAULT_CLOCK


def _expect(condition: bool, complaint: str) -> None:
    if not condition:
        raise ReplayError(complaint)


def _is_list(value: object, of: type) -> bool:
    return isinstance(value, list) and all(type(item) is of for item in value)


def _are_arguments(value: Any) -> bool:
    """Strings that the system could take as paths. One that it cannot encode raises ValueError."""
    return _is_list(value, str) and not any(b"\0" in os.fsencode(text) for text in value)


def _plain_name(name: object) -> str:
    plain = isinstance(name, str) and name.strip(".") and name.isprintable()
    _expect(bool(plain) and not set(str(name)) & set("/\\:"), f"{name!r} is not a plain file name")
    return str(name)


def _key(name: str) -> str:
    if name == "SPACE":
        return " "
    if name in Key.__members__:
        return Key[name]
    key = character_key(name) if len(name) == 1 else None
    _expect(key is not None, f"{name!r} is not a key")
    return str(key)


def _steps(step: object) -> list[Step]:
    match step:
        case {"keys": keys} if _is_list(keys, str):
            return [_key(key) for key in keys]
        case {"screen": name}:
            _expect(_plain_name(name).lower().endswith(".png"), f"{name!r} does not end in .png")
            return [Shot(name)]
        case {"click": [int(x), int(y)], **rest} if rest.get("button", "left") in _BUTTONS:
            return [Click(x, y, str(rest.get("button", "left")))]
        case {"move": [int(x), int(y)]}:
            return [Move(x, y)]
        case {"drop": paths} if _are_arguments(paths):
            return [Drop(tuple(Path(path) for path in paths))]
        case {"pauses": int(pauses)} if pauses >= 0:
            return [Polls(pauses)]
    raise ReplayError(f"{ascii(step)[:80]} is not a step")


def _replay(play: Any) -> Replay:
    _expect(isinstance(play, dict) and isinstance(play.get("steps"), list), 'it has no "steps"')
    version, seed, args = play.get("version", 1), play.get("seed"), play.get("args", [])
    clock, files = play.get("clock", []), play.get("files")
    _expect(version == VERSION, f"its version is {version!r}, and this release reads {VERSION}")
    _expect(seed is None or type(seed) is int, '"seed" is not a whole number')
    _expect(_are_arguments(args), '"args" is not a list of strings')
    _expect(_is_list(clock, str), '"clock" is not a list of dates')
    if files is not None:
        _expect(
            isinstance(files, dict) and _is_list([*files.values()], str),
            '"files" does not map names to Base64',
        )
        files = {_plain_name(n): base64.b64decode(t, validate=True) for n, t in files.items()}
    steps = [part for step in play["steps"] for part in _steps(step)]
    readings = [datetime.fromisoformat(reading) for reading in clock]
    return Replay(seed, args, steps, play.get("game"), readings, files)


def parse(data: bytes) -> Replay:
    try:
        return _replay(json.loads(data))
    except (ValueError, RecursionError) as error:
        raise ReplayError(f"not a replay: {error}") from error


def _step_json(step: Step) -> dict[str, object]:
    match step:
        case Shot(name):
            return {"screen": name}
        case Polls(pauses):
            return {"pauses": pauses}
        case Click(x, y, button):
            return {"click": [x, y], "button": button}
        case Move(x, y):
            return {"move": [x, y]}
        case Drop(paths):
            return {"drop": [str(path) for path in paths]}
    return {"keys": ["SPACE" if step == " " else step]}


def build(replay: Replay) -> bytes:
    """JSON with a step on each line, so that a replay is easy to cut short."""
    head: dict[str, object] = {
        "version": VERSION,
        "game": replay.game,
        "seed": replay.seed,
        "args": replay.args,
        "clock": [reading.isoformat() for reading in replay.clock],
    }
    if replay.files is not None:
        head["files"] = {n: base64.b64encode(data).decode() for n, data in replay.files.items()}
    fields = "".join(f' "{name}": {json.dumps(value)},\n' for name, value in head.items())
    steps = ",\n".join(f"  {json.dumps(_step_json(step))}" for step in replay.steps)
    return f'{{\n{fields} "steps": [\n{steps}\n ]\n}}\n'.encode()
