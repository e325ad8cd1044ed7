"""Puts found files where the games look. First comes a plan with all of its questions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from msgspec import Raw

from dosgames.archives.scan import Problem
from dosgames.games import GAMES, game_of
from dosgames.migration import upgrade
from dosgames.migration.cases import KEPT_BESIDE, Case, Choices, case_for
from dosgames.migration.combining import Candidate
from dosgames.migration.destination import REPLACED, Destination, Step
from dosgames.migration.kinds import KINDS, Found
from dosgames.migration.reports import counted, import_report
from dosgames.migration.sources import RecordFile, SourceRecord, root_of
from dosgames.saves import State
from dosgames.storage.folder import digest
from dosgames.storage.record import Record
from dosgames.storage.store import FOLDER_NAME
from dosgames.storage.stored_game import StoredGame
from dosgames.storage.transfer import Transfer
from formats.format import FormatError, describe

__all__ = ["Case", "Choices", "Plan"]

Item = Found | RecordFile | Problem | None  # What a search gives for one file.


class Plan:
    """What a migration would do. Files of a game that has no record here are left out."""

    def __init__(
        self, items: Iterable[Item], records: Mapping[str, Record], choices: Choices
    ) -> None:
        self.candidates: dict[int, Found] = {}
        self.problems: list[Problem] = []
        self.cases: list[Case] = []
        self._files_seen = 0
        self._records = records
        # The records in the sources, by their folder and their game.
        self._sources: defaultdict[tuple[str, str], SourceRecord] = defaultdict(SourceRecord)
        self._came_along: dict[str, list[Transfer]] | None = None  # Set once it is carried out.
        self._failures: list[tuple[Path, Step]] = []
        for item in items:
            self._add(item)
        self._complete_sources()
        self._make_cases(choices)

    def _add(self, item: Item) -> None:
        """Sort one item of the search into the problems, the sources' records or the candidates."""
        self._files_seen += 1
        if isinstance(item, Problem):
            self.problems.append(item)
        elif isinstance(item, RecordFile):
            if item.game in self._records:
                self._add_record_file(item)
        elif item is not None:
            takes_all_games = self._records.keys() >= set(GAMES)
            if takes_all_games or game_of(item.format.dos_name) in self._records:
                self.candidates[len(self.candidates) + 1] = item

    def _add_record_file(self, file: RecordFile) -> None:
        """Add a journal or a stored game to the record of its folder."""
        source = self._sources[file.root, file.game]
        if isinstance(file.content, StoredGame):
            source.games.append(file.content)
            return
        if not (file.content.lines or file.content.is_old):
            self.problems.append(Problem(file.location, "it has no line of a journal"))
            return
        source.journals[file.location] = file.content
        for cause in set(file.content.damage.values()):
            skipped = f"part of it is skipped: {cause}"
            self.problems.append(Problem(file.location, skipped, warning=True))

    def _complete_sources(self) -> None:
        """Give each source's record its saves, and what waits for it in the per-user folder."""
        saves: defaultdict[tuple[str, str], list[Found]] = defaultdict(list)
        for found in self.candidates.values():
            if found.is_save and found.dos_name and not found.file.deleted:
                saves[root_of(found), game_of(found.dos_name)].append(found)
        for root, game in {*self._sources, *saves}:
            source = self._sources[root, game]
            source.add_fallback(root, game, self._records[game].user)
            if source.journals:
                source.claim_saves(saves[root, game])
            elif not source.games:
                del self._sources[root, game]

    def _make_cases(self, choices: Choices) -> None:
        """Make a case for each file of the destination that the sources have something for."""
        by_name: defaultdict[str, dict[int, Candidate]] = defaultdict(dict)
        for number, found in self.candidates.items():
            if found.dos_name and (candidate := self._candidate(found, found.dos_name)):
                by_name[found.dos_name][number] = candidate
        journals = defaultdict(list)
        for (_, game), source in self._sources.items():
            record = self._records[game]
            name = record.merged_save
            if source.lacks_its_save(name):
                need = f"release 1.2 wrote it, so {name} is needed too. Give the folder with both"
                self.problems += (Problem(location, need) for location in source.journals)
            elif source.journals and name not in source.saves:
                journals[name].append(source.draft(record, name))
        for name in dict.fromkeys([*by_name, *journals]):
            copies = by_name[name]
            kinds = (kind for kind in KINDS if kind.format.dos_name == name)
            kind = type(copies[min(copies)].found) if copies else next(kinds)
            record = self._records[game_of(name)]
            destination = Destination(record, name, kind, journals[name], choices.counting)
            case = case_for(destination, copies, choices)
            if case.step or case.ways:
                self.cases.append(case)

    def _candidate(self, found: Found, name: str) -> Candidate | None:
        """Give a file with its record, if it has one. A conflict copy is part of that record."""
        source = self._sources.get((root_of(found), game_of(name)))
        if source and source.saves.get(name) is found:
            return Candidate(found, source.draft(self._records[game_of(name)], name))
        return None if source and found in source.copies else Candidate(found)

    @property
    def is_empty(self) -> bool:
        """Whether nothing at all was found to bring in."""
        return not (self.cases or any(source.games for source in self._sources.values()))

    @property
    def effort(self) -> str:
        """A sentence about how much was searched, without its full stop."""
        read = self._files_seen - len(self.problems)
        sentence = f"Looked at {counted(read, 'file') if read > 0 else 'no file'}"
        if self.problems:
            sentence += f", and could not read {counted(len(self.problems), 'other')}"
        return sentence

    @property
    def questions(self) -> list[Case]:
        """The cases that are not decided yet."""
        return [case for case in self.cases if case.step is None]

    @property
    def steps(self) -> list[tuple[Path, Step]]:
        """What becomes of each file that is decided, with its path."""
        files = [(case.destination.path, case.step) for case in self.cases if case.step]
        return files + self._failures

    def _cases_of(self, game: str) -> list[tuple[Destination, Step]]:
        """Give the decided steps for one game's files."""
        record = self._records[game]
        return [
            (c.destination, c.step) for c in self.cases if c.step and c.destination.record is record
        ]

    def _stored_games(self, game: str) -> Iterator[Transfer]:
        """Give the stored games that a record gets. They stay with saves that are not taken."""
        record, steps = self._records[game], [step for _, step in self._cases_of(game)]
        taken = [candidate.found for step in steps for candidate in step.takes]
        for (_, source_game), source in self._sources.items():
            is_taken = not source.saves or any(save in taken for save in source.saves.values())
            if source_game == game and is_taken:
                yield source.stored_games_for(record)
        for destination, step in self._cases_of(game):
            if step.outcome == KEPT_BESIDE:
                yield from (self._saved_game(c.found, record, "saved") for c in step.takes)
            elif step.outcome == REPLACED and destination.present and not destination.is_mergeable:
                yield self._saved_game(destination.present, record, "erased")

    def _saved_game(self, found: Found, record: Record, state: State) -> Transfer:
        """Put a saved game in the list, unless some stored game has its position already."""
        if found.save is None or found.dos_name is None:
            return Transfer()  # It is a save of the sibling game, which only its backup keeps.
        progress = found.as_stored_game() or b""
        position = progress.partition(b',"campaign"')[0]
        games = [*record.stores.games(), *(g for s in self._sources.values() for g in s.games)]
        if any(bytes(game.progress).startswith(position) for game in games):
            return Transfer()
        name = digest(progress)
        game = StoredGame(
            id=name[:8].upper(),
            state=state,
            time=record.now(),
            result=name,
            progress=Raw(progress),
        )
        return Transfer(games=(game,))

    def reports(self) -> list[str]:
        """Say for each game that has merged or has come with a record what it has gained."""
        lines = []
        for game in self._records:
            cases = [(d, step) for d, step in self._cases_of(game) if step.draft]
            if self._came_along is None:
                transfers = list(self._stored_games(game))
            else:
                transfers = self._came_along.get(game, [])
            has_record = any(source_game == game for _, source_game in self._sources)
            has_come = has_record and (cases or any(t != Transfer() for t in transfers))
            if has_come or any(step.is_merged for _, step in cases):
                gains = {k: n for d, step in cases for k, n in d.gains(step).items()}
                has_changed = any(step.data for _, step in cases)
                has_erased = any(d.brings_erased_games(step) for d, step in cases)
                lines.append(import_report(game, gains, has_changed, has_erased, transfers))
        return lines

    def erased_in(self) -> list[Path]:
        """Give the folders in which the import has replaced a save or met erased games."""
        folders = [
            case.destination.record.folder
            for case in self.cases
            if case.step and (case.step.outcome == REPLACED or case.destination.erases(case.step))
        ]
        return list(dict.fromkeys(folders))

    def rehearse(self) -> None:
        """Find the failures that can be seen without writing, for a dry run."""
        for case in self.cases:
            case.step = case.step and case.destination.foreseen(case.step)

    def carry_out(self) -> None:
        """Do what is decided. Open questions are left alone, and a failure becomes a conflict."""
        games = {game for _, game in self._sources}
        games.update(case.destination.record.game for case in self.cases if case.step)
        for game in games:
            upgrade.move_in(self._records[game])
        for case in self.cases:
            try:
                if case.step:
                    case.destination.carry_out(case.step)
            except (OSError, FormatError) as error:
                case.step = Step("not written", conflict=describe(error))
        self._came_along = {game: [] for game in games}
        for game in games:
            record = self._records[game]
            try:
                for transfer in self._stored_games(game):
                    if transfer != Transfer():
                        record.take_in(transfer)
                    self._came_along[game].append(transfer)
            except OSError as error:
                failure = Step("not written", conflict=describe(error))
                self._failures.append((record.folder / FOLDER_NAME, failure))
            record.catch_up()
