"""This module reads and changes the top ten for the game."""

from datetime import datetime

from crazy.progress import Progress
from dosgames.contract.given import Files
from dosgames.saves.crazy import FRESH, Erase, Result, spellings
from formats.crazy import TOP_TEN, Entry


def _stamp(now: datetime) -> tuple[str, str]:
    """Return the date and the time as the top ten shows them."""
    return f"{now:%m-%d}-{now.year:04}", f"{now:%I:%M}{'a' if now.hour < 12 else 'p'}"


def entries(files: Files) -> tuple[Entry, ...]:
    table = files.read(TOP_TEN)
    return table.entries if table else FRESH


def result(files: Files, progress: Progress, now: datetime | None) -> Result:
    """Return the game's result, dated if it enters the top ten. `now` is None after the joker."""
    name, game = progress.name, progress.game
    if now is None:
        return Result(name, 0, joker_at=game.turned)
    enters = game.score > entries(files)[-1].score
    return Result(name, game.score, *_stamp(now)) if enters else Result(name, game.score)


def place_of(files: Files, new: Result | None) -> int | None:
    """Return where a result stands in the top ten now, from 0, or None if it is not there.

    Another copy of the game may have moved it. Of two equal entries, the newer is the lower.
    """
    if new is None:
        return None
    table = enumerate(entries(files))
    places = (at for at, e in table if e.score == new.score > 0 and e.name in spellings(new.name))
    return max(places, default=None)


def erase(files: Files, now: datetime) -> None:
    files.change(Erase(entries(files), *_stamp(now)))
