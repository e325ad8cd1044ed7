"""Imports what is dropped on a game's window, asking on the screen where there is a choice."""

from collections.abc import Sequence
from pathlib import Path

from dosgames.ibmpc.pc import PC
from dosgames.launcher.game import Session
from dosgames.migration import migrate
from dosgames.migration.identify import search
from dosgames.terminal import printable

_POLICIES: dict[str, migrate.Policy] = {"M": "merge", "R": "replace"}
_MOST_CHOICES = 9
_LONGEST_LINE = 110


def _show(pc: PC, *lines: str) -> None:
    pc.notices[:] = map(printable, lines)


async def _ask(pc: PC, *lines: str) -> str:
    while True:
        _show(pc, *lines)
        if isinstance(key := await pc.input(), str):
            return key.upper()


async def _choices(pc: PC, plan: migrate.Plan) -> list[int] | None:
    chosen = []
    for dos_name, numbers in plan.undecided.items():
        offered = {str(key): number for key, number in enumerate(numbers[:_MOST_CHOICES], 1)}
        lines = []
        for key, number in offered.items():
            found = plan.candidates[number - 1]
            lines.append(f"{key}. {found.file.location[-30:]}: {found.detail}"[:_LONGEST_LINE])
        key = await _ask(pc, f"Which {dos_name}?", *lines, "Press its number, or Esc to cancel.")
        if key not in offered:
            return None
        chosen.append(offered[key])
    return chosen


def _conflicts(plan: migrate.Plan) -> list[str]:
    return [f"{step.path.name}: {step.conflict}." for step in plan.conflicts]


async def import_dropped(session: Session, paths: Sequence[Path]) -> bool:
    """True if a file has changed."""
    game, pc, folder = session.game, session.pc, session.store.folder
    _show(pc, "Looking for files to import...")
    await pc.pause(0.05)  # so that it is shown before a long scan
    candidates, problems = migrate.sort_out(search(paths), game.command)
    chosen = await _choices(pc, migrate.plan(candidates, folder, migrate.Choices()))
    plan = migrate.plan(candidates, folder, migrate.Choices("stop", chosen or ()))
    if chosen is not None and plan.stopped:
        question = "M merges, R replaces (a backup is kept), Esc cancels."
        if policy := _POLICIES.get(await _ask(pc, *_conflicts(plan), question)):
            plan = migrate.plan(candidates, folder, migrate.Choices(policy, chosen))
    if plan.stopped:
        _show(pc, "Nothing was imported.")
        return False
    migrate.carry_out(plan)
    done = [f"{step.path.name}: {step.outcome}." for step in plan.steps]
    _show(
        pc,
        *(done or [f"Found no file of {game.title} to import."]),
        *_conflicts(plan),
        *(f"{location[-40:]}: {cause}." for location, cause, _ in problems),
    )
    return any(step.data is not None for step in plan.steps)
