"""Asks the record's questions on the screen."""

from contextlib import suppress

from dosgames.contract.game import Look
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Closed, Item, ask
from dosgames.merging.merger import Answer, Question
from dosgames.storage.record import Record

_LATER = Item("Decide later", detail="You are asked again at the next start.")


async def ask_question(pc: PC, look: Look, question: Question, way_out: Item) -> Answer | None:
    """Give the player's answer, or None. The cursor starts on the way out, for a hasty Enter."""
    answers = question.offered
    items = [
        Item(answer.label, detail=answer.outcome, erases=answer.name == "leave out")
        for answer in answers
    ]
    with suppress(Closed):
        chosen = await ask(pc, look, question.title, [question.text], [way_out, *items])
        if chosen and chosen.number > 0:
            return answers[chosen.number - 1]
    return None


async def settle_record(pc: PC, look: Look, record: Record) -> None:
    """Ask what the files leave open, until nothing is left or the player puts it off."""
    while question := record.question():
        answer = await ask_question(pc, look, question, _LATER)
        if answer is None or not record.answer(answer):
            return
