"""What release 1.2 stored opens, whole. That release made the fixtures and the expected values."""

import json
import shutil

import pytest

from formats.banyon import SCOREBOARD
from formats.crazy import TOP_TEN
from tests.dossaves.samples import fill, tree
from tests.player import run
from tests.storage import released
from tests.storage.released import GAMES, RELEASED, dossaves, expected_of, key_of, lay_out

CASES = sorted(path.parent.name for path in RELEASED.glob("1.2/*-*/expected.json"))
EXPECTED = {case: expected_of(f"1.2/{case}") for case in CASES}
IN_TROUBLE = [case for case in CASES if EXPECTED[case]["read_only"] or EXPECTED[case]["repair"]]
WITHOUT_SAVES = [case for case in CASES if case.endswith("empty-folder")]
STORED = [
    (case, row)
    for case in CASES
    if "resumed" in EXPECTED[case]
    for row in range(EXPECTED[case]["stored"])
]
REPLAYS = sorted(path.name.split(".")[0] for path in RELEASED.glob("1.2/replays/*.saves.json"))
DOWNLOAD = RELEASED / "1.2/browser/dosgames-saves.zip"


@pytest.fixture
def reopen(folder, user_folder):
    """reopen(case) lays it out with whole saves, starts its game once, and gives its values."""

    def open_case(case):
        expected = EXPECTED[case]
        lay_out(f"1.2/{case}", folder, user_folder)
        fill(folder, released.decoded(expected["repair"]))
        released.play(expected["game"], folder)
        if case in WITHOUT_SAVES:
            # No save shows whose results these are, so a release may wait to be told.
            for kept in (RELEASED / "1.2" / case / "home/waiting").iterdir():
                dossaves("adopt", kept.name, "--to", folder)
            released.play(expected["game"], folder)
        return expected

    return open_case


@pytest.mark.parametrize("case", [case for case in CASES if case not in WITHOUT_SAVES])
def test_the_history_is_there_before_any_start(folder, user_folder, case):
    lay_out(f"1.2/{case}", folder, user_folder)
    assert released.history(folder) == EXPECTED[case]["history"]


@pytest.mark.parametrize("case", CASES)
def test_each_start_finds_the_same_saves_history_and_games(reopen, folder, case):
    expected = reopen(case)
    for _ in range(2):
        assert released.saves(folder) == expected["saves"]
        assert released.history(folder) == expected["history"]
        assert released.count_stored(expected["game"], folder) == expected["stored"]


@pytest.mark.parametrize("case", CASES)
def test_playing_on_leaves_what_it_left_in_1_2(reopen, folder, case):
    expected = reopen(case)
    play = expected["next"]
    released.play(expected["game"], folder, play["args"], play["keys"].split())
    assert released.outcome(folder) == play["outcome"]


@pytest.mark.parametrize("case", IN_TROUBLE)
def test_results_wait_on_until_the_save_can_take_them(folder, user_folder, case):
    expected = EXPECTED[case]
    lay_out(f"1.2/{case}", folder, user_folder)
    before = released.saves(folder)
    for name in expected["read_only"]:
        (folder / name).chmod(0o444)
    released.play(expected["game"], folder)
    assert released.saves(folder) == before

    for name in expected["read_only"]:
        (folder / name).chmod(0o644)
    fill(folder, released.decoded(expected["repair"]))
    for _ in range(2):
        released.play(expected["game"], folder)
        assert released.saves(folder) == expected["saves"]
        assert released.history(folder) == expected["history"]


@pytest.mark.parametrize("game", GAMES)
def test_what_waited_away_counts_once_even_if_a_backup_brings_it_back(
    reopen, folder, user_folder, game
):
    expected = reopen(case := f"{game}-read-only-folder")
    fill(user_folder, tree(RELEASED / "1.2" / case / "home"))
    released.play(game, folder)
    assert released.saves(folder) == expected["saves"]
    assert released.history(folder) == expected["history"]


