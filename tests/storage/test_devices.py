"""Each game counts once, for the player who played it, however two copies of a record meet."""

import csv
import os
import shutil
from dataclasses import replace

import pytest

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.dossaves.__main__ import main
from dosgames.migration.locate import record_in
from dosgames.saves import banyon, crazy, forzee
from dosgames.storage import journal
from formats.banyon import SCOREBOARD
from formats.crazy import TOP_TEN
from formats.forzee import STATS, Player, Stats
from forzee.game import GAME as FORZEE
from forzee.rules.scoring import Box
from tests.dossaves.conftest import Result as Printed
from tests.dossaves.samples import fill, tree
from tests.forzee.helpers import keys_to, lose_a_game, stats_in
from tests.launcher.test_menu import choose
from tests.player import FIXTURES
from tests.storage.playing import opened
from tests.storage.syncing import KeepsCopies, NewerWins

DEVICES = FIXTURES / "devices"
GAMES = {game.command: game for game in (FORZEE, CRAZY, BANYON)}
IN_1995, IN_2090 = 8e8, 3.8e9
EIGHT_PLAYERS = {"Ann": 5, "Bob": 0, "Cy": 15, "Di": 20, "Ed": 25, "Flo": 30, "Gus": 35, "Hal": 40}


@pytest.fixture
def dossaves(capsys):
    def call(*args):
        status = main([str(arg) for arg in args])
        return Printed(status, *capsys.readouterr())

    return call


@pytest.fixture
def migrate(dossaves):
    return lambda source, target, flag="--merge": dossaves("migrate", source, "--to", target, flag)


@pytest.fixture
def merge(migrate):
    def without_a_question(source, target, flag="--merge"):
        printed = migrate(source, target, flag)
        assert printed.status == 0, printed.err
        return printed.out

    return without_a_question


@pytest.fixture
def history(dossaves):
    """List the player of each game in a folder's history, in the order of the alphabet."""

    def players(folder):
        rows = csv.DictReader(dossaves("history", "--dir", folder, "--csv").out.splitlines())
        return sorted(row.get("player", "") for row in rows)

    return players


@pytest.fixture
def other(tmp_path):
    """The data folder of a second device."""
    (tmp_path / "other").mkdir()
    return tmp_path / "other"


def lay_out(case, folder):
    shutil.copytree(DEVICES / case, folder, dirs_exist_ok=True)
    return folder


def lose(folder, times=1, name="Player 1"):
    for _ in range(times):
        record = opened(folder)
        slot = forzee.find(record.read(STATS) or Stats.new(), name, 1)
        loss = forzee.Result(player=name, slot=slot, score=99, won=False, forzees=0, bonus=False)
        assert record.change(loss)


def rename(folder, old_name, name, slot=1):
    assert opened(folder).change(forzee.Rename(slot=slot, name=name, old_name=old_name))


def players(folder):
    """Give the games of each player in FORZEE.STA. No two may have one name."""
    used = [player for player in stats_in(folder).players if not forzee.is_unused(player)]
    games = {player.name: player.wins + player.losses for player in used}
    assert len(games) == len(used)
    return games


def stats_with(games):
    stats = Stats.new()
    for slot, (name, losses) in enumerate(games.items(), 1):
        counts = dict.fromkeys(("losses", "losses_without_forzee", "losses_without_bonus"), losses)
        stats = stats.with_player(slot, replace(Player.new(name), **counts))
    return {"FORZEE.STA": STATS.build(stats)}


def play(game, folder, scores):
    """Play one game for each of these scores."""
    for score in scores:
        if game == "forzee":
            lose(folder)
            continue
        record = record_in(folder, game, lambda message: None)
        if game == "crazy":
            record.change(crazy.Result("Ada", score, "03-04-2026", "10:15p"))
        else:
            record.change(banyon.Result(1, "tabors", "conquest", score, "classic", "atoll"))


def games_in_save(game, folder):
    if game == "forzee":
        return sum(players(folder).values())
    if game == "crazy":
        table = TOP_TEN.parse((folder / "CRAZY.SCO").read_bytes())
        return sum(not entry.is_placeholder for entry in table.entries)
    return sum(map(sum, SCOREBOARD.parse((folder / "BANYON.SCR").read_bytes()).rows))


