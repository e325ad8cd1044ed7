"""Hints and reviews, as a player gets them."""

import pytest

from dosgames.ibmpc.events import Key
from forzee.game import GAME
from forzee.rules.cards import Generator
from forzee.rules.coach.play import sheets_of_a_game
from tests.by_buttons import offered, tap
from tests.forzee.helpers import lose_a_game

SEED = 12345


def pick(player, *labels):
    """Choose these lines in the launcher's boxes, one after another."""
    for label in labels:
        (item,) = (item for item in player.pc.question().items if item.label.startswith(label))
        player.send(*item.inputs)
    return player


def result(player):
    (only,) = player.record.history()
    return only.change


def follow_hints(player):
    while player.pc.question().kind in ("toss", "boxes"):
        if player.press("?").pc.question().kind == "toss":
            player.press("D")
        else:
            (marked,) = (one for one in player.pc.question().picks if "►" in one.label)
            player.send(*marked.inputs)
    return player


def test_a_hint_marks_the_toss_and_says_why(table):
    player = table()
    before = player.pc.frame()
    question = player.press("?").pc.question()
    assert question.news.startswith("Coach: keep ")
    assert "%" in question.news
    assert any(card.is_on for card in question.picks)
    assert player.pc.frame() != before
    assert "Coach" not in player.press("D").pc.question().news


def test_following_every_hint_gives_the_coachs_own_game_and_is_marked(table):
    player = follow_hints(table())
    *_, last = sheets_of_a_game(Generator(SEED))
    assert (result(player).score, result(player).helped) == (last.grand_total, True)
    assert "finds no choice" in player.press("R").pc.question().text[0]


def test_a_hint_is_remembered_even_if_the_window_is_closed_at_once(table, start):
    table().press("D", "?").close()
    player = start(GAME, "--resume").press("1")
    for key in "234567890RWKMLFUZC":
        player.press("D", key)
    assert result(player).helped


def test_the_review_shows_the_three_costliest_choices_and_is_no_help(table):
    player = lose_a_game(table())
    text = tap(player, "Review").pc.question().text
    labels = [line.partition("\t")[0].split()[0] for line in text if line]
    assert labels == ["Hand", "You", "Coach", "Cost"] * 3
    costs = [float(line.split()[1]) for line in text if line.startswith("Cost")]
    assert costs == sorted(costs, reverse=True)
    assert not result(player).helped
    assert player.press("ESC").pc.question().kind == "GAME_LOST"
    # It is still there during the next game.
    assert pick(player.press("Y", "F12"), "Coach", "Review").pc.question().text == text


def test_the_review_covers_a_resumed_game_but_no_score_that_was_taken_back(own_table, table, start):
    def given_up(player):
        return player.press("D", "2", "Q", "Y", "R").pc.question().text

    expected = given_up(own_table().press("D", "C"))
    table().press("D", "Z", "BACKSPACE", "C").close()
    assert given_up(start(GAME, "--resume")) == expected
    assert any(line.startswith("Hand 1\t") for line in expected)


@pytest.mark.parametrize("key", [Key.ESC, Key.F12])
def test_a_key_ends_the_work_on_a_review_at_once(table, key):
    player = lose_a_game(table())
    player.program.resume("R")
    while not (player.program.wait.listens and player.program.wait.seconds == 0):
        player.program.resume()
    player.program.resume(key)
    assert (player.pc.question().kind, player.program.wait.seconds) == ("GAME_LOST", None)


def test_without_a_hand_or_a_game_the_menu_says_so(start):
    player = pick(start(GAME).press("F12"), "Coach", "Give me a hint")
    assert "when you have a hand" in player.pc.question().text[0]
    assert "Play a game first" in pick(player, "Back", "Review").pc.question().text[0]


def test_the_original_has_the_coach_only_in_the_menu(original_folder, table):
    player = table()
    before = player.pc.frame()
    assert player.press("?").pc.frame() == before
    assert not any(name.startswith("Hint") for name in offered(player))
    pick(player.press("F12"), "Coach", "Give me a hint")
    assert player.pc.question().news.startswith("Coach: ")
    assert player.pc.frame() != before
