"""Turns what releases 1.0 and 1.1 stored into today's record. Nothing else knows their files.

They filed everything in the per-user folder, under a key made from the data folder's path.
"""

import json
import os
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from glob import escape
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import Raw, structs

from dosgames.merging.counted import CountedMerger
from dosgames.merging.counts import grew
from dosgames.merging.merger import AnyMerger
from dosgames.saves import AnyChange, State, banyon, crazy, forzee
from dosgames.storage import safe_write
from dosgames.storage.folder import content, digest, quoted, read_file
from dosgames.storage.journal_1 import Entry, upgraded
from dosgames.storage.record import Record
from dosgames.storage.stored_game import StoredGame
from dosgames.storage.transfer import Transfer
from formats import typed_json
from formats.banyon import SavedGame, Scoreboard
from formats.crazy import TOP_TEN, TopTen
from formats.format import FormatError, describe
from formats.forzee.stats import COUNTERS, SLOTS, Player, Stats

_AUTOSAVE, _SHELF, _EXTRA = "banyon-autosave.json", "banyon-saves.json", "crazy-extra.sco"
_BOXES = """ACES TWOS THREES FOURS FIVES SIXES SEVENS EIGHTS NINES TENS ONE_PAIR TWO_PAIR
THREE_OF_A_KIND SMALL_STRAIGHT LARGE_STRAIGHT FLUSH FULL_HOUSE FORZEE FORZEE_BONUS CHANCE"""
_BOX = dict(enumerate(_BOXES.split(), 1))
_HINT = dict(enumerate(("TOSS", "SCORE", "CONFIRM_BY_MOUSE", "CONFIRM_BY_KEY"), 1))
_OUTCOME = dict(enumerate(("right", "wrong", "equal", "joker"), 1))
_RANK = dict(enumerate("A23456789TJQKA", 1))
_SUIT = dict(enumerate("DHCS")) | dict(zip("♦♥♣♠", "DHCS", strict=True))
_ARMY = dict(enumerate(banyon.ARMIES, 1))


@contextmanager
def _doubting() -> Iterator[None]:
    try:
        yield
    except FormatError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise FormatError("it is damaged") from error


def _cards(cards: Any) -> list[str]:
    return [_RANK[rank] + _SUIT[suit] if rank else "joker" for rank, suit in cards]


def _forzee(old: Any) -> forzee.Game:
    table, scores = old["table"], old["table"]["sheet"][0].items()
    hand = {
        "scores": {_BOX[int(box)]: points for box, points in scores},
        "deck": _cards(old["deck"]),
        "cards": _cards(table["hand"]),
        "generator": old["generator"]["state"],
        "warned": old["warned"],
    }
    new = {name: old[name] for name in ("edition", "slot", "stage", "cursor", "may_be_double_tap")}
    new |= {name: table[name] for name in ("tourney", "standing", "tossed")}
    new |= {"player": table["name"], "hint": _HINT[table["hint"]], "box": _BOX[old["box"]]}
    return typed_json.convert(new | {"hand": hand}, forzee.Game)


def _crazy(old: Any) -> crazy.Game:
    game = old["game"]
    new = game | {
        "cards": _cards(game["cards"]),
        "outcomes": [_OUTCOME[n] for n in game["outcomes"]],
    }
    return typed_json.convert(
        new | {"name": old["name"], "generator": old["generator"]}, crazy.Game
    )


def _deployment(old: Any) -> dict[str, Any]:
    owners, centres = [_ARMY[code] for code in old["owner_codes"]], old["production_centres"]
    return {"level": old["level"], "centres": centres, "owners": owners, "armies": old["armies"]}


