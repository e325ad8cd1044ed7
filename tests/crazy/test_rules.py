from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crazy.rules import ACE, DECK, JOKER, KING, Card, Guess, Joker, Outcome, Round, judge, pick_name


@pytest.mark.parametrize(
    ("last", "card", "if_higher", "if_lower"),
    [
        (Card(5, "♠"), Card(6, "♥"), Outcome.RIGHT, Outcome.WRONG),
        (Card(KING, "♠"), Card(ACE, "♠"), Outcome.RIGHT, Outcome.WRONG),
        (Card(ACE, "♠"), Card(2, "♠"), Outcome.WRONG, Outcome.RIGHT),
        (Card(9, "♠"), Card(9, "♦"), Outcome.EQUAL, Outcome.EQUAL),
        (Card(9, "♠"), JOKER, Outcome.JOKER, Outcome.JOKER),
    ],
)
def test_a_guess(last, card, if_higher, if_lower):
    assert judge(last, Guess.HIGHER, card) is if_higher
    assert judge(last, Guess.LOWER, card) is if_lower


def test_a_deal_is_52_of_53_cards_and_never_starts_with_the_joker():
    deals = [Round.deal(Random(seed), Joker.SHUFFLED).cards for seed in range(1000)]
    assert len(set(DECK)) == 53
    assert all(len(set(cards)) == 52 for cards in deals)
    assert {cards[0] for cards in deals} == set(DECK) - {JOKER}
    assert 8 < sum(JOKER not in cards for cards in deals) < 35  # one in 52


def test_by_chance_about_38_games_in_100_finish_and_no_card_comes_twice():
    deals = [Round.deal(Random(seed), Joker.CHANCE).cards for seed in range(3000)]
    assert all(len(cards) == 52 and cards[0] != JOKER for cards in deals)
    assert all(len(set(cards) - {JOKER}) == 52 - cards.count(JOKER) for cards in deals)
    assert 0.35 < sum(JOKER not in cards for cards in deals) / len(deals) < 0.41
    assert 0.017 < sum(cards.count(JOKER) for cards in deals) / (51 * len(deals)) < 0.021


@given(st.permutations(DECK[:-1]), st.lists(st.sampled_from(Guess), min_size=51, max_size=51))
def test_a_game_without_the_joker(cards, guesses):
    game, hands, score = Round(tuple(cards)), [], 0
    for last, card, guess in zip(cards, cards[1:], guesses, strict=False):
        assert not game.is_over
        if game.is_hand_over:
            hands.append(len(game.hand))
            game = game.next_hand()
            assert (game.hand[0], game.face_up) == (last, 1)
        game = game.after(guess)
        rise = (card.rank > last.rank) - (card.rank < last.rank)
        score += 10 * rise * (1 if guess is Guess.HIGHER else -1)
        assert game.score == score
    assert game.is_over
    assert [*hands, len(game.hand)] == [5] * 12 + [4]


def test_the_joker_ends_the_game_with_no_score():
    game = Round((Card(2, "♠"), Card(3, "♠"), JOKER, Card(4, "♠"))).after(Guess.HIGHER)
    assert (game.score, game.is_over) == (10, False)
    game = game.after(Guess.HIGHER)
    assert (game.score, game.is_over) == (0, True)


def test_a_nameless_player_gets_one_of_31_names_or_hey_you():
    names = {pick_name(Random(seed)) for seed in range(500)}
    assert len(names - {"Hey You"}) == len(names) - 1 == 31
