"""Older replays were recorded with other keys. This module lists how those differ from today's.

When a key changes its meaning, add a function that undoes the change, and put it first in
`_DIFFERENCES`. The functions for still older versions stay as they are.
"""

from functools import cache

from crazy.controls import ORIGINAL, TODAY, Command, Controls
from dosgames.contract.keys import CLICK, Row
from dosgames.ibmpc.events import Key


def _back_to_version_2(newer: Controls) -> Controls:
    """Undo what version 3 added: C in the menu, and the keys of a guess for the next hand."""
    return newer._replace(
        menu=ORIGINAL.menu.plus(
            Row([Key.UP], Command.UP, "Move the bar"),
            Row([Key.DOWN], Command.DOWN, "Move the bar"),
            Row([Key.ENTER], Command.TAKE_LINE, "Choose the line with the bar"),
        ),
        next_hand=ORIGINAL.next_hand.plus(Row([CLICK], Command.NEXT)),
        can_go_on=False,
    )


# The newest comes first. Each applies to the replays of its version and of all earlier ones.
_DIFFERENCES = ((2, _back_to_version_2),)


@cache
def controls_of_version(version: int) -> Controls:
    """Return the controls of a replay version. The present version gets today's, unchanged."""
    controls = TODAY
    for last_version, undo in _DIFFERENCES:
        if version <= last_version:
            controls = undo(controls)
    return controls