def _banyon(old: Any) -> banyon.Game:
    position, marker = old["position"], old.get("marker")
    new = {name: value for name, value in old.items() if name not in ("position", "autosave")}
    new |= {name: position[name] for name in ("map", "reserve", "battle", "turns", "calm")}
    new |= {"turn": _ARMY[position["turn"]], "lots": [_ARMY[n] for n in old.get("lots", ())]}
    new["marker"] = marker and {"city": marker[0], "button": marker[1]}
    fields = ("city", "amount", "before")
    new["placings"] = [dict(zip(fields, p, strict=True)) for p in old.get("placings", ())]
    return typed_json.convert({"deployment": _deployment(position), "campaign": new}, banyon.Game)


_PROGRESS = {"forzee": _forzee, "crazy": _crazy, "banyon": _banyon}


def _stored(name: str, state: State, time: datetime, progress: object, result: str) -> StoredGame:
    game_id, raw = digest(name.encode())[:8].upper(), Raw(msgspec.json.encode(progress))
    return StoredGame(id=game_id, state=state, time=time, result=result, progress=raw)


def _in_progress(game: str, old: Any, name: str, state: State, time: datetime) -> StoredGame:
    """Its result keeps the id that the ledger may have counted."""
    with _doubting():
        progress = old["progress"]
        if old["version"] != 1 or old["checksum"] != digest(json.dumps(progress).encode()):
            raise FormatError("it is damaged")
        result = f"{name}-{progress['games']}" if game == "forzee" else name
        if game == "forzee" and progress["stage"] == "result":
            result += "-next"
        new = _stored(
            name, state, time, _PROGRESS[game](progress), progress.get("autosave") or result
        )
        return structs.replace(new, mouse_in_use=bool(old.get("mouse_in_use", True)))


def _autosaved(data: bytes, time: datetime, seed: int | None = None) -> StoredGame:
    with _doubting():
        position = typed_json.parse(data, dict, 1)
        history = [[position["owner_codes"].count(code) for code in _ARMY]]
        old = {"position": position, "dice": Random(seed).getstate()[1], "history": history}
        return _stored(digest(data), "unfinished", time, _banyon(old), digest(data))


def _shelved(data: bytes, time: datetime) -> list[StoredGame]:
    games = []
    with _doubting():
        for kept in typed_json.parse(data, dict, 1)["games"]:  # the latest first
            when = datetime.fromisoformat(kept["when"]).astimezone() if kept["when"] else time
            time, name = min(when, time - timedelta(microseconds=1)), digest(ascii(kept).encode())
            bare = {"deployment": _deployment(kept["deployment"]), "campaign": None}
            old = kept.get("progress")
            progress = _banyon(old) if old else typed_json.convert(bare, banyon.Game)
            state: State = typed_json.convert(kept["reason"], State)  # type: ignore[arg-type]
            games.append(_stored(name, state, time, progress, name))
    return games


def _stats_changes(start: Stats | None, spare: Stats) -> Iterator[AnyChange]:
    earlier = start or Stats.new()
    for slot, before, after in zip(SLOTS, earlier.players, spare.players, strict=True):
        if after.name != before.name or any(after[name] < before[name] for name in forzee.SUMS):
            yield forzee.NewPlayer(slot, after.name, before.name, before.wins + before.losses)
            before = Player.new(after.name)
        if any(after[name] != before[name] for name in COUNTERS):
            gain = {name: after[name] - before[name] * (name in forzee.SUMS) for name in COUNTERS}
            stand_in = start is None and forzee.is_unused(before)
            counters = {name: n for name, n in gain.items() if n > 0}
            yield forzee.Gain(player=after.name, slot=slot, stand_in=stand_in, counters=counters)
    names = forzee.Settings.__struct_fields__
    if settings := {name: spare[name] for name in names if spare[name] != earlier[name]}:
        yield forzee.Settings(**settings)


