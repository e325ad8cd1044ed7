"""What releases 1.0 and 1.1 stored opens, whole. Those releases made the fixtures."""

import json
import os
import shutil
import zlib
from base64 import b64decode
from dataclasses import replace
from datetime import datetime
from itertools import count

import pytest

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.saves.forzee import SUMS
from formats.banyon import SCOREBOARD
from formats.forzee import STATS
from forzee.game import GAME as FORZEE
from tests.crazy.playing import shows, top_ten
from tests.dossaves.samples import SAVES, contents, fill, stats_of, tree
from tests.forzee.helpers import GAMES, stats_in
from tests.player import FIXTURES, follow, run
from tests.storage.playing import Killed, failing

RELEASED = FIXTURES / "released"
BY_COMMAND = {game.command: game for game in (FORZEE, CRAZY, BANYON)}
CASES = sorted(path.parent.name for path in RELEASED.glob("1.1/*/expected.json"))


def decoded(files):
    return {name: b64decode(data) for name, data in files.items()}


def saves(folder):
    return {name: data for name, data in contents(folder).items() if not name.endswith(".orig")}


@pytest.fixture
def lay_out(folder, user_folder):
    """As if that release had been played on `folder`."""

    def lay(case):
        path = os.path.realpath(folder)
        key = f"game-{zlib.crc32(os.fsencode(path)):08x}"
        for name, data in tree(RELEASED / case / "home").items():
            spelt = json.dumps(path)[1:-1].encode() if name.endswith("json") else os.fsencode(path)
            fill(user_folder, {name.replace("dos-8c0d2c9a", key): data.replace(b"/tmp/dos", spelt)})
        fill(folder, tree(RELEASED / case / "folder"))

    return lay


@pytest.mark.parametrize("case", CASES)
def test_playing_on_leaves_the_saves_that_it_left_in_1_1(start, folder, lay_out, case):
    lay_out(f"1.1/{case}")
    expected = json.loads((RELEASED / "1.1" / case / "expected.json").read_text())
    game = BY_COMMAND[expected["game"]]
    fill(folder, decoded(expected["repair"]))
    (player := start(game, *expected["args"])).pc.now = lambda: datetime(2026, 3, 4, 17, 20)
    player.press(*expected["keys"]).close()
    assert not any("kept for" in notice for notice in start(game).pc.notices)
    assert saves(folder) == decoded(expected["saves"])


@pytest.mark.parametrize("game", BY_COMMAND)
def test_a_replay_of_1_1_leaves_the_saves_that_it_left(game, tmp_path):
    replay = RELEASED / f"1.1/replays/{game}.json"
    assert run(game, "--replay", replay, "--shots", tmp_path).returncode == 0
    expected = json.loads(replay.with_suffix(".saves.json").read_text())
    assert tree(tmp_path / "saves") == decoded(expected)


def test_stored_points_keep_their_sign(start, lay_out):
    lay_out("1.1/crazy-guessing")
    assert start(CRAZY).sees("Ada has 20 points at card 7")


def test_extra_scores_and_settings_are_whole(start, lay_out):
    lay_out("1.1/crazy-extra")
    lay_out("1.1/settings")
    player = start(CRAZY)
    assert top_ten(player.press("3"))[0].startswith("Ada............ with  180")
    assert shows(player.press("x"), "Sound: ON")
    assert (player.pc.display.fullscreen, player.pc.speaker.volume) == (True, 0.5)


@pytest.mark.parametrize(
    ("case", "game", "states"),
    [
        ("1.1/banyon-saves", BANYON, ["erased", "left", "saved", "saved", "saved"]),
        ("1.1/banyon-read-only", BANYON, ["saved"]),
        ("1.1/crazy-given-up", CRAZY, ["erased"]),
        ("1.0/banyon-autosave", BANYON, ["unfinished"]),
    ],
)
def test_every_game_is_in_the_list_once(start, folder, lay_out, case, game, states):
    for is_restored in (False, True):  # The second time, the home folder comes from a backup.
        played = contents(folder)
        lay_out(case)
        if is_restored:
            fill(folder, played)
        player = start(game).press("F12")
        assert sorted(game.state for game in player.record.stores.games()) == states
        player.click(*(player.sees("Games...") or player.sees("GAMES...")))
        assert player.pc.notices == []


def test_the_spares_of_1_0_are_added(start, folder, lay_out):
    lay_out("1.0/forzee-read-only")
    lay_out("1.0/banyon-damaged")
    start(BANYON)
    fill(folder, {"BANYON.SCR": SAVES["BANYON.SCR"]})
    start(BANYON)
    start(FORZEE)
    assert SCOREBOARD.parse(contents(folder)["BANYON.SCR"]).rows[0] == (1, 1, 2)
    assert contents(folder)["FORZEE.STA"] == (GAMES / "won-game/after.STA").read_bytes()


def test_a_kill_while_moving_in_counts_nothing_twice(start, folder, user_folder, lay_out):
    expected = json.loads((RELEASED / "1.1/forzee-read-only/expected.json").read_text())
    for moment in count():
        lay_out("1.1/forzee-read-only")
        try:
            with failing(moment, Killed):
                start(FORZEE)
            break
        except Killed:
            start(FORZEE)
        assert saves(folder) == decoded(expected["saves"])
        shutil.rmtree(folder)
        shutil.rmtree(user_folder)
    assert moment > 10


@pytest.mark.parametrize("content", [b"", b"junk"])
@pytest.mark.parametrize("game", BY_COMMAND)
def test_a_damaged_spare_is_named_and_changes_nothing(
    start, folder, user_folder, lay_out, game, content
):
    lay_out(f"1.1/{game}-read-only")
    for spare in user_folder.glob("spare/*/*"):
        spare.write_bytes(content)
    before = contents(folder)
    assert "spare" in start(BY_COMMAND[game]).pc.notices[0]
    assert contents(folder) == before


def test_what_was_left_for_a_folder_that_is_gone_is_taken_as_the_notice_says(
    start, folder, tmp_path, lay_out
):
    lay_out("1.1/crazy-guessing")
    moved = folder.rename(tmp_path / "new name")
    start(CRAZY).close()
    assert not folder.exists()
    (notice,) = start(CRAZY, "--dir", moved).pc.notices
    follow(notice)
    player = start(CRAZY, "--dir", moved)
    assert (bool(player.sees("Ada has 20 points")), player.pc.notices) == (True, [])


def test_someone_elses_folder_at_that_path_gets_nothing(start, folder, lay_out):
    lay_out("1.1/forzee-read-only")
    fill(folder, {"FORZEE.STA": stats_of("Bob")})
    assert "dossaves adopt" in start(FORZEE).pc.notices[0]
    assert stats_in(folder) == STATS.parse(stats_of("Bob"))


@pytest.mark.parametrize("has_moved_in", [False, True])
def test_a_script_never_merges_away_what_1_1_counted(
    start, folder, tmp_path, lay_out, has_moved_in
):
    lay_out("1.1/forzee-confirming")
    if has_moved_in:
        start(FORZEE).close()
        folder = folder.rename(tmp_path / "new name")
    before, ours = contents(folder), stats_in(folder)
    veteran = replace(ours.player(1), **{name: ours.player(1)[name] + 40 for name in SUMS})
    old = fill(tmp_path / "old", {"a": STATS.build(ours.with_player(1, veteran))})
    os.utime(old / "a", (7.8e8, 7.8e8))
    result = run("dosgames.dossaves", "migrate", old, "--to", folder, "--merge")
    assert (result.returncode, "--add" in result.stderr, contents(folder)) == (1, True, before)
