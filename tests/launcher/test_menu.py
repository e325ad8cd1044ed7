"""The menu on F12, and the settings that it remembers."""

import array
import json
import math

import pytest
from PIL import Image

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.ibmpc.events import Wheel
from dosgames.ibmpc.picture import Display, Picture
from forzee.game import GAME as FORZEE
from tests.desktop import until
from tests.dossaves.samples import SAVES, contents, fill
from tests.forzee.helpers import stats_in
from tests.player import run

GAMES = pytest.mark.parametrize("game", [FORZEE, CRAZY, BANYON], ids=lambda game: game.command)


def choose(player, label):
    return player.click(*(player.sees(label) or player.sees(label.upper())))


@GAMES
@pytest.mark.parametrize("key", ["F12", "ESC"])
def test_it_closes_on_the_same_screen(start, game, key):
    player = start(game, "--seed", 1).press("ENTER")
    before = player.pc.frame()
    assert player.press("F12").pc.frame() != before
    assert player.press("DOWN", key).pc.frame() == before


@GAMES
def test_the_screen_is_set_by_mouse_and_remembered_for_all_games(start, folder, game):
    player = choose(start(game).press("F12"), "Screen...")
    for label in ("Full screen", "Window size", "Square pixels", "Picture"):
        choose(player, f"{label}  ")
    player.press("RIGHT")
    assert player.pc.display == start(CRAZY).pc.display == Display(1, True, True, Picture.SMOOTH)
    assert contents(folder) == {}


def test_a_flag_overrides_a_setting_for_one_run(start):
    start(CRAZY).press("F11")
    player = start(CRAZY, "--no-fullscreen", "--picture", "crt").press("F12", "DOWN", "LEFT")
    assert player.pc.display == Display(picture=Picture.CRT)
    later = start(CRAZY)
    assert (later.pc.display, later.pc.speaker.volume) == (Display(fullscreen=True), 0.5)


def test_sound_is_each_games_own_setting(start, folder):
    assert not start(FORZEE).press("F12", "ENTER", "ESC").pc.speaker.tune
    assert stats_in(folder).sound == 0
    assert not start(CRAZY).press("F12", "ENTER", "ESC").lines[-1].count("OFF")
    assert "Sound: ON" in start(CRAZY).lines[-1]
    assert start(FORZEE).press("ENTER", "S", "F12").sees("ON ►")


def test_the_edition_changes_at_once_but_never_in_mid_game(start):
    def switched(*keys):
        return choose(start(FORZEE, "--edition", "2.2").press(*keys, "F12"), "Edition").press("F12")

    assert switched("ENTER").pc.screen.resources.edition.name == "4.0"
    player = switched("ENTER", "D")
    assert player.pc.screen.resources.edition.name == "2.2"
    assert player.pc.notices == ["Your next game will be in edition 4.0."]
    assert player.press("Q", "Y", "Y").pc.screen.resources.edition.name == "4.0"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "it is not JSON"),
        ('{"version": 7}', "its version is 7"),
        ('{"volume": 3}', "it cannot have `volume`"),
        ('{"settings": {"volume": 3, "Volume": 4}}', "'volume' is given twice"),
    ],
)
def test_damaged_settings_give_the_defaults_and_a_notice(start, user_folder, text, cause):
    fill(user_folder, {"settings.json": text.encode()})
    player = start(CRAZY)
    assert all(part in player.pc.notices[0] for part in ("settings.json", cause))
    assert (player.pc.display, player.pc.speaker.volume) == (Display(), 0.6)
    player.press("F11")
    assert start(CRAZY).pc.notices == []
    assert (user_folder / "settings.json.orig").read_text() == text


@pytest.mark.parametrize("value", ["11", "loud", None, []])
def test_an_unknown_value_resets_only_its_own_setting(start, user_folder, value):
    settings = {"volume": value, "picture": "crt", "crazy.name": "\x1b", "of-a-later-release": 1}
    fill(user_folder, {"settings.json": json.dumps({"settings": settings}).encode()})
    player = start(CRAZY)
    assert f"volume is {value!r}, not one of" in player.pc.notices[0]
    assert (player.pc.display.picture, player.pc.speaker.volume) == (Picture.CRT, 0.6)
    player.press("F11")
    stored = json.loads((user_folder / "settings.json").read_text())["settings"]
    assert stored == settings | {"fullscreen": "on"}


@pytest.mark.parametrize(
    "settings",
    [
        {"volume": 3, "picture": "crt", "fullscreen": True},
        {"Volume": 3.0, "PICTURE": "CRT", "Fullscreen": "On ", "banyon.opponent": "hard"},
    ],
)
def test_settings_are_read_as_people_type_them(start, user_folder, settings):
    fill(user_folder, {"settings.json": json.dumps({"settings": settings}).encode()})
    pc = start(CRAZY).pc
    assert (pc.notices, pc.speaker.volume) == ([], 0.3)
    assert pc.display == Display(fullscreen=True, picture=Picture.CRT)


@pytest.mark.parametrize("name", ["volum", "crazy.sond", "sound"])
def test_a_misspelt_setting_is_named(start, user_folder, name):
    fill(user_folder, {"settings.json": json.dumps({"settings": {name: "3"}}).encode()})
    assert f"there is no setting {name!r}" in start(CRAZY).pc.notices[0]


@pytest.mark.parametrize(
    "page", ["Screen...", "Games...", "History...", "Undo an", "Your saves", "All keys"]
)
def test_f12_closes_the_menu_from_any_depth(start, page):
    player = start(CRAZY).press("x")
    before = player.pc.frame()
    assert choose(player.press("F12"), page).press("F12").pc.frame() == before