def _changes(start: Any, spare: Any) -> Iterator[AnyChange]:
    """What a spare file has gained since its start."""
    if isinstance(spare, Stats):
        yield from _stats_changes(start, spare)
    elif isinstance(spare, TopTen):
        before = start.entries if start else ()
        for entry in list(Counter(spare.entries) - Counter(before))[::-1]:
            if entry.is_placeholder and entry.name == "Open":
                yield crazy.Erase(before, entry.date, entry.time)
        for entry in (Counter(spare.entries) - Counter(before)).elements():
            if not entry.is_placeholder:
                yield crazy.Result(entry.name, entry.score, entry.date, entry.time)
    elif isinstance(spare, Scoreboard):
        for level, rows in enumerate(zip((start or Scoreboard()).rows, spare.rows, strict=True), 1):
            gains = zip(banyon.ARMIES, *rows, strict=True)
            yield from (banyon.Gain(level, army, b - a) for army, a, b in gains if b > a)
    elif isinstance(spare, SavedGame):
        yield banyon.Save(banyon.Deployment.of(spare), start and banyon.Deployment.of(start))


def _entries(name: object, start: Any, spare: Any, time: datetime) -> list[Entry]:
    """Give a spare file's changes, under ids that come from `name`, their order and content."""
    changes = enumerate(_changes(start, spare))
    return [Entry(digest(ascii((name, n, c)).encode())[:16], time, c) for n, c in changes]


def _descends(merger: AnyMerger, present: Any, start: Any) -> bool:
    """Whether a save may be a later state of what it was when its spare was begun."""
    if not merger.is_mergeable:
        return True
    if start is None:
        return False
    if isinstance(merger, CountedMerger):
        rows, counters = merger.rows(present), merger.counters
        return all(
            any(row.name == old.name and grew(old, row, counters) for row in rows)
            for old in merger.rows(start)
            if not counters.is_vacant(old)
        )
    lost = (entry for entry in start.entries if entry not in present.entries)
    return all(entry.score <= present.entries[-1].score for entry in lost)


