"""Ctrl+B, on every screen."""

import json

import pytest

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.tape import Polls
from forzee.game import GAME as FORZEE
from tests.desktop import until
from tests.dossaves.samples import fill
from tests.forzee.helpers import stats_in
from tests.player import run

SCREENS = [
    *((FORZEE, ["ENTER", *keys]) for keys in ("", "H", "Q", "PWAda", "QYN")),
    *((CRAZY, [*keys]) for keys in ("", "5", "4", "2Ada")),
    *((BANYON, [*keys]) for keys in ("", " ", " 14")),
    (FORZEE, []),
    (CRAZY, ["F12"]),
    (CRAZY, ["2", "KEYBOARD"]),
]


@pytest.mark.parametrize(("game", "keys"), SCREENS)
@pytest.mark.parametrize("way_back", [["CTRL+B"], [*"exit", "ENTER"]])
def test_it_hides_all_and_returns_to_the_same_moment(start, game, keys, way_back):
    player = start(game, "--seed", 1).press(*keys)
    player.pc.notify("A notice that names FORZEE.STA")
    before = player.pc.frame(), player.pc.title
    pc = player.press("CTRL+B").pc
    assert (pc.title, pc.speaker.tune, pc.frame()) == ("Command Prompt", (), pc.screen.frame())
    assert player.lines[0].startswith("C:\\OFFICE>dir")
    assert (player.press("F12", *way_back).pc.frame(), pc.title) == before


def test_the_prompt_answers(start):
    def rows(line):
        return [row.rstrip() for row in player.type(line).press("ENTER").lines if row.strip()]

    player = start(CRAZY).press("CTRL+B")
    assert rows("cls") == ["C:\\OFFICE>"]
    assert rows("Ver")[1] == "MS-DOS Version 6.22"
    assert rows("crazy")[-2] == "Bad command or file name"
    assert rows("dir/w")[-2].endswith("bytes free")


def test_it_cuts_into_an_animation_which_then_goes_on(start, tmp_path):
    twin = start(BANYON, "--seed", 1, "--dir", tmp_path).type(" 14 ")
    player = start(BANYON, "--seed", 1).type(" 14").send(" ", Polls(3, every=True), Key.BOSS)
    assert player.pc.title == "Command Prompt"
    assert player.press("CTRL+B").pc.frame() == twin.pc.frame()


def test_in_a_window_it_overtakes_keys_typed_ahead_and_is_recorded(desktop, start, tmp_path):
    args = "--seed", 1, "--original-controls"  # or the 1 would skip the animation
    twin = start(BANYON, *args).type(" 14 1")
    desktop.launch("banyon", *args, "--record", tmp_path / "r.json")
    desktop.key("space", "1", "4", "space", "1", "ctrl+b")
    until(lambda: desktop.title() == "Command Prompt", "the prompt")
    desktop.key(*"exit", "Return")
    desktop.expect(twin.pc.frame())
    desktop.close()
    assert any(step.get("every") for step in json.loads((tmp_path / "r.json").read_text())["steps"])
    run("banyon", "--replay", tmp_path / "r.json", "--shots", tmp_path / "o")
    assert max((tmp_path / "o").glob("*.png")).read_bytes() == twin.pc.frame().to_png()


def test_in_a_replay_of_version_1_it_is_a_key_like_any_other(tmp_path, folder):
    play = {"steps": [{"keys": ["ENTER", "P", "C", "\x02", "ENTER"]}]}
    fill(tmp_path, {"play.json": json.dumps(play).encode()})
    run("forzee", "--dir", folder, "--replay", tmp_path / "play.json", "--shots", tmp_path)
    assert stats_in(tmp_path / "saves").player(1).name == "\x02"
