"""What the menu does for a game with a coach: a hint, and the box with the review."""

from collections.abc import Sequence

from dosgames.contract.game import Coach, Look
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Closed, Item, ask

_BACK = Item("Back")


async def _worked_out(pc: PC, coach: Coach) -> Sequence[str] | None:
    """Work out the review, and look for a key between the steps. Give None if Esc ends that."""
    text: Sequence[str] = ()
    for text_so_far in coach.review():
        text, event = text_so_far, await pc.poll(0)
        if event == Key.F12:
            raise Closed
        if event == Key.ESC:
            return None
    return text


async def show_review(pc: PC, look: Look, coach: Coach) -> None:
    """Show the review of the last game until the player goes back. Raises Closed for F12."""
    text: Sequence[str] | None = ["Play a game first. Then your costliest choices are shown here."]
    if coach.can_review:
        text = await _worked_out(pc, coach)
    if text is not None:
        await ask(pc, look, "The choices that cost most", text, [_BACK])


async def give_hint(pc: PC, look: Look, coach: Coach) -> None:
    """Have the coach mark a move. Raises Closed then, so that the player can see it."""
    if coach.can_hint:
        coach.hint()
        raise Closed
    await ask(pc, look, "Hint", ["Ask again when you have a hand to play."], [_BACK])
