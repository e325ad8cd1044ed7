"""Whatever is erased can be brought back, without losing what was played since."""

import re
from datetime import datetime, timedelta

import pytest

from crazy.game import GAME as CRAZY
from dosgames.migration.locate import record_in
from dosgames.saves.forzee import NewPlayer
from dosgames.storage.game_list import GameList
from formats.banyon import SAVE
from formats.crazy import TOP_TEN
from forzee.game import GAME as FORZEE
from tests.crazy.playing import NO_JOKER, WHOLE_GAME, begin, finish
from tests.dossaves.samples import SAVES, fill, stats_of, top_ten
from tests.forzee.helpers import stats_in
from tests.launcher.test_menu import choose
from tests.player import follow, run
from tests.storage.playing import OLD, lose, opened


def dossaves(*args):
    return run("dosgames.dossaves", *args)


def undo_latest(folder):
    listing = dossaves("undo", "--dir", folder).stdout
    assert (
        dossaves("undo", re.search(r"^ +(\w{6}) ", listing, re.M)[1], "--dir", folder).returncode
        == 0
    )
    return listing


def games(folder):
    return {p.name: p.wins + p.losses for p in stats_in(folder).players if p.wins + p.losses}


def scores(folder):
    entries = TOP_TEN.parse((folder / "CRAZY.SCO").read_bytes()).entries
    return [entry.score for entry in entries if entry.score]


def undo_in_the_menu(player):
    return choose(player.press("F12"), "Undo an erasure...").press("ENTER", "Y", "ENTER", "F12")


def test_a_cleared_player_comes_back_beside_the_new_one(start, folder):
    record = opened(fill(folder, {"FORZEE.STA": OLD}))
    lose(record)
    record.change(NewPlayer(1, "Bob", "Ada", 11))
    undo_in_the_menu(start(FORZEE).press("ENTER"))
    assert [p.name for p in stats_in(folder).players[:2]] == ["Bob", "Ada"]
    assert games(folder) == {"Ada": 11}


def test_an_erased_top_ten_comes_back_with_the_scores_since(start, folder):
    fill(folder, {"CRAZY.SCO": top_ten(250, 120)})
    start(CRAZY).press("4", "Y").close()
    player = finish(start(CRAZY, *NO_JOKER))
    assert scores(folder) == [180]
    undo_in_the_menu(player)
    assert scores(folder) == [250, 180, 120]


@pytest.mark.parametrize("option", ["--merge", "--replace"])
def test_an_import_is_undone_and_that_can_be_undone_too(folder, tmp_path, option):
    lose(opened(fill(folder, {"FORZEE.STA": OLD})))
    dossaves("migrate", fill(tmp_path / "old", {"a": stats_of("Zoe")}), "--to", folder, option)
    lose(opened(folder))
    imported = games(folder)
    undo_latest(folder)
    assert games(folder) == {"Ada": 12}
    assert "Import undone" in undo_latest(folder)
    assert games(folder) == imported


def test_a_replace_names_the_way_back_and_the_advice_works(folder, tmp_path):
    fill(folder, {"FORZEE.STA": OLD})
    source = fill(tmp_path / "old", {"a": stats_of("Zoe")})
    follow(dossaves("migrate", source, "--to", folder, "--replace").stdout)
    assert "Replaced by an import" in undo_latest(folder)
    assert games(folder) == {"Ada": 10}


def test_undoing_an_import_costs_the_other_device_nothing(folder, tmp_path):
    phone = tmp_path / "phone"
    for device in (folder, phone, phone):
        lose(opened(device))
    dossaves("migrate", phone, "--to", folder)
    undo_latest(folder)
    assert (games(folder), len(opened(folder).history())) == ({"Ada": 1}, 1)
    dossaves("migrate", folder, "--to", phone)
    dossaves("migrate", phone, "--to", folder)
    assert games(phone) == games(folder) == {"Ada": 3}


def test_games_that_are_back_after_a_replace_move_to_a_new_device(folder, tmp_path):
    lose(opened(fill(folder, {"FORZEE.STA": OLD})))
    source = fill(tmp_path / "old", {"a": stats_of("Zoe")})
    dossaves("migrate", source, "--to", folder, "--replace")
    undo_latest(folder)
    phone = tmp_path / "phone"
    dossaves("migrate", folder, "--to", phone)
    assert games(phone).get("Ada") == 11
    dossaves("migrate", phone, "--to", folder)
    assert games(folder).get("Ada") == 11


