"""Tells a script's author which options answer the questions that stopped a migration."""

from collections.abc import Iterator
from datetime import datetime

from dosgames.migration.cases import Case, Choices
from dosgames.migration.destination import Way
from dosgames.migration.migrate import Plan


def way_label(case: Case, way: Way) -> str:
    """Say what a way does, with its outcome in numbers and what it would leave out."""
    label = case.label(way)
    if way.counting:
        label += f", which gives {way.gives}"
    if way.step.conflict:
        label += f" ({way.step.conflict})"
    return label


def _as_options(choices: Choices) -> str:
    """Give choices as they are typed on the command line."""
    options = []
    if choices.merge:
        options.append(f"--{choices.counting or 'merge'}")
    if choices.replace:
        options.append("--replace")
    options += (f"--choose {number}" for number in sorted(choices.chosen))
    return " ".join(options)


def _choices_for_everything(plan: Plan, given: Choices) -> Choices:
    """Give choices that answer every question: to merge where possible, or to take the newest."""
    may_merge = given.merge or not given.replace
    replace, chosen = given.replace, plan.candidates.keys() & given.chosen

    def preference(way: Way) -> tuple[bool, datetime]:
        return way.merges, plan.candidates[way.numbers[0]].file.modified or datetime.min

    for case in plan.questions:
        ways = [way for way in case.ways if way.numbers and way.numbers[0] in case.rivals]
        best = max((w for w in ways if may_merge or not w.merges), key=preference, default=None)
        if best is None:
            continue
        replace = replace or best.replaces
        if case.is_choice(best):
            chosen = chosen.difference(case.rivals).union(best.numbers)
    can_merge = any(way.merges for case in plan.cases for way in case.ways)
    return Choices(merge=may_merge and can_merge, replace=replace, chosen=chosen)


def advice(plan: Plan, given: Choices) -> Iterator[str]:
    """Give the lines that name each open question, and the options for each of its answers."""
    for case in plan.questions:
        yield f"{case.destination.path}: {case.situation}"
        if given.counting and case.is_in_doubt:
            yield f"    --{given.counting} does not fit: it has not grown from an earlier file"
        for way in case.ways:
            chosen = way.numbers if case.is_choice(way) else ()
            needed = Choices(way.merges, way.replaces, chosen, way.counting)
            yield f"    to {way_label(case, way)}: {_as_options(needed)}"
    # Where shared games are in doubt, no answer may be suggested.
    is_in_doubt = any(case.is_in_doubt for case in plan.questions)
    if any(case.rivals for case in plan.questions) and not is_in_doubt:
        yield "--merge and --replace apply to every file; with both, what can be merged is merged"
        is_whole = not any(way.step.conflict for case in plan.questions for way in case.ways)
        how_much = "everything" if is_whole else "all that fits"
        yield f"one way to settle {how_much}: {_as_options(_choices_for_everything(plan, given))}"
