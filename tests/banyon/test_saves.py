"""Saves that are erased or replaced, and what we know of a save beyond BANYON.SAV."""

import errno
import json
import os
import shutil
from base64 import b64encode

import pytest

from banyon import map_file, map_maker
from banyon.game import GAME
from formats.banyon import SAVE, SavedGame
from tests.banyon.table import CRONONS, HILITES, position, progress, scores, shows, stored_games
from tests.launcher.test_menu import choose
from tests.player import FIXTURES

WAR = position(c1=(CRONONS, 40), c2=(HILITES, 30), reserve=5, turns=12)
OTHER = SavedGame(8, (9, 8, 7, 6), [1, 2, 3, 1, 2] * 7, [4] * 35)


@pytest.mark.parametrize("keys", ["1\n2\n", "1\naa2\n1\n"], ids=["placing", "fighting"])
def test_our_save_returns_to_the_same_point_with_the_same_dice(resume, sit, keys):
    seat = resume(WAR).type(keys)
    frame, later = seat.frame, seat.type("o4r1\nay~p").close()
    seat = sit().type(" dl1")
    assert seat.frame == frame
    assert seat.type("1\nay~p").close() == later


def test_a_save_that_was_changed_elsewhere_draws_lots(resume, sit, folder):
    resume(WAR).type("o4r").close()
    path = folder / "BANYON.SAV"
    path.write_bytes(SAVE.build(SAVE.parse(path.read_bytes()).edited(level=1)))
    assert sit().type(" dl1").sees("WHO GOES FIRST").close().level == 1


def test_erasing_the_offered_game_and_the_save_loses_neither(resume, sit, folder):
    resume(WAR).type("o4r1\n3\n").close()
    sit("--original-controls").type(" eye").sees("YOUR CITIES").close()
    assert not (folder / "BANYON.SAV").exists()
    seat = sit("--seed", 1).type(" 11 o5").lists("ERASED", "ERASED")
    seat.type("2").sees("PLACE 2 NEW").type("o5").lists("PAUSED", "ERASED").click("2 L")
    assert seat.close() == WAR


def test_saving_keeps_the_save_of_another_game(resume, folder):
    (folder / "BANYON.SAV").write_bytes(SAVE.build(OTHER))
    seat = resume(WAR).type("o45").lists("THE SAVE", "SAVED")
    assert seat.type("2").sees("WHO GOES FIRST").close().armies == tuple(OTHER.armies)


def test_no_save_vanishes_however_many_follow_and_the_list_scrolls(resume, sit, folder):
    seat = resume(WAR._replace(reserve=30)).type("1\noo4r" * 10 + "o5").sees("1 OF 2", "8 L3")
    seat.click("OLDER").sees("2 OF 2").type("3").sees("2 OF 2").type("2").sees("PLACE 29 NEW")
    for _ in range(3):
        seat.type("1\noo54")
    seat.close()
    assert [game.war.reserve for game in stored_games(folder, "saved")] == [*range(20, 30)]
    sit().type(" dl1").sees("PLACE 20 NEW")


@pytest.mark.parametrize("move", [shutil.move, shutil.copytree], ids=["renamed", "copied"])
def test_a_save_keeps_its_turn_opponent_and_map_in_another_place(resume, sit, folder, move):
    board = map_file.installed("reef")._replace(name="file")
    seat = resume(WAR._replace(atoll=board.atoll), board=board, opponent="hard")
    frame = seat.frame
    seat.type("o4ro3y").close()
    move(folder, there := folder.with_name("elsewhere"))
    (seat := sit("--dir", there)).type(" l1")
    assert seat.frame == frame
    assert [(game.war.turns, game.opponent) for game in stored_games(there)] == [(12, "hard")]