def sync(client, *folders):
    for folder in (*folders, *folders):
        while due := client.due(folder):
            client.carry(folder, due[0])


def download(folder):
    return shutil.make_archive(folder, "zip", folder)


def dated(folder, time):
    os.utime(folder / "FORZEE.STA", (time, time))
    return folder


def pick(player, record, name):
    """Give this answer to the question that the game shows."""
    (answer,) = (answer for answer in record.question().answers if answer.name == name)
    return choose(player, answer.label)


@pytest.mark.parametrize("client", [KeepsCopies, NewerWins])
@pytest.mark.parametrize("game", GAMES)
def test_a_sync_conflict_is_mended_at_the_next_start(start, history, folder, other, game, client):
    server = client()
    play(game, folder, [10, 20, 30, 40])
    sync(server, folder, other)
    play(game, folder, [50, 60, 70])
    play(game, other, [80, 90])
    sync(server, folder, other)
    for device in (folder, other):
        start(GAMES[game], "--dir", device).close()
        assert games_in_save(game, device) == len(history(device)) == 9


def test_so_is_a_conflict_between_the_journals_of_1_2(start, history, folder):
    lay_out("sync-conflict", folder)
    start(FORZEE).close()
    assert players(folder) == {"Ada": 9}
    assert history(folder) == ["Ada"] * 9


def test_a_floppy_that_was_played_on_brings_only_its_new_games(merge, folder, other):
    merge(fill(other, stats_with({"Ada": 40})), folder)
    lose(folder, 3, "Ada")
    fill(other, stats_with({"Ada": 42}))
    for _ in range(2):
        merge(other, folder, "--continued")
        assert players(folder) == {"Ada": 45}


def test_so_does_one_that_1_2_took_in(merge, folder):
    merge(DEVICES / "played-on/floppy", lay_out("played-on/here", folder), "--continued")
    assert players(folder) == {"Ada": 45}


@pytest.mark.parametrize("time", [IN_1995, IN_2090])
def test_a_copy_of_ours_is_not_judged_by_its_date(migrate, merge, folder, other, time):
    lay_out("wrong-clock/here", folder)
    dated(lay_out("wrong-clock/floppy", other), time)
    assert migrate(other, folder).status == 1
    assert players(folder) == {"Ada": 3}
    merge(other, folder, "--higher")
    assert players(folder) == {"Ada": 5}


def test_a_rename_on_the_laptop_leaves_the_phones_player_alone(merge, history, folder, other):
    laptop, phone = folder, other
    lose(phone)
    rename(laptop, "Player 1", "Ann")
    merge(download(phone), laptop)
    lose(laptop, name="Ann")
    lose(phone)
    merge(download(laptop), phone)
    merge(download(phone), laptop)
    for device in (laptop, phone):
        assert players(device) == {"Ann": 1, "Player 1": 2}
        assert history(device) == ["Ann", "Player 1", "Player 1"]


def test_players_who_were_joined_stay_one_through_a_rename(merge, history, tmp_path):
    a, b, c = (tmp_path / name for name in "abc")
    for device in (a, b):
        rename(device, "Player 1", "Ada")
        lose(device, name="Ada")
    merge(a, c)
    rename(a, "Ada", "Countess")
    merge(b, c)
    merge(b, a)
    merge(c, a)
    assert players(a) == {"Countess": 2}
    assert history(a) == ["Countess"] * 2


def test_a_player_without_games_gives_way(merge, folder):
    lose(folder)
    merge(DEVICES / "eight-players", folder)
    with_games = {name: games for name, games in EIGHT_PLAYERS.items() if games}
    assert players(folder) == {"Player 1": 1, **with_games}


def test_a_first_game_that_meets_eight_players_is_counted(start, history, folder, other):
    eight = EIGHT_PLAYERS | {"Bob": 10}
    player = start(FORZEE, "--seed", 12345).press("ENTER", "D")
    player.drop(fill(other, stats_with(eight)))
    choose(player, "Player 1 is Hal").close()
    player = start(FORZEE, "--resume")
    player.press("ENTER")
    for box in list(Box)[1:]:
        if box is not Box.FORZEE_BONUS:
            player.press("D", *keys_to(box))
    assert players(folder) == eight | {"Hal": 41}
    assert history(folder) == ["Hal"]


