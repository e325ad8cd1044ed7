"""The coach's odds and choices, without the game around them."""

from itertools import combinations
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forzee.rules.cards import DECK, Generator
from forzee.rules.coach.advice import Choice, best_box, best_toss, hope, mistake_in
from forzee.rules.coach.outlook import expected_total
from forzee.rules.coach.play import sheets_of_a_game
from forzee.rules.coach.values import box_values, kept_cards, toss_values
from forzee.rules.scoring import Box
from forzee.rules.sheet import Sheet
from tests.forzee.helpers import cards

HANDS = st.lists(st.sampled_from(DECK), min_size=5, max_size=5, unique=True).map(tuple)
BOXES = [box for box in Box if box is not Box.FORZEE_BONUS]


def with_open(*boxes, **points):
    """A sheet on which only these boxes are open."""
    return Sheet({box: points.get(box.name, 0) for box in BOXES if box not in boxes})


def total(sheet):
    return sheet.grand_total


@settings(max_examples=8)
@given(
    HANDS,
    st.sets(st.sampled_from([box for box in BOXES if box is not Box.FLUSH]), min_size=1),
    st.frozensets(st.integers(0, 4), max_size=2),
)
def test_the_value_of_a_toss_is_the_mean_over_every_draw(hand, boxes, toss):
    sheet, unseen = with_open(*boxes), [card for card in DECK if card not in hand]
    hands = (kept_cards(hand, toss) + draw for draw in combinations(unseen, len(toss)))
    counted = mean(max(box_values(one, sheet, total).values()) for one in hands)
    assert toss_values(hand, sheet, total)[toss] == pytest.approx(counted)


def test_the_odds_of_a_flush_and_of_five_new_cards_are_exact():
    hand = cards("2H 7H 9H KH 4C")
    flush = toss_values(hand, with_open(Box.FLUSH), total)
    assert flush[frozenset({4})] == pytest.approx(60 * 9 / 47)
    # All four tens are among the 47 unseen cards.
    tens = toss_values(hand, with_open(Box.TENS), total)
    assert tens[frozenset(range(5))] == pytest.approx(10 * 5 * 4 / 47)


@pytest.mark.parametrize(
    ("hand", "kept", "aim", "chance"),
    [
        ("9H 9C 2D 9S 9D", "9H 9C 9S 9D", Box.FORZEE, 1),
        ("2H 7H 9H KH 4C", "2H 7H 9H KH", Box.FLUSH, 9 / 47),
        ("5H 6C 7D KH 8S", "5H 6C 7D 8S", Box.LARGE_STRAIGHT, 8 / 47),
    ],
)
def test_it_keeps_what_any_player_would(hand, kept, aim, chance):
    sheet = with_open(Box.FORZEE, Box.FLUSH, Box.LARGE_STRAIGHT, Box.ACES)
    toss = best_toss(cards(hand), sheet)
    assert set(kept_cards(cards(hand), toss)) >= set(cards(kept))
    assert hope(cards(hand), sheet, toss) == (aim, pytest.approx(chance))


def test_it_takes_a_sure_win_over_more_points_on_average():
    hand = cards("9H 9C 2D 3S 4D")
    sheet = with_open(Box.ACES, Box.ONE_PAIR, CHANCE=290)
    assert best_box(hand, sheet) is Box.ONE_PAIR
    assert sheet.with_points(Box.ONE_PAIR, 10).is_won


def test_breaking_up_four_of_a_kind_is_a_costly_mistake():
    hand = cards("9H 9C 2D 9S 9D")
    mistake = mistake_in(Choice(Sheet(), hand, Box.ACES))
    assert mistake.better is Box.FORZEE
    assert 50 < mistake.cost < 110
    assert mistake_in(Choice(Sheet(), hand, frozenset({0, 1}))).cost > 40


@settings(max_examples=10)
@given(HANDS, st.sets(st.sampled_from(BOXES), min_size=1))
def test_its_own_advice_is_never_a_mistake(hand, boxes):
    sheet = with_open(*boxes)
    assert mistake_in(Choice(sheet, hand, best_toss(hand, sheet))) is None
    assert mistake_in(Choice(sheet, hand, best_box(hand, sheet))) is None


@pytest.mark.parametrize("box", BOXES)
def test_a_last_open_box_is_worth_about_what_one_hand_gives(box):
    # The table is only a fit, but it must hold for sheets that the coach itself would avoid.
    sheet = with_open(box)
    assert 0 <= expected_total(sheet) < (45 if box is Box.CHANCE else 20)


def test_it_fills_the_sheet_and_scores_far_above_a_careless_player():
    results = [list(sheets_of_a_game(Generator(seed)))[-1] for seed in range(1, 6)]
    assert all(sheet.is_full for sheet in results)
    assert mean(sheet.grand_total for sheet in results) > 220