class _Leftovers:
    """What the per-user folder holds of one game under one key."""

    def __init__(self, record: Record, key: str) -> None:
        self._record, self._key, self._user = record, key, record.user
        self._game, self._now = record.game, record.now()
        self.entries: list[Entry] = []
        self.games: list[StoredGame] = []
        self.layouts: dict[str, Any] = {}
        self.files: list[Path] = []  # that these came from; a ledger comes after its spare
        self.is_for_other_saves = False
        if self._game == "banyon":
            for data, time in self._read(self._user / "saves" / key / _SHELF):
                with self._naming(self._user / "saves" / key / _SHELF):
                    self.games += _shelved(data, time)
        playing = self._user / "playing" / self._game / key
        for path in sorted([*playing.glob("*.json"), *playing.glob("*.erased")]):
            self._read_game(path)
        if self._game == "crazy":
            self._read_extra(self._user / "saves" / key / _EXTRA)
        for name in record.saves:
            self._read_spare(name)

    def _read(self, path: Path) -> Iterator[tuple[bytes, datetime]]:
        if (data := content(path)) is not None:
            yield data, datetime.fromtimestamp(max(1e6, path.stat().st_mtime), UTC)

    @contextmanager
    def _naming(self, path: Path, advice: str = "Delete it") -> Iterator[None]:
        try:
            yield
            self.files.append(path)
        except (OSError, FormatError) as error:
            cause = f"{path} is left as it is: {describe(error)}"
            self._record.report(f"{cause}. Your saves are whole. {advice} to end this notice.")

    def _read_game(self, path: Path) -> None:
        state: State = "unfinished" if path.suffix == ".json" else "erased"
        for data, time in self._read(path):
            with self._naming(path):
                game = _in_progress(self._game, typed_json.load(data), path.stem, state, time)
                twins = [g for g in self.games if (g.state, g.progress) == (state, game.progress)]
                self.games = [g for g in self.games if g not in twins] + [game]

    def _read_extra(self, path: Path) -> None:
        counted = []
        for ledger in sorted((self._user / "ledger").glob(f"*/{_EXTRA}.json")):
            if ledger.parent.name.startswith(self._key[:40]):
                counted += self._read_ledger(ledger, path, path).get("counted", [])
        for data, time in self._read(path):
            with self._naming(path):
                self._add_changes(path, counted, None, TOP_TEN.parse(data), time)

    def _add_changes(
        self, path: Path, counted: list[str], start: Any, spare: Any, time: datetime
    ) -> None:
        """Add what a spare file has gained. Its ledger's ids tell it from an equal spare.

        Release 1.2 made the ids from the key alone. What it has taken in keeps those ids.
        """
        as_in_1_2 = _entries(self._key, start, spare, time)
        if all(map(self._record.knows, [*counted, *(entry.id for entry in as_in_1_2)])):
            self.entries += as_in_1_2
        else:
            self.entries += _entries((self._key, path.name, counted), start, spare, time)

    def _read_ledger(self, path: Path, file: Path, spare: Path) -> dict[str, Any]:
        """Without an "aside", a spare is spent. A damaged ledger is as good as none."""
        with suppress(OSError, FormatError), _doubting():
            ledger: dict[str, Any] = typed_json.parse(read_file(path), dict, 1)
            if ledger.get("upcoming"):  # a kill fell into a write
                expected, after = ledger["upcoming"]
                if digest(content(spare if after["aside"] else file) or None) == expected:
                    ledger = after | {"spent": not after["aside"]}
            counted = typed_json.convert(ledger.get("counted", []), list[str])
            self.entries += (Entry(result, self._now, None) for result in counted)
            return ledger
        return {}

    def _read_spare(self, name: str) -> None:
        save, folder = self._record.saves[name], self._record.folder
        path, file = self._user / "spare" / self._key / name, save.locate(folder)
        ledger = self._read_ledger(self._user / "ledger" / self._key / f"{name}.json", file, path)
        if ledger.get("note"):
            self.layouts[name] = ledger["note"]

        def value(data: bytes | None) -> Any:
            with suppress(FormatError):
                return save.opened(file, data or b"", ledger.get("note"))

        origin, present = path.with_name(f"{name}.origin"), content(file)
        advice = f"`dossaves migrate {quoted(path)} --to {quoted(folder)}` merges it. Delete it"
        for data, _ in self._read(path):
            with self._naming(path, advice if value(data) else "Delete it"), _doubting():
                if not data:
                    raise FormatError("it is empty")
                spare = save.opened(file, data, ledger.get("note"))
                if ledger.get("spent") or data == present:
                    continue
                start, beside = _start(ledger, origin, present or b"")
                if value(present) and not (beside and not start):  # not one that was repaired
                    self.is_for_other_saves |= not _descends(
                        save.merger, value(present), value(start)
                    )
                self._add_changes(path, ledger.get("counted", []), value(start), spare, self._now)
                self._list(spare)

    def _list(self, spare: object) -> None:
        """A saved game may find its file taken, so it goes on the list as well."""
        if isinstance(spare, SavedGame):
            deployment = msgspec.json.encode(banyon.Deployment.of(spare))
            if not any(deployment in bytes(game.progress) for game in self.games):
                name, progress = digest(deployment), banyon.Game(banyon.Deployment.of(spare), None)
                self.games.append(_stored(name, "saved", self._now, progress, name))

    def take_autosave(self) -> None:
        """It belonged to no folder, so it goes to the first."""
        for data, time in self._read(path := self._user / _AUTOSAVE):
            with self._naming(path):
                self._record.take_in(Transfer(games=(_autosaved(data, time),)))
                _retire(self._user, [path])

    @property
    def transfer(self) -> Transfer:
        return Transfer(
            facts=upgraded(self.entries),
            games=tuple(self.games),
            layouts=self.layouts,
            moved_in=(self._key,),
        )


def _start(ledger: Mapping[str, Any], origin: Path, present: bytes) -> tuple[bytes, bool]:
    """What a spare started from, and whether there was a file. Release 1.0 kept a checksum."""
    if aside := ledger.get("aside"):
        return typed_json.convert(aside["start"], bytes), bool(aside.get("beside"))
    for start in (present, b""):
        if content(origin) == b"%08x\n" % zlib.crc32(start):
            return start, True
    raise FormatError("nothing shows which of its results are new")


