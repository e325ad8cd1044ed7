"""Puts found files where the games look. First a plan, so that a conflict changes nothing."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from dosgames.archives.scan import Problem
from dosgames.migration.identify import open_file
from dosgames.migration.kinds import Found
from dosgames.storage import safe_write
from dosgames.storage.folder import find_file, read_file
from formats.format import FormatError, describe

Policy = Literal["stop", "merge", "replace"]


class Choices(NamedTuple):
    """How the player settles conflicts."""

    policy: Policy = "stop"
    chosen: Collection[int] = ()  # candidates, counted from 1


class Step(NamedTuple):
    """What becomes of one file at the destination."""

    path: Path
    outcome: str  # what was or would be done
    data: bytes | None = None  # to write
    was: bytes | None = None  # what the plan found there
    conflict: str | None = None


@dataclass
class Plan:
    candidates: list[Found]  # the user's choice counts from 1
    steps: list[Step] = field(default_factory=list)
    undecided: dict[str, list[int]] = field(default_factory=dict)  # a DOS name's rival candidates
    stopped: bool = False  # then nothing is written

    @property
    def conflicts(self) -> list[Step]:
        return [step for step in self.steps if step.conflict]

    @property
    def succeeded(self) -> bool:
        return bool(self.steps) and not self.stopped and not self.conflicts


def sort_out(
    items: Iterable[Found | Problem], game: str | None = None
) -> tuple[list[Found], list[Problem]]:
    """With a game, files of the other two are left out."""
    found: list[Found] = []
    problems: list[Problem] = []
    for item in items:
        if isinstance(item, Problem):
            problems.append(item)
        elif game is None or (item.dos_name or item.format.dos_name).startswith(game.upper()):
            found.append(item)
    return found, problems


def _settle(path: Path, new: Found, policy: Policy) -> Step:
    """For a destination that is in the way."""
    try:
        was = read_file(path)
    except (OSError, FormatError) as error:
        return Step(path, "left as it is", conflict=describe(error))
    if was == new.data:
        return Step(path, "already there")
    try:
        present = open_file(path)
        holds = f"it holds other data ({present.summary})"
    except (OSError, FormatError):
        present, holds = None, "it holds data that is not recognised"
    if not new.is_save or (present and not present.is_save):
        advice = "programs and pictures are never replaced, so move it away first"
        return Step(path, "left as it is", conflict=f"{holds}; {advice}")
    if policy == "replace":
        return Step(path, "replaced, with a backup beside it", new.data, was)
    try:
        if present is None or present.format is not new.format:
            raise FormatError("it cannot be merged")
        value, left_over = present.merged(new.value)
        data = new.format.build(value)
    except FormatError as error:
        return Step(path, "left as it is", conflict=f"{holds}, and {error}")
    if data == was:
        return Step(
            path, "left as it is" if left_over else "has it all already", conflict=left_over
        )
    if policy == "merge":
        return Step(path, "merged, with a backup beside it", data, was, left_over)
    return Step(path, "left as it is", conflict=holds)


def plan(candidates: Sequence[Found], folder: Path, choices: Choices) -> Plan:
    policy, chosen = choices
    result = Plan(list(candidates))
    rivals: dict[str, dict[bytes, int]] = {}
    for number, found in enumerate(candidates, 1):
        if found.dos_name and (
            number in chosen or found.data not in rivals.get(found.dos_name, {})
        ):
            rivals.setdefault(found.dos_name, {})[found.data] = number
    for dos_name, copies in rivals.items():
        numbers = [n for n in copies.values() if n in chosen] or list(copies.values())
        if len(numbers) > 1:
            result.undecided[dos_name] = numbers
            continue
        new = candidates[numbers[0] - 1]
        locate = type(new).locate or partial(find_file, dos_name=dos_name)
        path = locate(folder) or folder / dos_name
        in_the_way = path.exists() or path.is_symlink()
        step = _settle(path, new, policy) if in_the_way else Step(path, "copied", new.data)
        result.steps.append(step)
    result.stopped = bool(result.undecided or (result.conflicts and policy == "stop"))
    return result


def carry_out(plan: Plan) -> None:
    """A step that fails becomes a conflict."""
    for i, step in enumerate(plan.steps):
        if step.data is not None and not plan.stopped:
            try:
                safe_write.put(step.path, step.data, step.was)
            except (OSError, FormatError) as error:
                plan.steps[i] = Step(step.path, "not written", conflict=describe(error))
