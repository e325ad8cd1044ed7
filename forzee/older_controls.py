"""Older replays were recorded with other keys. This module lists how those differ from today's.

When a key changes its meaning, add a function that undoes the change, and put it first in
`_DIFFERENCES`. The functions for still older versions stay as they are.
"""

from functools import cache

from dosgames.contract.keys import RIGHT_CLICK, Row
from dosgames.ibmpc.events import Key
from forzee.controls import BOX_KEYS, Act, Controls, original_controls, score_panel, todays_controls
from forzee.rules.edition import Edition
from forzee.rules.scoring import Box


def _without_mends_of_version_4(newer: Controls) -> Controls:
    """Undo the two changes of version 4 that apply to the original controls too."""
    return newer._replace(any_click_confirms=True, resuming_sets_player=False)


def _back_to_version_3(newer: Controls, edition: Edition) -> Controls:
    """Undo what version 4 added: the coach, R for a pair, Esc to leave a screen, and guards."""
    box_keys = BOX_KEYS | {Box.ONE_PAIR: "O"}
    return _without_mends_of_version_4(newer)._replace(
        toss=newer.toss.without("?"),
        score=score_panel(edition, box_keys),
        play_again=newer.play_again.without("R"),
        help=newer.help.plus(Row([Key.ESC], Act.CANCEL)),
        players=newer.players.plus(Row([Key.ESC], Act.CANCEL)),
        box_keys=box_keys,
        toss_makes_score_final=True,
        asks_about_new_player=False,
        renames_from_old_name=False,
    )


def _back_to_version_2(newer: Controls, edition: Edition) -> Controls:
    """Undo what version 3 added: box keys, taking a score back, and more ways to use the stats."""
    original = original_controls(edition)
    return newer._replace(
        toss=newer.toss.plus(Row([Key.BACKSPACE, RIGHT_CLICK], Act.CANCEL)),
        score=original.score.plus(Row([Key.ENTER, " "], Act.GUARDED_PRESS)),
        play_again=newer.yes_no,
        players=original.players,
        box_keys={},
        can_take_back=False,
        asks_to_change_player=False,
    )


# The newest comes first. Each applies to the replays of its version and of all earlier ones.
_DIFFERENCES = ((3, _back_to_version_3), (2, _back_to_version_2))


@cache
def controls_of_version(version: int, edition: Edition) -> Controls:
    """Return the controls of a replay version. The present version gets today's, unchanged."""
    controls = todays_controls(edition)
    for last_version, undo in _DIFFERENCES:
        if version <= last_version:
            controls = undo(controls, edition)
    return controls


@cache
def original_controls_of_version(version: int, edition: Edition) -> Controls:
    """Return the original controls as a replay of that version had them."""
    controls = original_controls(edition)
    return _without_mends_of_version_4(controls) if version <= 3 else controls
