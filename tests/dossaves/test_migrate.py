import re
import shutil

import pytest

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.launcher.replay_folder import saves_of
from formats.crazy import TOP_TEN
from formats.forzee import STATS
from forzee.game import GAME as FORZEE
from tests.dossaves.samples import GAME_FIXTURES, SAVES, SCREEN, contents, fill, stats_of, top_ten
from tests.forzee.helpers import lose_a_game
from tests.player import FIXTURES, environment, run


@pytest.fixture
def old(tmp_path):
    return tmp_path / "old"


def names(folder):
    return [player.name for player in STATS.parse((folder / "FORZEE.STA").read_bytes()).players]


def test_files_are_found_by_content_and_go_to_the_per_user_folder(dossaves, old, user_folder):
    fill(old, {f"deep/er/file{n}": data for n, data in enumerate(SAVES.values())})
    fill(old, {"banyon.002": SCREEN, "other.pic": SCREEN, "FORZEE.STA.orig": stats_of("Old")})
    shutil.copy(next(path for path in GAME_FIXTURES if path.name == "BIG.SAV"), old / "BANYON.SAV")
    result = dossaves("migrate", old)
    assert result.status == 0
    assert contents(user_folder) == {**SAVES, "BANYON.002": SCREEN}
    assert "Ann 250, Ann 120" in result.out
    assert "Battle for Atlantis saved game" in result.out
    times = [path.stat().st_mtime_ns for path in user_folder.iterdir()]
    assert dossaves("migrate", old).out.count("already there") == 5
    assert [path.stat().st_mtime_ns for path in user_folder.iterdir()] == times


def test_a_dry_run_writes_nothing(dossaves, old, tmp_path):
    result = dossaves("migrate", fill(old, SAVES), "--to", tmp_path / "new", "--dry-run")
    assert (result.status, result.out.count("would be copied")) == (0, 4)
    assert not (tmp_path / "new").exists()


def test_a_conflict_stops_everything(dossaves, old, folder):
    fill(folder, {"forzee.sta": stats_of("Zoe")})
    result = dossaves("migrate", fill(old, SAVES), "--to", folder)
    assert result.status == 1
    assert all(word in result.err for word in ("forzee.sta", "Zoe", "--merge", "--replace"))
    assert contents(folder) == {"forzee.sta": stats_of("Zoe")}


def test_replacing_keeps_the_name_and_a_backup(dossaves, old, folder):
    fill(folder, {"forzee.sta": stats_of("Zoe")})
    fill(old, {"x": stats_of("Al")})
    for _ in range(2):
        assert dossaves("migrate", old, "--to", folder, "--replace").status == 0
        assert contents(folder) == {
            "forzee.sta": stats_of("Al"),
            "forzee.sta.orig": stats_of("Zoe"),
        }


def test_pictures_are_never_replaced(dossaves, old, folder, made_up_art):
    fill(folder, {"FORZEE.DAT": made_up_art})
    fill(old, {"FORZEE.DAT": made_up_art[:-1] + b"?"})
    assert dossaves("migrate", old, "--to", folder, "--replace").status == 1
    assert contents(folder) == {"FORZEE.DAT": made_up_art}


def test_merging_twice_is_merging_once(dossaves, old, folder):
    fill(folder, {"FORZEE.STA": stats_of("Zoe", "Al"), "crazy.top": top_ten(*range(90, 0, -10))})
    fill(old, {"a": stats_of("Bo", "Al", "Cy"), "b": top_ten(200, 90, 50, 10, name="Bob")})
    assert dossaves("migrate", old, "--to", folder, "--merge").status == 0
    merged = contents(folder)
    assert names(folder)[:5] == ["Zoe", "Al", "Bo", "Cy", "Player 5"]
    entries = TOP_TEN.parse(merged["crazy.top"]).entries
    assert [entry.score for entry in entries] == [200, 90, 90, 80, 70, 60, 50, 50, 40, 30]
    assert [entry.name for entry in entries[:3]] == ["Bob", "Ann", "Bob"]
    assert dossaves("migrate", old, "--to", folder, "--merge").status == 0
    assert contents(folder) == merged


def test_what_cannot_be_merged_stays_a_conflict(dossaves, old, folder):
    game = SAVES["BANYON.SAV"].replace(b"4", b"5", 1)
    fill(folder, {"FORZEE.STA": stats_of(*"ABCDEFG"), "BANYON.SAV": game})
    fill(old, {"a": stats_of("Eighth", "Ninth"), "b": SAVES["BANYON.SAV"]})
    result = dossaves("migrate", old, "--to", folder, "--merge")
    assert result.status == 1
    assert "no unused slot for Ninth" in result.err
    assert "to replace it with [2]: --replace" in result.err
    assert (names(folder)[7], contents(folder)["BANYON.SAV"]) == ("Eighth", game)


def test_rival_candidates_are_listed_to_choose_from(dossaves, old, folder):
    fill(old, {"a": stats_of("Al"), "b": stats_of("Al"), "c": stats_of("Cy")})
    result = dossaves("migrate", old, "--to", folder)
    assert (result.status, contents(folder)) == (1, {})
    assert re.findall(r"to take .*: (.*)", result.err) == ["--choose 1", "--choose 3"]
    assert dossaves("migrate", old, "--to", folder, "--choose", 4).status == 1
    assert dossaves("migrate", old, "--to", folder, "--choose", 3).status == 0
    assert names(folder)[0] == "Cy"


@pytest.mark.not_on_windows
def test_a_read_only_destination_is_explained(dossaves, old, folder):
    folder.chmod(0o555)
    result = dossaves("migrate", fill(old, SAVES), "--to", folder)
    assert (result.status, contents(folder)) == (1, {})
    assert "read-only" in result.err


