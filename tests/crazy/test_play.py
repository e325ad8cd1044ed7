"""The game, key by key."""

import json

import pytest
from PIL import Image

from crazy import sounds
from crazy.game import GAME
from crazy.rules import NAMES, Outcome
from formats.crazy import TOP_TEN, Entry
from tests.crazy.playing import (
    EARLY_JOKER,
    NO_JOKER,
    WHOLE_GAME,
    begin,
    blinking,
    click,
    finish,
    hand,
    shows,
    top_ten,
)
from tests.desktop import until
from tests.dossaves import samples
from tests.dossaves.samples import contents
from tests.player import FIXTURES, ROOT, run

MENU = "Press Choice <1-7>"


@pytest.fixture
def player(start):
    return start(GAME, *NO_JOKER)


def saved(folder):
    return TOP_TEN.parse((folder / "CRAZY.SCO").read_bytes()).entries


@pytest.mark.parametrize("key", ["1", "ENTER"])
def test_a_name_is_asked_for_only_if_there_is_none(player, key):
    assert shows(player.press(key), "Please type in your name")
    assert shows(player.type("Ada").press("ENTER"), "Card 1 of 52")
    assert shows(player.press("ESC", key), "Card 1 of 52")
    assert shows(player, "Player: Ada")


def test_typing_a_name(player):
    player.press("2", "BACKSPACE").type("Zoë 1234567890123456").press("F1", "TAB")
    assert shows(player, "[Zoë 123456789012]")
    assert shows(player.press("BACKSPACE", "BACKSPACE").type("x"), "[Zoë 1234567890x ]")


def test_escape_at_the_name_prompt_keeps_the_player(player):
    begin(player).press("ESC", "2", "B", "ESC")
    assert shows(player, MENU)
    assert shows(player, "Player: Ada")


@pytest.mark.parametrize("typed", ["", "   "])
def test_an_empty_name_is_picked_for_you(player, typed):
    assert begin(player, typed).lines[-1][:30].removeprefix("  Player:").strip() in NAMES


def test_a_whole_game_by_mouse(player, folder):
    click(click(player, "New Player").type("Ada"), "<ENTER>")
    for number, key in enumerate(WHOLE_GAME):
        labels = {"h": ("▲ Higher", "<H>igher"), "l": ("▼ Lower", "<L>ower")}
        click(player, labels.get(key, ("Next hand ►", "Crazy Cards"))[number % 2])
    assert shows(player, "That is number 1 in the top ten!")
    assert len(blinking(player.click(5, 5))) == 1
    click(player.click(5, 5), "Erase Top Ten").click(5, 5)
    assert saved(folder)[0].score == 180
    click(click(player, "Erase Top Ten"), "<Y>")
    assert saved(folder)[0].name == "Open"


def test_the_arrows_steer_the_menu_and_guess(player):
    assert shows(player.press("UP", "UP", "UP", "ENTER"), "THE JOKER")
    begin(player.press("x")).press("DOWN", "UP", "UP")
    assert shows(player, "Score: 30")
    assert shows(player, "Right in a row: 3")
    assert shows(player.press("DOWN"), "Right in a row: 0")


def test_the_original_controls_have_no_mouse_and_no_arrows(start):
    player = start(GAME, *NO_JOKER, "--original-controls")
    assert shows(click(player, "View Top Ten").press("DOWN", "DOWN", "ENTER"), "type in your name")
    assert shows(click(player.press("ENTER", "UP"), "<H>igher"), "Card 1 of 52")


def test_the_score_needed_and_the_ranks_left(start, folder):
    (folder / "CRAZY.SCO").write_bytes(samples.top_ten(*range(200, 100, -10)))
    assert not shows(begin(start(GAME, *NO_JOKER)), "to come")
    player = begin(start(GAME, *NO_JOKER, "--ranks-left")).press(*"hhhh", "ENTER", "l")
    assert shows(player, "Top ten needs: 120")
    assert [marks.count("■") for marks in player.lines[17].split()[2:]] == [
        *(2, 3, 4, 4, 4, 4, 3, 4, 3, 4, 4, 3, 4)
    ]


def test_a_card_turns_visibly_but_a_key_does_not_wait_for_it(player):
    program, pictures = begin(player).program, set()
    program.resume("h")
    while program.wait.seconds:
        pictures.add(player.pc.frame())
        program.resume()
    assert len(pictures - {player.pc.frame()}) == 4
    program.resume("h")
    program.resume("h")
    assert shows(player.send(), "Card 4 of 52")


