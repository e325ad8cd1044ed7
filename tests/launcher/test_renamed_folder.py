"""What the per-user folder keeps for a data folder, after that folder is renamed."""

import re
from pathlib import Path

import pytest

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from forzee.game import GAME as FORZEE
from tests.crazy.playing import NO_JOKER, finish, top_ten
from tests.crazy.test_score_file import TWO_DIGITS
from tests.player import run

BEGUN = pytest.mark.parametrize(
    ("game", "keys"),
    [
        (FORZEE, ["ENTER", "D"]),
        (CRAZY, ["2", "A", "ENTER", "H"]),
        (BANYON, ["SPACE", "1", "1", "SPACE"]),
    ],
    ids=["forzee", "crazy", "banyon"],
)


def follow_the_advice(folder):
    listing = run("dosgames.dossaves", "where", "--dir", folder).stdout
    for old, new in re.findall(r"which is gone: (.+)\n.*move it to (.+)", listing):
        Path(new).parent.mkdir(parents=True, exist_ok=True)
        Path(old).rename(new)


@BEGUN
def test_the_player_is_told_and_the_old_name_brings_the_game_back(start, folder, game, keys):
    start(game, "--seed", 1).press(*keys).close()
    renamed = folder.rename(folder.with_name("renamed"))
    player = start(game, "--dir", renamed, "--resume")
    assert f"a folder that is gone: {folder}." in player.pc.notices[0]
    assert not player.session.keeper.is_keeping
    renamed.rename(folder)
    assert start(game, "--resume").session.keeper.is_keeping


@BEGUN
def test_a_game_can_be_moved_to_the_renamed_folder(start, folder, game, keys):
    start(game, "--seed", 1).press(*keys).close()
    follow_the_advice(renamed := folder.rename(folder.with_name("renamed")))
    player = start(game, "--dir", renamed, "--resume")
    assert (player.session.keeper.is_keeping, player.pc.notices) == (True, [])


def test_a_score_that_was_kept_elsewhere_can_be_moved_too(start, folder):
    (folder / "CRAZY.SCO").write_bytes(TWO_DIGITS)
    finish(start(CRAZY, *NO_JOKER)).close()
    renamed = folder.rename(folder.with_name("renamed"))
    assert str(folder) in start(CRAZY, "--dir", renamed).pc.notices[0]
    follow_the_advice(renamed)
    assert "with  180" in top_ten(start(CRAZY, "--dir", renamed).press("3"))[0]


def test_the_notice_is_only_for_a_new_folder_and_a_game_that_is_left(start, folder, tmp_path):
    other = tmp_path / "other"
    start(FORZEE).press("ENTER", "D").close()
    assert start(FORZEE, "--dir", other).pc.notices == []  # the first folder is still there
    folder.rename(other)
    assert start(CRAZY, "--dir", other).pc.notices == []
    start(FORZEE, "--dir", other).press("ENTER", "D").close()
    assert start(FORZEE, "--dir", other).pc.notices == []
