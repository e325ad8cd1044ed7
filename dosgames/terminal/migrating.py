"""A migration on the command line, as `dossaves migrate` and a game's `--import` both run it."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from dosgames.migration.cases import Case, Choices
from dosgames.migration.destination import LEFT
from dosgames.migration.migrate import Plan
from dosgames.storage.folder import quoted
from dosgames.storage.record import Record
from dosgames.terminal import complain, say
from dosgames.terminal.advice import advice, way_label
from dosgames.terminal.progress import search_with_progress


class Outcome(NamedTuple):
    is_settled: bool  # Something was found, and no conflict or question is left.
    read_all: bool  # No source was refused. One that is damaged gives what it can.


def _list_candidates(plan: Plan, choices: Choices) -> None:
    """Print each file that was found, with the number by which --choose picks it."""
    for number, found in plan.candidates.items():
        say(f"[{number}] {found.file.location}, {found.date}", f"    {found.summary}")
        if found.dos_name is None:
            say("    not copied: none of the three games uses it")
        elif found.file.deleted and number not in choices.chosen:
            say(f"    deleted, but intact: taken only with --choose {number}")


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
    labels = {key: way_label(case, way) for key, way in ways.items()} | {"s": "skip this file"}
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


def _stops_a_script(plan: Plan, choices: Choices) -> bool:
    """Whether the open questions keep a script from changing anything at all.

    If it has said --merge or --replace, one file that this does not settle is only left out.
    """
    has_policy = choices.merge or choices.replace
    return any(
        case.is_in_doubt or len(case.rivals) > 1 or (case.rivals and not has_policy)
        for case in plan.questions
    )


def _print_outcomes(plan: Plan, is_stopped: bool, dry_run: bool) -> None:
    for path, step in plan.steps:
        is_held_back = step.data is not None and (dry_run or is_stopped)
        say(f"{path}: would be {step.outcome}" if is_held_back else f"{path}: {step.outcome}")
    if not is_stopped:
        for report in plan.reports():
            say(f"Not done, since this is a dry run: {report}" if dry_run else report)
    if not is_stopped and not dry_run:
        for folder in plan.erased_in():
            say(f"`dossaves undo --dir {quoted(folder)}` lists the way back.")


def run_migration(
    sources: Sequence[Path],
    records: Mapping[str, Record],
    choices: Choices,
    command: str,
    dry_run: bool = False,
) -> Outcome:
    """Search the sources, settle the questions, write the files and say what was done.

    On a terminal the questions are asked. Elsewhere the options that answer them are named.
    `command` is the name that starts each complaint.
    """
    choices = choices._replace(merge=choices.merge or bool(choices.counting))
    plan = Plan(search_with_progress(sources), records, choices)
    _list_candidates(plan, choices)
    for problem in plan.problems:
        complain(command, f"{problem.location}: {problem.cause}")

    unknown = [number for number in choices.chosen if number not in plan.candidates]
    complaints = [f"--choose {number}: there is no such candidate" for number in unknown]
    has_terminal = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    if has_terminal and not unknown and not dry_run:
        is_stopped = not (all(map(_ask, plan.questions)) and all(map(_ask_follow_ups, plan.cases)))
    else:
        is_stopped = bool(unknown) or _stops_a_script(plan, choices)
        if any(case.rivals for case in plan.questions) or not plan.steps:
            complaints += advice(plan, choices)
    if dry_run:
        plan.rehearse()
    elif not is_stopped:
        plan.carry_out()

    _print_outcomes(plan, is_stopped, dry_run)
    complaints += (f"{path}: {step.conflict}" for path, step in plan.steps if step.conflict)
    if is_stopped:
        complaints.append("nothing was changed")
    elif plan.is_empty:
        complaints.append(f"found no file to migrate. {plan.effort}")
    for complaint in complaints:
        complain(command, complaint)
    read_all = all(problem.warning for problem in plan.problems)
    return Outcome(is_settled=not complaints, read_all=read_all)
