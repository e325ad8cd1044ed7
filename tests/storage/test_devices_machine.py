"""However three devices, a floppy and a sync client pass files on, each game counts once.

The machine knows who really played what, and answers every question truthfully. After each step no
folder shows a game twice. After each start a folder holds exactly the games that have reached it,
unless a journal is still on its way. After a full exchange all folders are exact, and alike.

HISTORIES=2000 in the environment runs so many histories. With -s, pytest shows how often each
exemption has applied.
"""

import os
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from math import ceil
from pathlib import Path

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from dosgames.saves import crazy, forzee
from formats.forzee import Stats
from formats.forzee.stats import SLOTS
from tests.storage import syncing
from tests.storage.devices import Device, News, moment_in
from tests.storage.syncing import KeepsCopies, NewerWins
from tests.storage.truth import OURS, Banyon, Crazy, Forzee

DEVICE = st.sampled_from(["desktop", "laptop", "phone"])
COMPUTER = st.sampled_from(["desktop", "laptop"])
CHOICE = st.integers(0, 7)
GAMES = st.integers(1, 3)
YEAR = st.sampled_from([2026, 1980, 1995, 2090])

# The files cannot decide these cases. In the first two a check is waived until the journal comes.
# The machine steers round the others.
SHOWN_TWICE = "a game shows twice while a save is ahead of its journal"
ASKED_EARLY = "a question is asked while a save is ahead of its journal"
DOS_SAVE_OVERWRITTEN = "a game is started before a sync client can overwrite DOS play"
DOS_SAVE_AHEAD = "a game is started before DOS play can travel ahead of its journals"
FLOPPY_AHEAD = "a floppy that was played on is kept from a device that lacks its journals"
ERASED_EARLY = "nothing is erased while a save is ahead of its journal"
NO_JOURNAL = "a save in a folder without any journal is not merged as a record"
RIVAL_IS_BASE = "a game is started before DOS play can be in conflict with the counts it grew from"
ERASED_AND_BROUGHT = "no game is both erased and brought in again from a floppy"
RENAMED_UNMET = "no player is renamed while two devices have unmet states of one floppy"
FLOPPY_FORKED = "the floppy gets no copy that lacks games which were brought in from it"

figures = Counter()