def test_finding_nothing_is_a_failure(dossaves, old):
    fill(old, {"a": b"a", "b": b"b", "FORZEE.STA": b"junk"})
    assert "Looked at 2 files, and could not read 1 other" in dossaves("migrate", old).err
    assert re.search(
        "absent: .*(no such|not found|cannot find)", dossaves("migrate", old / "absent").err
    )


def test_the_games_open_what_was_migrated(dossaves, old, folder, start):
    archive = shutil.make_archive(old, "zip", fill(old, SAVES))
    assert dossaves("migrate", archive, "--to", folder).status == 0
    assert "Ann" in "".join(start(CRAZY).press("3").lines)
    start(FORZEE).press("ENTER", "S")
    assert contents(folder)["FORZEE.STA"][8:] == SAVES["FORZEE.STA"][8:]
    banyon = start(BANYON)
    assert banyon.pc.notices == []
    assert saves_of(banyon.record) == {name: SAVES[name] for name in ("BANYON.SAV", "BANYON.SCR")}


def test_the_originals_files_make_it_edition_4_0(dossaves, originals, folder, start):
    dossaves("migrate", originals / "forzee/data", "--to", folder)
    assert sorted(contents(folder)) == ["FORZEE.DAT", "FORZEE.EXE"]
    assert start(FORZEE).run.settings["edition"] == "4.0"


@pytest.mark.parametrize("game", ["forzee", "crazy", "banyon"])
def test_each_game_imports_its_own_files(game, old, folder):
    env = environment(SDL_VIDEODRIVER="dummy")
    assert run(game, "--dir", folder, "--import", fill(old, SAVES), env=env).returncode == 0
    assert contents(folder) == {n: d for n, d in SAVES.items() if n.startswith(game.upper())}


def test_a_game_does_not_start_on_a_conflict(old, folder):
    fill(folder, {"FORZEE.STA": stats_of("Zoe")})
    args = ("--dir", folder, "--import", fill(old, {"a": stats_of("Al")}))
    env = environment(SDL_VIDEODRIVER="dummy")
    assert run("forzee", *args, env=env).returncode == 1
    assert run("forzee", *args, "--merge", env=env).returncode == 0
    assert names(folder)[:2] == ["Zoe", "Al"]


def test_a_drop_is_imported_into_the_running_game(start, old, folder):
    player = start(CRAZY).drop(fill(old, SAVES))
    assert player.pc.notices == ["CRAZY.SCO: copied."]
    assert "Ann" in "".join(player.press("3").lines)
    assert list(contents(folder)) == ["CRAZY.SCO"]


def test_a_drop_asks_on_the_screen(start, old, folder):
    fill(folder, {"FORZEE.STA": stats_of("Zoe")})
    player = start(FORZEE).drop(fill(old, {"a": stats_of("Al"), "b": stats_of("Bo")}))
    assert player.sees("Zoe")
    assert player.sees("Bo (3 won, 0 lost)")
    assert player.press("ESC").pc.notices == ["Nothing was imported."]
    assert player.press("x").drop(old).press("s").pc.notices == ["FORZEE.STA: left as it is."]
    player.drop(old).press("m")
    assert names(folder)[:3] == ["Zoe", "Al", "Bo"]
    player.drop(fill(old, {"b": stats_of("Cy")})).click(*player.sees("REPLACE IT WITH [2]"))
    assert names(folder)[:2] == ["Cy", "Player 2"]


@pytest.mark.parametrize("game", [FORZEE, CRAZY, BANYON], ids=lambda game: game.command)
def test_a_source_after_the_command_is_imported_before_the_game_starts(start, game, old, folder):
    player = start(game, shutil.make_archive(old, "zip", fill(old, SAVES)))
    own = {name: data for name, data in SAVES.items() if name.startswith(game.command.upper())}
    assert contents(folder) == own == saves_of(player.record)
    assert sorted(player.pc.notices) == [f"{name}: copied." for name in own]


@pytest.mark.parametrize(("key", "best"), [("ENTER", "Ann"), ("ESC", "Zoe")])
def test_such_a_source_is_asked_about_in_the_window(start, old, folder, key, best):
    fill(folder, {"CRAZY.SCO": top_ten(100, name="Zoe")})
    player = start(CRAZY, fill(old, SAVES))
    assert player.sees("Merge [1] into it")
    assert best in next(line for line in player.press(key, "3").lines if " with " in line)


def test_a_source_that_does_not_exist_is_a_usage_error(old):
    done = run("crazy", old)
    assert (done.returncode, "no such file or folder" in done.stderr) == (2, True)


def test_it_starts_without_pyxel_and_usage_errors_exit_2():
    done = run(
        "dosgames.dossaves",
        "verify",
        FIXTURES / "forzee/stats",
        env=environment(PYTHONPROFILEIMPORTTIME="1"),
    )
    assert done.returncode == 0
    assert "construct" in done.stderr
    assert "pyxel" not in done.stderr
    assert run("dosgames.dossaves", "migrate").returncode == 2


def test_a_game_is_not_credited_to_a_player_who_was_dropped_in(start, old, folder):
    player = start(FORZEE, "--seed", 12345).press("ENTER", "D", "ENTER", "B")
    player.drop(fill(old, {"a": stats_of("Al")}))
    assert player.pc.title == "FORZEE"
    lose_a_game(player)  # all 19 boxes are open again
    assert STATS.parse(contents(folder)["FORZEE.STA"]).player(1).losses == 1
    assert player.press("N", "x").ended
