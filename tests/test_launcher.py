"""The options that all three games share."""

import json

import pytest

from formats.version import __version__
from tests.dossaves.samples import SAVES, contents, fill
from tests.player import environment, run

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
        ([], 'no "steps"'),
        ({"steps": [{"keys": ["ENTRE"]}]}, "'ENTRE' is not a key"),
        ({"steps": [], "version": 2}, "version"),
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
    after = contents(folder)
    again = run(
        "forzee", "--dir", folder, "--replay", tmp_path / "r.json", "--shots", tmp_path / "b"
    )
    assert again.returncode == 0
    assert contents(folder) == after
    assert max((tmp_path / "b").iterdir()).read_bytes() == contents(tmp_path)["shots/stats.png"]


def test_a_recording_never_replaces_a_save(replay, folder):
    fill(folder, SAVES)
    assert run("forzee", *replay({"steps": []}), "--record", folder / "FORZEE.STA").returncode == 1
    assert contents(folder) == SAVES


@pytest.mark.parametrize(
    ("args", "size"),
    [((), (640, 480)), (("--square-pixels",), (640, 350)), (("--scale", 2), (1280, 960))],
)
def test_the_windows_size(desktop, args, size):
    desktop.launch("forzee", *args)
    assert "Geometry: {}x{}".format(*size) in desktop.xdotool("getwindowgeometry", desktop.window)