def _retire(user: Path, paths: Sequence[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            (kept := user / "upgraded" / path.relative_to(user)).parent.mkdir(
                parents=True, exist_ok=True
            )
            path.replace(kept)


def _key(folder: Path) -> str:
    real = safe_write.real(folder)
    return f"{real.name[:40]}-{zlib.crc32(os.fsencode(real)):08x}"


def _take(record: Record, key: str, left: _Leftovers) -> None:
    user = record.user
    record.take_in(left.transfer)
    ledgers = [user / "ledger" / key / f"{name}.json" for name in record.saves]
    _retire(user, [*left.files, *filter(Path.exists, ledgers)])


def move_in(record: Record) -> None:
    """What was kept for this path, if that is still the same folder. It changes no save."""
    stores, key = record.stores, _key(record.folder)
    with suppress(OSError, FormatError):  # then it is tried again at the next start
        left = _Leftovers(record, key) if os.path.isdir(record.folder) else None  # noqa: PTH112
        if left and (left.entries or left.games or left.layouts) and not left.is_for_other_saves:
            is_new = stores.home.is_empty and stores.fallback is None
            is_begun = any(key in journal.moved_in for journal in stores.journals().values())
            if is_new or (is_begun and all(record.knows(entry.id) for entry in left.entries)):
                _take(record, key, left)
        if left and record.game == "banyon":
            left.take_autosave()


def left_behind(record: Record) -> dict[str, str]:
    """By its key, what the per-user folder holds of a game, and the folder that it names."""
    user, game, found = record.user, record.game, {}
    patterns = [f"playing/{game}/*/*.json", f"playing/{game}/*/*.erased", f"saves/*/{game}-*"]
    for pattern in patterns + [f"spare/*/{name}" for name in record.saves]:
        for key in (path.parent.name for path in user.glob(pattern) if content(path)):
            notes = (content(note) for note in user.glob(f"playing/*/{escape(key)}/folder.txt"))
            found[key] = os.fsdecode(next(filter(None, notes), b""))
            for ledger in () if found[key] else user.glob(f"ledger/{escape(key)}/*.json"):
                with suppress(OSError, FormatError), _doubting():
                    found[key] = str(typed_json.load(read_file(ledger))["folder"])
    return found | ({key: str(record.folder)} if (key := _key(record.folder)) in found else {})


def adopt(record: Record, key: str) -> bool:
    """False if nothing of it can be read. Raises OSError."""
    _take(record, key, left := _Leftovers(record, key))
    return bool(left.files)


def has_counted(record: Record, name: str) -> bool:
    """Whether release 1.1 counted results into a save whose record has not moved in yet."""
    ledger = record.user / "ledger" / _key(record.folder) / f"{name}.json"
    with suppress(OSError, FormatError):
        if typed_json.parse(read_file(ledger), dict, 1).get("counted"):
            return True
    return False


def from_replay(
    game: str,
    unfinished: Sequence[Any],
    files: Mapping[str, bytes],
    seed: int | None,
    now: datetime,
) -> Transfer:
    """What a replay of version 1 or 2 brings beside its saves. Raises FormatError."""
    times = [now - timedelta(seconds=age) for age in range(1, len(unfinished) + 2)]
    numbered = enumerate(zip(unfinished, times, strict=False))
    games = [_in_progress(game, old, str(n), "unfinished", time) for n, (old, time) in numbered]
    with suppress(FormatError):  # a damaged file was passed over
        games += [_autosaved(files[_AUTOSAVE], times[-1], seed)] if _AUTOSAVE in files else []
    with suppress(FormatError):
        games += _shelved(files[_SHELF], now) if _SHELF in files else []
    entries = []
    with suppress(FormatError):
        entries = _entries("", None, TOP_TEN.parse(files.get(_EXTRA, b"")), now)
    return Transfer(facts=upgraded(entries), games=tuple(games))
