"""Histories that the machine has found, most with a save that overtakes its journal.

Each is replayed on the machine, which checks every start against what was really played.
"""

import shutil

import pytest

from tests.storage.syncing import KeepsCopies, NewerWins
from tests.storage.test_devices_machine import Devices
from tests.storage.truth import Banyon, Crazy, Forzee


@pytest.fixture
def begin():
    """Give a function that begins a history."""
    begun = []

    def devices(truth, client, old_games=0, starts_in_step=True):
        begun.append(Devices(truth, client))
        begun[0].begin(old_games, starts_in_step)
        return begun[0]

    yield devices
    shutil.rmtree(begun[0].root)


def test_a_merge_explains_a_save_that_came_without_its_journal(begin):
    devices = begin(Forzee, KeepsCopies)
    devices.let_a_save_overtake_its_journal("phone", "desktop", games=3, choice=0)
    devices.merge("phone", "desktop", as_download=False)
    devices.exchange_everything()


def test_a_new_player_with_as_many_games_is_not_the_old_one_renamed(begin):
    devices = begin(Forzee, NewerWins)
    devices.let_a_save_overtake_its_journal("desktop", "laptop", games=1, choice=0)
    devices.clear_a_player("phone", choice=0)
    devices.let_a_save_overtake_its_journal("phone", "desktop", games=1, choice=0)
    devices.exchange_everything()


def test_a_new_player_who_is_renamed_before_her_journal_comes_stays_one(begin):
    devices = begin(Forzee, KeepsCopies)
    devices.clear_a_player("desktop", choice=0)
    devices.sync_some_files("desktop", "laptop", "the save")
    devices.merge("laptop", "phone", as_download=True)
    devices.rename("laptop", choice=0)
    devices.exchange_everything()


def test_cleared_dos_games_do_not_return_from_a_device_that_knew_less(begin):
    devices = begin(Forzee, NewerWins)
    devices.play_in_dos("laptop", games=1, choice=0)
    devices.play_in_dos("laptop", games=3, choice=0)
    devices.sync_some_files("phone", "laptop", "")
    devices.sync_some_files("desktop", "desktop", "the save")
    devices.start_a_game("desktop")
    devices.clear_a_player("laptop", choice=0)
    devices.exchange_everything()


def test_our_game_may_give_the_counts_that_a_save_was_once_found_with(begin):
    devices = begin(Forzee, NewerWins)
    devices.clear_a_player("laptop", choice=0)
    devices.let_a_save_overtake_its_journal("phone", "laptop", games=2, choice=0)
    devices.let_a_save_overtake_its_journal("laptop", "desktop", games=1, choice=0)
    devices.exchange_everything()


def test_a_row_that_was_found_and_then_renamed_counts_once(begin):
    devices = begin(Forzee, NewerWins)
    devices.set_the_clock("phone", 1995)
    devices.let_a_save_overtake_its_journal("phone", "laptop", games=3, choice=0)
    devices.rename("laptop", choice=0)
    devices.let_a_save_overtake_its_journal("phone", "laptop", games=1, choice=0)
    devices.let_a_save_overtake_its_journal("phone", "laptop", games=1, choice=0)
    devices.start_a_game("phone")
    devices.exchange_everything()


def test_a_score_that_seemed_lost_and_was_found_again_stands_once(begin):
    devices = begin(Crazy, KeepsCopies, old_games=4, starts_in_step=False)
    devices.let_a_save_overtake_its_journal("phone", "phone", games=1, choice=0)
    devices.bring_in_the_floppy("desktop")
    devices.let_a_save_overtake_its_journal("desktop", "laptop", games=1, choice=0)
    devices.merge("desktop", "phone", as_download=False)
    devices.let_a_save_overtake_its_journal("phone", "desktop", games=3, choice=0)
    devices.exchange_everything()


def test_a_conflict_copy_beside_a_single_journal_is_no_bare_file(begin):
    devices = begin(Banyon, KeepsCopies, starts_in_step=False)
    devices.play("desktop", games=1, choice=1)
    devices.let_a_save_overtake_its_journal("phone", "desktop", games=3, choice=0)
    devices.merge("desktop", "laptop", as_download=False)
    devices.exchange_everything()


def test_three_states_of_one_floppy_count_as_the_last(begin):
    devices = begin(Forzee, KeepsCopies, old_games=4, starts_in_step=False)
    devices.bring_in_the_floppy("desktop")
    devices.play_on_the_floppy(games=3, choice=0, year=1995)
    devices.bring_in_the_floppy("desktop")
    devices.play_on_the_floppy(games=1, choice=0, year=1995)
    devices.set_the_clock("phone", 1980)
    devices.bring_in_the_floppy("phone")
    devices.exchange_everything()


def test_a_floppys_games_outlast_a_save_that_seems_to_have_lost_them(begin):
    devices = begin(Banyon, KeepsCopies, old_games=4, starts_in_step=False)
    devices.bring_in_the_floppy("laptop")
    devices.let_a_save_overtake_its_journal("desktop", "laptop", games=1, choice=0)
    devices.copy_a_journal_as_if_in_conflict("laptop", choice=0)
    devices.let_a_save_overtake_its_journal("phone", "laptop", games=3, choice=0)
    devices.exchange_everything()


def test_a_conflict_copy_that_is_read_late_has_grown_from_an_earlier_state(begin):
    devices = begin(Forzee, KeepsCopies, starts_in_step=False)
    devices.let_a_save_overtake_its_journal("laptop", "laptop", games=3, choice=0)
    devices.let_a_save_overtake_its_journal("phone", "desktop", games=1, choice=0)
    devices.play_in_dos("laptop", games=2, choice=0)
    devices.copy_a_journal_as_if_in_conflict("phone", choice=0)
    devices.let_a_save_overtake_its_journal("phone", "laptop", games=1, choice=0)
    devices.exchange_everything()


def test_devices_come_to_rest_after_a_player_is_cleared_here_and_renamed_there(begin):
    devices = begin(Forzee, KeepsCopies)
    devices.clear_a_player("phone", choice=3)
    devices.rename("desktop", choice=2)
    devices.sync_some_files("desktop", "phone", ".JNL")
    devices.let_a_save_overtake_its_journal("phone", "desktop", games=1, choice=1)
    devices.clear_a_player("phone", choice=0)
    devices.let_a_save_overtake_its_journal("desktop", "phone", games=3, choice=3)
    devices.exchange_everything()


def test_an_erased_score_does_not_stay_because_another_device_still_had_it(begin):
    devices = begin(Crazy, KeepsCopies, starts_in_step=False)
    devices.let_a_save_overtake_its_journal("laptop", "desktop", games=1, choice=0)
    devices.let_a_save_overtake_its_journal("desktop", "desktop", games=1, choice=0)
    devices.erase_the_top_ten("laptop")
    devices.let_a_save_overtake_its_journal("laptop", "laptop", games=2, choice=0)
    devices.exchange_everything()