def test_a_merge_after_an_undone_replace_keeps_the_games_of_both(folder, tmp_path):
    phone = fill(tmp_path / "phone", {"FORZEE.STA": stats_of("Zoe")})
    lose(opened(phone))
    lose(opened(fill(folder, {"FORZEE.STA": OLD})))
    dossaves("migrate", phone, "--to", folder, "--replace")
    undo_latest(folder)
    dossaves("migrate", phone, "--to", folder, "--merge")
    assert games(phone) == {"Ada": 1, "Zoe": 3}
    assert games(folder) == {"Ada": 12, "Zoe": 3}


def test_a_saved_war_that_an_import_replaced_is_kept(folder, tmp_path):
    other = SAVE.build(SAVE.parse(SAVES["BANYON.SAV"]).edited(level=1))
    fill(folder, {"BANYON.SAV": other})
    source = fill(tmp_path / "old", {"BANYON.SAV": SAVES["BANYON.SAV"]})
    dossaves("migrate", source, "--to", folder, "--replace")
    undo_latest(folder)
    (game,) = record_in(folder, "banyon", pytest.fail).stores.games()
    assert (game.state, b'"level":1' in bytes(game.progress)) == ("unfinished", True)


def test_a_player_who_vanished_in_dos_is_named_and_comes_back(folder):
    lose(opened(fill(folder, {"FORZEE.STA": OLD})))
    opened(fill(folder, {"FORZEE.STA": stats_of("Zoe")}), (told := []).append)
    assert "Undo an erasure" in told[0]
    undo_latest(folder)
    assert games(folder) == {"Zoe": 3, "Ada": 11}


def test_an_unknown_id_is_refused(folder):
    result = dossaves("undo", "abc123", "--dir", folder)
    assert (result.returncode, "nothing in the list" in result.stderr) == (1, True)


@pytest.fixture
def offered(start):
    begin(start(CRAZY, *NO_JOKER)).press(*WHOLE_GAME[:2]).close()
    return start(CRAZY)


def test_erasing_the_offered_game_asks_first_and_can_be_undone(start, offered):
    assert offered.press("E", "ENTER").sees("Resume it")
    assert "Undo an erasure" in offered.press("E", "Y").pc.notices[0]
    undo_in_the_menu(offered).close()
    assert start(CRAZY).sees("Resume it")


def test_resuming_a_game_that_was_just_deleted_says_so(offered):
    choose(offered.press("F12"), "Games...").press("ENTER", "D", "Y", "F12", "R")
    assert offered.pc.notices == ["You have deleted that game."]


def test_the_latest_games_given_up_are_kept_though_the_clock_is_set_back(folder):
    def give_up(number, days_back):
        time = datetime(2026, 3, 4) - timedelta(days=days_back, minutes=-number)
        stored = GameList(record_in(folder, "crazy", pytest.fail, clock=lambda: time))
        stored.keep(b"%d" % number, True)
        stored.finish("given up")
        return sorted(int(bytes(game.progress)) for game in stored.games())

    for number in range(20):
        give_up(number, days_back=0)
    give_up(20, days_back=1)
    assert give_up(21, days_back=1) == list(range(2, 22))


def test_the_games_of_an_undone_import_do_not_travel_to_a_new_computer(folder, tmp_path):
    lose(opened(fill(folder, {"FORZEE.STA": OLD})))
    floppy, new = fill(tmp_path / "floppy", {"FORZEE.STA": stats_of("Zoe")}), tmp_path / "new"
    dossaves("migrate", floppy, "--to", folder, "--add")
    undo_latest(folder)
    dossaves("migrate", folder, "--to", new)
    dossaves("migrate", new, "--to", folder)
    assert games(new) == games(folder) == {"Ada": 11}
    dossaves("migrate", floppy, "--to", new, "--add")
    dossaves("migrate", new, "--to", folder)
    assert games(new) == games(folder) == {"Ada": 11, "Zoe": 3}
