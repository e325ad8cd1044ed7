"""Carrying on after a closed window or a kill. Banyon's own cases are in tests/banyon."""

import json
import shutil
import subprocess
import sys
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crazy.game import GAME as CRAZY
from formats.crazy import TOP_TEN
from forzee.game import GAME as FORZEE
from tests.crazy.playing import NO_JOKER, WHOLE_GAME, begin
from tests.dossaves.samples import fill, stats_of, tree
from tests.forzee.helpers import lose_a_game, recorded_keys, stage, stats_in
from tests.launcher.test_menu import choose
from tests.player import environment, run

OFFER = "Unfinished game"
KILLER = """
import os, sys
from contextlib import ExitStack
from {game}.game import GAME
from tests.launcher.test_menu import choose
from tests.player import Player
player = Player(GAME, sys.argv[1:], ExitStack())
steps = iter(range(99))
def fatal(action):
    def act(*args, **options):
        action(*args, **options)
        if next(steps) == {moment}:
            os._exit(9)
    return act
os.replace, os.unlink, os.fsync = map(fatal, (os.replace, os.unlink, os.fsync))
player.press({last!r})
os._exit(0)
"""


def stored(folder, state="unfinished"):
    paths = sorted(folder.glob("DOSGAMES/*/*.GAM"))
    return [path for path in paths if json.loads(path.read_bytes())["state"] == state]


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
    again = play("--dir", first.record.folder, "--resume")
    assert again.pc.frame() == twin.pc.frame()
    assert again.press(*keys[cut:]).pc.frame() == twin.press(*keys[cut:]).pc.frame()


def test_a_tourney_interrupted_at_every_ninth_key_ends_in_the_originals_stats(start, folder):
    replay = stage("tourney", folder)
    seed, keys = recorded_keys("tourney")
    player = start(FORZEE, "--seed", seed, "--edition", "4.0")
    for number, key in enumerate(keys):
        at_table = stored(folder) and key in "12345D"
        if number % 9 == 0 and at_table:
            player.close()
            player = start(FORZEE, "--resume", "--edition", "4.0")
        player.press(key)
    assert (folder / "FORZEE.STA").read_bytes() == replay.with_name("after.STA").read_bytes()


def test_without_a_seed_the_cards_to_come_are_still_certain(start, folder):
    start(FORZEE).press("ENTER", "D").close()
    kept, frames = tree(folder), set()
    for copy in "ab":
        player = start(FORZEE, "--resume", "--dir", fill(folder / copy, kept))
        player.press("DOWN", "ENTER", "D", "END", "ENTER")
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
def test_a_game_that_is_given_up_or_not_begun_is_not_offered(start, folder, game, keys):
    start(game, "--seed", 1).press(*keys).close()
    assert stored(folder) == []


def test_a_game_that_is_left_is_offered_again_beside_a_newer_one(start):
    started(start)
    begin(start(CRAZY, *NO_JOKER).press("D"), "Bob").press("H").close()
    player = start(CRAZY)
    assert player.sees("Bob has")
    assert player.press("S").sees("Ada has")


def games_page(player):
    return choose(player.press("F12"), "Games...")


@pytest.mark.parametrize(("keys", "state"), [(["E", "Y"], "erased"), (["R", "ESC"], "given up")])
def test_a_game_that_was_put_away_is_resumed_from_the_menu(start, keys, state):
    before = started(start).lines
    start(CRAZY).press(*keys).close()
    player = start(CRAZY)
    assert not player.sees(OFFER)
    assert games_page(player).sees(state)
    assert player.press("ENTER", "R").lines == before
    player.close()
    assert start(CRAZY).sees(OFFER)


