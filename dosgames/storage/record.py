"""A player's record of one game: the original's saves, and our journals and stored games.

The words used here:

    save      One of the original's files that the game writes, such as FORZEE.STA.
    fact      Something that has happened, such as a result. It has an id, and is never removed.
    journal   A file of facts. Each installation writes its own, and reads all in the folder.
    snapshot  A content that a save has had. Its digest shows that the facts explain that file.
    waiting   A fact waits until a save has taken it.
    store     The folder with the journals and stored games. It lies beside the saves or, while
              that cannot be written, in the per-user folder. That one is the fallback store.

What always holds:

1. A game shows what all facts add up to. So trouble with a file only makes a change wait.
2. A save is replaced only after all that it holds is a fact, and only as `writing.py` says.
3. Reading changes nothing.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from dosgames.merging.knowledge import Knowledge, NewFacts
from dosgames.merging.merger import Answer, Question
from dosgames.merging.results import NamedResult, named_results
from dosgames.saves import AnyChange
from dosgames.saves.bookkeeping import Erasure
from dosgames.saves.fact import Fact, new_id
from dosgames.storage import safe_write
from dosgames.storage.folder import content, digest, read_file
from dosgames.storage.journal import PendingWrite
from dosgames.storage.line import new_line
from dosgames.storage.reader import Reader, unnoticed_damage
from dosgames.storage.save import AnySave
from dosgames.storage.stored_game import NEVER, GameTimes, latest_times
from dosgames.storage.stores import Stores
from dosgames.storage.transfer import Transfer
from dosgames.storage.view import Draft, SaveFile, View, conflict_copies, view_of
from dosgames.storage.writing import Replacement, replace_save
from formats.format import Format, FormatError, T, describe


class Record:
    """Nothing here raises for trouble with a file, unless it says so. The player is told once."""

    def __init__(
        self,
        game: str,
        folder: Path,
        saves: Sequence[AnySave],
        user: Path,
        report: Callable[[str], None],
        clock: Callable[[], datetime] = datetime.now,
    ) -> None:
        self.game, self.folder, self.user = game, folder, user
        self.saves = {save.dos_name: save for save in saves}
        # Each game has one save that counts its results. The others take only edits.
        self.merged_save = next(name for name, s in self.saves.items() if s.merger.is_mergeable)
        self._tell, self._clock, self._time = report, clock, NEVER
        self._told: set[str] = set()
        self._last_readable: dict[str, SaveFile] = {}
        # These three stay in memory while no disk has room for them.
        self._unnoted: dict[str, Fact] = {}
        self._finished: GameTimes = {}
        self._deleted: GameTimes = {}
        self.stores = Stores(game, folder, user, self.paths, self.report)
        self._reader = Reader(self._took_place)

    def paths(self) -> list[Path]:
        """Give where each save is, or would be made."""
        return [save.locate(self.folder) for save in self.saves.values()]

    def report(self, message: str) -> None:
        """Tell the player a message, unless they have been told it already."""
        if message not in self._told:
            self._told.add(message)
            self._tell(message)

    def now(self) -> datetime:
        """Give the time. It is never the same twice, since it orders the stored games."""
        self._time = max(self._clock().astimezone(), self._time + timedelta(microseconds=1))
        return self._time

    def _took_place(self, write: PendingWrite) -> bool:
        """Whether a write that a journal left unsettled has reached the save, by the disk."""
        if write.file not in self.saves:
            return False
        path = safe_write.real(self.saves[write.file].locate(self.folder))
        is_still_staged = bool(write.staged) and path.with_name(write.staged).exists()
        return write.took_place(content(path), is_still_staged)

    def knowledge(self) -> Knowledge:
        """Give what the journals know, and the facts that no disk has had room for."""
        journals = self.stores.journals()
        known = self._reader.read(journals, own=str(self.stores.own_path()))
        known.add(self._unnoted.values())
        damage = unnoticed_damage(journals)
        for path, journal in journals.items():
            for row in damage & journal.damage.keys():
                self.report(
                    f"Part of {path} is skipped: {journal.damage[row]}. Your saves are whole, "
                    "but a result that was waiting or in your history may be missing."
                )
        return known

    def knows(self, fact_id: str) -> bool:
        """Whether the record has that fact, such as a result that must not be counted twice."""
        return fact_id in self.knowledge().facts

    def history(self) -> list[NamedResult]:
        """Give every finished game, the oldest first."""
        merger = self.saves[self.merged_save].merger
        return named_results(self.view(self.merged_save).draft.known, merger)

    def waiting(self, name: str | None = None) -> list[Fact]:
        """Give the facts that a save has yet to take: the save of that name, or any."""
        return _waiting(self.knowledge(), name)

    def layout(self, name: str) -> Any:
        """Give the layout that a journal has noted for a save, if any has."""
        layouts = (journal.layouts.get(name) for journal in self.stores.journals().values())
        return next(filter(None, layouts), None)

    def _file(self, name: str) -> SaveFile:
        """Read a save from the disk, with the reason if it cannot be read or written."""
        save = self.saves[name]
        path, data, value = save.locate(self.folder), None, None
        try:
            self.stores.check_folder_is_there()
            with suppress(FileNotFoundError):
                data = read_file(path)
                value = save.opened(path, data, self.layout(name))
                self._last_readable[name] = SaveFile(path, data, value, trouble=None)
                save.layout(value)
            safe_write.check_writable(path)
        except (OSError, FormatError) as error:
            is_unreadable = value is None and os.path.lexists(path)
            return SaveFile(path, data, value, describe(error), is_unreadable)
        return SaveFile(path, data, value, trouble=None)

    def view(self, name: str) -> View:
        """Look at a save. It changes nothing, and tells the player nothing about that file."""
        save, known, file = self.saves[name], self.knowledge(), self._file(name)
        if file.value is None and file.trouble and name in self._last_readable:
            file = self._last_readable[name]._replace(trouble=file.trouble)
        if known.waiting and (name, digest(file.data)) not in known.snapshots:
            delivered = self.stores.installation.delivered(digest(file.data))
            if file.value and not delivered.isdisjoint(known.waiting):
                known = known.with_lost_write(delivered)
        # Only a sync client makes conflict copies, and where one works there are several journals.
        is_synced = save.merger.is_mergeable and len(self.stores.home.journal_paths()) > 1
        copies = conflict_copies(save, file.path, self.layout(name)) if is_synced else []
        return view_of(save.merger, file, copies, known, self.now())

    def _report_trouble(self, path: Path, cause: str) -> None:
        """Tell the player why a save is not written, and that their results are kept."""
        self.report(
            f"{path.name} is left as it is: {cause}. "
            "Your results wait, and are added once it can take them."
        )

    def read(self, kind: Format[T]) -> T | None:
        """Give a save as the game shows it, with all that waits for it."""
        view = self.view(kind.dos_name)
        if view.file.trouble:
            self._report_trouble(view.file.path, view.file.trouble)
        merger, known, value, tallies = view.draft
        shown: T | None = merger.shown(value, tallies, known)
        return shown

    def is_unreadable(self, kind: Format[Any]) -> bool:
        """Whether there is such a save, but nothing shows what it holds."""
        view = self.view(kind.dos_name)
        return view.file.is_unreadable and not view.draft.known.has_snapshot_of(kind.dos_name)

    def question(self) -> Question | None:
        """Give the next thing that only the player can decide, if there is one."""
        view = self.view(self.merged_save)
        if view.file.trouble:
            return None
        return view.question or view.draft.merger.question(view.draft.known, self.now())

    def answer(self, answer: Answer) -> bool:
        """Note the answer to the last question and write the save. True if that works."""
        view = self.view(self.merged_save)
        if view.question is None:
            return self.add_facts(answer.facts)
        known = self.knowledge().plus(answer.facts)
        draft = view.draft._replace(known=known, tallies=answer.tallies).plus((), self.now())
        return self._try_to_put(
            View(view.file, draft, answer.facts, answer.tallies, question=None, copies=())
        )

    def add_facts(self, facts: Sequence[Fact]) -> bool:
        """Note a decision of the player's and write the save. True if that works."""
        view = self.view(self.merged_save)
        if view.question:
            self.report(f"{view.question.text} Start the game anew, and answer that first.")
            return False
        return self._try_to_put(view._replace(draft=view.draft.plus(facts, self.now())))

    def _try_to_put(self, view: View) -> bool:
        """Write a view's draft, or else tell the player why that cannot be done."""
        cause = view.file.trouble
        if cause is None:
            try:
                self.put(view)
            except (OSError, FormatError) as error:
                cause = describe(error)
        if cause is not None:
            self._tell(f"Nothing is changed, since {view.file.path.name} cannot be: {cause}.")
        return cause is None

    def change(self, change: AnyChange, fact_id: str | None = None) -> bool:
        """Note a change and write it. True if it is on a disk. A known `fact_id` adds nothing."""
        fact_id = fact_id or new_id()
        if not self.knows(fact_id):
            draft = self.view(change.save.dos_name if change.save else self.merged_save).draft
            new = NewFacts(draft.known, self.now())
            draft.merger.facts_for(change, fact_id, draft.target().tallies, new)
            self._unnoted |= {fact.id: fact for fact in new.facts}
        return self.catch_up()

    @property
    def unnoted_ends(self) -> GameTimes:
        """The stored games that have ended, while no disk has room to note that."""
        return latest_times(self._finished, self._deleted)

    def end_games(self, finished: GameTimes, deleted: GameTimes) -> None:
        """Note that stored games have ended. Their files go only then, after any result."""
        self._finished = latest_times(self._finished, finished)
        self._deleted = latest_times(self._deleted, deleted)
        self.note_unnoted()

    def note_unnoted(self) -> bool:
        """Put what is only in memory into a journal. True if that works."""
        if not (self._unnoted or self._finished or self._deleted):
            return True
        facts = tuple(self._unnoted.values())
        try:
            self.take_in(Transfer(facts=facts, finished=self._finished, deleted=self._deleted))
        except OSError as error:
            self.report(
                f"Nothing can be saved in {self.folder}: {describe(error)}. "
                "Mend that before you quit, and your results are written."
            )
            return False
        self._unnoted, self._finished, self._deleted = {}, {}, {}
        return True

    def take_in(self, transfer: Transfer) -> None:
        """Add facts and stored games from elsewhere. Raises OSError."""
        self.stores.write(lambda store: self.stores.take_in(store, transfer))

    def catch_up(self) -> bool:
        """Bring the saves up to date, as far as they can be. True if all is on a disk."""
        try:
            self.stores.move_fallback_home()
            if self.stores.own_journal().pending or any(map(self._is_behind, self.saves)):
                with self.stores.home_locked() as has_locks:
                    self._settle_pending_write(has_locks)
                    for name in filter(self._is_behind, self.saves):
                        self._update(self.view(name))
        except (OSError, FormatError) as error:
            for name in filter(self.waiting, self.saves):
                file = self._file(name)
                self._report_trouble(file.path, file.trouble or describe(error))
        return self.note_unnoted()

    def _is_behind(self, name: str) -> bool:
        """Whether a save lacks facts, or this installation's journal lacks what the save shows."""
        known = self.knowledge()
        if _waiting(known, name):
            return True
        if name != self.merged_save or not (known.facts or known.is_damaged):
            return False
        own, path = known.own_latest(name), self.saves[name].locate(self.folder)
        if own is None or own.digest != digest(content(path)) or known.is_damaged:
            return True
        view = self.view(name)
        is_copied = len(view.draft.known.facts) == len(self.stores.own_journal().noted)
        return bool(view.copies) or not is_copied or view.draft.target().value != view.file.value

    def _settle_pending_write(self, has_locks: bool) -> None:
        """Note the outcome of a write that a kill has left open, and remove what it staged."""
        journal = self.stores.own_journal()
        if journal.pending and self._took_place(journal.pending):
            self.stores.append(new_line(done=journal.pending_ids))
        elif journal.pending:
            self.stores.append(new_line(failed=True))
        if has_locks:  # Otherwise a staged file may be another program's.
            for path in self.paths():
                safe_write.remove_staged(path)

    def _update(self, view: View) -> None:
        """Write what is due into one save, or tell the player why their results must wait."""
        path = view.file.path
        if view.file.trouble:
            if self.waiting(view.draft.merger.format.dos_name):
                self._report_trouble(path, view.file.trouble)
            return
        if view.question:
            if self._unnoted:
                self.report(f"{view.question.text} Your results wait until the next start asks.")
            return
        just_made = set(self._unnoted)
        replacement = self._replacement(view)
        for cause in set(replacement.target.left_out.values()):
            self.report(f"{path.name} cannot hold a result: {cause}. It waits.")
        if self._is_needless(replacement):
            return
        self._replace(replacement)
        if any(isinstance(fact.change, Erasure) and fact.concluded_from for fact in view.concluded):
            self.report(
                f"{path.name} has lost games outside this program. "
                'If that was a slip, the menu has the way back: "Undo an erasure".'
            )
        if had_waited := set(replacement.carried_out) - just_made:
            self.stores.installation.note_delivery(digest(view.file.data), had_waited)
            if replacement.data != view.file.data:
                self.report(f"The results that were waiting are now in {path.name}.")

    def _replacement(self, view: View, is_import: bool = False) -> Replacement:
        """Plan a save's new content, and which waiting facts that carries out. Write nothing."""
        kind, target = view.draft.merger.format, view.draft.target()
        name = kind.dos_name
        due = {
            fact.id
            for known in (self.knowledge(), view.draft.known)
            for fact in _waiting(known, name)
        }
        layout = view.draft.value and self.saves[name].layout(view.draft.value)
        return Replacement(
            view=view,
            target=target,
            data=None if target.value is None else kind.build(target.value),
            carried_out=sorted(due - target.left_out.keys()),
            layouts={name: layout} if layout and layout != self.layout(name) else {},
            is_import=is_import,
        )

    def _is_needless(self, replacement: Replacement) -> bool:
        """Whether it would only repeat the journal's last line, as when a result has no room."""
        view, known = replacement.view, replacement.view.draft.known
        own = known.own_latest(view.draft.merger.format.dos_name)
        return (
            own is not None
            and own.digest == digest(view.file.data) == digest(replacement.data)
            and len(known.facts) == len(self.stores.own_journal().noted)
            and not (replacement.carried_out or view.copies or known.is_damaged)
        )

    def _replace(self, replacement: Replacement) -> None:
        """Write a planned save, and note any damage to the journals that it has made up for."""
        replace_save(self.stores, replacement, self.knowledge())
        self._unnoted = {}
        damage = unnoticed_damage(self.stores.journals())
        if damage and replacement.view.draft.merger.is_mergeable:
            self.stores.append(new_line(noticed=tuple(sorted(damage))))

    def put(self, view: View, draft: Draft | None = None) -> None:
        """Write the draft of a view, or an import's draft in its place.

        Raises OSError or FormatError, also if the file has changed since it was viewed.
        """
        safe_write.check_writable(view.file.path)
        self.stores.move_fallback_home()
        with self.stores.home_locked() as has_locks:
            self._settle_pending_write(has_locks)
            safe_write.check_unchanged(view.file.path, view.file.data)
            # Another copy of the game may have noted something while the player was being asked.
            chosen = draft or view.draft
            chosen = chosen.plus(list(self.knowledge().facts.values()), self.now())
            self._replace(self._replacement(view._replace(draft=chosen), is_import=bool(draft)))


def _waiting(known: Knowledge, name: str | None) -> list[Fact]:
    """Give the facts that wait for the save with that DOS name, or for any if it is None."""
    saves = ((fact, fact.change and fact.change.save) for fact in known.waiting.values())
    return [fact for fact, save in saves if save and name in (None, save.dos_name)]
