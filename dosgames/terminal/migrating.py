"""A migration on the command line, as `dossaves migrate` and a game's `--import` both run it."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from dosgames.migration import migrate
from dosgames.terminal import complain, say
from dosgames.terminal.progress import search_with_progress


def add_conflict_options(parser: "argparse._ActionsContainer") -> None:
    policy = parser.add_mutually_exclusive_group()
    parser.set_defaults(policy="stop")
    for name, meaning in (
        ("merge", "join top tens, and put FORZEE players into unused slots"),
        ("replace", "replace a save that differs, and keep a backup"),
    ):
        policy.add_argument(
            f"--{name}", dest="policy", action="store_const", const=name, help=meaning
        )
    parser.add_argument(
        "--choose",
        type=int,
        action="append",
        default=[],
        metavar="N",
        help="of several candidates for one file, take the one listed as [N]",
    )


def _print_plan(plan: migrate.Plan, dry_run: bool) -> None:
    for number, found in enumerate(plan.candidates, 1):
        say(f"[{number}] {found.file.location}", f"    {found.summary}")
        if found.dos_name is None:
            say("    not copied: none of the three games uses it")
    for step in plan.steps:
        held_back = step.data is not None and (dry_run or plan.stopped)
        say(f"{step.path}: {'would be ' * held_back}{step.outcome}")


def _complaints(plan: migrate.Plan, policy: migrate.Policy) -> Iterator[str]:
    for dos_name, numbers in plan.undecided.items():
        options = " or ".join(f"--choose {number}" for number in numbers)
        yield f"there are {len(numbers)} different candidates for {dos_name}: add {options}"
    for step in plan.conflicts:
        yield f"{step.path}: {step.conflict}"
    if plan.conflicts and policy == "stop":
        yield "--merge joins stats and top tens; --replace replaces a save and keeps a backup"
    if plan.stopped:
        yield "nothing was changed"
    elif not plan.steps:
        yield "found no file to migrate"


def run_migration(
    sources: Sequence[Path],
    folder: Path,
    choices: migrate.Choices,
    game: str | None = None,
    dry_run: bool = False,
) -> tuple[migrate.Plan, bool]:
    """Gives the plan as carried out, and whether all went well."""
    command = game or "dossaves"
    candidates, problems = migrate.sort_out(search_with_progress(sources), game)
    wrong = [n for n in choices.chosen if not 0 < n <= len(candidates)]
    plan = migrate.plan(candidates, folder, choices)
    plan.stopped |= bool(wrong)
    if not dry_run:
        migrate.carry_out(plan)
    _print_plan(plan, dry_run)
    complaints = [
        *(f"{location}: {cause}" for location, cause, _ in problems),
        *(f"--choose {number}: there is no such candidate" for number in wrong),
        *_complaints(plan, choices.policy),
    ]
    for complaint in complaints:
        complain(command, complaint)
    return plan, not complaints
