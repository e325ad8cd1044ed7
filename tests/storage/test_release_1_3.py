"""What release 1.3 stored opens, whole. That release made the fixtures and the expected values."""

import json

import pytest

from tests.player import run
from tests.storage import released
from tests.storage.released import GAMES, RELEASED, dossaves, expected_of, lay_out


@pytest.mark.parametrize("case", ["1.3/played", "1.3/waiting"])
def test_a_folder_opens_and_its_games_go_on_to_the_same_ends(folder, user_folder, case):
    expected = expected_of(case)
    lay_out(case, folder, user_folder)
    for game in GAMES:
        released.play(game, folder)
    assert released.everything(folder) == expected["found"]
    for game, keys in expected["keys"].items():
        released.resume(game, folder, 0, keys.split())
    assert released.outcome(folder) == expected["ended"]


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_leaves_the_saves_that_it_left(game, tmp_path):
    replay = RELEASED / f"1.3/replays/{game}.json"
    assert run(game, "--replay", replay, "--shots", tmp_path).returncode == 0
    expected = json.loads(replay.with_suffix(".saves.json").read_text())
    assert released.saves(tmp_path / "saves") == expected


def test_the_browsers_download_opens_on_the_desktop(folder):
    assert dossaves("migrate", RELEASED / "1.3/browser/dosgames-saves.zip", "--to", folder) == 0
    assert released.everything(folder) == expected_of("1.3/played")["found"]
