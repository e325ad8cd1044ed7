"""Older replays were recorded with other keys. This module lists how those differ from today's.

When a key changes its meaning, add a function that undoes the change, and put it first in
`_DIFFERENCES`. The functions for still older versions stay as they are.
"""

from functools import cache

from dosgames.contract.keys import RIGHT_CLICK, Row
from dosgames.ibmpc.events import Key
from forzee.controls import Act, Controls, original_controls, todays_controls
from forzee.rules.edition import Edition


def _back_to_version_2(newer: Controls, original: Controls) -> Controls:
    """Undo what version 3 added: box keys, taking a score back, and more ways to use the stats."""
    return newer._replace(
        toss=newer.toss.plus(Row([Key.BACKSPACE, RIGHT_CLICK], Act.CANCEL)),
        score=original.score.plus(Row([Key.ENTER, " "], Act.GUARDED_PRESS)),
        play_again=newer.yes_no,
        players=original.players,
        has_box_keys=False,
        can_take_back=False,
        asks_to_change_player=False,
    )


# The newest comes first. Each applies to the replays of its version and of all earlier ones.
_DIFFERENCES = ((2, _back_to_version_2),)


@cache
def controls_of_version(version: int, edition: Edition) -> Controls:
    """Return the controls of a replay version. The present version gets today's, unchanged."""
    controls = todays_controls(edition)
    for last_version, undo in _DIFFERENCES:
        if version <= last_version:
            controls = undo(controls, original_controls(edition))
    return controls
