"""A case: what is to become of one file in a migration, and the question if that is open."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from dosgames.merging.merger import Answer, Counting, Question
from dosgames.migration.destination import LEFT, Candidates, Destination, Step, Way

_LETTERS: dict[Counting | None, str] = {"add": "a", "continued": "c", "higher": "m", None: "m"}
_MEANINGS: dict[Counting, str] = {
    "add": "as other games",
    "continued": "as a file that was brought in before and played on since",
    "higher": "as a file that shares its early games",
}
KEPT_BESIDE = "kept; the other saved game is under Games"


class Choices(NamedTuple):
    """Answers given beforehand. With both `merge` and `replace`, what can be merged is merged."""

    merge: bool = False
    replace: bool = False
    chosen: Collection[int] = ()
    counting: Counting | None = None


@dataclass
class Case:
    """While `step` is None it is a question, and the step of one of `ways` answers it."""

    destination: Destination
    rivals: Candidates  # Without the files that are deleted and not chosen.
    ways: list[Way]
    step: Step | None

    @property
    def is_in_doubt(self) -> bool:
        """Whether the player must say which games the files share."""
        return any(way.counting and not self.is_choice(way) for way in self.ways)

    @property
    def situation(self) -> str:
        """Why it is a question."""
        reasons = []
        if self.destination.is_taken:
            reasons.append(self.destination.holds)
        if len(self.rivals) > 1:
            reasons.append(f"there are {len(self.rivals)} different candidates")
        elif not self.rivals and not self.destination.has_journals:
            reasons.append("only a deleted file was found")
        if self.is_in_doubt:
            reasons.append("nothing shows which games the files share")
        return ", and ".join(reasons)

    def is_choice(self, way: Way) -> bool:
        """Whether a way picks one candidate from several, or a deleted one."""
        return way.numbers != tuple(self.rivals)

    def key(self, way: Way, shown: Mapping[int, int] | None = None) -> str:
        """Give what the player types for a way. `shown` gives the candidates other numbers."""
        if way.merges and not self.is_choice(way):
            return _LETTERS[way.counting]
        number = shown[way.numbers[0]] if shown else way.numbers[0]
        return f"{_LETTERS[way.counting]}{number}" if way.merges else str(number)

    def label(self, way: Way, shown: Mapping[int, int] | None = None) -> str:
        """Word a way as an answer for the player. `shown` renumbers the candidates."""
        taken = " and ".join(f"[{shown[n] if shown else n}]" for n in way.numbers) or "the journal"
        if not way.merges:
            return f"replace it with {taken}" if way.replaces else f"take {taken}"
        if way.counting:
            return f"merge {taken} {_MEANINGS[way.counting]}"
        return f"merge {taken} into it" if self.destination.is_taken else f"merge {taken}"

    def follow_up(self) -> Question | None:
        """Give the next question that the chosen step leaves open."""
        return self.step and self.destination.follow_up(self.step)

    def answer(self, answer: Answer) -> None:
        """Take the answer to `follow_up` into the step."""
        self.step = self.step and self.destination.answered(self.step, answer)


def _distinct(candidates: Candidates, numbers: Iterable[int]) -> Candidates:
    """Give those candidates without the bare files that repeat another one."""
    numbers = list(numbers)
    seen = {candidates[n].found.data for n in numbers if candidates[n].record}
    distinct = {}
    for number in numbers:
        candidate = candidates[number]
        if candidate.record or candidate.found.data not in seen:
            distinct[number] = candidate
            seen.add(candidate.found.data)
    return distinct


def _merge_for(merges: list[Way], counting: Counting | None) -> Step | None:
    """Give the merge that an option means. Without one, only a safe merge is taken."""
    if len(merges) == 1:
        return merges[0].step
    fitting = (w for w in merges if (counting in w.countings if counting else w.is_safe))
    return next((way.step for way in fitting), None)


def _unasked_step(ways: list[Way], rivals: Candidates, choices: Choices) -> Step | None:
    """Give the step that needs no question, if there is one."""
    merges, single = [w for w in ways if w.merges], [w for w in ways if not w.merges]
    are_all_records = all(candidate.record for candidate in rivals.values())
    # A journal by itself has no save that could replace ours.
    merges_unasked = are_all_records and not (choices.replace and rivals)
    if merges and (choices.counting or merges_unasked):
        if choices.merge or choices.counting or len(merges) == 1:
            return _merge_for(merges, choices.counting)
        return None
    if len(single) == 1 and not single[0].replaces:
        return single[0].step
    if merges and choices.merge:
        return _merge_for(merges, None)
    if choices.replace:
        return single[0].step if len(single) == 1 else None
    adds_nothing = len(merges) == 1 and not (merges[0].step.data or merges[0].step.conflict)
    return merges[0].step if adds_nothing else None


def case_for(destination: Destination, copies: Candidates, choices: Choices) -> Case:
    """Work out what can become of a file.

    Unless it is chosen, a deleted copy is only offered, and one in which nobody has played yields
    to one with results.
    """
    chosen = [number for number in copies if number in choices.chosen]
    live = [number for number, copy in copies.items() if not copy.found.file.deleted]
    played = [n for n in live if copies[n].record or not copies[n].found.is_fresh]
    rivals = _distinct(copies, chosen or played or live)
    ways = list(destination.ways(rivals)) if rivals or destination.has_journals else []
    step = _unasked_step(ways, rivals, choices)
    is_saved_game = destination.present is not None and not destination.is_mergeable
    comes_with_records = bool(rivals) and all(candidate.record for candidate in rivals.values())
    if (rivals or destination.has_journals) and not ways:
        step = LEFT._replace(conflict=destination.obstacle or "it cannot be read, so not merged")
    elif step is None and is_saved_game and comes_with_records and not choices.replace:
        # Two records must merge without a question, and the list of games has room for both.
        step = Step(KEPT_BESIDE, takes=list(rivals.values()))
    for number, copy in _distinct(copies, [*live, *copies]).items():
        if copy.found.file.deleted and not chosen:
            ways += [way for way in destination.ways({number: copy}) if way.step.data]
    return Case(destination, rivals, ways, step)
