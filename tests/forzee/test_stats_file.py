"""The game and its stats file. The promises themselves are tested in tests/storage."""

import os
from dataclasses import replace

import pytest

from formats.forzee import STATS
from forzee.game import GAME
from tests.dossaves.samples import contents, tree
from tests.forzee.helpers import GAMES, lose_a_game, stats_in
from tests.player import FIXTURES, environment, run

OLD = (FIXTURES / "forzee/stats/LEFTOVER.STA").read_bytes()


def finish_a_game(start):
    return lose_a_game(start(GAME, "--seed", 12345).press("ENTER"))


@pytest.mark.parametrize("name", ["FORZEE.STA", "forzee.sta", "FORZEE.DAT"])
def test_a_result_is_saved_at_once_in_the_file_that_was_there(start, folder, name):
    (folder / name).write_bytes(OLD)
    assert finish_a_game(start).pc.notices == []
    assert stats_in(folder, name).player(1).losses == STATS.parse(OLD).player(1).losses + 1
    assert sorted(contents(folder)) == [name, f"{name}.orig"]
    assert (folder / f"{name}.orig").read_bytes() == OLD
    assert (folder / name).read_bytes()[:44] == OLD[:44]  # leftover bytes too


@pytest.mark.parametrize("data", [b"", OLD[:100], OLD + b"x", bytes(2 << 20)], ids=len)
def test_a_file_of_the_wrong_size_is_kept(start, folder, data):
    (folder / "FORZEE.STA").write_bytes(data)
    (notice,) = start(GAME).pc.notices
    assert "FORZEE.STA" in notice
    assert f"{len(data):,} bytes" in notice
    finish_a_game(start)
    finish_a_game(start)
    assert contents(folder) == {"FORZEE.STA": data}
    assert start(GAME).record.read(STATS).player(1).losses == 2


@pytest.mark.parametrize("current", [0, 9, -1])
def test_a_current_player_out_of_range_is_reported(start, folder, current):
    (folder / "FORZEE.STA").write_bytes(
        STATS.build(replace(STATS.parse(OLD), current_player=current))
    )
    player = start(GAME, "--seed", 12345)
    assert f"player {current}" in player.pc.notices[0]
    lose_a_game(player.press("ENTER"))
    assert stats_in(folder).current_player == current


def test_two_games_at_once_keep_each_others_results(start, folder):
    first = start(GAME, "--seed", 12345).press("ENTER")
    second = start(GAME, "--seed", 12345).press("ENTER", "P", "N", "U", "D")
    lose_a_game(first)
    lose_a_game(second)
    lose_a_game(first.press("Y"))
    assert [player.losses for player in stats_in(folder).players[:2]] == [2, 1]


def test_the_folder_is_found_along_path_and_a_replay_leaves_it_alone(tmp_path, original_folder):
    (original_folder / "FORZEE.STA").write_bytes(OLD)
    env = environment(PATH=f"{tmp_path}{os.pathsep}{original_folder}")
    play = GAMES / "tour/play.json"
    run("forzee", "--replay", play, "--shots", tmp_path / "a", env=env)
    assert (original_folder / "FORZEE.STA").read_bytes() == OLD
    run("forzee", "--replay", play, "--shots", tmp_path / "b", "--dir", original_folder)
    shots = [tree(tmp_path / out) for out in "ab"]
    assert shots[0] == shots[1]
