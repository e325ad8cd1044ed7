"""Puts found files where the games look. First comes a plan with all of its questions."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from dosgames.archives.scan import Problem
from dosgames.migration import upgrade
from dosgames.migration.destination import (
    LEFT,
    Candidate,
    Candidates,
    Counting,
    Destination,
    Step,
    Way,
)
from dosgames.migration.kinds import Found
from dosgames.migration.locate import GAMES, game_of, record_in
from dosgames.migration.merge import Doubt
from dosgames.migration.records import Part, Source, root_of
from dosgames.storage.place import Bundle, StoredGame
from dosgames.storage.record import Record
from formats.format import FormatError, describe

_COUNTINGS = {"higher": " as one history, by the higher counts", "add": " as other games, added up"}


class Choices(NamedTuple):
    """Answers given beforehand. With both `merge` and `replace`, what can be merged is merged."""

    merge: bool = False
    replace: bool = False
    chosen: Collection[int] = ()
    counting: Counting | None = None


@dataclass
class Case:
    """What is to become of one file. While `step` is None it is a question: set one of `ways`."""

    destination: Destination
    rivals: Candidates  # without those that are deleted and not chosen
    ways: list[Way]
    step: Step | None

    @property
    def is_in_doubt(self) -> bool:
        return any(way.counting and not self.is_choice(way) for way in self.ways)

    @property
    def situation(self) -> str:
        """Why it is a question."""
        count = len(self.rivals)
        facts = [self.destination.holds] if self.destination.is_taken else []
        if count != 1:
            many = f"there are {count} different candidates"
            facts.append(many if count else "only a deleted file was found")
        facts += ["nothing shows whether the files share their early games"] * self.is_in_doubt
        return ", and ".join(facts)

    def is_choice(self, way: Way) -> bool:
        """Whether it picks one candidate from several, or a deleted one."""
        return way.numbers != tuple(self.rivals)

    def key(self, way: Way, shown: Mapping[int, int] | None = None) -> str:
        """What the player types for it. `shown` gives the candidates other numbers."""
        number = shown[way.numbers[0]] if shown else way.numbers[0]
        letter = "a" if way.counting == "add" else "m" * way.merges
        return f"{letter}{number}" if self.is_choice(way) or not letter else letter

    def label(self, way: Way, shown: Mapping[int, int] | None = None) -> str:
        taken = " and ".join(f"[{shown[n] if shown else n}]" for n in way.numbers)
        if not way.merges:
            return f"replace it with {taken}" if way.replaces else f"take {taken}"
        into = " into it" if self.destination.is_taken else ""
        return f"merge {taken}{_COUNTINGS[way.counting] if way.counting else into}"


def _distinct(candidates: Candidates, numbers: Iterable[int]) -> Candidates:
    """Equal files are one, unless their journals show other games."""
    first: dict[tuple[bytes, frozenset[str]], int] = {}
    for number in numbers:
        found, side = candidates[number]
        first.setdefault((found.data, frozenset(side.entries)), number)
    told = {data for data, entries in first if entries}
    return {n: candidates[n] for (data, entries), n in first.items() if entries or data not in told}


def _answer(ways: list[Way], choices: Choices) -> Step | None:
    """The step that needs no question."""
    merges, single = [w for w in ways if w.merges], [w for w in ways if not w.merges]
    if len(single) == 1 and not single[0].replaces:
        return single[0].step
    if merges and (choices.merge or choices.counting):
        counting = choices.counting or ("higher" if merges[0].doubt < Doubt.RISKY else None)
        return next((way.step for way in merges if way.counting in (None, counting)), None)
    if choices.replace:
        return single[0].step if len(single) == 1 else None
    adds_nothing = len(merges) == 1 and not (merges[0].step.data or merges[0].step.conflict)
    return merges[0].step if adds_nothing else None


def _case(destination: Destination, copies: Candidates, choices: Choices) -> Case:
    """Unless chosen, a deleted file is only offered, and a fresh one yields to one with results."""
    chosen = [number for number in copies if number in choices.chosen]
    live = [number for number, copy in copies.items() if not copy.found.file.deleted]
    rivals = _distinct(copies, chosen or [n for n in live if not copies[n].found.is_fresh] or live)
    ways = list(destination.ways(rivals)) if rivals else []
    step = _answer(ways, choices)
    if rivals and not ways:
        step = LEFT._replace(conflict=destination.obstacle)
    for number, copy in _distinct(copies, [*live, *copies]).items():
        if copy.found.file.deleted and not chosen:
            ways += [way for way in destination.ways({number: copy}) if way.step.data]
    return Case(destination, rivals, ways, step)


def _count(number: int, what: str) -> list[str]:
    return [f"{number} {what}{'s' * (number > 1)}"] * bool(number)


class Plan:
    """With a game, the files of the other two are left out."""

    def __init__(
        self,
        items: Iterable[Found | Part | Problem | None],
        records: Mapping[str, Record],
        choices: Choices,
    ) -> None:
        self.candidates: dict[int, Found] = {}
        self.problems: list[Problem] = []
        self.cases: list[Case] = []
        self.looked_at = 0  # files
        self._records = records
        self._sources: defaultdict[tuple[str, str], Source] = defaultdict(Source)
        self._brought: list[tuple[Path, Step]] | None = None
        for item in items:
            self._add(item)
        self._look_away()
        by_name: defaultdict[str, dict[int, Candidate]] = defaultdict(dict)
        for number, found in self.candidates.items():
            if found.dos_name:
                source = self._sources.get((root_of(found), game_of(found.dos_name)))
                source = Source() if source is None or found.file.deleted else source
                side = source.side_of(found, records[game_of(found.dos_name)])
                by_name[found.dos_name][number] = Candidate(found, side)
        for name, copies in by_name.items():
            destination = Destination(records[game_of(name)], name, type(copies[min(copies)].found))
            if (case := _case(destination, copies, choices)).step or case.ways:
                self.cases.append(case)

    def _add(self, item: Found | Part | Problem | None) -> None:
        self.looked_at += 1
        if isinstance(item, Problem):
            self.problems.append(item)
        elif isinstance(item, Part):
            if item.game in self._records:
                self._add_part(item, self._sources[item.root, item.game])
        elif item and (
            self._records.keys() >= {*GAMES} or game_of(item.format.dos_name) in self._records
        ):
            self.candidates[len(self.candidates) + 1] = item

    def _add_part(self, part: Part, source: Source) -> None:
        if isinstance(part.content, StoredGame):
            source.games.append(part.content)
            return
        source.journal = part.content
        if fault := part.content.fault:
            self.problems.append(Problem(part.location, f"part of it is skipped: {fault}", True))

    def _look_away(self) -> None:
        """A source that cannot be written has its record in the per-user folder."""
        used = (found for found in self.candidates.values() if found.dos_name)
        for root, game in {
            *self._sources,
            *((root_of(f), game_of(f.format.dos_name)) for f in used),
        }:
            user = self._records[game].places.user
            if os.path.isdir(root or "."):  # noqa: PTH112
                for away in record_in(Path(root), game, lambda _: None, user).places.all[1:]:
                    with suppress(OSError, FormatError):  # the game itself tells of that
                        self._sources[root, game].away = away.bundle()

    @property
    def is_empty(self) -> bool:
        return not (self.cases or self._sources)

    @property
    def effort(self) -> str:
        files = _count(self.looked_at - len(self.problems), "file") or ["no file"]
        failed = "".join(f", and could not read {n}" for n in _count(len(self.problems), "other"))
        return f"Looked at {files[0]}{failed}"

    @property
    def questions(self) -> list[Case]:
        return [case for case in self.cases if case.step is None]

    @property
    def steps(self) -> list[tuple[Path, Step]]:
        files = [(case.destination.path, case.step) for case in self.cases if case.step]
        if self._brought is not None:
            return files + self._brought
        return files + [(record.places.home.path, step) for record, _, step in self._news()]

    def _news(self) -> Iterator[tuple[Record, Bundle, Step]]:
        """What the sources' records bring beside their saves."""
        taken = {c.found.data for case in self.cases if case.step for c in case.step.takes}
        for (root, game), source in self._sources.items():
            beside = (f for f in self.candidates.values() if root_of(f) == root and f.is_save)
            saves = [f for f in beside if game_of(f.format.dos_name) == game and not f.is_fresh]
            refused = {f.format.dos_name for f in saves if not (f.data in taken or f.file.deleted)}
            has_taken = not refused or any(found.data in taken for found in saves)
            news = source.news(record := self._records[game], refused, has_taken)
            counts = _count(len(news.games), "stored game") + _count(len(news.entries), "result")
            counts += [f"the end of {n}" for n in _count(len(news.finished), "game")]
            if counts:
                yield record, news, Step(f"given {' and '.join(counts)} of {game}", b"")

    def carry_out(self) -> None:
        """Open questions are left alone. A step that fails becomes a conflict."""
        games = {game for _, game in self._sources}
        games.update(game_of(case.destination.path.name) for case in self.cases if case.step)
        for game in games:
            upgrade.move_in(self._records[game])
        for case in self.cases:
            try:
                if case.step and case.step.takes:
                    case.destination.carry_out(case.step)
            except (OSError, FormatError) as error:
                case.step = Step("not written", conflict=describe(error))
        self._brought = []
        for record, news, step in self._news():
            try:
                record.take_in(news)
            except OSError as error:
                step = Step("not written", conflict=describe(error))
            self._brought.append((record.places.home.path, step))
        for game in games:
            self._records[game].catch_up()