def test_a_key_at_the_title_goes_on_to_the_menu(tmp_path):
    steps = [{"pauses": 0}, {"screen": "title.png"}, {"keys": ["3"]}, {"screen": "a.png"}]
    for name, play in (("new", steps), ("old", steps[2:])):
        (tmp_path / name).write_text(json.dumps({"version": 2, "steps": play}))
        run("crazy", "--replay", tmp_path / name, "--shots", tmp_path / f"{name}-shots")
    shots = samples.contents(tmp_path / "new-shots")
    assert shots["title.png"] != shots["a.png"] == (tmp_path / "old-shots/a.png").read_bytes()


def test_a_hand(player):
    begin(player)  # 3♥ 2♦ 8♣ 10♣ K♥, then 2♣
    assert hand(player) == ["3♥", *"????"]
    assert shows(player.press("h"), "Score: -10")
    assert shows(player.press("ENTER", "x", "H"), "Score: 0")
    assert shows(player.press("L", "l", "x"), "Score: -20")
    assert hand(player) == ["3♥", "2♦", "8♣", "10♣", "K♥"]
    assert shows(player, "Card 5 of 52")
    assert shows(player.press("ENTER"), "Card 5 of 52")
    assert hand(player)[0] == "K♥"
    assert shows(player.press("l"), "Score: -10")


@pytest.mark.parametrize("turned", [2, 4, len(WHOLE_GAME) - 1])
def test_escape_abandons_a_game(player, folder, turned):
    assert shows(begin(player).press(*WHOLE_GAME[:turned], "ESC"), MENU)
    assert not contents(folder)


def test_a_score_is_saved_when_the_last_card_is_turned(player, folder):
    begin(player).press(*WHOLE_GAME)
    assert saved(folder)[0].score == 180
    assert shows(player.press("ESC"), MENU)


def test_a_new_score_blinks_on_its_first_showing_only(player):
    assert blinking(finish(player)) == top_ten(player)[:1]
    player.press("x", "3")
    assert top_ten(player)[0].startswith("Ada............ with  180")
    assert blinking(player) == []


def test_a_score_below_zero_is_shown_but_not_kept(player, folder):
    opposite = [{"h": "l", "l": "h"}.get(key, key) for key in WHOLE_GAME]
    assert shows(begin(player).press(*opposite), "Score: -180")
    assert blinking(player.press("ENTER")) == []
    assert not contents(folder)


def test_the_joker_leads_to_the_top_ten(start, folder):
    player = begin(start(GAME, *EARLY_JOKER))  # 5♥ J♦ J♠
    assert shows(player.press("h", "h"), "Score: 10")
    assert shows(player, "Equal")
    assert shows(player.press("l"), "Score: 0")
    assert hand(player) == ["5♥", "J♦", "J♠", "Joker", "?"]
    assert len(top_ten(player.press("h", "ENTER"))) == 10
    assert shows(player.press("x"), MENU)
    assert not contents(folder)


@pytest.mark.parametrize("key", ["n", "ENTER", "ESC", "4"])
def test_erasing_needs_y(player, folder, key):
    assert shows(finish(player).press("x", "4", key), MENU)
    assert saved(folder)[0].name == "Ada"
    player.press("4", "Y")
    assert {entry.name for entry in saved(folder)} == {"Open"}


def test_sound_starts_off_and_toggles_from_the_menu_and_in_play(start):
    player = start(GAME, *EARLY_JOKER)
    speaker = player.pc.speaker
    assert shows(player, "Sound: OFF")
    player.press("4", "n")
    assert speaker.tune == ()
    assert shows(player.press("6"), "Sound: ON")
    player.press("4")
    assert speaker.tune == sounds.WARNING
    begin(player.press("n"))
    assert speaker.tune == sounds.CLICK
    player.press("s", "h")
    assert (speaker.tune, shows(player, "Sound: OFF")) == ((), True)
    player.press("S", "h", "h")
    assert speaker.tune == sounds.OUTCOMES[Outcome.JOKER]


def test_right_and_wrong_sound_different(player):
    tunes = [begin(player.press("6")).press("h").pc.speaker.tune, player.press("h").pc.speaker.tune]
    assert tunes == [sounds.OUTCOMES[Outcome.WRONG], sounds.OUTCOMES[Outcome.RIGHT]]
    assert tunes[0] != tunes[1]


