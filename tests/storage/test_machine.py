"""Whatever befalls the folders, what a save holds plus what waits is exactly what was played.

KILLS=1000 in the environment runs it until so many kills have fallen.
"""

import os
import shutil
import sys
import tempfile
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from dosgames.migration.identify import search
from dosgames.migration.locate import record_in
from dosgames.migration.migrate import Choices, Plan
from dosgames.saves.forzee import Result
from dosgames.storage.game_list import GameList
from tests.storage.playing import LOSS, OLD, Killed, failing, full_disk, losses, opened

ANY_FOLDER = st.integers(0, 5)
MOMENT = st.integers(0, 14)
kills = 0


@dataclass
class Folder:
    path: Path
    played: set = field(default_factory=set)
    cut_short: set = field(default_factory=set)  # stored games whose result may not be noted yet
    whole: bytes | None = None  # its save, while that is damaged
    is_locked: bool = False
    resumed: set = field(default_factory=set)  # those that were cut short, and went on

    @property
    def save(self):
        return self.path / "FORZEE.STA"

    def overwrite(self, data):
        status = self.save.stat()
        self.save.chmod(0o644)
        self.save.write_bytes(data)
        self.save.chmod(status.st_mode)
        os.utime(self.save, ns=(status.st_mtime_ns,) * 2)


class Folders(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root, self.names = Path(tempfile.mkdtemp()), map(str, count())
        self.folders = [Folder(self.root / "first")]
        self.folders[0].path.mkdir()
        self.folders[0].save.write_bytes(OLD)
        os.utime(self.folders[0].save, (8e8, 8e8))

    def teardown(self):
        for path in self.root.rglob("*"):
            path.chmod(0o755)
        shutil.rmtree(self.root)

    def pick(self, number):
        return self.folders[number % len(self.folders)]

    def look(self, folder):
        return record_in(folder.path, "forzee", lambda message: None, self.root / "user")

    def start(self, folder):
        return opened(folder.path, user=self.root / "user")

    def killed(self, moment, action):
        global kills
        try:
            with failing(moment, Killed):
                action()
        except Killed:
            kills += 1
            return True
        return False

    def begun(self, folder):
        shelf = GameList(self.start(folder))
        shelf.keep(b"{}", True)
        return shelf, shelf.playing.result

    @rule(n=ANY_FOLDER, moment=MOMENT)
    def play_until_killed(self, n, moment):
        shelf, result = self.begun(folder := self.pick(n))
        was_killed = self.killed(moment, lambda: (shelf.count(LOSS), shelf.finish()))
        (folder.cut_short if was_killed else folder.played).add(result)
        for handle in shelf._locks.values():  # as the end of a process does
            os.close(handle)

    @rule(n=ANY_FOLDER, moment=MOMENT)
    def play_on_a_full_disk_then_make_room_and_quit(self, n, moment):
        shelf, result = self.begun(folder := self.pick(n))
        with full_disk(moment):
            shelf.count(LOSS)
            shelf.finish()
        shelf.close()
        folder.played.add(result)

    @rule(n=ANY_FOLDER)
    def resume(self, n):
        shelf = GameList(self.start(folder := self.pick(n)))
        for game in shelf.games():
            assert shelf.take(game)
            folder.played.add(shelf.playing.result)
            shelf.count(LOSS)
            shelf.finish()
        folder.played |= folder.cut_short & {entry.id for entry in self.look(folder).history()}
        folder.resumed |= folder.cut_short
        folder.cut_short = set()

    @rule(n=ANY_FOLDER)
    def move(self, n):
        folder = self.pick(n)
        folder.path = folder.path.rename(self.root / next(self.names))

    @rule(n=ANY_FOLDER, moment=MOMENT)
    def copy(self, n, moment):
        """The copy of a CD takes its place."""
        old = self.pick(n)
        if len(self.folders) < 4:
            path = shutil.copytree(old.path, self.root / next(self.names))
            path.chmod(0o755)
            self.folders.append(new := Folder(path, set(old.played), set(old.cut_short), old.whole))
            if old.is_locked:
                self.folders.remove(old)
                self.killed(moment, lambda: self.start(new))

    @rule(n=ANY_FOLDER, mode=st.sampled_from([0o444, 0o644]))
    def lock_the_file(self, n, mode):
        self.pick(n).save.chmod(mode)

    @rule(n=ANY_FOLDER, moment=MOMENT)
    def lock_or_unlock_the_folder(self, n, moment):
        """Not one of two equal folders: the results would rightly go to the other."""
        folder = self.pick(n)
        if folder.is_locked:
            folder.path.chmod(0o755)
            folder.is_locked = False
            self.killed(moment, lambda: self.start(folder))
        elif sys.platform != "win32" and len(self.folders) == 1:
            folder.path.chmod(0o555)
            folder.is_locked = True

    @rule(n=ANY_FOLDER)
    def damage_or_repair(self, n):
        folder = self.pick(n)
        if len(self.look(folder).stores.all) == 1 and not folder.is_locked:
            data, folder.whole = folder.whole, None if folder.whole else folder.save.read_bytes()
            folder.overwrite(data or b"junk")

    @rule(n=ANY_FOLDER, m=ANY_FOLDER, moment=MOMENT)
    def merge(self, n, m, moment):
        def merge():
            plan = Plan(search([theirs.path]), {"forzee": self.look(ours)}, Choices(merge=True))
            assert not plan.questions
            plan.carry_out()

        ours, theirs = self.pick(n), self.pick(m)
        if not any(folder.whole or folder.is_locked for folder in (ours, theirs)):
            self.resume(m)
            ours.save.chmod(0o644)
            self.killed(moment, merge)
            merge()
            ours.played |= theirs.played
            ours.cut_short -= theirs.played | theirs.resumed

    @invariant()
    def all_that_was_played_counts_once(self):
        for folder in self.folders:
            record = self.look(folder)
            noted = {entry.id for entry in record.history()}
            stored = {game.result for game in record.stores.games()}
            assert folder.played <= noted
            assert folder.cut_short <= noted | stored
            held = folder.whole or folder.save.read_bytes()
            total = int.from_bytes(held[46:48], "little") + sum(
                isinstance(fact.change, Result) for fact in record.waiting()
            )
            assert total == 10 + len(folder.played | (folder.cut_short & noted))
            assert folder.whole or losses(record) == total


def test_nothing_played_is_lost_or_miscounted():
    quick = settings(max_examples=25, stateful_step_count=25, derandomize=False)
    for number in count():
        run_state_machine_as_test(seed(number)(Folders), settings=quick)
        if kills >= int(os.environ.get("KILLS", 30)):
            break
    print(f"{kills} kills")