class Devices(RuleBasedStateMachine):
    def __init__(self, truth, client):
        super().__init__()
        self.root, self.truth, self.client = Path(tempfile.mkdtemp()), truth(), client()
        versions = {}
        self.devices = {
            name: Device(self.root, name, self.truth, versions)
            for name in ("desktop", "laptop", "phone")
        }
        self.floppy = self.root / "floppy" / self.truth.format.dos_name
        self.floppy.parent.mkdir()
        self.on_floppy = News()
        self.floppy_is_a_copy = False
        self.floppy_as_taken = set()  # Its states that were brought in since it was written.
        self.unseen_dos_play = {}  # The counts before it, by device, until a game starts there.
        self.has_renamed = False
        self.checked = {}

    def teardown(self):
        """Every history ends with a full exchange, unless it has failed or was cut short."""
        try:
            if sys.exception() is None:
                self.exchange_everything()
                figures["histories"] += 1
        finally:
            shutil.rmtree(self.root)

    @initialize(old_games=st.sampled_from([0, 4]), starts_in_step=st.booleans())
    def begin(self, old_games, starts_in_step):
        """With an old floppy, all bare files share games. Without one, none do."""
        self.bare_files_share_games = bool(old_games)
        self.true_counting = "higher" if old_games else "add"
        if old_games:
            self.play_on_the_floppy(games=old_games, choice=0, year=1995)
        if starts_in_step:
            self.play(name="desktop", games=1, choice=0)
            self.exchange_everything()

    # What the games do

    def start(self, device):
        record = device.record()
        record.catch_up()
        for _ in range(10):
            if (question := record.question()) is None:
                break
            record.answer(self.true_answer(device, question))
        assert record.question() is None
        device.note_writes()
        if self.unseen_dos_play.pop(device, None) is not None:
            device.note_that_the_save_is_explained()
        if not device.news.awaits_a_journal:
            self.check_exact(device, record)
        return record

    def true_answer(self, device, question):
        figures[f"questions: {question.topic}"] += 1
        answers = {answer.name: answer for answer in question.answers}
        if question.topic == "older save":
            assert self.lacks_a_journal_file(device), question  # Nobody puts a save back here.
            figures[ASKED_EARLY] += 1
            return answers["add"]
        self.check_question_about_files(device.news, question)
        return answers[self.true_counting]

    def lacks_a_journal_file(self, device):
        here = syncing.files_in(device.folder).values()
        journals = self.root.glob("*/games/DOSGAMES/*.JNL")
        return any(journal.read_bytes() not in here for journal in journals)

    def check_question_about_files(self, news, question):
        if len(news.bare_files) < 2:
            assert news.awaits_a_journal, question
            figures[ASKED_EARLY] += 1

    @rule(name=DEVICE)
    def start_a_game(self, name):
        self.start(self.devices[name])

    @rule(name=DEVICE, games=GAMES, choice=CHOICE)
    def play(self, name, games, choice):
        record = self.start(device := self.devices[name])
        for _ in range(games):
            game, change = self.truth.play(record.read(self.truth.format), OURS, choice)
            assert record.change(change)
            device.learn(News(games=frozenset({game})))

    @precondition(lambda self: self.truth.name == "forzee" and self.truth.has_room())
    @rule(name=DEVICE, is_ada=st.booleans())
    def add_a_player(self, name, is_ada):
        record = self.start(device := self.devices[name])
        stats = record.read(self.truth.format) or Stats.new()
        is_taken = any(self.truth.family(player.name) == "Ada" for player in stats.players)
        new_name = "Ada" if is_ada and not is_taken else self.truth.new_name()
        slot = next(slot for slot in SLOTS if forzee.is_unused(stats.player(slot)))
        self.truth.beginnings[new_name] += 1
        record.change(forzee.NewPlayer(slot, new_name, stats.player(slot).name, old_games=0))
        device.note_writes()

    @precondition(lambda self: self.truth.name == "forzee")
    @rule(name=DEVICE, choice=CHOICE)
    def rename(self, name, choice):
        record = self.start(device := self.devices[name])
        stats = record.read(self.truth.format)
        if len(self.bare_files()) > 1 and self.bare_files() != device.news.bare_files:
            figures[RENAMED_UNMET] += 1
        elif slots := self.truth.used_slots(stats):
            self.has_renamed = True
            old_name = stats.player(slot := slots[choice % len(slots)]).name
            new_name = self.truth.new_name(self.truth.family(old_name))
            record.change(forzee.Rename(slot, new_name, old_name))
            device.note_writes()

    @precondition(lambda self: self.truth.name == "forzee" and self.truth.has_room())
    @rule(name=DEVICE, choice=CHOICE)
    def clear_a_player(self, name, choice):
        record = self.start(device := self.devices[name])
        stats = record.read(self.truth.format)
        if not (slots := self.truth.used_slots(stats)) or not self.may_erase(device):
            return
        player = stats.player(slot := slots[choice % len(slots)])
        family = self.truth.family(player.name)
        if [self.truth.family(stats.player(slot).name) for slot in slots].count(family) == 1:
            self.truth.beginnings[new_name := self.truth.new_name()] += 1
            record.change(
                forzee.NewPlayer(slot, new_name, player.name, player.wins + player.losses)
            )
            hers = (game for game in device.news.games if game.counts[0][0] == family)
            device.learn(News(erased=frozenset(hers)))

    @precondition(lambda self: self.truth.name == "crazy")
    @rule(name=DEVICE)
    def erase_the_top_ten(self, name):
        record = self.start(device := self.devices[name])
        if (table := record.read(self.truth.format)) and self.may_erase(device):
            record.change(crazy.Erase(table.entries, "03-05-1995", "09:00a"))
            device.learn(News(erased=device.news.games))

    def bare_files(self):
        return {file for device in self.devices.values() for file in device.news.bare_files}

    def may_erase(self, device):
        news = device.news
        if news.awaits_a_journal:
            figures[ERASED_EARLY] += 1
            return False
        if any(file & news.games for file in self.bare_files() - news.bare_files):
            figures[ERASED_AND_BROUGHT] += 1
            return False
        return True

    @rule(name=DEVICE, year=YEAR)
    def set_the_clock(self, name, year):
        self.devices[name].year = year

    # What is done in DOS

    def played_in_dos(self, path, place, games, choice):
        save = self.truth.format.parse(path.read_bytes()) if path.exists() else None
        played = set()
        for _ in range(games):
            game, change = self.truth.play(save, place, choice)
            save = self.truth.in_dos(save, change)
            played.add(game)
        data = self.truth.format.build(save)
        if not path.exists() or data != path.read_bytes():  # A low score changes no top ten.
            path.write_bytes(data)
        return News(games=frozenset(played))

    @rule(name=COMPUTER, games=GAMES, choice=CHOICE)
    def play_in_dos(self, name, games, choice):
        self.start(device := self.devices[name])
        is_first = not self.truth.has_games(device.on_disk(), choice)
        if is_first and self.bare_files_share_games:
            return
        if device.news.awaits_a_journal:
            figures[DOS_SAVE_AHEAD] += 1
            return
        self.unseen_dos_play[device] = self.truth.counts(device.on_disk())
        news = self.played_in_dos(device.save, name, games, choice)
        device.learn(replace(news, bare_files=frozenset({news.games})) if is_first else news)
        if not device.news.lines:
            figures[NO_JOURNAL] += 1
            self.play(name, games=1, choice=choice)

    @precondition(lambda self: self.floppy.exists())
    @rule(games=GAMES, choice=CHOICE, year=YEAR)
    def play_on_the_floppy(self, games, choice, year):
        self.on_floppy |= self.played_in_dos(self.floppy, "floppy", games, choice)
        os.utime(self.floppy, (moment_in(year),) * 2)

    @rule(name=DEVICE)
    def copy_to_the_floppy(self, name):
        self.start(device := self.devices[name])
        if not all(file <= device.news.games for file in self.bare_files()):
            figures[FLOPPY_FORKED] += 1
        elif self.truth.counts(device.on_disk()) and not device.news.awaits_a_journal:
            shutil.copy2(device.save, self.floppy)
            self.on_floppy = device.news.without_journals()
            self.floppy_is_a_copy, self.floppy_as_taken = True, set()

    @precondition(lambda self: self.floppy.exists())
    @rule(name=DEVICE)
    def bring_in_the_floppy(self, name):
        self.start(device := self.devices[name])
        floppy, news = self.on_floppy, device.news
        if any((floppy.games - floppy.erased) & d.news.erased for d in self.devices.values()):
            figures[ERASED_AND_BROUGHT] += 1
            return
        if news.awaits_a_journal or not floppy.writes <= news.lines:
            figures[FLOPPY_AHEAD] += 1
            return
        if self.has_renamed and any(f & floppy.games for f in self.bare_files() - news.bare_files):
            figures[RENAMED_UNMET] += 1
            return
        if not (self.bare_files_share_games or self.floppy_as_taken <= news.bare_files):
            return
        if self.floppy_as_taken & news.bare_files:
            counting = "continued"
        else:
            counting = "higher" if self.floppy_is_a_copy else "add"
        is_settled, printed = device.migrate(self.floppy.parent, counting)
        assert is_settled, printed
        figures[f"floppies brought in: --{counting}"] += 1
        if not floppy.games <= news.games:
            self.floppy_as_taken.add(floppy.games)
        device.learn(replace(floppy, bare_files=frozenset({floppy.games})))
        self.start(device)

    # How files travel

    @rule(source=DEVICE, receiver=DEVICE, as_download=st.booleans())
    def merge(self, source, receiver, as_download):
        theirs, ours = self.devices[source], self.devices[receiver]
        self.start(theirs)
        self.start(ours)
        if theirs is ours or not theirs.save.exists():
            return
        if ours.has_a_bare_save or theirs.has_a_bare_save:
            figures[NO_JOURNAL] += 1
            return
        path = theirs.folder
        if as_download:
            path = Path(shutil.make_archive(self.root / "download", "zip", path))
        is_settled, printed = ours.migrate(path)
        if not is_settled:
            self.check_question_about_files(ours.news | theirs.news, printed)
            is_settled, printed = ours.migrate(path, self.true_counting)
            assert is_settled, printed
        figures["merges"] += 1
        ours.learn(theirs.news)
        self.start(ours)

    def counts_on_server(self, name):
        return self.truth.counts(self.truth.format.parse(self.client.server[name].data))

    def carry(self, device, name):
        if device in self.unseen_dos_play and name == device.save.name:
            if isinstance(self.client, NewerWins):
                figures[DOS_SAVE_OVERWRITTEN] += 1
                self.start(device)
            elif not self.client.has_news(device.folder, name):
                figures[DOS_SAVE_AHEAD] += 1
                self.start(device)
            elif self.counts_on_server(name) == self.unseen_dos_play[device]:
                figures[RIVAL_IS_BASE] += 1
                self.start(device)
        self.client.carry(device.folder, name)
        device.note_delivery(name)
        figures["files carried"] += 1

    @rule(name=DEVICE, choice=CHOICE)
    def sync_one_file(self, name, choice):
        device = self.devices[name]
        if due := self.client.due(device.folder):
            self.carry(device, due[choice % len(due)])

    @rule(source=DEVICE, receiver=DEVICE, ending=st.sampled_from(["", ".JNL", "the save"]))
    def sync_some_files(self, source, receiver, ending):
        ending = self.truth.format.dos_name if ending == "the save" else ending
        for device in (self.devices[source], self.devices[receiver]):
            for name in self.client.due(device.folder):
                if name.endswith(ending):
                    self.carry(device, name)

    @rule(source=DEVICE, receiver=DEVICE, games=GAMES, choice=CHOICE)
    def let_a_save_overtake_its_journal(self, source, receiver, games, choice):
        """Single files would seldom happen to come in this order, which is the hardest one."""
        self.play(source, games, choice)
        self.sync_some_files(source, receiver, "the save")
        self.start_a_game(receiver)

    @precondition(lambda self: isinstance(self.client, KeepsCopies))
    @rule(name=DEVICE, choice=CHOICE)
    def copy_a_journal_as_if_in_conflict(self, name, choice):
        device = self.devices[name]
        if journals := sorted(device.folder.glob("DOSGAMES/*.JNL"), key=os.path.getmtime):
            journal = journals[choice % len(journals)].relative_to(device.folder).as_posix()
            self.client.keep_copy(device.folder, journal)
            device.note_delivery(journal)

    def exchange_everything(self):
        """Sync, and start a game everywhere, until that changes no file."""
        devices = self.devices.values()
        for _ in range(8):
            for device in (*devices, *devices):
                while due := self.client.due(device.folder):
                    self.carry(device, due[0])
            records = [self.start(device) for device in devices]
            if not any(self.client.due(device.folder) for device in devices):
                break
        else:
            pytest.fail("the devices never stop changing each other's files")
        assert len({device.news.games for device in devices}) == 1
        assert not any(device.news.awaits_a_journal for device in devices)
        shown = [self.truth.shown(device.on_disk()) for device in devices]
        assert shown == [shown[0]] * len(shown)
        histories = [sorted((r.id, r.player) for r in record.history()) for record in records]
        assert histories == [histories[0]] * len(histories)

    # What must hold

    def check_exact(self, device, record):
        news, save = device.news, device.on_disk()
        assert self.truth.counts(save) == self.truth.expected(news.games - news.erased)
        history = record.history()
        games = sorted(self.truth.game_of(result.change) for result in history)
        assert games == sorted(game for game in news.games if game.place == OURS)
        kept = [r for r in history if self.truth.game_of(r.change) not in news.erased]
        self.truth.check_players(save, kept)
        figures["exact checks"] += 1

    @invariant()
    def no_game_counts_twice(self):
        figures["steps"] += 1
        for device in self.devices.values():
            files = syncing.files_in(device.folder)
            if self.checked.get(device) == files:
                continue
            self.checked[device], record = files, device.record()
            games = [self.truth.game_of(result.change) for result in record.history()]
            assert len(games) == len(set(games))
            shown = self.truth.counts(record.read(self.truth.format))
            if not shown <= self.truth.total(device.news.games):
                assert device.news.awaits_a_journal, shown
                figures[SHOWN_TWICE] += 1


@pytest.mark.parametrize("client", [KeepsCopies, NewerWins])
@pytest.mark.parametrize("truth", [Forzee, Crazy, Banyon])
def test_every_game_counts_once_on_every_device(monkeypatch, truth, client):
    monkeypatch.setattr(os, "fsync", lambda handle: None)  # No power is cut here.
    monkeypatch.setitem(vars(truth.format), "parse", lru_cache(truth.format.parse))  # For speed.
    histories = ceil(int(os.environ.get("HISTORIES", 60)) / 6)
    # To explain a failure line by line would take minutes.
    phases = [Phase.generate, Phase.shrink]
    quick = settings(
        max_examples=histories, stateful_step_count=25, derandomize=False, phases=phases
    )
    figures.clear()
    run_state_machine_as_test(seed(1)(lambda: Devices(truth, client)), settings=quick)
    print("", *(f"{number:7} {what}" for what, number in sorted(figures.items())), sep="\n")
