"""Puts found files where the games look. First comes a plan with all of its questions."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from dosgames.archives.scan import Problem
from dosgames.migration.destination import LEFT, Candidates, Destination, Step, Way
from dosgames.migration.kinds import Found
from dosgames.storage import safe_write
from formats.format import FormatError, describe


class Choices(NamedTuple):
    """Answers given beforehand. With both `merge` and `replace`, what can be merged is merged."""

    merge: bool = False
    replace: bool = False
    chosen: Collection[int] = ()


@dataclass
class Case:
    """What is to become of one file. While `step` is None it is a question: set one of `ways`."""

    destination: Destination
    rivals: Candidates  # without those that are deleted and not chosen
    ways: list[Way]
    step: Step | None

    @property
    def situation(self) -> str:
        """Why it is a question."""
        count = len(self.rivals)
        facts = [self.destination.holds] if self.destination.is_taken else []
        if count != 1:
            facts.append(
                f"there are {count} different candidates"
                if count
                else "only a deleted file was found"
            )
        return ", and ".join(facts)

    def is_choice(self, way: Way) -> bool:
        """Whether it picks one candidate from several, or a deleted one."""
        return way.numbers != tuple(self.rivals)

    def key(self, way: Way) -> str:
        """What the player types for it."""
        if not way.merges:
            return str(way.numbers[0])
        return f"m{way.numbers[0]}" if self.is_choice(way) else "m"

    def label(self, way: Way) -> str:
        taken = " and ".join(f"[{number}]" for number in way.numbers)
        if not way.merges:
            return f"replace it with {taken}" if way.replaces else f"take {taken}"
        into = " into it" if self.destination.is_taken else ""
        return f"merge {taken}{into}"


@dataclass
class Plan:
    candidates: dict[int, Found] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)

    @property
    def questions(self) -> list[Case]:
        return [case for case in self.cases if case.step is None]

    @property
    def steps(self) -> dict[Path, Step]:
        return {case.destination.path: case.step for case in self.cases if case.step}

    def carry_out(self) -> None:
        """Open questions are left alone. A step that fails becomes a conflict."""
        for case in self.cases:
            if case.step and case.step.data is not None:
                try:
                    safe_write.put(case.destination.path, case.step.data, case.destination.was)
                except (OSError, FormatError) as error:
                    case.step = Step("not written", conflict=describe(error))


def _distinct(candidates: Candidates, numbers: Iterable[int]) -> Candidates:
    first: dict[bytes, int] = {}
    for number in numbers:
        first.setdefault(candidates[number].data, number)
    return {number: candidates[number] for number in first.values()}


def _answer(ways: list[Way], choices: Choices) -> Step | None:
    """The step that needs no question."""
    merging = next((way.step for way in ways if way.merges), None)
    single = [way for way in ways if not way.merges]
    if len(single) == 1 and not single[0].replaces:
        return single[0].step
    adds_nothing = merging and merging.data is None and not merging.conflict
    if merging and (choices.merge or (adds_nothing and not choices.replace)):
        return merging
    return single[0].step if len(single) == 1 and choices.replace else None


def _case(destination: Destination, copies: Candidates, choices: Choices) -> Case:
    """Unless chosen, a deleted file is only offered, and a fresh one yields to one with results."""
    if choices.merge or not choices.replace:  # merging the spare would count its results twice
        copies = {n: found for n, found in copies.items() if not destination.awaits(found)}
        if not copies:
            return Case(destination, {}, [], Step("gets these results when the game starts"))
    chosen = [number for number in copies if number in choices.chosen]
    live = [number for number, found in copies.items() if not found.file.deleted]
    rivals = _distinct(copies, chosen or [n for n in live if not copies[n].is_fresh] or live)
    ways = list(destination.ways(rivals)) if rivals else []
    step = _answer(ways, choices)
    if rivals and not ways:
        step = LEFT._replace(conflict=destination.obstacle)
    for number, found in _distinct(copies, [*live, *copies]).items():
        if found.file.deleted and not chosen:
            ways += [way for way in destination.ways({number: found}) if way.step.data]
    return Case(destination, rivals, ways, step)


def plan(
    items: Iterable[Found | Problem], folder: Path, choices: Choices, game: str | None = None
) -> Plan:
    """With a game, the files of the other two are left out."""
    result = Plan()
    by_name: dict[str, dict[int, Found]] = {}
    for item in items:
        if isinstance(item, Problem):
            result.problems.append(item)
        elif game is None or item.format.dos_name.startswith(game.upper()):
            result.candidates[number := len(result.candidates) + 1] = item
            if item.dos_name:
                by_name.setdefault(item.dos_name, {})[number] = item
    for dos_name, copies in by_name.items():
        destination = Destination(folder, dos_name, type(copies[min(copies)]))
        if (case := _case(destination, copies, choices)).step or case.ways:
            result.cases.append(case)
    return result
