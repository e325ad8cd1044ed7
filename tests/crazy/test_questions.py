"""What Crazy Cards tells a host that makes buttons and speech of its questions."""

from random import Random

import pytest

from crazy.game import GAME
from tests.by_buttons import enter, offered, section, tap, walk
from tests.crazy.playing import EARLY_JOKER, NO_JOKER, WHOLE_GAME, find

BOTH_CONTROLS = pytest.mark.parametrize("controls", [(), ("--original-controls",)])


def play_through(player, name="José"):
    enter(tap(player, "New player"), name)
    for key in WHOLE_GAME:
        tap(player, {"H": "Higher", "L": "Lower", "ENTER": "Next hand"}[key.upper()])
    return player


def test_the_news_of_a_guess_gives_the_score_as_the_total(start):
    player = start(GAME, *NO_JOKER)
    enter(tap(player, "New player"), "Ann")
    news = tap(player, "Higher").pc.question().news
    assert news.endswith((". Right. Your score is 10.", ". Wrong. Your score is -10."))


@BOTH_CONTROLS
def test_buttons_play_a_game_into_the_top_ten(start, controls):
    player = play_through(start(GAME, *NO_JOKER, *controls))
    assert player.pc.question().news.endswith("That is number 1 in the top ten!")
    assert section(tap(player, "Top ten"), "Top ten")[0].startswith("1. José with 180 on ")
    tap(player, "Back", "Erase top ten", "Erase them")
    assert not any("José" in line for line in section(player, "Top ten"))


@BOTH_CONTROLS
def test_every_button_works_at_every_question(start, controls):
    player = start(GAME, *EARLY_JOKER, *controls)
    kinds = walk(player, Random(1), 400, avoided=lambda question, name: name == "Exit")
    assert kinds >= {"name", "guess", "next hand", "game over", "top ten", "help", "erase warning"}


def test_next_hand_has_a_place_that_no_guess_has(start):
    player = tap(start(GAME, *NO_JOKER), "New game", "Any name", "Higher")
    guessing = player.pc.question()
    assert [action.repeats for action in guessing.main[:2]] == [True, True]
    assert tap(player, "Higher").pc.question().kind == guessing.kind
    waiting = tap(player, "Lower", "Lower").pc.question()
    assert offered(player) == ["Next hand", "Give up", "Sound"]
    assert (guessing.main[2], waiting.main[2].label) == (None, "Next hand")
    assert waiting.kind != guessing.kind


def test_cards_that_lie_face_down_are_not_told(start):
    player = tap(start(GAME, *NO_JOKER), "New game", "Any name", "Higher")
    assert section(player, "Cards")[2:] == [f"Card {n}: Face down" for n in (3, 4, 5)]


def test_a_finger_cannot_confirm_an_erasure_in_the_picture(start):
    player = tap(start(GAME), "Erase top ten")
    column, row = find(player, "<Y>")
    assert player.pc.target_at(8 * column, 16 * row) == "Y"
    player.pc.by_touch = True
    assert player.pc.target_at(8 * column, 16 * row) is None


@pytest.mark.parametrize(
    "buttons", [[], ["View top ten"], ["New game"], ["New game", "Any name"], ["Erase top ten"]]
)
def test_a_finger_is_asked_to_press_no_key(start, buttons):
    player = tap(start(GAME, *NO_JOKER), *buttons)
    assert player.sees("Press") or player.sees("press")
    player.pc.by_touch = True
    assert (player.sees("Press"), player.sees("press")) == (None, None)