def test_picking_a_game_keeps_the_one_in_play_and_only_deleting_removes_it(start, folder):
    started(start)
    player = begin(start(CRAZY, *NO_JOKER).press("D"), "Bob").press("H")
    assert games_page(player).press("ENTER", "R").sees("Player: Ada")
    assert games_page(player).sees("Bob: ")
    assert player.press("ENTER", "D", "ENTER").sees("Bob")  # "No" comes first
    assert player.press("ENTER", "D", "Y").sees("No other game is stored")
    assert len(list(folder.glob("DOSGAMES/*/*.GAM"))) == 1


def test_the_last_20_that_were_given_up_are_kept_and_all_others(start, folder):
    for n in range(23):
        begin(start(CRAZY, *NO_JOKER).press("D"), f"Left {n}").press("H").close()
    player = start(CRAZY, *NO_JOKER).press("D")
    for n in range(23):
        begin(player, f"P{n}").press("H", "ESC")
    assert (len(stored(folder)), len(stored(folder, "given up"))) == (23, 20)
    assert games_page(player).sees("the last 20 are kept")
    assert player.sees("P22: ")
    assert player.press("UP", "UP").sees("Left 0: ")


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_folder_takes_its_games_along_even_to_another_computer(
    start, folder, tmp_path, user_folder, carry
):
    before = started(start).lines
    carry(folder, tmp_path / "elsewhere")
    shutil.rmtree(user_folder)
    player = start(CRAZY, "--dir", tmp_path / "elsewhere", "--resume")
    assert (player.lines, player.pc.notices) == (before, [])


def test_resuming_nothing_is_said(start):
    assert start(CRAZY, "--resume").pc.notices == ["There is no unfinished game to resume."]


def test_where_locks_do_not_work_two_copies_of_a_game_part_ways(start, folder):
    started(start)
    first = start(CRAZY, "--resume")
    shutil.copytree(
        folder,
        copy := folder.with_name("copy"),
        ignore=lambda _, names: [n for n in names if "lock" in n],
    )
    start(CRAZY, "--dir", copy, "--resume").press("H").close()
    (theirs,) = stored(copy)
    shutil.copyfile(theirs, folder / theirs.relative_to(copy))  # as a sync client would
    first.press("L").close()
    assert len(stored(folder)) == 2


def test_dossaves_says_where_it_is(start, folder):
    started(start)
    (path,) = stored(folder)
    assert f"unfinished game: {path}" in run("dosgames.dossaves", "where", "--dir", folder).stdout


def test_a_game_belongs_to_its_folder_and_to_one_copy(start, tmp_path):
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
        ('"version":2', '"version":3', "its version is 3"),
        ('"first":4', '"first":3', "it is damaged"),
        ("}\n", "", "it is not JSON"),
    ],
)
def test_a_damaged_or_newer_game_is_named_and_kept(start, folder, old, new, cause):
    started(start)
    (path,) = stored(folder)
    path.write_text(text := path.read_text().replace(old, new))
    player = start(CRAZY, "--resume")
    assert all(part in player.pc.notices[0] for part in (str(path), cause))
    begin(player).press("H", "ESC").close()
    assert path.read_text() == text


@pytest.mark.parametrize("game", [FORZEE, CRAZY], ids=["forzee", "crazy"])
def test_wherever_a_kill_falls_a_result_counts_once_even_after_a_rename(start, tmp_path, game):
    if game is CRAZY:
        args, (*keys, last) = NO_JOKER, ["2", "A", "ENTER", *WHOLE_GAME]
    else:
        pressed = type("Keys", (list,), {"press": lambda self, *keys: self.extend(keys)})()
        args, (*keys, last) = ("--seed", "12345"), ["ENTER", *lose_a_game(pressed)]
    start(game, "--dir", tmp_path / "before", *args).press(*keys).close()
    for moment in count():
        folder = shutil.copytree(tmp_path / "before", tmp_path / f"killed {moment}")
        code = KILLER.format(game=game.command, last=last, moment=moment)
        command = [sys.executable, "-c", code, "--dir", folder, "--resume"]
        if (status := subprocess.call(command, env=environment())) == 0:
            break
        assert status == 9
        folder = folder.rename(tmp_path / f"renamed {moment}")
        for _ in range(2):
            player = start(game, "--dir", folder, "--resume")
            if not player.record.history():  # the last move was lost with the kill
                player.press(last)
            assert not (game is CRAZY and player.sees("The top ten needs"))
            player.close()
        if game is CRAZY:
            entries = TOP_TEN.parse((folder / "CRAZY.SCO").read_bytes()).entries
            assert [entry.score for entry in entries[:2]] == [180, 0]
        else:
            assert stats_in(folder).player(1).losses == 1
    assert moment >= 8


