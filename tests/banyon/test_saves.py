"""Saves that are erased or replaced, and what we know of a save beyond BANYON.SAV."""

import json
from base64 import b64encode

import pytest
from PIL import Image

from banyon.progress import AUTOSAVE
from formats.banyon import SAVE, SCOREBOARD, SavedGame
from tests.banyon.table import CRONONS, HILITES, position, shows
from tests.player import FIXTURES, run

WAR = position(c1=(CRONONS, 40), c2=(HILITES, 30), reserve=5, turns=12)
OTHER = SavedGame(8, (9, 8, 7, 6), [1, 2, 3, 1, 2] * 7, [4] * 35)
AUTOSAVE_1 = FIXTURES / "banyon" / "autosave-1.json"


@pytest.mark.parametrize("keys", ["1\n2\n", "1\naa2\n1\n"], ids=["placing", "fighting"])
def test_our_save_returns_to_the_same_point_with_the_same_dice(resume, sit, keys):
    seat = resume(WAR).type(keys)
    frame, later = seat.frame, seat.type("o4r1\nay~p").close()
    seat = sit().type(" dl")
    assert seat.frame == frame
    assert seat.type("1\nay~p").close() == later


def test_a_save_that_was_changed_elsewhere_draws_lots(resume, sit, folder):
    resume(WAR).type("o4r").close()
    path = folder / "BANYON.SAV"
    path.write_bytes(SAVE.build(SAVE.parse(path.read_bytes()).edited(level=1)))
    assert sit().type(" dl").sees("WHO GOES FIRST").close().level == 1


@pytest.mark.parametrize("args", [(), ("--original-controls",)], ids=["new", "original"])
def test_two_presses_of_e_lose_neither_game(resume, sit, folder, args):
    resume(WAR).type("o4r1\n3\n").close()
    sit(*args).type(" ee").sees("LEVEL OF DIFFICULTY").close()
    assert not (folder / "BANYON.SAV").exists()
    seat = sit("--seed", 1).type(" 11 o5").sees("1 OLD SAVE", "2 ERASED")
    seat.click("ERASED").sees("ARMIES = 2").type("o5").sees("1 LEFT").click("OLD SAVE")
    assert seat.close() == WAR


def test_saving_keeps_the_save_of_another_game(resume, folder):
    (folder / "BANYON.SAV").write_bytes(SAVE.build(OTHER))
    seat = resume(WAR).type("o4").sees("IS KEPT").type("5").sees("1 THE SAVE", "2 OLD SAVE")
    assert seat.type("2").sees("WHO GOES FIRST").close().armies == tuple(OTHER.armies)


def test_the_last_eight_are_kept_and_the_save_never_falls_off(resume, sit):
    seat = resume(WAR._replace(reserve=30)).type("1\noo4r" * 10 + "o5").sees("8 OLD SAVE")
    assert not shows(seat.frame, "9 OLD SAVE")
    seat.type("8").sees("ARMIES = 27")
    for _ in range(9):
        seat.type("1\noo51")
    seat.close()
    sit().type(" dl").sees("ARMIES = 20")


def test_loading_from_the_option_board_keeps_the_speed(resume):
    resume(WAR).type("o4rsff~o51s").sees("PAUSES: 1")


def test_the_list_belongs_to_its_data_folder(resume, sit, tmp_path):
    resume(WAR).type("o4r").close()
    (elsewhere := tmp_path / "elsewhere").mkdir()
    sit("--dir", elsewhere, "--seed", 1).type(" 11 o5").sees("THERE IS NO SAVED GAME")


def test_a_damaged_list_is_named_and_the_save_still_loads(resume, sit, user_folder):
    resume(WAR).type("o4r").close()
    (path,) = user_folder.glob("saves/*/banyon-saves.json")
    path.write_text(damaged := path.read_text().replace('"turn": 1', '"turn": 7'))
    seat = sit()
    assert any("banyon-saves.json is left as it is" in n for n in seat.player.pc.notices)
    seat.type(" dl").sees("WHO GOES FIRST").type(" o4")
    assert path.read_text() == damaged


def test_a_recording_starts_from_the_list_and_its_replay_uses_that(resume, sit, tmp_path):
    seat = resume(WAR)
    frame = seat.frame
    seat.type("o4ro3y").close()
    files = {name: b64encode(data).decode() for name, data in sit().player.session.files.items()}
    steps = [{"keys": ["SPACE", "l"]}, {"screen": "loaded.png"}]
    (play := tmp_path / "play.json").write_text(
        json.dumps({"version": 2, "files": files, "steps": steps})
    )
    assert run("banyon", "--replay", play, "--shots", tmp_path).returncode == 0
    with Image.open(tmp_path / "loaded.png") as shot:
        assert shot.tobytes() == frame.pixels


@pytest.fixture
def autosave(user_folder):
    user_folder.mkdir(parents=True, exist_ok=True)
    (path := user_folder / AUTOSAVE.dos_name).write_bytes(AUTOSAVE_1.read_bytes())
    return path


def edit(path, **fields):
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def test_an_autosave_of_release_1_is_offered_until_it_is_resumed(sit, autosave):
    sit().type(" ").sees("UNFINISHED GAME ON LEVEL 2").type("dq").close()
    seat = sit().type(" r").sees("CITY 19 ATTACKING     31", "CITY 20 DEFENDING     17", "AGAIN ?")
    frame = seat.frame
    seat.close()
    assert not autosave.exists()
    assert sit("--resume").frame == frame


def test_an_erased_autosave_can_be_loaded_again(sit, autosave):
    seat = sit("--seed", 1).type(" e11 o5")
    assert not autosave.exists()
    seat.click("ERASED").sees("CITY 19 ATTACKING     31")


def test_an_autosave_that_two_copies_finish_counts_once(sit, autosave, folder):
    edit(autosave, owner_codes=[2, 3] * 17 + [2], turn=2, reserve=None, battle=None)
    for seat in [sit().type(" "), sit().type(" ")]:
        seat.type("r1").sees("YOU HAVE CONCEDED")
    assert SCOREBOARD.parse((folder / "BANYON.SCR").read_bytes()).rows[1] == (0, 0, 1)


def test_a_replay_of_version_1_brings_its_autosave(folder, tmp_path, autosave):
    edit(autosave, owner_codes=[2, 3] * 17 + [2], turn=2, reserve=None, battle=None)
    files = {AUTOSAVE.dos_name: b64encode(autosave.read_bytes()).decode()}
    play = tmp_path / "play.json"
    play.write_text(json.dumps({"files": files, "steps": [{"keys": ["SPACE", "r", "1"]}]}))
    assert run("banyon", "--dir", folder, "--replay", play, "--shots", tmp_path).returncode == 0
    assert SCOREBOARD.parse((folder / "BANYON.SCR").read_bytes()).rows[1] == (0, 0, 1)
    assert autosave.exists()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"version": 2}, "its version is 2"),
        ({"armies": [0] * 35}, "armies[0]: expected a whole number >= 1"),
        ({"owner_codes": [2] * 35}, "the army in turn has no city"),
        ({"battle": [1, 35]}, "its battle is against the rules"),
    ],
)
def test_an_autosave_that_cannot_be_read_is_left_alone(sit, autosave, fields, cause):
    edit(autosave, **fields)
    text, seat = autosave.read_text(), sit("--seed", 1)
    assert cause in seat.player.pc.notices[0]
    assert seat.type(" 11").close().level == 1
    assert autosave.read_text() == text
