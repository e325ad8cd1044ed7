"""Turns the stored games inside a replay of version 1 or 2 into today's."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from dosgames.migration.upgrade import games, spares
from dosgames.storage.journal_1 import upgraded
from dosgames.storage.transfer import Transfer
from formats.crazy import TOP_TEN
from formats.format import FormatError


def from_replay(
    game: str,
    unfinished: Sequence[Any],
    files: Mapping[str, bytes],
    seed: int | None,
    now: datetime,
) -> Transfer:
    """Give what such a replay brings beside its saves. Raises FormatError.

    Its games came latest first, so each gets a time one second before the last. A damaged file
    is passed over, as it was when the replay was recorded.
    """
    stored, time = [], now
    for number, old in enumerate(unfinished):
        time -= timedelta(seconds=1)
        stored.append(games.from_game_file(game, old, str(number), "unfinished", time))
    if games.AUTOSAVE in files:
        with suppress(FormatError):
            time -= timedelta(seconds=1)
            stored.append(games.from_autosave(files[games.AUTOSAVE], time, seed))
    if games.SAVED_GAMES in files:
        with suppress(FormatError):
            stored += games.from_saved_games(files[games.SAVED_GAMES], now)
    scores = []
    with suppress(FormatError):
        scores = spares.waiting_in(
            "", None, TOP_TEN.parse(files.get(spares.EXTRA_SCORES, b"")), now
        )
    return Transfer(facts=upgraded(scores), games=tuple(stored))
