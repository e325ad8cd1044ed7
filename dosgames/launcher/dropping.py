"""Imports what is dropped on a game's window or its program, and asks on the screen.

It needs the archive readers, so the launcher imports it only when a file comes.
"""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from dosgames.archives.scan import Problem
from dosgames.contract.game import Look
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Closed, Item, ask
from dosgames.migration.destination import LEFT
from dosgames.migration.identify import search
from dosgames.migration.kinds import Found
from dosgames.migration.migrate import Case, Choices, Plan
from dosgames.migration.records import Part
from dosgames.storage.record import Record
from dosgames.terminal import printable

_PROGRESS_EVERY = 0.25  # seconds
_LONGEST_LOCATION = 30
_MOST_PROBLEMS = 3
_SKIP = Item("Skip this file", "S", hint="It is left as it is.")
_COUNTINGS = {"higher": "Shared: take the higher counts", "add": "Not shared: add them up"}
_DOUBT = "Do the files share their early games? Nothing shows it. You would get:"


def _shortened(location: str) -> str:
    return location if len(location) <= _LONGEST_LOCATION else f"...{location[-_LONGEST_LOCATION:]}"


async def _search(pc: PC, paths: Sequence[Path]) -> list[Found | Part | Problem | None]:
    async def show(progress: str) -> float:
        pc.notify(notice := f"Looking for files to import... {progress}")
        await pc.pause(0.05)  # so that the window draws it
        pc.notices[:] = (other for other in pc.notices if other != notice)
        return time.monotonic() + _PROGRESS_EVERY

    items, due = [], await show("")
    for item in search(paths):
        items.append(item)
        if time.monotonic() >= due:
            due = await show(f"{len(items):,} scanned")
    return items


async def _settle(pc: PC, look: Look, plan: Plan, case: Case) -> bool:
    """False if the player gives up. Each question numbers its own candidates, from 1."""
    text, items, outcomes = [f"Your {case.destination.path.name}: {case.situation}."], [], []
    numbers = sorted({number for way in case.ways for number in way.numbers})
    shown = {number: place for place, number in enumerate(numbers, 1)}
    if case.is_in_doubt:
        text = [f"Your {case.destination.path.name}: {case.destination.holds}."]
    for number in numbers:
        found = plan.candidates[number]
        place = _shortened(found.file.location) + " (deleted)" * found.file.deleted
        text += ["", f"[{shown[number]}]\t{place}", f"\t{found.date}: {found.detail}"]
    for way in case.ways:
        key, label = case.key(way, shown).upper(), case.label(way, shown)
        hint = "A backup is kept." if case.destination.is_taken else ""
        if way.counting:
            label = _COUNTINGS[way.counting] + f" [{shown[way.numbers[0]]}]" * case.is_choice(way)
            outcomes.append(f"{label.partition(':')[0]}:\t{way.gives}")
        text += ["", f"If merged, {way.step.conflict}."] if way.step.conflict else []
        items.append(Item(label[0].upper() + label[1:], key if len(key) == 1 else "", hint=hint))
    if outcomes:
        text = [_DOUBT, "", *outcomes, "", *text]
    is_plain = case.rivals and not case.is_in_doubt  # else a hasty Enter must change nothing
    title, cursor = f"Import {case.destination.path.name}", 0 if is_plain else len(items)
    with suppress(Closed):
        if answer := await ask(pc, look, title, text, [*items, _SKIP], cursor):
            case.step = [*(way.step for way in case.ways), LEFT][answer.number]
    return case.step is not None


async def import_dropped(
    pc: PC, look: Look, paths: Sequence[Path], records: Mapping[str, Record]
) -> bool:
    """Into the records of these games. True if anything has changed."""
    plan = Plan(await _search(pc, paths), records, Choices())
    for case in plan.questions:
        if not await _settle(pc, look, plan, case):
            pc.notify("Nothing was imported.")
            return False
    plan.carry_out()
    lines = [
        f"{path.name}: {step.outcome}{f'; {step.conflict}' if step.conflict else ''}."
        for path, step in plan.steps
    ] or [f"Found no file {'of this game ' * (len(records) == 1)}to import. {plan.effort}."]
    lines += (f"{_shortened(p.location)}: {p.cause}." for p in plan.problems[:_MOST_PROBLEMS])
    if len(plan.problems) > _MOST_PROBLEMS:
        lines.append("More could not be read. On a desktop, `dossaves identify` lists them.")
    for line in lines:
        pc.notify(printable(line))
    return any(step.data is not None for _, step in plan.steps)
