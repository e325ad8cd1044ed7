"""What FORZEE tells a host that makes buttons and speech of its questions."""

import re
from random import Random

import pytest

from forzee.game import GAME
from forzee.lettering import Lettering
from forzee.rules.scoring import Box
from tests.by_buttons import enter, offered, section, tap, walk
from tests.forzee.helpers import stats_in

EDITIONS = pytest.mark.parametrize("edition", ["2.2", "4.0"])
BOTH_CONTROLS = pytest.mark.parametrize("controls", [(), ("--original-controls",)])
RIGHT_SUM = (140, 283)


def tap_first_box(player):
    return tap(player, offered(player)[0])


@EDITIONS
@BOTH_CONTROLS
def test_buttons_play_a_game_to_its_end(start, folder, edition, controls):
    player = tap(start(GAME, "--seed", 12345, "--edition", edition, *controls), "Play")
    for _ in range(len(Box) - 1):
        tap_first_box(tap(player, "Draw"))
        for name in ("Score", "Play on"):
            if name in offered(player):
                tap(player, name)
    player_stats = stats_in(folder).player(1)
    assert player_stats.losses == 1
    assert section(player, "Result")[0].startswith(f"{player_stats.best_score} points: ")
    assert tap(player, "Leave", "Close").ended


@EDITIONS
@BOTH_CONTROLS
def test_every_button_works_at_every_question(start, edition, controls):
    player = start(GAME, "--seed", 12345, "--edition", edition, *controls)
    kinds = walk(player, Random(2), 500, lambda question, name: name in ("Leave", "Abort"))
    assert kinds >= {"title", "toss", "boxes", "help", "stats", "name", "boss", "QUIT_GAME"}


def test_the_originals_help_is_read_in_paragraphs(original_folder, table):
    player = tap(table(), "Help")
    assert len(section(player, "Overview")) == 5
    assert "boss" in walk(player, Random(2), 200, lambda _, name: name in ("Leave", "Abort"))


def test_a_marked_card_is_a_switch_that_is_on(table):
    player = table()
    picks = tap(player, offered(player)[1]).pc.question().picks
    assert [pick.is_on for pick in picks] == [False, True, False, False, False]


def test_a_filled_box_keeps_its_place_until_it_is_taken_back(table):
    player = tap(table(), "Draw")
    before = player.pc.question().picks
    points = before[-1].label.removeprefix("Chance\n+")
    tap(player, f"Chance: {points} points")
    assert f"Chance: {points}" in section(player, "Score sheet")
    assert tap(player, "Take back").pc.question().picks == before
    filled = tap(player, f"Chance: {points} points", "Draw").pc.question().picks[-1]
    assert (filled.name, filled.is_enabled) == (f"Chance: filled with {points}", False)


def test_one_button_leaves_the_boss_mode_whatever_was_typed(table):
    player = tap(table(), "Boss").type("dir")
    assert tap(player, "Back").pc.question().kind == "toss"


@BOTH_CONTROLS
def test_the_longest_name_takes_the_place_of_what_was_typed(table, folder, controls):
    player = tap(table(*controls), "Players", "New player").type("Old")
    name = "José".ljust(player.pc.question().entry.longest, "x")
    assert enter(player, name).pc.question().kind == "stats"
    assert stats_in(folder).player(1).name.strip() == name


def test_only_a_mouse_confirms_a_preview_on_empty_ground(table):
    player = tap_first_box(tap(table("--edition", "4.0"), "Draw"))
    assert player.pc.target_at(*RIGHT_SUM) is Box.ACES
    player.pc.by_touch = True
    assert player.pc.target_at(*RIGHT_SUM) is None


@EDITIONS
@pytest.mark.parametrize("on_a_phone", [False, True])
def test_the_words_on_the_screen_fit_the_device(start, monkeypatch, edition, on_a_phone):
    written = []
    monkeypatch.setattr(Lettering, "draw", lambda self, canvas, text: written.append(text.text))
    player = start(GAME, "--seed", 12345, "--edition", edition)
    player.pc.by_touch, player.pc.has_command_line = on_a_phone, not on_a_phone
    scoring = ["Draw", "Forzee: 0 points", *(["Score"] if edition == "4.0" else [])]
    for name in ["Play", *scoring, "Help", "Next", "Next", "Next", "Next", "Done"]:
        player.pc.frame()
        tap(player, name)
    found = set(re.findall(r"click|backspace|\bspace|-s\b", " ".join(written).lower()))
    assert found == (set() if on_a_phone else {"click", "backspace", "space", "-s"})
