"""Merges add exactly where the journals or the counts settle it, and otherwise ask."""

import os
import shutil
import zipfile
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from msgspec import structs

from crazy.game import GAME as CRAZY
from dosgames.migration.locate import record_in
from dosgames.saves import banyon, forzee
from dosgames.storage.game_list import GameList
from formats.banyon import SAVE, SCOREBOARD, Scoreboard
from formats.forzee import STATS, Stats
from forzee.game import GAME as FORZEE
from tests.crazy.playing import NO_JOKER, WHOLE_GAME, begin, finish, top_ten
from tests.dossaves.samples import SAVES, contents, fill, stats_of, tree
from tests.dossaves.samples import top_ten as table
from tests.forzee.helpers import stats_in

WIN = forzee.Result(player="Player 1", slot=1, score=320, won=True, forzees=0, bonus=False)
DEFEAT = banyon.Result(1, "tabors", "conquest", 30, "classic", "atoll")
_COUNTS = {"wins": 40, "wins_without_forzee": 40, "wins_without_bonus": 40, "losses": 60}
VETERAN = STATS.build(Stats.new().with_player(1, replace(Stats.new().player(1), **_COUNTS)))


def play(folder, result, times):
    game = "forzee" if isinstance(result, forzee.Result) else "banyon"
    for _ in range(times):
        assert record_in(folder, game, lambda message: None).change(result)
    return folder


def of_1994(folder, files):
    for name in files:
        os.utime(fill(folder, files) / name, (7.8e8, 7.8e8))
    return folder


def board(defeats):
    return {"BANYON.SCR": SCOREBOARD.build(Scoreboard([[0, defeats, 0]] + [[0, 0, 0]] * 7))}


def score(folder):
    player = stats_in(folder).player(1)
    return player.wins, player.losses


@pytest.fixture
def merge(dossaves, folder):
    def twice(source, flag="--merge"):
        result, after = dossaves("migrate", source, "--to", folder, flag), tree(folder)
        assert dossaves("migrate", source, "--to", folder, flag).status == result.status
        assert tree(folder) == after
        return result

    return twice


def test_an_old_date_does_not_make_a_file_other_games(merge, folder, tmp_path):
    before, source = tree(play(folder, WIN, 3)), of_1994(tmp_path / "old", {"a": VETERAN})
    assert (merge(source).status, tree(folder)) == (1, before)
    assert merge(source, "--add").status == 0
    assert score(folder) == (43, 60)


@pytest.mark.parametrize("theirs", [2, 3, 5])
def test_a_scoreboard_is_asked_about_even_if_ours_once_had_its_counts(
    merge, folder, tmp_path, theirs
):
    play(folder, DEFEAT, 3)
    assert merge(source := fill(tmp_path / "old", board(theirs))).status == 1
    assert merge(source, "--add").status == 0
    assert contents(folder)["BANYON.SCR"] == board(3 + theirs)["BANYON.SCR"]


def test_a_file_that_cannot_hold_our_first_game_is_added_unasked(merge, folder, tmp_path):
    play(folder, structs.replace(WIN, forzees=1), 3)
    assert "FORZEE: added 100 games." in merge(fill(tmp_path / "old", {"a": VETERAN})).out
    assert score(folder) == (43, 60)


def test_an_old_file_that_we_began_from_adds_nothing(merge, folder, tmp_path):
    play(of_1994(folder, {"FORZEE.STA": VETERAN}), WIN, 3)
    assert "has it all already" in merge(of_1994(tmp_path / "old", {"a": VETERAN})).out
    assert score(folder) == (43, 60)


def test_higher_counts_of_an_old_file_never_swallow_our_games(merge, folder, tmp_path):
    play(of_1994(folder, board(4)), DEFEAT, 3)
    assert merge(source := of_1994(tmp_path / "old", board(6))).status == 1
    assert merge(source, "--continued").status == 0
    assert contents(folder)["BANYON.SCR"] == board(9)["BANYON.SCR"]


@pytest.mark.parametrize(("flag", "outcome"), [("--add", (43, 60)), ("--higher", (40, 60))])
def test_where_nothing_settles_it_a_script_stops_and_names_both(
    merge, folder, tmp_path, flag, outcome
):
    before, source = tree(play(folder, WIN, 3)), fill(tmp_path / "old", {"a": VETERAN})
    fill(source, {"b": SAVES["CRAZY.SCO"]})
    result = merge(source)
    assert (result.status, tree(folder)) == (1, before)
    assert "({} won, {} lost): {}".format(*outcome, flag) in result.err
    assert merge(source, flag).status == 0
    assert score(folder) == outcome


