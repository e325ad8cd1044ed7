"""The game says what a newcomer needs to know, and shows only what can be chosen."""

import msgspec
import pytest

from dosgames.launcher import replay
from forzee.buttons import Button
from forzee.game import GAME
from forzee.own.remarks import LOST_COMFORTS, margin
from forzee.rules.edition import EDITION_4_0
from forzee.rules.scoring import Box
from forzee.screens.painter import Painter
from tests.forzee.helpers import click_on, lose_a_game
from tests.player import FIXTURES


@pytest.fixture
def words(monkeypatch):
    """words(player) is all the text on the screen."""
    written = []
    write = Painter.write

    def spy(painter, *texts):
        written.extend(text.text for text in texts)
        write(painter, *texts)

    monkeypatch.setattr(Painter, "write", spy)

    def read(player):
        written.clear()
        player.pc.frame()
        return " ".join(written)

    return read


def test_a_box_that_does_nothing_says_why_until_the_next_press(table, words):
    player = click_on(table(), Box.CHANCE)
    assert "Draw first" in words(player)
    assert "Draw first" not in words(click_on(player, Button.TOSS_1))
    assert "That box is used." in words(player.press("D", "C", "D", "C"))
    assert "once FORZEE holds 80" in words(player.press("X"))


def test_the_original_keeps_its_own_hint(table, words, original_folder):
    player = click_on(table(), Box.CHANCE, EDITION_4_0)
    assert "Draw first" not in words(player)


def test_the_ending_has_the_margin_the_best_and_the_average(table, words):
    player = lose_a_game(lose_a_game(table()).press("P", "R", *"Ann", "ENTER", "D", "Y"))
    first, second = (game.change.score for game in player.record.history())
    assert first != second
    assert f"{second} points: {300 - second} short of 300" in words(player)
    assert f"Your best score: {max(first, second)}" in words(player)
    assert f"History: 2 games, average {round((first + second) / 2)}" in words(player)
    assert "short of" not in words(player.press("Y"))


def test_a_win_has_its_margin_too():
    assert [margin(300), margin(312)] == ["300 points: just enough", "312 points: 12 over 300"]


def test_the_last_hand_says_what_it_is_for(start, words):
    play = replay.parse((FIXTURES / "forzee/edition-2.2/won-game.json").read_bytes())
    player = start(GAME, "--seed", play.seed).send(*play.steps()[:-2])
    assert "One last hand: four of a kind wins 160 more in 4Z BONUS." in words(player)


def test_the_title_has_no_button_under_the_offer_to_resume(start, table, words):
    table().press("D").close()
    player = start(GAME)
    assert not {"OK", "Click,"} & set(words(player).split())
    assert {"OK", "Click,"} <= set(words(player.press("D")).split())


@pytest.mark.parametrize("screen", ["H", "P"])
def test_esc_closes_the_help_and_the_stats(own_table, screen):
    assert own_table().press(screen, "ESC").pc.frame() == own_table().press(screen, "D").pc.frame()


def test_files_that_switch_the_edition_say_what_goes(start, original_folder):
    player = start(GAME)
    assert (player.pc.hint, player.pc.notices) == (LOST_COMFORTS, [])
    assert start(GAME, "--edition", "4.0").pc.hint == ""


def test_a_games_row_in_a_list_tells_how_far_it_is(start):
    player = start(GAME, "--seed", 12345).press("ENTER", "P", "W", *"x" * 34, "ENTER", "D")
    player.press("D", "9").close()
    (game,) = player.record.stores.games()
    progress = GAME.storing.restore(msgspec.json.decode(game.progress, type=GAME.storing.schema))
    assert GAME.storing.brief(progress) == "x" * 20 + ": 9 at hand 2"
