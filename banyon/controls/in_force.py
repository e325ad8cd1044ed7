"""This module picks the controls that apply to a run."""

from functools import cache

from banyon.controls import older_replays, original, standard
from banyon.controls.model import Controls
from dosgames.contract.keys import Scheme


@cache
def controls(scheme: Scheme) -> Controls:
    """Give today's controls, taken back version by version if an older replay is playing."""
    if scheme.is_original:
        chosen, differences = original.CONTROLS, older_replays.ORIGINAL
    else:
        chosen, differences = standard.CONTROLS, older_replays.STANDARD
    for version in sorted(differences, reverse=True):
        if scheme.version <= version:
            chosen = differences[version](chosen)
    return chosen
