"""A box over the game, with some text and a list to choose from by keys, mouse or gamepad."""

from collections.abc import Callable, Sequence

from dosgames.contract.game import Look
from dosgames.ibmpc.events import Click, Key, Wheel
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.question import Chart
from dosgames.ibmpc.video import Frame
from dosgames.launcher.box_layout import Box, Chosen, Item, LaidOutBox, width_in_columns
from dosgames.launcher.pane import Pane

__all__ = ["Chosen", "Closed", "Item", "ask", "columns"]


class Closed(Exception):  # noqa: N818 - It is not an error.
    """F12 has been pressed in a box, which closes all open boxes."""


def columns(pc: PC) -> int:
    """Give how many characters fit into a line of a box on the present screen."""
    return width_in_columns(pc.screen.frame())


def _unchanged(frame: Frame) -> Frame:
    return frame


async def ask(
    pc: PC,
    look: Look,
    title: str,
    text: Sequence[str],
    items: Sequence[Item],
    cursor: int = 0,
    picture: Callable[[Pane], None] | None = None,
    chart: Chart | None = None,
) -> Chosen | None:
    """Show a box until an item is chosen. `picture` draws `chart` into it.

    Give None if it is closed with Esc or a click outside it. Raises Closed for F12.
    """
    box = LaidOutBox(Box(title, text, items, picture, chart), look, pc.screen.frame(), cursor)
    draw = box.draw if pc.draws_dialogs else _unchanged
    with pc.overlaid(draw), pc.asking(box.as_dialog):
        pc.target_at, pc.follows_mouse = box.target_at, box.has_several_pages
        while True:
            event = await pc.input()
            action: Chosen | str | None = None
            if isinstance(event, Click) and pc.draws_dialogs:
                action = box.clicked(event)
            elif isinstance(event, Wheel):
                box.turn_wheel(event.by)
            elif isinstance(event, str):
                action = event
            if action == Key.F12:
                raise Closed
            if action == Key.ESC:
                return None
            if isinstance(action, str):
                action = box.pressed(action)
            if action is not None:
                return action
