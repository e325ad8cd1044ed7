"""How the launcher differed when older replays were recorded. Each game has its own such list.

A replay holds keys, so it reaches the same lines of the menu only if the menu is as it was.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from dosgames.launcher.menu_entries import Entry


class Differences(NamedTuple):
    """The defaults describe today's launcher."""

    default_settings: Mapping[str, str] = {}  # These take the place of today's defaults.
    missing_entries: Collection[Entry] = ()
    f12_closes_one_page: bool = False  # Today it closes the whole menu.


_VERSION_2 = Differences(
    missing_entries=(Entry.GAMES, Entry.HISTORY, Entry.BRING_IN, Entry.QUIT),
    f12_closes_one_page=True,
)
_VERSION_1 = _VERSION_2._replace(default_settings={"original-controls": "on", "joker": "shuffled"})


def differences(version: int) -> Differences:
    return {1: _VERSION_1, 2: _VERSION_2}.get(version, Differences())