def test_the_window_shows_both_outcomes(start, folder, tmp_path):
    play(folder, WIN, 3)
    player = start(FORZEE).drop(fill(tmp_path / "old", {"a": VETERAN}))
    assert player.sees("(43 won, 60 lost)")
    assert player.sees("(40 won, 60 lost)")
    player.press("A")
    assert score(folder) == (43, 60)


def test_each_question_numbers_its_candidates_from_1(start, folder, tmp_path):
    fill(folder, {"CRAZY.SCO": table(100, name="Zoe")})
    source = fill(tmp_path / "old", {"a": table(), "b": table(), "c": SAVES["CRAZY.SCO"]})
    assert start(CRAZY).drop(source).sees("Merge [1] into it")


@pytest.mark.parametrize("zipped", [False, True])
def test_two_copies_of_a_folder_merge_exactly_both_ways(merge, dossaves, folder, tmp_path, zipped):
    play(fill(folder, {"FORZEE.STA": VETERAN}), WIN, 2)
    other = play(shutil.copytree(folder, tmp_path / "laptop"), WIN, 4)
    record_in(folder, "forzee", print).change(forzee.Rename(1, "Ann", "Player 1"))
    play(folder, forzee.Result(player="Ann", slot=1, score=9, won=False, forzees=0, bonus=False), 1)
    assert merge(shutil.make_archive(other, "zip", other) if zipped else other).status == 0
    assert dossaves("migrate", folder, "--to", other, "--merge").status == 0
    assert score(folder) == score(other) == (46, 61)
    assert stats_in(folder).player(2).wins == 0


def test_a_save_that_was_copied_without_its_journal_is_not_counted_twice(merge, folder, tmp_path):
    play(folder, WIN, 3)
    other = play(fill(tmp_path / "other", contents(folder)), WIN, 1)
    assert merge(other).status == 0
    assert score(folder) == (4, 0)


def test_a_source_brings_its_games_and_waiting_results(merge, start, folder, tmp_path):
    other = fill(tmp_path / "other", {"CRAZY.SCO": SAVES["CRAZY.SCO"]})
    (other / "CRAZY.SCO").chmod(0o444)
    player = finish(start(CRAZY, "--dir", other, *NO_JOKER))
    begin(player.press("x"), "Bob").press(*WHOLE_GAME[:2]).close()
    archive = shutil.make_archive(other, "zip", other)
    assert "added 1 game and 3 scores. 1 unfinished game came along." in merge(archive).out
    player = start(CRAZY)
    assert player.sees("Bob has")
    assert top_ten(player.press("D", "3"))[1].startswith("Ada")


def test_results_stay_with_a_save_that_is_not_taken(dossaves, folder, tmp_path):
    other = fill(tmp_path / "old/b", {"FORZEE.STA": VETERAN})
    (other / "FORZEE.STA").chmod(0o444)
    play(other, WIN, 1)
    source = fill(tmp_path / "old", {"a": stats_of("Al")})
    assert dossaves("migrate", source, "--to", folder, "--choose", 1).status == 0
    assert contents(folder) == {"FORZEE.STA": stats_of("Al")}


def test_a_result_that_counts_nowhere_comes_although_the_saved_game_does_not(
    dossaves, folder, tmp_path
):
    save = SAVE.parse(SAVES["BANYON.SAV"])
    fill(folder, {"BANYON.SAV": SAVE.build(save.edited(level=save.level % 7 + 1))})
    other = fill(tmp_path / "other", {"BANYON.SAV": SAVES["BANYON.SAV"]})
    play(play(other, DEFEAT, 1), structs.replace(DEFEAT, players=2), 1)
    dossaves("migrate", other, "--to", folder, "--merge")
    assert "2 people" in dossaves("history", "--dir", folder).out


def test_our_own_file_from_another_time_zone_adds_nothing(merge, folder, tmp_path):
    play(of_1994(folder, {"FORZEE.STA": VETERAN}), WIN, 3)
    in_the_west = (datetime.now() - timedelta(hours=9)).timetuple()[:6]
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr(zipfile.ZipInfo("A.STA", in_the_west), contents(folder)["FORZEE.STA"])
    play(folder, WIN, 1)
    assert "has it all already" in merge(tmp_path / "a.zip").out
    assert score(folder) == (44, 60)


def test_a_backup_that_is_merged_back_is_added(merge, dossaves, folder, tmp_path):
    play(folder, WIN, 3)
    dossaves("migrate", of_1994(tmp_path / "old", {"a": VETERAN}), "--to", folder, "--replace")
    assert merge(folder / "FORZEE.STA.orig").status == 0
    assert score(folder) == (43, 60)


