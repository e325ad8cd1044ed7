"""The top ten as the game uses it."""

from datetime import datetime

from crazy.progress import Progress
from dosgames.contract.given import Files
from dosgames.saves.crazy import FRESH, Erase, Result, spellings
from formats.crazy import TOP_TEN, Entry


def _stamp(now: datetime) -> tuple[str, str]:
    return f"{now:%m-%d}-{now.year:04}", f"{now:%I:%M}{'a' if now.hour < 12 else 'p'}"


def entries(files: Files) -> tuple[Entry, ...]:
    table = files.read(TOP_TEN)
    return table.entries if table else FRESH


def result(files: Files, progress: Progress, now: datetime | None) -> Result:
    """Without a time, the joker has ended the game."""
    name, game = progress.name, progress.game
    if now is None:
        return Result(name, 0, joker_at=game.turned)
    enters = game.score > entries(files)[-1].score
    return Result(name, game.score, *_stamp(now)) if enters else Result(name, game.score)


def place_of(files: Files, new: Result | None) -> int | None:
    """From 0. Another copy of the game may have moved it. Of twins, the newer is the lower."""
    if new is None:
        return None
    table = enumerate(entries(files))
    places = (at for at, e in table if e.score == new.score > 0 and e.name in spellings(new.name))
    return max(places, default=None)


def erase(files: Files, now: datetime) -> None:
    files.change(Erase(entries(files), *_stamp(now)))
