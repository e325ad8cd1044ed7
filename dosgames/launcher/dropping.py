"""Imports what is dropped on a game's window or its program, and asks on the screen."""

import time
from collections.abc import Sequence
from pathlib import Path

from dosgames.archives.scan import Problem
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Item, ask
from dosgames.launcher.game import Session
from dosgames.launcher.look import Look
from dosgames.migration import migrate
from dosgames.migration.destination import LEFT
from dosgames.migration.identify import search
from dosgames.migration.kinds import Found
from dosgames.migration.migrate import Case, Choices, Plan
from dosgames.terminal import printable

_PROGRESS_EVERY = 0.25  # seconds
_LONGEST_LOCATION = 30
_MOST_PROBLEMS = 3
_SKIP = Item("Skip this file", "S", hint="It is left as it is.")


def _shortened(location: str) -> str:
    return location if len(location) <= _LONGEST_LOCATION else f"...{location[-_LONGEST_LOCATION:]}"


async def _search(pc: PC, paths: Sequence[Path]) -> list[Found | Problem]:
    async def show(progress: str) -> float:
        pc.notify(notice := f"Looking for files to import... {progress}")
        await pc.pause(0.05)  # so that the window draws it
        pc.notices[:] = (other for other in pc.notices if other != notice)
        return time.monotonic() + _PROGRESS_EVERY

    items, due = [], await show("")
    for count, item in enumerate(search(paths), 1):
        if item is not None:
            items.append(item)
        if time.monotonic() >= due:
            due = await show(f"{count:,} scanned")
    return items


async def _settle(pc: PC, look: Look, plan: Plan, case: Case) -> bool:
    """False if the player gives up."""
    text, items = [f"Your {case.destination.path.name}: {case.situation}."], []
    for number in sorted({number for way in case.ways for number in way.numbers}):
        found = plan.candidates[number]
        place = _shortened(found.file.location) + " (deleted)" * found.file.deleted
        text += ["", f"[{number}]\t{place}", f"\t{found.date}: {found.detail}"]
    for way in case.ways:
        key, label = case.key(way).upper(), case.label(way)
        text += ["", f"If merged, {way.step.conflict}."] if way.step.conflict else []
        hint = "A backup is kept." if case.destination.is_taken else ""
        items.append(Item(label[0].upper() + label[1:], key if len(key) == 1 else "", hint=hint))
    title, cursor = f"Import {case.destination.path.name}", 0 if case.rivals else len(items)
    answer = await ask(pc, look, title, text, [*items, _SKIP], cursor)
    if answer is not None:
        case.step = [*(way.step for way in case.ways), LEFT][answer.number]
    return answer is not None


async def import_dropped(session: Session, paths: Sequence[Path], look: Look) -> bool:
    """True if a file has changed."""
    pc, game = session.pc, session.game
    plan = migrate.plan(await _search(pc, paths), session.store.folder, Choices(), game.command)
    for case in plan.questions:
        if not await _settle(pc, look, plan, case):
            pc.notify("Nothing was imported.")
            return False
    plan.carry_out()
    lines = [
        f"{path.name}: {step.outcome}{f'; {step.conflict}' if step.conflict else ''}."
        for path, step in plan.steps.items()
    ] or [f"Found no file of {game.title} to import."]
    lines += (f"{_shortened(p.location)}: {p.cause}." for p in plan.problems[:_MOST_PROBLEMS])
    if len(plan.problems) > _MOST_PROBLEMS:
        lines.append("More files could not be read. `dossaves identify` lists them all.")
    for line in lines:
        pc.notify(printable(line))
    return any(step.data is not None for step in plan.steps.values())