def test_history_is_whole_after_an_erased_top_ten(merge, history, folder, other):
    play("crazy", other, [10, 20])
    record = record_in(other, "crazy", pytest.fail)
    record.change(crazy.Erase(record.read(TOP_TEN).entries, "03-05-2026", "09:00a"))
    play("crazy", other, [30])
    merge(download(other), folder)
    assert games_in_save("crazy", folder) == 1
    assert history(folder) == ["Ada"] * 3


def test_also_where_the_top_ten_has_been_erased_alike(merge, history, folder, other):
    for device in (folder, other):
        play("crazy", device, [10])
        record = record_in(device, "crazy", pytest.fail)
        record.change(crazy.Erase(record.read(TOP_TEN).entries, "03-05-2026", "09:00a"))
    merge(other, folder)
    assert history(folder) == ["Ada"] * 2


def test_history_is_whole_after_a_replaced_save(merge, history, folder, other, tmp_path):
    lose(other, 2)
    merge(fill(tmp_path / "floppy", stats_with({"Ada": 40})), other, "--replace")
    lose(other, name="Ada")
    merge(download(other), folder)
    assert players(folder) == {"Ada": 41}
    assert history(folder) == ["Ada", "Player 1", "Player 1"]


@pytest.mark.parametrize(("answer", "games"), [("add", 5), ("leave out", 2)])
def test_an_older_save_that_is_put_back_is_asked_about_once(start, folder, answer, games):
    lose(folder, 2)
    older = (folder / "FORZEE.STA").read_bytes()
    lose(folder, 3)
    fill(folder, {"FORZEE.STA": older})
    player = start(FORZEE)
    assert player.record.question().topic == "older save"
    pick(player, player.record, answer).close()
    assert players(folder) == {"Player 1": games}
    assert opened(folder).question() is None


def test_a_journal_may_arrive_before_its_save(history, folder, other):
    lose(folder, 2)
    shutil.copytree(folder, other, dirs_exist_ok=True)
    lose(other, 3)
    arrived = {name: data for name, data in tree(other).items() if name not in tree(folder)}
    assert all(name.endswith(".JNL") for name in arrived if "orig" not in name)
    lose(fill(folder, arrived))
    shutil.copy(other / "FORZEE.STA", folder)
    assert opened(folder).question() is None
    assert players(folder) == {"Player 1": 6}
    assert len(history(folder)) == 6


def test_a_restored_journal_does_not_add_its_waiting_results_again(start, folder):
    lose(folder)
    (folder / "FORZEE.STA").chmod(0o444)
    lose(folder, 2)
    backup = tree(folder / "DOSGAMES")
    (folder / "FORZEE.STA").chmod(0o644)
    lose(folder)
    fill(folder / "DOSGAMES", backup)
    start(FORZEE).close()
    assert players(folder) == {"Player 1": 4}


@pytest.mark.not_on_windows
def test_the_results_of_an_empty_read_only_folder_go_to_no_other(start, history, folder, other):
    folder.chmod(0o555)
    lose_a_game(start(FORZEE, "--seed", 12345).press("ENTER")).close()
    start(FORZEE, "--dir", other).close()
    assert history(other) == []
    assert history(folder) == ["Player 1"]


def test_records_merge_alike_in_any_order_and_any_number_of_times(merge, history, folder, other):
    fill(folder, stats_with({"Ada": 4, "Bob": 2}))
    lose(folder, name="Ada")
    merge(folder, other)
    rename(folder, "Ada", "Countess")
    opened(folder).change(forzee.NewPlayer(slot=2, name="Cy", old_name="Bob", old_games=2))
    lose(folder, name="Cy")
    lose(other, name="Ada")
    stats = stats_in(other)
    after_dos = stats.with_player(1, replace(stats.player(1), wins=3))
    lose(fill(other, {"FORZEE.STA": STATS.build(after_dos)}), name="Ada")
    for source, target in [(download(other), folder), (folder, other), (other, folder)] * 2:
        merge(source, target)
        assert players(target) == {"Countess": 10, "Cy": 1}
        assert history(target) == ["Countess"] * 3 + ["Cy"]


