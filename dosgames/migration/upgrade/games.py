"""Turns the stored games of releases 1.0 and 1.1 into today's. They stored choices as numbers."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random
from typing import Any

import msgspec
from msgspec import Raw, structs

from dosgames.saves import State, banyon, crazy, forzee
from dosgames.storage.folder import digest
from dosgames.storage.stored_game import StoredGame
from formats import typed_json
from formats.format import FormatError

# The names of Banyon's one game in progress in 1.0, and of its list of saved games in 1.1.
AUTOSAVE, SAVED_GAMES = "banyon-autosave.json", "banyon-saves.json"

_BOX_NAMES = """ACES TWOS THREES FOURS FIVES SIXES SEVENS EIGHTS NINES TENS ONE_PAIR TWO_PAIR
THREE_OF_A_KIND SMALL_STRAIGHT LARGE_STRAIGHT FLUSH FULL_HOUSE FORZEE FORZEE_BONUS CHANCE"""
# Each of these gives today's name for an old number.
_BOX = dict(enumerate(_BOX_NAMES.split(), 1))
_HINT = dict(enumerate(("TOSS", "SCORE", "CONFIRM_BY_MOUSE", "CONFIRM_BY_KEY"), 1))
_OUTCOME = dict(enumerate(("right", "wrong", "equal", "joker"), 1))
_RANK = dict(enumerate("A23456789TJQKA", 1))
_SUIT = dict(enumerate("DHCS")) | dict(zip("♦♥♣♠", "DHCS", strict=True))
_ARMY = dict(enumerate(banyon.ARMIES, 1))


@contextmanager
def errors_mean_damage() -> Iterator[None]:
    """Turn the errors that come from picking apart unchecked JSON into a FormatError."""
    try:
        yield
    except FormatError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise FormatError("it is damaged") from error


def _cards(cards: Any) -> list[str]:
    """Give old pairs of rank and suit as codes such as "TH". Rank 0 was the joker."""
    return [_RANK[rank] + _SUIT[suit] if rank else "joker" for rank, suit in cards]


def _forzee_game(old: Any) -> forzee.Game:
    table = old["table"]
    hand = {
        "scores": {_BOX[int(box)]: points for box, points in table["sheet"][0].items()},
        "deck": _cards(old["deck"]),
        "cards": _cards(table["hand"]),
        "generator": old["generator"]["state"],
        "warned": old["warned"],
    }
    new = {name: old[name] for name in ("edition", "slot", "stage", "cursor", "may_be_double_tap")}
    new |= {name: table[name] for name in ("tourney", "standing", "tossed")}
    new |= {"player": table["name"], "hint": _HINT[table["hint"]], "box": _BOX[old["box"]]}
    return typed_json.convert(new | {"hand": hand}, forzee.Game)


def _crazy_game(old: Any) -> crazy.Game:
    game = old["game"]
    new = game | {
        "name": old["name"],
        "cards": _cards(game["cards"]),
        "outcomes": [_OUTCOME[number] for number in game["outcomes"]],
        "generator": old["generator"],
    }
    return typed_json.convert(new, crazy.Game)


def _deployment(old: Any) -> dict[str, Any]:
    """Give the part of an old war that BANYON.SAV holds, under today's names."""
    return {
        "level": old["level"],
        "centres": old["production_centres"],
        "owners": [_ARMY[code] for code in old["owner_codes"]],
        "armies": old["armies"],
    }


def _banyon_game(old: Any) -> banyon.Game:
    position, marker = old["position"], old.get("marker")
    new = {name: value for name, value in old.items() if name not in ("position", "autosave")}
    new |= {name: position[name] for name in ("map", "reserve", "battle", "turns", "calm")}
    new |= {"turn": _ARMY[position["turn"]], "lots": [_ARMY[n] for n in old.get("lots", ())]}
    new["marker"] = marker and {"city": marker[0], "button": marker[1]}
    fields = ("city", "amount", "before")
    new["placings"] = [dict(zip(fields, p, strict=True)) for p in old.get("placings", ())]
    return typed_json.convert({"deployment": _deployment(position), "campaign": new}, banyon.Game)


_CONVERTERS = {"forzee": _forzee_game, "crazy": _crazy_game, "banyon": _banyon_game}


def stored_game(
    name: str, state: State, time: datetime, progress: object, result: str
) -> StoredGame:
    """Make a stored game whose id comes from its old name, so that it cannot move in twice."""
    return StoredGame(
        id=digest(name.encode())[:8].upper(),
        state=state,
        time=time,
        result=result,
        progress=Raw(msgspec.json.encode(progress)),
    )


def from_game_file(game: str, old: Any, name: str, state: State, time: datetime) -> StoredGame:
    """Convert the JSON of one of 1.1's game files. Raises FormatError.

    The game's result keeps the id that 1.1 would have given it, since the ledger may have it.
    """
    with errors_mean_damage():
        progress = old["progress"]
        if old["version"] != 1 or old["checksum"] != digest(json.dumps(progress).encode()):
            raise FormatError("it is damaged")
        result = name
        if game == "forzee":  # One file served game after game, so their number was in the id.
            result = f"{name}-{progress['games']}"
            if progress["stage"] == "result":
                result += "-next"
        result = progress.get("autosave") or result
        new = stored_game(name, state, time, _CONVERTERS[game](progress), result)
        return structs.replace(new, mouse_in_use=bool(old.get("mouse_in_use", True)))


def from_autosave(data: bytes, time: datetime, seed: int | None = None) -> StoredGame:
    """Convert 1.0's autosave, which had neither dice nor a history. Raises FormatError."""
    with errors_mean_damage():
        position = typed_json.parse(data, dict, 1)
        history = [[position["owner_codes"].count(code) for code in _ARMY]]
        old = {"position": position, "dice": Random(seed).getstate()[1], "history": history}
        return stored_game(digest(data), "unfinished", time, _banyon_game(old), digest(data))


def from_saved_games(data: bytes, time: datetime) -> list[StoredGame]:
    """Convert 1.1's list of Banyon's saved games. Raises FormatError.

    It has the latest first. Each gets an earlier time than the one before it, to keep that order.
    """
    games = []
    with errors_mean_damage():
        for old in typed_json.parse(data, dict, 1)["games"]:
            saved_at = datetime.fromisoformat(old["when"]).astimezone() if old["when"] else time
            time = min(saved_at, time - timedelta(microseconds=1))
            if old.get("progress"):
                progress = _banyon_game(old["progress"])
            else:
                bare = {"deployment": _deployment(old["deployment"]), "campaign": None}
                progress = typed_json.convert(bare, banyon.Game)
            state: State = typed_json.convert(old["reason"], State)  # type: ignore[arg-type]
            name = digest(ascii(old).encode())
            games.append(stored_game(name, state, time, progress, result=name))
    return games