def test_the_one_who_played_gets_the_result_though_the_slot_is_given_away(start, folder):
    player = start(FORZEE, "--seed", 12345).press("ENTER", "1", "1")
    start(FORZEE).press("ENTER", "P", "C", *"Bob", "ENTER")
    lose_a_game(player.press("S"))
    assert [(p.name, p.losses) for p in stats_in(folder).players[:2]] == [
        ("Bob", 0),
        ("Player 1", 1),
    ]


def test_a_resumed_game_counts_for_the_player_who_began_it(start, folder):
    fill(folder, {"FORZEE.STA": stats_of("Ada", "Bob")})
    start(FORZEE, "--seed", 12345).press("ENTER", "D").close()
    start(FORZEE).press("D", "ENTER", "P", "N", "U", "D").close()
    lose_a_game(start(FORZEE, "--resume").press("F12", "ENTER", "F12"))
    assert [player.losses for player in stats_in(folder).players[:2]] == [1, 0]


def test_an_unusable_per_user_folder_costs_no_result(start, folder, user_folder):
    user_folder.parent.mkdir(parents=True, exist_ok=True)
    user_folder.write_text("a file in the folder's place")
    lose_a_game(start(FORZEE, "--seed", 12345).press("ENTER"))
    assert stats_in(folder).player(1).losses == 1


def test_a_finished_game_is_not_offered(start, folder):
    lose_a_game(start(FORZEE, "--seed", 12345).press("ENTER")).close()
    begin(start(CRAZY, *NO_JOKER)).press(*WHOLE_GAME).close()
    assert stored(folder) == []


def test_what_changes_under_the_offer_reaches_the_game(start, folder, tmp_path):
    start(FORZEE, "--seed", 12345).press("ENTER", "D").close()
    player = start(FORZEE).press("F12", "ENTER", "ESC")
    player.drop(fill(tmp_path / "old", {"a": stats_of("Ada")})).press("R")
    assert "Player 1 is no longer in the stats" in player.pc.notices[0]
    assert (stats_in(folder).sound, player.run.settings.is_on("sound")) == (0, False)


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
    desktop, start, folder, tmp_path
):
    started(start)
    twin = begin(start(CRAZY, *NO_JOKER, "--dir", tmp_path)).press(*WHOLE_GAME[:8])
    desktop.launch("crazy", "--dir", folder, "--record", tmp_path / "r.json")
    desktop.key("r", WHOLE_GAME[7].lower())
    desktop.expect(twin.pc.frame())
    desktop.close()
    assert json.loads((tmp_path / "r.json").read_text())["version"] == 4
    before = tree(folder)
    run("crazy", "--dir", folder, "--replay", tmp_path / "r.json", "--shots", tmp_path / "o")
    assert max((tmp_path / "o").glob("*.png")).read_bytes() == twin.pc.frame().to_png()
    assert tree(folder) == before


def test_a_killed_window_comes_back(desktop, start, folder, tmp_path):
    twin = start(FORZEE, "--seed", 3, "--dir", tmp_path).press("ENTER", "2", "D", "DOWN")
    desktop.launch("forzee", "--dir", folder, "--seed", 3)
    desktop.key("Return", "2", "d", "Down")
    desktop.expect(twin.pc.frame())
    desktop.kill()
    desktop.launch("forzee", "--dir", folder, "--resume")
    desktop.expect(twin.pc.frame())
