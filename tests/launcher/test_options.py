"""The options that all three games share."""

import json
import signal
from base64 import b64encode

import pytest

from crazy.game import GAME as CRAZY
from dosgames.version import __version__
from formats.crazy import TOP_TEN
from tests.dossaves.samples import SAVES, contents, fill, tree
from tests.player import FIXTURES, environment, run

GAMES = ("forzee", "crazy", "banyon")


@pytest.fixture
def replay(tmp_path):
    def write(play):
        (tmp_path / "play.json").write_text(json.dumps(play))
        return "--replay", tmp_path / "play.json", "--shots", tmp_path / "shots"

    return write


@pytest.mark.parametrize("game", GAMES)
def test_version_and_help(game):
    assert run(game, "--version").stdout == f"{game} {__version__}\n"
    assert "--square-pixels" in run(game, "--help").stdout


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("driver", ["offscreen", "x11"])
def test_no_display_is_said_in_one_line(game, driver, user_folder):
    done = run(game, env=environment(DISPLAY="", XDG_RUNTIME_DIR="", SDL_VIDEODRIVER=driver))
    assert done.returncode == 1
    assert done.stderr == f"{game}: there is no display to open a window on\n"
    assert not user_folder.exists()


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        ({}, "it has no `steps`"),
        ({"steps": [{"keys": ["ENTRE"]}]}, "'ENTRE' is not a key"),
        ({"steps": [{"screen": "FORZEE.STA"}]}, "does not end in .png"),
        ({"steps": [{"drop": ["a\0"]}]}, "steps[0].drop[0]"),
        ({"steps": [{}]}, "steps[0]: it is not a step"),
        ({"steps": [], "version": 5}, "version"),
        ({"steps": [], "clock": ["1995-13-01"]}, "clock: '1995-13-01' is not a time"),
        ({"steps": [], "version": 3, "record": "e30h"}, "record: "),
        ({"steps": [], "version": 2, "settings": {"edition": "9"}}, "edition is '9'"),
        ({"steps": [], "game": "crazy"}, "replay of crazy"),
        ({"steps": [], "args": ["--dir", "elsewhere"]}, "cannot hold --dir"),
        ({"steps": [], "args": ["--edition", "9"]}, "invalid choice"),
    ],
)
def test_a_bad_replay_is_named_with_the_cause(replay, play, cause):
    done = run("forzee", *replay(play))
    assert done.returncode == 1
    assert "play.json" in done.stderr
    assert cause in done.stderr


def test_a_recording_brings_its_saves_and_leaves_other_ones_alone(replay, folder, tmp_path):
    fill(folder, {"FORZEE.STA": SAVES["FORZEE.STA"]})
    steps = [{"keys": ["ENTER", "S", "P"]}, {"screen": "stats.png"}]
    run("forzee", "--dir", folder, *replay({"steps": steps}), "--record", tmp_path / "r.json")
    after = tree(folder)
    again = run(
        "forzee", "--dir", folder, "--replay", tmp_path / "r.json", "--shots", tmp_path / "b"
    )
    assert again.returncode == 0
    assert tree(folder) == after
    assert max((tmp_path / "b").glob("*.png")).read_bytes() == contents(tmp_path)["shots/stats.png"]


@pytest.mark.parametrize("name", ["FORZEE.STA", "map.json"])
def test_a_recording_replaces_nothing_but_a_replay(replay, folder, name):
    fill(folder, {name: b"{}"})
    assert run("forzee", *replay({"steps": []}), "--record", folder / name).returncode == 1
    assert contents(folder) == {name: b"{}"}


def test_a_recording_holds_a_damaged_save_too(replay, folder, tmp_path):
    fill(folder, {"FORZEE.STA": b"cut"})
    run("forzee", "--dir", folder, *replay({"steps": []}), "--record", tmp_path / "r.json")
    assert json.loads((tmp_path / "r.json").read_text())["files"] == {"FORZEE.STA": "Y3V0"}


@pytest.mark.parametrize("brings_files", [False, True])
def test_a_replay_changes_nothing_and_leaves_its_saves_with_the_shots(
    replay, folder, user_folder, tmp_path, brings_files
):
    fill(folder, {"crazy.top": SAVES["CRAZY.SCO"]})
    play = json.loads((FIXTURES / "crazy/erase.json").read_text())
    play["files"] = {"CRAZY.SCO": b64encode(SAVES["CRAZY.SCO"]).decode()} if brings_files else None
    assert run("crazy", "--dir", folder, *replay(play)).returncode == 0
    assert tree(folder) == {"crazy.top": SAVES["CRAZY.SCO"]}
    assert not user_folder.exists()
    assert list(left := tree(tmp_path / "shots/saves")) == ["CRAZY.SCO"]
    assert {entry.name for entry in TOP_TEN.parse(left["CRAZY.SCO"]).entries} == {"Open"}


def test_a_replays_saves_never_take_the_place_of_the_players(replay, tmp_path):
    folder = fill(tmp_path / "shots/saves", {"CRAZY.SCO": SAVES["CRAZY.SCO"]})
    done = run("crazy", "--dir", folder, *replay({"steps": [{"keys": ["4", "y"]}]}))
    assert (done.returncode, tree(folder)) == (1, {"CRAZY.SCO": SAVES["CRAZY.SCO"]})


def test_after_a_replay_the_screen_says_that_nothing_is_kept(start, replay, folder):
    player = start(CRAZY, *replay({"steps": [{"keys": ["3", "x"]}, {"screen": "a.png"}]})[:2])
    player.run.window_opened(1)
    assert player.pc.hint == ""
    player.run.playback.run(player.program)
    assert player.press("4", "y").pc.hint == "The replay is over. Nothing is kept."
    assert tree(folder) == {}


@pytest.mark.not_on_windows
def test_closing_the_terminal_saves_the_recording(desktop, tmp_path):
    desktop.launch("crazy", "--record", tmp_path / "r.json")
    desktop.game.send_signal(signal.SIGHUP)
    desktop.game.communicate()
    assert json.loads((tmp_path / "r.json").read_text())["game"] == "crazy"


@pytest.mark.parametrize(
    ("desktop", "args", "size"),
    [
        ((1000, 760), (), (832, 624)),
        ((1000, 760), ("--square-pixels",), (960, 525)),
        ((1400, 990), ("--scale", 2), (1280, 960)),
    ],
    indirect=["desktop"],
)
def test_the_windows_size(desktop, args, size):
    desktop.launch("forzee", *args)
    assert "Geometry: {}x{}".format(*size) in desktop.xdotool("getwindowgeometry", desktop.window)


def test_ctrl_c_ends_an_idle_game(desktop):
    desktop.launch("crazy")
    desktop.game.send_signal(signal.SIGINT)
    assert desktop.game.communicate(timeout=30)[0] == ""
    assert desktop.game.returncode == 130


def test_pyxels_restart_key_does_nothing(desktop, start):
    desktop.launch("crazy")
    desktop.xdotool("key", "3", "keydown", "alt", "sleep", 1, "key", "r", "keyup", "alt")
    desktop.key("5")
    desktop.expect(start(CRAZY).type("3r5").pc.frame())


def test_a_wide_window_keeps_the_size_that_it_is_given(desktop, start):
    desktop.launch("crazy")
    desktop.xdotool("windowsize", desktop.window, 815, 540)
    desktop.xdotool("sleep", 1, "key", "5")
    desktop.expect(start(CRAZY).type("5").pc.frame())
    assert "815x540" in desktop.xdotool("getwindowgeometry", desktop.window)
