"""Decides what a finger on the picture has meant, if anything."""

from itertools import product
from typing import NamedTuple

from dosgames.ibmpc.events import Click
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.question import Question

_STEPS = 8  # The fingertip is searched in so many steps from its middle to its edge.
# These are the points of a disc around the middle, the nearest first.
_OFFSETS = sorted(
    (
        step
        for step in product(range(-_STEPS, _STEPS + 1), repeat=2)
        if step[0] ** 2 + step[1] ** 2 <= _STEPS**2
    ),
    key=lambda step: step[0] ** 2 + step[1] ** 2,
)


class Touch(NamedTuple):
    """A finger has gone down and up. All numbers are pixels of the video mode."""

    down_x: int
    down_y: int
    up_x: int
    up_y: int
    reach_x: int  # How far the fingertip reaches from its middle.
    reach_y: int


def _under_fingertip(pc: PC, x: int, y: int, touch: Touch) -> dict[object, Click]:
    """Give each target that the fingertip covers with a click on it, the nearest first."""
    targets: dict[object, Click] = {}
    for across, down in _OFFSETS:
        click = Click(x + touch.reach_x * across // _STEPS, y + touch.reach_y * down // _STEPS)
        if (target := pc.target_at(click.x, click.y)) is not None:
            targets.setdefault(target, click)
    return targets


def meant_click(pc: PC, question: Question, touch: Touch) -> Click | None:
    """Give the click that a touch stands for, or None if it may have been a slip.

    It must begin and end on the same target. The picture's targets are much smaller than a
    finger, so one that cannot be undone counts only if it is hit, and no other lies under the
    fingertip. The page's own buttons are there for those.
    """
    at_start = _under_fingertip(pc, touch.down_x, touch.down_y, touch)
    at_end = _under_fingertip(pc, touch.up_x, touch.up_y, touch)
    target = next(iter(at_end), None)
    if target is None or target != next(iter(at_start), None):
        return None
    is_plain_hit = len(at_end) == 1 and pc.target_at(touch.up_x, touch.up_y) == target
    return at_end[target] if is_plain_hit or question.is_harmless(target) else None