@pytest.mark.parametrize("game", GAMES)
def test_what_1_2_took_from_1_1_counts_once_even_if_a_backup_brings_it_back(
    reopen, folder, user_folder, game
):
    expected = reopen(f"{game}-upgraded")
    fill(user_folder, tree(RELEASED / f"1.1/{game}-read-only/home"))
    dossaves("adopt", "dos-8c0d2c9a", "--to", folder)  # Both releases were played in /tmp/dos.
    released.play(game, folder)
    assert released.saves(folder) == expected["saves"]
    assert released.history(folder) == expected["history"]


@pytest.mark.parametrize(("case", "row"), STORED)
def test_a_stored_game_goes_on_to_the_same_end(reopen, folder, case, row):
    expected = reopen(case)
    released.resume(expected["game"], folder, row, expected["resumed"]["keys"].split())
    assert released.outcome(folder) == expected["resumed"]["outcomes"][row]


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_leaves_the_saves_that_it_left(name, tmp_path):
    replay, game = RELEASED / f"1.2/replays/{name}.json", name.partition("-")[0]
    assert run(game, "--replay", replay, "--shots", tmp_path).returncode == 0
    expected = json.loads(replay.with_suffix(".saves.json").read_text())
    assert released.saves(tmp_path / "saves") == expected


def test_the_browsers_download_opens_on_the_desktop(folder):
    expected = expected_of("1.2/browser")
    for _ in range(2):
        assert dossaves("migrate", DOWNLOAD, "--to", folder) == 0
        assert released.saves(folder) == expected["saves"]
        assert released.history(folder) == expected["history"]
    for game, ending in expected["games"].items():
        assert released.count_stored(game, folder) == ending["stored"]
        before = released.results(folder)
        released.play(game, folder, keys=ending["keys"].split())
        assert released.results(folder) == sorted([*before, ending["result"]])


def wins_at_level_1(folder):
    """The scoreboard of the fixtures with equal results had one, before any of them."""
    return SCOREBOARD.parse((folder / "BANYON.SCR").read_bytes()).rows[0][0]


def upgrade(case, folder, user_folder):
    """Start on what release 1.1 left, and take it if the game does not do so by itself."""
    lay_out(f"1.1/equal-results/{case}", folder, user_folder)
    released.play("banyon", folder)
    dossaves("adopt", key_of(folder), "--to", folder)
    released.play("banyon", folder)


def test_an_equal_result_that_waited_in_1_1_later_is_another_result(folder, user_folder):
    upgrade("first", folder, user_folder)
    upgrade("later", folder, user_folder)
    assert wins_at_level_1(folder) == 3


def test_equal_results_that_waited_in_1_1_on_two_computers_are_two(folder, user_folder, tmp_path):
    upgrade("elsewhere", folder, user_folder)
    other = folder.rename(tmp_path / "other computer")
    shutil.rmtree(user_folder)
    upgrade("first", folder, user_folder)
    assert dossaves("migrate", other, "--to", folder, "--merge") == 0
    assert wins_at_level_1(folder) == 3


def test_equal_scores_in_the_spare_and_the_extra_file_of_1_1_are_two(folder, user_folder):
    lay_out("1.1/crazy-extra", folder, user_folder)
    lay_out("1.1/crazy-read-only", folder, user_folder)
    released.play("crazy", folder)
    entries = TOP_TEN.parse((folder / "CRAZY.SCO").read_bytes()).entries
    assert [entry.score for entry in entries if entry.name == "Ada"] == [180, 180]


def test_one_result_of_1_1_counts_once_even_if_a_backup_brings_it_back(folder, user_folder):
    upgrade("first", folder, user_folder)
    upgraded = (folder / "BANYON.SCR").read_bytes()
    lay_out("1.1/equal-results/first", folder, user_folder)
    fill(folder, {"BANYON.SCR": upgraded})
    released.play("banyon", folder)
    dossaves("adopt", key_of(folder), "--to", folder)
    assert wins_at_level_1(folder) == 2
