"""Imports what is dropped on a game's window or its program, and asks on the screen."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from dosgames.archives.scan import Problem
from dosgames.contract.game import Look
from dosgames.contract.given import WAY_BACK
from dosgames.ibmpc.pc import PC
from dosgames.launcher.asking import ask_question
from dosgames.launcher.box import Closed, Item, ask
from dosgames.merging.shared_games import LABELS
from dosgames.migration.cases import Case, Choices
from dosgames.migration.destination import LEFT, REPLACED, Way
from dosgames.migration.identify import search
from dosgames.migration.kinds import Found
from dosgames.migration.migrate import Plan
from dosgames.migration.sources import RecordFile
from dosgames.storage.record import Record
from dosgames.terminal import printable

_PROGRESS_EVERY = 0.25  # seconds
_LONGEST_LOCATION = 30
_MOST_PROBLEMS = 3
_SKIP = Item("Skip this file", "S", hint="It is left as it is.")
_CANCEL = Item("Cancel the import", detail="Nothing is changed.")


def _shortened(location: str) -> str:
    """Give the end of a long location, which is the part that names the file."""
    return location if len(location) <= _LONGEST_LOCATION else f"...{location[-_LONGEST_LOCATION:]}"


async def _search(pc: PC, paths: Sequence[Path]) -> list[Found | RecordFile | Problem | None]:
    """Search the sources, with a notice that shows that it is still going."""

    async def show(progress: str) -> float:
        """Show the notice for one frame, and give the time at which it is next due."""
        notice = f"Looking for files to import... {progress}"
        pc.notify(notice)
        await pc.pause(0.05)  # The window draws the notice during the pause.
        pc.notices[:] = (other for other in pc.notices if other != notice)
        return time.monotonic() + _PROGRESS_EVERY

    items, due = [], await show("")
    for item in search(paths):
        items.append(item)
        if time.monotonic() >= due:
            due = await show(f"{len(items):,} scanned")
    return items


def _question_text(plan: Plan, case: Case, shown: Mapping[int, int]) -> list[str]:
    """Describe the files. A question about shared games stays short, to fit on one page."""
    if case.is_in_doubt and len(shown) == 1:
        (found,) = (plan.candidates[number] for number in shown)
        return [f"The file that you bring, [1], has {found.detail}. Which games are those?"]
    text = [f"Your {case.destination.path.name}: {case.situation}."]
    for number, place in shown.items():
        found = plan.candidates[number]
        location = _shortened(found.file.location)
        if found.file.deleted:
            location += " (deleted)"
        text += ["", f"[{place}]\t{location}", f"\t{found.date}: {found.detail}"]
    return text


def _item(case: Case, way: Way, shown: Mapping[int, int]) -> Item:
    """Give the line of the question's list that stands for a way."""
    key = case.key(way, shown).upper()
    key = key if len(key) == 1 else ""
    label = case.label(way, shown)
    if way.counting:
        label = LABELS[way.counting]
        if case.is_choice(way):
            label += f" [{shown[way.numbers[0]]}]"
        return Item(label, key, detail=way.gives)
    label = label[0].upper() + label[1:]
    backup = "A backup is kept." if case.destination.is_taken else ""
    item = Item(label, key, erases=way.replaces)
    return item._replace(detail=backup) if case.is_in_doubt else item._replace(hint=backup)


async def _settle(pc: PC, look: Look, plan: Plan, case: Case) -> bool:
    """Ask what becomes of a file. False if the player gives up."""
    # Each question numbers its own candidates, from 1.
    numbers = sorted({number for way in case.ways for number in way.numbers})
    shown = {number: place for place, number in enumerate(numbers, 1)}
    items = [_item(case, way, shown) for way in case.ways]
    items.append(_SKIP._replace(hint="") if case.is_in_doubt else _SKIP)
    # Unless the first answer is the obvious one, a hasty Enter must change nothing.
    cursor = 0 if case.rivals and not case.is_in_doubt else len(items) - 1
    title, text = f"Import {case.destination.path.name}", _question_text(plan, case, shown)
    with suppress(Closed):
        if answer := await ask(pc, look, title, text, items, cursor):
            case.step = [*(way.step for way in case.ways), LEFT][answer.number]
    return case.step is not None


async def _settle_all(pc: PC, look: Look, plan: Plan) -> bool:
    """Ask every question of a plan. False if the player gives up."""
    for case in plan.cases:
        if case.step is None and not await _settle(pc, look, plan, case):
            return False
        while question := case.follow_up():
            answer = await ask_question(pc, look, question, _CANCEL)
            if answer is None:
                return False
            case.answer(answer)
    return True


def _outcomes(plan: Plan, is_one_game: bool) -> list[str]:
    """Say what an import has done. For a merge, the report of its game says it all."""
    lines = plan.reports()
    for path, step in plan.steps:
        is_reported = step.is_merged or any(candidate.record for candidate in step.takes)
        if step.conflict:
            lines.append(f"{path.name}: {step.outcome}; {step.conflict}.")
        elif not is_reported or step.outcome == REPLACED:
            lines.append(f"{path.name}: {step.outcome}.")
    if plan.erased_in():
        lines.append(WAY_BACK)
    what = "no file of this game" if is_one_game else "no file"
    return lines or [f"Found {what} to import. {plan.effort}."]


async def import_dropped(
    pc: PC, look: Look, paths: Sequence[Path], records: Mapping[str, Record]
) -> bool:
    """Import into the records of these games. True if anything may have changed."""
    plan = Plan(await _search(pc, paths), records, Choices())
    if not await _settle_all(pc, look, plan):
        pc.notify("Nothing was imported.")
        return False
    plan.carry_out()
    lines = _outcomes(plan, is_one_game=len(records) == 1)
    lines += (f"{_shortened(p.location)}: {p.cause}." for p in plan.problems[:_MOST_PROBLEMS])
    if len(plan.problems) > _MOST_PROBLEMS:
        lines.append("More could not be read. On a desktop, `dossaves identify` lists them.")
    for line in lines:
        pc.notify(printable(line))
    return bool(plan.reports()) or any(step.data is not None for _, step in plan.steps)