def test_the_help_states_our_choices_and_the_author(player):
    player.press("5")
    for text in ("Aces are high", "never the first card", "below zero", "In a tie", "Huckabey"):
        assert shows(player, text)
    assert shows(player.press("x"), MENU)


def test_exit_shows_the_credits(player):
    assert shows(player.press("7"), "James Huckabey")
    assert player.ended


FRESH = Entry("No One", 0, "01-01-1995", "09:30a")


@pytest.mark.parametrize(
    ("name", "shots", "entries"),
    [
        ("whole-game", 2, (Entry("Ada", 180, "07-04-1995", "09:05p"), *[FRESH] * 9)),
        ("joker", 2, None),
        ("erase", 2, (Entry("Open", 0, "07-04-1995", "09:05p"),) * 10),
    ],
)
def test_a_replay(folder, tmp_path, name, shots, entries):
    replay, out = FIXTURES / f"crazy/{name}.json", tmp_path / "shots"
    done = run("crazy", "--dir", folder, "--replay", replay, "--shots", out)
    assert (done.returncode, done.stderr) == (0, "")
    assert len({path.read_bytes() for path in out.glob("*.png")}) == shots
    assert (saved(out / "saves") if contents(out / "saves") else None) == entries
    assert not list(folder.iterdir())


def test_the_docs_replay_gives_the_docs_pictures(tmp_path):
    run("crazy", "--replay", ROOT / "docs/replays/crazy.json", "--shots", tmp_path / "out")
    pictures = {path.name: Image.open(path) for path in (ROOT / "docs/images").glob("crazy-*.png")}
    assert {path.name for path in (tmp_path / "out").glob("*.png")} == pictures.keys()
    for name, picture in pictures.items():
        small = picture.resize((640, 400), Image.Resampling.NEAREST).convert("RGB")
        assert small.tobytes() == Image.open(tmp_path / "out" / name).convert("RGB").tobytes()


def test_a_game_in_a_real_window(desktop, player, folder):
    desktop.launch("crazy", "--dir", folder, *NO_JOKER)
    desktop.expect(player.pc.frame(), slack=100)  # the mouse pointer
    desktop.type("1Ada")
    desktop.key("Return", *(key.replace("ENTER", "Return") for key in WHOLE_GAME[:-1]))
    desktop.expect(begin(player).press(*WHOLE_GAME[:-1]).pc.frame())
    desktop.key(WHOLE_GAME[-1], "Return")
    until((folder / "CRAZY.SCO").exists, "the score")
    table = player.press("ESC", "3").lines
    assert any("Ada............ with  180" in line for line in table)
    desktop.key("space", "7", "space")
    desktop.finish()


def test_the_status_line_opens_the_menu(player):
    assert click(player, "[Menu]").sees("Volume")
    assert shows(player.press("ESC"), MENU)


def test_the_top_ten_follows_a_dropped_file(player, tmp_path):
    player.press("3").drop(samples.fill(tmp_path / "old", {"a": samples.top_ten(250)}))
    assert top_ten(player)[0].startswith("Ann")


@pytest.mark.parametrize("key", ["h", "L", "UP", "DOWN"])
def test_a_guess_key_deals_the_next_hand_unless_the_controls_are_original(start, key):
    for args, dealt in (((), ["K♥", *"????"]), (("--original-controls",), None)):
        player = begin(start(GAME, *NO_JOKER, *args)).press(*WHOLE_GAME[:4])
        before = hand(player)
        assert hand(player.press(key)) == (dealt or before)


@pytest.mark.parametrize("turned", [0, 7])
def test_after_escape_the_menu_offers_to_go_on(player, turned):
    before = begin(player).press(*WHOLE_GAME[:turned]).lines
    assert shows(player.press("F12", "ESC", "ESC"), "<C>ontinue your game")
    assert player.press("c").lines == before
    assert player.press("ESC", "ENTER").lines == before
    assert click(player.press("ESC"), "<C>ontinue").lines == before
    assert not shows(player.press(*WHOLE_GAME[turned:], "ESC"), "<C>ontinue")


def test_the_name_is_remembered(start):
    begin(start(GAME), "Zoë").close()
    assert shows(start(GAME).press("1"), "Card 1 of 52")
    assert shows(start(GAME).press("x"), "Player: Zoë")
