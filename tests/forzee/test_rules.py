import csv
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dosgames.migration.locate import record_in
from dosgames.saves.forzee import Result
from formats.forzee import STATS, Player, Stats
from forzee.rules.cards import DECK, Generator, draw, shuffle
from forzee.rules.scoring import BEST_SCORE, LEFT_BOXES, Box, score
from forzee.rules.sheet import Sheet, Standing
from tests.forzee.helpers import cards
from tests.player import FIXTURES

hands = st.permutations(DECK).map(lambda deck: tuple(deck[:5]))


def test_every_class_of_hand_scores_as_in_the_original():
    with (FIXTURES / "forzee/scores.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 7462
    for row in rows:
        hand = cards(row.pop("hand"))
        assert {box.name.lower(): str(score(hand, box)) for box in Box} == row


def test_every_recorded_deck():
    deals = json.loads((FIXTURES / "forzee/deals.json").read_text())["deals"]
    assert len(deals) == 20
    for deal in deals:
        generator = Generator(deal["rand_seed"])
        assert shuffle(generator) == cards(deal["deck"])
        assert generator.state == deal["rand_seed_after"]


def test_tossed_cards_are_replaced_left_to_right():
    assert draw(shuffle(Generator(12345)), {3, 1}) == cards("9C 5D 7H JC 3D")


@given(st.integers(), st.sets(st.integers(0, 4)))
def test_a_draw_keeps_the_rest_and_repeats_no_card(seed, tossed):
    deck = shuffle(Generator(seed))
    hand = draw(deck, tossed)
    assert sorted(deck) == sorted(DECK)
    assert len(set(hand)) == 5
    assert {i for i in range(5) if hand[i] != deck[i]} == tossed


@given(hands, st.data())
def test_order_never_matters_and_no_score_beats_the_best_case(hand, data):
    other = tuple(data.draw(st.permutations(hand)))
    for box in Box:
        assert score(hand, box) == score(other, box) <= BEST_SCORE[box]


def test_the_bonus_box_waits_lives_or_dies_with_forzee():
    four, pair = cards("9C 9D 9H 9S 2C"), cards("9C 9D 3H 4S 2C")
    live, dead = Sheet().with_points(Box.FORZEE, 80), Sheet().with_points(Box.FORZEE, 0)
    assert not Sheet().accepts(four, Box.FORZEE_BONUS)
    assert not dead.accepts(four, Box.FORZEE_BONUS)
    assert live.accepts(four, Box.FORZEE_BONUS)
    assert not live.accepts(pair, Box.FORZEE_BONUS)


@pytest.mark.parametrize(("chance", "hopeless"), [(20, False), (19, True)])
def test_cannot_win_below_a_best_case_of_300(chance, hopeless):
    scores = {**dict.fromkeys(LEFT_BOXES, 0), Box.CHANCE: chance}  # 280 is still open
    assert Sheet(scores).with_points(Box.FORZEE, 0).cannot_win == hopeless
    assert not Sheet(scores).cannot_win


def credited(folder, player, result):
    """Give a player as the stats file has them after one more game."""
    (folder / "FORZEE.STA").write_bytes(STATS.build(Stats.new().with_player(1, player)))
    record_in(folder, "forzee", pytest.fail).change(result)
    return STATS.parse((folder / "FORZEE.STA").read_bytes()).player(1)


def test_counters_wrap_to_zero_each_on_its_own(folder):
    veteran = replace(Player.new("V"), wins=9999, total_forzees=9995, wins_with_forzee=7)
    sheet = Sheet({Box.FORZEE: 80, Box.FORZEE_BONUS: 7 * 160})
    game = {"score": sheet.grand_total, "won": True, "forzees": sheet.forzees, "bonus": False}
    after = credited(folder, veteran, Result(player="V", slot=1, **game))
    assert (after.wins, after.total_forzees, after.wins_with_forzee) == (0, 0, 8)
    assert after.best_score == 1200
    assert Standing(999, 5).after(won=True) == (0, 5)


@pytest.mark.parametrize(
    ("before", "result", "after"),
    [((0, 0), (1, 4), (1, 4)), ((2, 4), (4, 1), (4, 1)), ((4, 1), (2, 4), (4, 1))],
)
def test_best_tourney_record(folder, before, result, after):
    player = replace(Player.new("T"), best_tourney_wins=before[0], best_tourney_losses=before[1])
    game = {"score": 0, "won": False, "forzees": 0, "bonus": False, "tourney": result}
    player = credited(folder, player, Result(player="T", slot=1, **game))
    assert (player.best_tourney_wins, player.best_tourney_losses) == after
    assert (player.tourneys_won, player.tourneys_lost) == (result[0] == 4, result[1] == 4)
