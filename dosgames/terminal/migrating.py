"""A migration on the command line, as `dossaves migrate` and a game's `--import` both run it."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from dosgames.migration.cases import Case, Choices
from dosgames.migration.destination import LEFT, Way
from dosgames.migration.migrate import Plan
from dosgames.storage.record import Record
from dosgames.terminal import complain, say
from dosgames.terminal.progress import search_with_progress


class Outcome(NamedTuple):
    is_settled: bool  # something was found, and no conflict or question is left
    read_all: bool  # no source was refused; one that is damaged gives what it can


def _list_candidates(plan: Plan, choices: Choices) -> None:
    for number, found in plan.candidates.items():
        say(f"[{number}] {found.file.location}, {found.date}", f"    {found.summary}")
        if found.dos_name is None:
            say("    not copied: none of the three games uses it")
        elif found.file.deleted and number not in choices.chosen:
            say(f"    deleted, but intact: taken only with --choose {number}")


def _label(case: Case, way: Way) -> str:
    label = f"{case.label(way)}, which gives {way.gives}" if way.counting else case.label(way)
    return label + (f" ({way.step.conflict})" if way.step.conflict else "")


def _read_key(heading: str, labels: Mapping[str, str]) -> str:
    """List the answers by their keys, and read until one is typed. "q" is always among them."""
    labels = {**labels, "q": "quit, and change nothing"}
    say("", heading, *(f"  {key:>3}  {label}" for key, label in labels.items()))
    while True:
        say(f"Type one of {', '.join(labels)}, and press Enter:")
        key = (sys.stdin.readline() or "q").strip().lower()
        if key in labels:
            return key


def _ask(case: Case) -> bool:
    """Ask what becomes of a file. False if the player quits."""
    ways = {case.key(way): way for way in case.ways}
    labels = {key: _label(case, way) for key, way in ways.items()} | {"s": "skip this file"}
    key = _read_key(f"{case.destination.path}: {case.situation}", labels)
    case.step = ways[key].step if key in ways else LEFT
    return key != "q"


def _ask_follow_ups(case: Case) -> bool:
    """Ask what the chosen step leaves open. False if the player quits."""
    while question := case.follow_up():
        answers = {str(number): answer for number, answer in enumerate(question.offered, 1)}
        labels = {key: f"{answer.label}: {answer.outcome}" for key, answer in answers.items()}
        key = _read_key(f"{case.destination.path}: {question.text}", labels)
        if key == "q":
            return False
        case.answer(answers[key])
    return True


def _flags(choices: Choices) -> str:
    flags = [f"--{choices.counting or 'merge'}"] * choices.merge + ["--replace"] * choices.replace
    return " ".join([*flags, *(f"--choose {number}" for number in sorted(choices.chosen))])


def _suggestion(plan: Plan, given: Choices) -> Choices:
    """Choices that answer every question: to merge where possible, or else to take the newest."""

    def preference(way: Way) -> tuple[bool, datetime]:
        return way.merges and merge, plan.candidates[way.numbers[0]].file.modified or datetime.min

    merge, replace, chosen = (
        given.merge or not given.replace,
        given.replace,
        plan.candidates.keys() & given.chosen,
    )
    for case in filter(lambda case: case.rivals, plan.questions):
        live = (w for w in case.ways if w.numbers[0] in case.rivals and (merge or not w.merges))
        way = max(live, key=preference)
        replace |= way.replaces
        if case.is_choice(way):
            chosen = chosen.difference(case.rivals).union(way.numbers)
    return Choices(merge and any(w.merges for c in plan.cases for w in c.ways), replace, chosen)


def _advice(plan: Plan, choices: Choices) -> Iterator[str]:
    for case in plan.questions:
        yield f"{case.destination.path}: {case.situation}"
        if choices.counting and case.is_in_doubt:
            yield f"    --{choices.counting} does not fit: it has not grown from an earlier file"
        for way in case.ways:
            needed = Choices(
                way.merges, way.replaces, way.numbers * case.is_choice(way), way.counting
            )
            yield f"    to {_label(case, way)}: {_flags(needed)}"
    if any(case.rivals for case in plan.questions) and not any(
        c.is_in_doubt for c in plan.questions
    ):
        yield "--merge and --replace apply to every file; with both, what can be merged is merged"
        is_whole = not any(way.step.conflict for case in plan.questions for way in case.ways)
        how_much = "everything" if is_whole else "all that fits"
        yield f"one way to settle {how_much}: {_flags(_suggestion(plan, choices))}"


def run_migration(
    sources: Sequence[Path],
    records: Mapping[str, Record],
    choices: Choices,
    command: str,
    dry_run: bool = False,
) -> Outcome:
    """Questions are asked on a terminal. Elsewhere the flags that answer them are named."""
    choices = choices._replace(merge=choices.merge or bool(choices.counting))
    plan = Plan(search_with_progress(sources), records, choices)
    _list_candidates(plan, choices)
    for problem in plan.problems:
        complain(command, f"{problem.location}: {problem.cause}")
    wrong = [number for number in choices.chosen if number not in plan.candidates]
    complaints = [f"--choose {number}: there is no such candidate" for number in wrong]
    if not wrong and not dry_run and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        stopped = not (all(map(_ask, plan.questions)) and all(map(_ask_follow_ups, plan.cases)))
    else:
        unanswered = [len(case.rivals) for case in plan.questions if case.rivals]
        has_policy = choices.merge or choices.replace  # then a save that it leaves stops nothing
        stopped = bool(wrong) or any(count > 1 or not has_policy for count in unanswered)
        stopped |= any(case.is_in_doubt for case in plan.questions)
        complaints += _advice(plan, choices) if unanswered or not plan.steps else ()
    if dry_run:
        plan.rehearse()
    elif not stopped:
        plan.carry_out()
    for path, step in plan.steps:
        held_back = step.data is not None and (dry_run or stopped)
        say(f"{path}: {'would be ' * held_back}{step.outcome}")
        complaints += [f"{path}: {step.conflict}"] if step.conflict else []
    if not stopped:
        for report in plan.reports():
            say(f"Not done, since this is a dry run: {report}" if dry_run else report)
    if stopped or plan.is_empty:
        nothing = f"found no file to migrate. {plan.effort}"
        complaints.append("nothing was changed" if stopped else nothing)
    for complaint in complaints:
        complain(command, complaint)
    return Outcome(not complaints, all(problem.warning for problem in plan.problems))
