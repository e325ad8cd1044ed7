"""Carrying on after a closed window or a kill. Banyon's own cases are in tests/banyon."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crazy.game import GAME as CRAZY
from formats.crazy import TOP_TEN
from forzee.game import GAME as FORZEE
from tests.crazy.playing import NO_JOKER, WHOLE_GAME, begin
from tests.dossaves.samples import contents, fill, stats_of
from tests.forzee.helpers import lose_a_game, recorded_keys, stage, stats_in
from tests.player import environment, run

OFFER = "Unfinished game"
KILLER = """
import os, sys
from contextlib import ExitStack
from {game}.game import GAME
from tests.player import Player
player = Player(GAME, sys.argv[1:], ExitStack()).press(*{keys!r})
steps, real = iter(range(99)), (os.replace, os.unlink)
def fatal(action):
    def act(*args, **options):
        action(*args, **options)
        if next(steps) == {moment}:
            os._exit(9)
    return act
os.replace, os.unlink = map(fatal, real)
player.press({last!r})
os._exit(0)
"""


def stored(user_folder):
    return sorted(user_folder.glob("playing/*/*/*.json"))


def started(start):
    player = begin(start(CRAZY, *NO_JOKER)).press(*WHOLE_GAME[:7])
    player.close()
    return player


@settings(max_examples=15)
@given(st.integers(3, 150), st.sampled_from(["2.2", "4.0"]))
def test_forzee_goes_on_from_the_same_screen_with_the_same_cards(
    start, tmp_path_factory, cut, edition
):
    def play(*args):
        return start(FORZEE, "--dir", tmp_path_factory.mktemp("game"), *args)

    keys = ["ENTER", "1", *["3", "D", "DOWN", "RIGHT", "ENTER", "ENTER", "D", "DOWN", "ENTER"] * 20]
    twin, first = (play("--seed", 7, "--edition", edition).press(*keys[:cut]) for _ in range(2))
    first.close()
    again = play("--dir", first.session.store.folder, "--resume")
    assert again.pc.frame() == twin.pc.frame()
    assert again.press(*keys[cut:]).pc.frame() == twin.press(*keys[cut:]).pc.frame()


def test_a_tourney_interrupted_at_every_ninth_key_ends_in_the_originals_stats(start, folder):
    replay = stage("tourney", folder)
    seed, keys = recorded_keys("tourney")
    player = start(FORZEE, "--seed", seed, "--edition", "4.0")
    for number, key in enumerate(keys):
        at_table = player.session.keeper.is_keeping and key in "12345D"
        if number % 9 == 0 and at_table:
            player.close()
            player = start(FORZEE, "--resume", "--edition", "4.0")
        player.press(key)
    assert (folder / "FORZEE.STA").read_bytes() == replay.with_name("after.STA").read_bytes()


def test_without_a_seed_the_cards_to_come_are_still_certain(start, user_folder):
    start(FORZEE).press("ENTER", "D").close()
    kept, frames = contents(user_folder), set()
    for _ in range(2):
        fill(user_folder, kept)
        player = start(FORZEE, "--resume").press("DOWN", "ENTER", "D", "END", "ENTER")
        frames.add(player.pc.frame())
        player.close()
    assert len(frames) == 1


def test_crazy_cards_offers_the_game_and_deals_the_same_next_one(start, tmp_path):
    twin = begin(start(CRAZY, *NO_JOKER, "--dir", tmp_path)).press(*WHOLE_GAME[:7])
    started(start)
    player = start(CRAZY, "--joker", "shuffled")
    assert player.sees(OFFER)
    assert player.sees("Ada has")
    assert player.press("ENTER").lines == twin.lines
    assert player.press("ESC", "1", "H").lines == twin.press("ESC", "1", "H").lines


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        (CRAZY, ["ENTER", "ENTER", "H", "ESC"]),
        (FORZEE, ["ENTER", "D", "Q", "Y"]),
        (FORZEE, ["ENTER"]),
        (CRAZY, ["ENTER", "ENTER"]),
        (FORZEE, ["ENTER", "D", "T", "Y"]),
    ],
)
def test_a_game_that_is_given_up_or_not_begun_is_not_offered(start, user_folder, game, keys):
    start(game, "--seed", 1).press(*keys).close()
    assert stored(user_folder) == []


def test_a_game_that_is_left_is_offered_again_beside_a_newer_one(start):
    started(start)
    begin(start(CRAZY, *NO_JOKER).press("D"), "Bob").press("H").close()
    player = start(CRAZY)
    assert player.sees("Bob has")
    assert player.press("S").sees("Ada has")


@pytest.mark.parametrize("keys", [["E"], ["R", "ESC"]])
def test_an_erased_game_can_be_had_back(start, user_folder, keys):
    started(start)
    start(CRAZY).press(*keys).close()
    assert not start(CRAZY).sees(OFFER)
    (erased,) = user_folder.rglob("*.erased")
    erased.rename(erased.with_suffix(".json"))
    assert start(CRAZY).sees(OFFER)


def test_dossaves_says_where_it_is(start, folder, user_folder):
    started(start)
    (path,) = stored(user_folder)
    assert f"unfinished game: {path}" in run("dosgames.dossaves", "where", "--dir", folder).stdout


def test_a_game_belongs_to_its_folder_and_to_one_copy(start, tmp_path, user_folder):
    started(start)
    assert not start(CRAZY, "--dir", tmp_path).sees(OFFER)
    first, second = start(CRAZY, "--resume"), start(CRAZY, *NO_JOKER)
    assert not second.sees(OFFER)
    begin(second, "Bob").press("ESC")
    first.close()
    assert start(CRAZY).sees("Ada has")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "its version is 2"),
        ('"first": 4', '"first": 99', "it is damaged"),
        ("}\n", "", "it is not JSON"),
    ],
)
def test_a_damaged_or_newer_game_is_named_and_kept(start, user_folder, old, new, cause):
    started(start)
    (path,) = stored(user_folder)
    path.write_text(text := path.read_text().replace(old, new))
    player = start(CRAZY, "--resume")
    assert all(part in player.pc.notices[0] for part in (str(path), cause))
    begin(player).press("ESC").close()
    assert path.read_text() == text


@pytest.mark.parametrize("moment", range(12))
@pytest.mark.parametrize("game", [FORZEE, CRAZY], ids=["forzee", "crazy"])
def test_wherever_the_kill_falls_a_result_counts_once(start, folder, game, moment):
    if game is CRAZY:
        args, (*keys, last) = NO_JOKER, ["2", "A", "ENTER", *WHOLE_GAME]
    else:
        pressed = type("Keys", (list,), {"press": lambda self, *keys: self.extend(keys)})()
        args, (*keys, last) = ("--seed", "12345"), ["ENTER", *lose_a_game(pressed)]
    code = KILLER.format(game=game.command, keys=keys, last=last, moment=moment)
    subprocess.run([sys.executable, "-c", code, "--dir", folder, *args], env=environment())
    for _ in range(2):
        player = start(game, "--resume").press(*[last] * (moment == 0 and game is FORZEE))
        assert not (game is CRAZY and player.sees("The top ten needs"))
        player.close()
        moment = None
    if game is CRAZY:
        entries = TOP_TEN.parse((folder / "CRAZY.SCO").read_bytes()).entries
        assert [entry.score for entry in entries[:2]] == [180, 0]
    else:
        assert stats_in(folder).player(1).losses == 1


def test_a_resumed_game_counts_for_the_player_who_began_it(start, folder):
    fill(folder, {"FORZEE.STA": stats_of("Ada", "Bob")})
    start(FORZEE, "--seed", 12345).press("ENTER", "D").close()
    start(FORZEE).press("D", "ENTER", "P", "N", "U", "D").close()
    lose_a_game(start(FORZEE, "--resume").press("F12", "ENTER", "F12"))
    assert [player.losses for player in stats_in(folder).players[:2]] == [1, 0]


def test_an_unusable_per_user_folder_is_named_once_and_the_result_still_counts(
    start, folder, user_folder, capsys
):
    user_folder.parent.mkdir(parents=True, exist_ok=True)
    user_folder.write_text("a file in the folder's place")
    lose_a_game(start(FORZEE, "--seed", 12345).press("ENTER"))
    assert capsys.readouterr().err.count(f"This game cannot be kept in {user_folder}") == 1
    assert stats_in(folder).player(1).losses == 1


def test_a_finished_game_is_not_offered(start, user_folder):
    lose_a_game(start(FORZEE, "--seed", 12345).press("ENTER")).close()
    begin(start(CRAZY, *NO_JOKER)).press(*WHOLE_GAME).close()
    assert stored(user_folder) == []


def test_what_changes_under_the_offer_reaches_the_game(start, folder, tmp_path):
    start(FORZEE, "--seed", 12345).press("ENTER", "D").close()
    player = start(FORZEE).press("F12", "ENTER", "ESC")
    player.drop(fill(tmp_path / "old", {"a": stats_of("Ada")})).press("R")
    assert "This game counts for Ada" in player.pc.notices[0]
    assert (stats_in(folder).sound, player.session.sound) == (0, False)


def test_a_game_whose_player_is_replaced_by_an_import_is_kept(start, tmp_path):
    player = start(FORZEE).press("ENTER", "D").drop(fill(tmp_path / "old", {"a": stats_of("Ada")}))
    assert "unfinished game of Player 1 is kept" in player.pc.notices[-1]
    assert start(FORZEE).sees("Player 1 has 0 points")


def test_a_setting_never_changes_the_player(start, folder):
    player = start(FORZEE, "--seed", 12345).press("ENTER")
    start(FORZEE).press("ENTER", "P", "N", "U")
    lose_a_game(player.press("F12", "ENTER", "ESC"))
    assert [player.losses for player in stats_in(folder).players[:2]] == [1, 0]


def test_a_recording_brings_its_unfinished_game_and_leaves_the_real_one(
    desktop, start, folder, user_folder, tmp_path
):
    started(start)
    twin = begin(start(CRAZY, *NO_JOKER, "--dir", tmp_path)).press(*WHOLE_GAME[:8])
    desktop.launch("crazy", "--dir", folder, "--record", tmp_path / "r.json")
    desktop.key("r", WHOLE_GAME[7].lower())
    desktop.expect(twin.pc.frame())
    desktop.close()
    assert json.loads((tmp_path / "r.json").read_text())["version"] == 2
    before = contents(user_folder)
    run("crazy", "--dir", folder, "--replay", tmp_path / "r.json", "--shots", tmp_path / "o")
    assert max((tmp_path / "o").iterdir()).read_bytes() == twin.pc.frame().to_png()
    assert contents(user_folder) == before


def test_a_killed_window_comes_back(desktop, start, folder, tmp_path):
    twin = start(FORZEE, "--seed", 3, "--dir", tmp_path).press("ENTER", "2", "D", "DOWN")
    desktop.launch("forzee", "--dir", folder, "--seed", 3)
    desktop.key("Return", "2", "d", "Down")
    desktop.expect(twin.pc.frame())
    desktop.kill()
    desktop.launch("forzee", "--dir", folder, "--resume")
    desktop.expect(twin.pc.frame())