def test_quit_keeps_the_game(start):
    assert choose(start(FORZEE).press("ENTER", "D", "F12"), "Quit").ended
    assert start(FORZEE).sees("UNFINISHED GAME")


def test_the_hint_describes_the_chosen_picture(start):
    player = choose(start(CRAZY).press("F12"), "Screen...").press("DOWN", "DOWN", "DOWN", "LEFT")
    assert player.sees("Scan lines")
    assert player.press("LEFT", "LEFT").sees("whole multiples")


def test_old_saves_are_brought_in_without_dragging(start, folder, monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "me"))
    fill(tmp_path / "me", {f"a{n}": b"" for n in range(40)} | {"old/top": SAVES["CRAZY.SCO"]})
    player = choose(choose(start(CRAZY).press("F12"), "Your saves"), "Bring in").press("o", "ENTER")
    assert choose(player, "top  ").pc.notices == ["CRAZY.SCO: copied."]
    assert contents(folder) == {"CRAZY.SCO": SAVES["CRAZY.SCO"]}


@pytest.mark.parametrize(
    ("args", "offered"),
    [
        (("--edition", "2.2"), {"Take the last score back", "Aces to tens"}),
        (("--edition", "2.2", "--original-controls"), set()),
        (("--edition", "4.0", "--original-controls"), {"Choose another box"}),
    ],
)
def test_all_keys_lists_the_table_in_force(start, args, offered):
    player, seen = choose(start(FORZEE, *args).press("F12"), "All keys"), set()
    for _ in range(6):
        texts = ("Take the last score back", "Aces to tens", "Choose another box")
        seen.update(filter(player.press("RIGHT").sees, texts))
    assert seen == offered


@GAMES
def test_the_mouse_turns_pages_both_ways(start, game):
    player = choose(start(game).press("F12"), "All keys")
    first = player.pc.frame()
    assert choose(player, "►").sees("◄ 2")
    assert choose(player, "◄").pc.frame() == first
    assert player.send(Wheel(-1)).sees("◄ 2")
    assert player.send(Wheel(1)).pc.frame() == first


def test_a_box_that_almost_fills_the_screen_leaves_no_scraps_of_the_game(start):
    pixels = start(BANYON).press("F12").pc.frame().pixels
    assert set(pixels[: 4 * 320] + pixels[-4 * 320 :] + pixels[::320]) == {0}


def test_two_open_games_keep_each_others_settings(start):
    first, second = start(CRAZY), start(FORZEE)
    first.press("F11")
    second.press("F12", "DOWN", "RIGHT")
    later = start(BANYON)
    assert (later.pc.display.fullscreen, later.pc.speaker.volume) == (True, 0.7)


@GAMES
def test_the_keys_the_screenshot_and_the_folders(start, game, user_folder):
    player = start(game)
    screen = player.pc.frame()
    choose(player.press("F12"), "All keys")
    assert any(player.press("RIGHT").sees("D-pad") for _ in range(6))
    choose(choose(player.press("ESC"), "Screen..."), "Take a screenshot")
    (path,) = user_folder.glob("screenshots/*.png")
    shot = Image.open(path)
    assert shot.size == (1280, 960)
    assert shot.resize(game.mode, Image.Resampling.NEAREST).tobytes() == screen.pixels
    assert choose(choose(player.press("ESC", "ESC"), "Your saves..."), "Where the saves").sees(
        "Saves and scores"
    )


def test_replays_keep_the_menus_changes_to_themselves(tmp_path, folder, user_folder):
    def screen(play):
        fill(tmp_path, {"play.json": json.dumps(play).encode()})
        run("forzee", "--replay", tmp_path / "play.json", "--shots", tmp_path)
        return (tmp_path / "a.png").read_bytes()

    look = {"screen": "a.png"}
    by_menu = screen(
        {"version": 2, "steps": [{"keys": ["F12", *["DOWN"] * 3, "ENTER", "F12"]}, look]}
    )
    assert by_menu == screen({"version": 2, "settings": {"edition": "4.0"}, "steps": [look]})
    assert by_menu != screen({"version": 2, "steps": [look]})
    assert not user_folder.exists()


def test_a_new_player_is_told_once_and_nothing_is_hidden(start):
    for hint in ("F12 or a gamepad's Start opens a menu.", ""):
        (player := start(CRAZY)).run.window_opened(1)
        assert (player.pc.hint, player.pc.notices) == (hint, [])


def test_the_menu_offers_only_sizes_that_fit(desktop, user_folder):
    desktop.launch("forzee")
    desktop.key("F12", "Down", "Down", "Return", "Down", "Left")
    until(lambda: '"scale": "1"' in (user_folder / "settings.json").read_text(), "the setting")


def test_the_window_follows_the_menu(desktop):
    desktop.launch("forzee")
    desktop.key("F12", "Down", "Down", "Return", "Down", "Down", "Return")
    until(lambda: "960x525" in desktop.xdotool("getwindowgeometry", desktop.window), "the size")


def test_the_usual_volume_is_clearly_audible(desktop, tmp_path):
    card = tmp_path / "card.raw"
    desktop.launch("forzee", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(card))
    until(lambda: len(card.read_bytes().strip(b"\0")) > 8000, "sound")
    desktop.close()
    peak = max(array.array("h", card.read_bytes()))
    assert -16 < 20 * math.log10(peak / 32768) < -8


def test_a_file_that_is_dropped_on_the_open_menu_is_imported(start, folder, tmp_path):
    source = fill(tmp_path / "old", {"a": SAVES["CRAZY.SCO"]})
    assert not start(CRAZY).press("F12").drop(source).sees("Volume")
    assert contents(folder) == {"CRAZY.SCO": SAVES["CRAZY.SCO"]}