@pytest.mark.parametrize(("flag", "games"), [("--add", 84), ("--continued", 44)])
def test_two_records_with_different_bare_files_are_asked_about(
    dossaves, merge, folder, other, flag, games
):
    lose(fill(folder, stats_with({"Ada": 40})), name="Ada")
    lose(fill(other, stats_with({"Ada": 42})), name="Ada")
    asked = dossaves("migrate", other, "--to", folder)
    assert (asked.status, players(folder)) == (1, {"Ada": 41})
    assert any(flag in line and str(games) in line for line in asked.err.splitlines())
    merge(other, folder, flag)
    merge(folder, other)
    assert players(folder) == players(other) == {"Ada": games}


def forty_and_three(folder, floppy):
    """Begin with 40 games and play 3. The floppy has 45, into which each of those states fits."""
    lose(fill(folder, stats_with({"Ada": 40})), 3, "Ada")
    ada = replace(STATS.parse(stats_with({"Ada": 45})["FORZEE.STA"]).player(1), best_score=99)
    fill(floppy, {"FORZEE.STA": STATS.build(Stats.new().with_player(1, ada))})


@pytest.mark.parametrize(("flag", "games"), [("--add", 88), ("--continued", 48), ("--higher", 45)])
def test_a_script_stops_at_a_bare_file_and_obeys_the_option(
    migrate, merge, folder, other, flag, games
):
    forty_and_three(folder, other)
    stopped = migrate(other, folder)
    assert (stopped.status, players(folder)) == (1, {"Ada": 43})
    assert any(flag in line and str(games) in line for line in stopped.err.splitlines())
    merge(other, folder, flag)
    assert players(folder) == {"Ada": games}


def test_the_window_shows_every_outcome_on_one_page(start, folder, other):
    forty_and_three(folder, other)
    player = start(FORZEE).drop(other)
    assert all(player.sees(games) for games in ("88", "48", "45"))


def test_of_nine_players_with_games_player_1_is_likeliest_one_of_the_others(start, folder, other):
    eight = EIGHT_PLAYERS | {"Bob": 10}
    lose(folder)
    player = start(FORZEE).drop(fill(other, stats_with(eight)))
    choose(player.press("M"), "Player 1 is Hal")
    assert players(folder) == eight | {"Hal": 41}


def test_history_tells_two_players_of_one_name_apart(history, folder):
    record = opened(fill(folder, stats_with({"Ada": 1})))
    record.change(forzee.NewPlayer(slot=2, name="Ada", old_name="Player 2", old_games=0))
    for slot in (1, 2):
        record.change(
            forzee.Result(player="Ada", slot=slot, score=99, won=False, forzees=0, bonus=False)
        )
    assert [player.losses for player in stats_in(folder).players[:2]] == [2, 1]
    assert len(set(history(folder))) == 2


def test_a_report_counts_games_and_players(start, merge, folder, other):
    lose(folder)
    lose(fill(other, stats_with({"Ada": 7, "Bob": 4})), name="Ada")
    start(FORZEE, "--dir", other, "--seed", 1).press("ENTER", "D").close()
    report = merge(other, folder)
    assert "FORZEE: added 12 games and 2 players. 1 unfinished game came along." in report


def test_a_run_that_does_nothing_says_why(merge, folder, other):
    lose(other)
    merge(other, folder)
    assert "already" in merge(other, folder)


def test_a_journal_is_imported_by_itself(merge, folder, other):
    lose(other, 2)
    (path,) = other.glob("DOSGAMES/*.JNL")
    merge(path, folder)
    assert players(folder) == {"Player 1": 2}


def test_a_journal_over_its_limit_is_named_as_the_cause(start, folder):
    lose(folder, 2)
    (path,) = folder.glob("DOSGAMES/*.JNL")
    os.truncate(path, journal.LARGEST + 1)
    notices = " ".join(start(FORZEE).pc.notices)
    assert path.name in notices
    assert "limit" in notices
