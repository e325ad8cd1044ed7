"""How the launcher differed when older replays were recorded. Each game has its own such list.

A replay holds keys, so it reaches the same lines of the menu only if the menu is as it was.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dosgames.launcher.menu_entries import MAIN_ENTRIES, Entry


class Differences(NamedTuple):
    """The defaults describe today's launcher."""

    default_settings: Mapping[str, str] = {}  # These take the place of today's defaults.
    # The lines that follow the settings, on the menu's first page and on the one for the screen.
    main_entries: Sequence[Entry] = MAIN_ENTRIES
    screen_entries: Sequence[Entry] = (Entry.SCREENSHOT, Entry.BACK)
    f12_closes_one_page: bool = False  # Today it closes the whole menu.
    lacks_coach: bool = False  # The settings of the coach's page were then on the first one.
    erases_unasked: bool = False  # At the offer to resume.
    has_old_games_page: bool = False  # It had one row for each game, which matters to a click.


_VERSION_3 = Differences(
    main_entries=(
        Entry.GAMES,
        Entry.HISTORY,
        Entry.BRING_IN,
        Entry.KEYS,
        Entry.SCREENSHOT,
        Entry.WHERE,
        Entry.QUIT,
        Entry.CLOSE,
    ),
    screen_entries=(Entry.BACK,),
    lacks_coach=True,
    erases_unasked=True,
    has_old_games_page=True,
)
_VERSION_2 = _VERSION_3._replace(
    main_entries=(Entry.KEYS, Entry.SCREENSHOT, Entry.WHERE, Entry.CLOSE),
    f12_closes_one_page=True,
)
_VERSION_1 = _VERSION_2._replace(default_settings={"original-controls": "on", "joker": "shuffled"})


def differences(version: int) -> Differences:
    return {1: _VERSION_1, 2: _VERSION_2, 3: _VERSION_3}.get(version, Differences())