def players(folder):
    return [(one.name, one.wins) for one in stats_in(folder).players if one.wins]


@pytest.mark.parametrize("shared", [0, 1])
@pytest.mark.parametrize("is_waiting", [False, True])
def test_a_player_who_is_renamed_in_one_copy_stays_one_player(
    merge, dossaves, folder, tmp_path, shared, is_waiting
):
    play(of_1994(folder, {"FORZEE.STA": VETERAN}), WIN, shared)
    other = shutil.copytree(folder, tmp_path / "laptop")
    (other / "FORZEE.STA").chmod(0o444 if is_waiting else 0o644)
    record_in(other, "forzee", print).change(forzee.Rename(1, "Eve", "Player 1"))
    play(other, structs.replace(WIN, player="Eve"), 2)
    play(folder, WIN, 1)
    assert merge(other).status == 0
    assert players(folder) == [("Eve", 43 + shared)]
    assert f"Eve: {3 + shared} games" in dossaves("history", "--dir", folder).out
    (other / "FORZEE.STA").chmod(0o644)
    record_in(other, "forzee", print).catch_up()
    assert dossaves("migrate", folder, "--to", other, "--merge").status == 0
    assert players(other) == [("Eve", 43 + shared)]


def test_an_old_file_finds_its_player_under_a_new_name(merge, folder, tmp_path):
    assert merge(source := of_1994(tmp_path / "old", {"a": VETERAN})).status == 0
    record_in(folder, "forzee", print).change(forzee.Rename(1, "Eve", "Player 1"))
    play(folder, structs.replace(WIN, player="Eve"), 1)
    assert merge(source).status == 0
    assert players(folder) == [("Eve", 41)]


def test_a_rename_takes_none_of_a_namesakes_history(dossaves, folder):
    record = record_in(folder, "forzee", print)
    for slot in (1, 2):
        record.change(forzee.NewPlayer(slot, "Ada", f"Player {slot}", 0))
        play(folder, structs.replace(WIN, player="Ada", slot=slot), slot)
    record.change(forzee.Rename(1, "Eve", "Ada"))
    history = dossaves("history", "--dir", folder).out
    assert ("Eve: 1 game," in history, "Ada: 2 games," in history) == (True, True)


@pytest.fixture
def copied_in_mid_game(start, folder, tmp_path):
    begin(start(CRAZY, *NO_JOKER)).press(*WHOLE_GAME[:2]).close()
    return shutil.copytree(folder, tmp_path / "laptop")


def stored(folder):
    return len(record_in(folder, "crazy", pytest.fail).stores.games())


@pytest.mark.parametrize(("moves_here", "games"), [(0, 1), (8, 2)])
def test_a_stored_game_gives_way_only_to_its_own_later_state(
    merge, start, folder, copied_in_mid_game, moves_here, games
):
    if moves_here:
        start(CRAZY, "--resume").press(*WHOLE_GAME[2:][:moves_here]).close()
    start(CRAZY, "--dir", copied_in_mid_game, "--resume").press("L").close()
    assert "1 unfinished game came along" in merge(copied_in_mid_game).out
    assert stored(folder) == len(list(folder.glob("DOSGAMES/CRAZY/*.GAM"))) == games


@pytest.mark.parametrize("also_here", [False, True])
def test_a_game_counts_once_for_each_copy_in_which_it_was_played_to_its_end(
    merge, dossaves, start, folder, copied_in_mid_game, also_here
):
    for where in [copied_in_mid_game] + [folder] * also_here:
        start(CRAZY, "--dir", where, "--resume").press(*WHOLE_GAME[2:]).close()
    assert merge(copied_in_mid_game).status == 0
    assert f"Ada: {1 + also_here} game" in dossaves("history", "--dir", folder).out
    assert stored(folder) == 0


def test_a_copy_brings_back_a_game_that_was_deleted(merge, folder, copied_in_mid_game):
    shelf = GameList(record_in(folder, "crazy", pytest.fail))
    shelf.delete(*shelf.games())
    assert stored(folder) == 0
    merge(copied_in_mid_game)
    assert stored(folder) == 1


def test_no_command_writes_over_the_journal(dossaves, folder):
    before = tree(play(folder, WIN, 1))
    result = dossaves("history", "--dir", folder, "--csv", folder / "DOSGAMES/FORZEE.JNL")
    assert (result.status, tree(folder)) == (1, before)
