"""The original's own plays, from the command line."""

import pytest
from PIL import Image, ImageChops

from tests.forzee.helpers import GAMES, PLAYS, stage
from tests.player import run


@pytest.mark.parametrize("play", PLAYS)
def test_every_pixel_and_byte_is_the_originals(play, originals, original_folder, tmp_path):
    replay = stage(play, original_folder)
    done = run("forzee", "--dir", original_folder, "--replay", replay, "--shots", tmp_path / "out")
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "out/saves/FORZEE.STA").read_bytes() == (
        GAMES / play / "after.STA"
    ).read_bytes()
    captures = sorted((originals / "forzee/games" / play).glob("*.png"))
    assert [p.name for p in captures] == sorted(p.name for p in (tmp_path / "out").glob("*.png"))
    for capture in captures:
        theirs, ours = Image.open(capture), Image.open(tmp_path / "out" / capture.name)
        assert ours.size == (640, 350)
        difference = ImageChops.difference(theirs.convert("RGB"), ours.convert("RGB"))
        assert difference.getbbox() is None, capture.name


@pytest.mark.parametrize("play", PLAYS)
def test_the_same_stats_without_any_original_file(play, folder, tmp_path):
    replay = stage(play, folder)
    args = ("--edition", "4.0", "--dir", folder, "--replay", replay, "--shots", tmp_path / "out")
    assert run("forzee", *args).returncode == 0
    assert (tmp_path / "out/saves/FORZEE.STA").read_bytes() == (
        GAMES / play / "after.STA"
    ).read_bytes()