@pytest.mark.parametrize("kind", ["reef", "random", "two players"])
def test_a_game_that_the_original_could_not_play_leaves_its_save_alone(resume, sit, folder, kind):
    (path := folder / "BANYON.SAV").write_bytes(SAVE.build(OTHER))
    fields = {"reef": {"board": map_file.installed("reef")}, "random": {"board": map_maker.make(1)}}
    seat = resume(WAR, **fields.get(kind, {"players": 2}))
    frame = seat.frame
    seat.type("o4").sees("GAME SAVED").type("3y").close()
    assert path.read_bytes() == SAVE.build(OTHER)
    assert sit().type(" dl").lists("THE SAVE", "", "SAVED").type("3").frame == frame


def test_a_save_that_fails_says_so_each_time(resume, folder, monkeypatch):
    def full(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    seat = resume(WAR).type("o")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        for _ in range(2):
            seat.type("4").player.pc.notices.clear()
            assert not shows(seat.sees("SAVING HAS FAILED").frame, "GAME SAVED")
    seat.type("4").player.pc.notices.clear()
    seat.sees("GAME SAVED")
    assert SAVE.parse((folder / "BANYON.SAV").read_bytes()).armies == WAR.armies


def test_loading_from_the_option_board_keeps_the_speed(resume):
    resume(WAR).type("o4rsff~o51s").sees("PAUSES: 1")


def test_the_list_belongs_to_its_data_folder(resume, sit, tmp_path):
    resume(WAR).type("o4r").close()
    (elsewhere := tmp_path / "elsewhere").mkdir()
    sit("--dir", elsewhere, "--seed", 1).type(" 11 o5").sees("THERE IS NO SAVED GAME")


def test_a_damaged_stored_game_is_named_and_the_save_still_loads(resume, sit, folder):
    resume(WAR).type("o4ro3y").close()
    damaged = {path: path.read_bytes()[:900] for path in folder.glob("DOSGAMES/BANYON/*.GAM")}
    for path, data in damaged.items():
        path.write_bytes(data)
    seat = sit().type(" ")
    assert all(any(path.name in notice for notice in seat.player.pc.notices) for path in damaged)
    seat.type("l1").sees("WHO GOES FIRST").type(" o4")
    assert {path: path.read_bytes() for path in damaged} == damaged


def test_a_replay_of_version_1_brings_its_autosave(sit, tmp_path):
    game = json.loads((FIXTURES / "banyon" / "autosave-1.json").read_text())
    game |= {"owner_codes": [2, 3] * 17 + [2], "turn": 2, "reserve": None, "battle": None}
    files = {"banyon-autosave.json": b64encode(json.dumps(game).encode()).decode()}
    (play := tmp_path / "play.json").write_text(json.dumps({"files": files, "steps": []}))
    assert scores(sit("--replay", play).type(" r1").player.record.folder) == {2: (0, 0, 1)}


def games_page(sit):
    return choose(sit().type(" ").player.press("F12"), "GAMES...")


def delete_first(player):
    return player.press("ENTER", "D", "Y")


@pytest.mark.parametrize("is_ours", [True, False], ids=["saved here", "only in the file"])
def test_a_deleted_save_does_not_come_back_from_the_file(resume, sit, folder, is_ours):
    if is_ours:
        resume(WAR).type("o46y").close()
    else:
        (folder / "BANYON.SAV").write_bytes(SAVE.build(OTHER))
    assert delete_first(games_page(sit)).sees("No game is stored")
    assert not (folder / "BANYON.SAV").exists()


def test_the_file_stays_until_the_last_save_that_it_holds_is_deleted(resume, sit, folder):
    resume(WAR).type("o4r1\n2\no4r1o46y").close()
    player, exists = games_page(sit), []
    for _ in range(3):
        delete_first(player)
        exists.append((folder / "BANYON.SAV").exists())
    assert exists == [True, False, False]  # The oldest save has another position.


def test_the_list_describes_a_game_in_the_menus_words(resume):
    brief = GAME.storing.brief
    assert brief(progress(WAR)) == "L3, ATOLL, TURN 13, 1 CITY"
    assert brief(progress(WAR, players=2)) == "2 PLAYERS, ATOLL, TURN 13"
    assert len(brief(progress(position(CRONONS, turns=10**6), board=map_maker.make(1)))) <= 33
    resume(WAR).type("o45").sees("1 L3, ATOLL, TURN 13, 1 CITY")
