"""The records in a source: their journals and stored games, and the saves beside them."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from dosgames.archives.scan import File, Problem
from dosgames.games import GAMES
from dosgames.merging.knowledge import Knowledge
from dosgames.merging.merger import Content
from dosgames.migration.kinds import Found
from dosgames.migration.locate import record_in
from dosgames.storage.folder import digest
from dosgames.storage.game_list import fork
from dosgames.storage.journal import LARGEST, Journal, PendingWrite, is_journal_name
from dosgames.storage.reader import Reader
from dosgames.storage.record import Record
from dosgames.storage.store import FOLDER_NAME
from dosgames.storage.stored_game import GAME_FILE, StoredGame, latest_times
from dosgames.storage.transfer import Transfer
from dosgames.storage.view import Draft, SaveFile, is_conflict_copy_name, view_of
from formats.format import FormatError

_IN_A_STORE = re.compile(
    rf"(?:^|[/\\]| > )({FOLDER_NAME}[/\\](?:({'|'.join(GAMES)})[/\\])?)\Z", re.IGNORECASE
)
_TOO_LARGE = (
    f"it is a journal over the limit of {LARGEST >> 20} MB. Give only the saves beside it: "
    "their counts come whole, but without the history"
)


class RecordFile(NamedTuple):
    """A journal or a stored game in a source."""

    location: str
    root: str  # The location of the folder in which its saves lie.
    game: str
    content: Journal | StoredGame


def record_file(file: File, is_given_alone: bool) -> RecordFile | Problem | None:
    """Recognise a file of our own by where it lies. A journal may also be given by itself."""
    folder = file.location.removesuffix(file.name)
    store = _IN_A_STORE.search(folder)
    if file.deleted or not (store or is_given_alone):
        return None
    root = folder[: store.start(1)] if store else folder
    if store and store[2] and GAME_FILE.fullmatch(file.name):
        try:
            game = StoredGame.parse(file.data or b"")
        except FormatError as error:
            return Problem(file.location, str(error))
        return RecordFile(file.location, root, store[2].lower(), game)
    for name in GAMES:
        if is_journal_name(file.name, name):
            if file.data is None:
                return Problem(file.location, _TOO_LARGE)
            return RecordFile(file.location, root, name, Journal(file.data))
    return None


def root_of(found: Found) -> str:
    """Give the location of the folder in which a file lies."""
    return found.file.location.removesuffix(found.file.name)


@dataclass
class SourceRecord:
    """One game's record in a source."""

    journals: dict[str, Journal] = field(default_factory=dict)  # By location.
    games: list[StoredGame] = field(default_factory=list)
    saves: dict[str, Found] = field(default_factory=dict)  # By DOS name.
    copies: list[Found] = field(default_factory=list)  # Conflict copies of those.

    def add_fallback(self, root: str, game: str, user: Path) -> None:
        """Add what waits for a folder in the per-user folder, because that cannot be written."""
        if os.path.isdir(root or "."):  # noqa: PTH112 - Path.is_dir raises for a very long name.
            stores = record_in(Path(root), game, lambda message: None, user).stores
            if stores.fallback:
                paths = set(map(str, stores.fallback.journal_paths()))
                self.journals |= {p: j for p, j in stores.journals().items() if p in paths}
                self.games += stores.fallback.readable_games()

    def claim_saves(self, beside: Sequence[Found]) -> None:
        """Pick the record's own saves from the files in its folder. The others are bare files."""
        for found in sorted(beside, key=lambda found: found.file.name.upper() != found.dos_name):
            name = found.format.dos_name
            is_named = found.file.name.upper().startswith(name.partition(".")[0] + ".")
            is_own = (is_named or self._has_had(found)) and not self._is_copy(found)
            if name not in self.saves and is_own:
                self.saves[name] = found
            elif self._is_copy(found) and (len(self.journals) > 1 or self._has_had(found)):
                self.copies.append(found)

    def _has_had(self, found: Found) -> bool:
        """Whether the journals know that file as a content of their own save."""
        return (found.format.dos_name, digest(found.data)) in self._knowledge().snapshots

    @staticmethod
    def _is_copy(found: Found) -> bool:
        """Whether a file is named as a sync client names the conflict copy of a save."""
        return is_conflict_copy_name(found.file.name, found.format.dos_name)

    def _knowledge(self) -> Knowledge:
        """Give what this record's journals know."""

        def took_place(write: PendingWrite) -> bool:
            """Whether a write that the source's journal left unsettled has reached its save."""
            save = self.saves.get(write.file)
            return write.took_place(save.data if save else None, is_still_staged=False)

        return Reader(took_place).read(self.journals)

    def lacks_its_save(self, name: str) -> bool:
        """Whether it needs a save that is not there. Release 1.2 noted no counts of its own."""
        if name in self.saves or not any(journal.is_old for journal in self.journals.values()):
            return False
        known = self._knowledge()
        has_written = any(old.file == name and old.digest for old in known.old_latest)
        return has_written and not known.has_snapshot_of(name)

    def draft(self, record: Record, name: str) -> Draft:
        """Give all that this record knows of a save, with what was played on it in DOS."""
        save, found = record.saves[name], self.saves.get(name)
        data, value = (found.data, self._value(found)) if found else (None, None)
        file = SaveFile(Path(name), data, value, trouble=None)
        copies = [
            Content(self._value(copy), digest(copy.data))
            for copy in self.copies
            if copy.format.dos_name == name
        ]
        view = view_of(save.merger, file, copies, self._knowledge(), record.now())
        known = view.draft.known
        if found:
            known.add_snapshot(save.merger.snapshot(digest(data), view.file_tallies, known))
        return view.draft

    def _value(self, found: Found) -> Any:
        """Give a save's value. A top ten may need the layout that its own journal has noted."""
        layouts = (j.layouts.get(found.format.dos_name) for j in self.journals.values())
        layout = next(filter(None, layouts), None)
        if layout and found.save:
            return found.save.opened(Path(found.file.name), found.data, layout)
        return found.value

    def stored_games_for(self, record: Record) -> Transfer:
        """Give the stored games that a record lacks, and the ends of those that it has."""
        journals, our_journals = self.journals.values(), record.stores.journals().values()
        ours = record.stores.games()
        finished = latest_times(*(journal.finished for journal in journals))
        known = latest_times(
            finished,
            *(journal.deleted for journal in journals),
            *(game.ancestors for game in self.games),
            *(journal.finished for journal in our_journals),
            *(game.lineage for game in ours),
        )
        deleted_here = latest_times(*(journal.deleted for journal in our_journals))
        games = (
            fork(game, record) if game.is_covered_by(deleted_here) else game
            for game in self.games
            if not game.is_covered_by(known)
        )
        return Transfer(
            games=tuple(games),
            finished={game.id: game.time for game in ours if game.is_covered_by(finished)},
        )
