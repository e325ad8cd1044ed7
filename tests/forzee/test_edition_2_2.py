"""Each rule and feature of the 2.2 manual's sections 4.0, 5.0 and 5.1."""

import pytest

from dosgames.launcher import replay
from formats.forzee import STATS
from forzee.buttons import Button, table_places
from forzee.game import GAME
from forzee.rules.cards import Generator, draw, shuffle
from forzee.rules.edition import EDITION_2_2
from forzee.rules.scoring import Box, score
from forzee.rules.sheet import Sheet
from forzee.screens import table as table_screen
from tests.forzee.helpers import cards, click_on, keys_to, lose_a_game, stats_in
from tests.player import FIXTURES, run

REPLAYS = FIXTURES / "forzee/edition-2.2"


@pytest.fixture
def shown(monkeypatch):
    """shown(player) is the table as it is handed to the screen."""
    seen = []

    def spy(painter, table, with_aid):
        seen.append(table)
        table_screen.draw_table(painter, table, with_aid)

    monkeypatch.setattr("forzee.flow.commands.draw_table", spy)

    def look(player):
        seen.clear()
        player.pc.frame()
        return seen[0]

    return look


@pytest.fixture
def player(start):
    return start(GAME, "--seed", 12345).press("ENTER")


def replayed(start, name, steps=None):
    play = replay.parse((REPLAYS / f"{name}.json").read_bytes())
    return start(GAME, "--seed", play.seed).send(*play.steps()[:steps])


@pytest.mark.parametrize(
    ("box", "hand", "points"),
    [
        (Box.ACES, "AS AD 3C 4C 5C", 2),
        (Box.TWOS, "2S 2D 2C 4C 5C", 6),
        (Box.THREES, "3S 3D 2C 4C 5C", 6),
        (Box.TENS, "TS TD JC QC KC", 20),
        (Box.ONE_PAIR, "KS KD 2C 4C 5C", 10),
        (Box.TWO_PAIR, "KS KD 2C 2H 5C", 20),
        (Box.THREE_OF_A_KIND, "KS KD KC 2H 5C", 30),
        (Box.SMALL_STRAIGHT, "AS 2D 3C 4H 8C", 40),
        (Box.SMALL_STRAIGHT, "JS QD KC AH 5C", 40),
        (Box.LARGE_STRAIGHT, "TS JS QD KC AH", 50),
        (Box.FLUSH, "2S 5S 9S JS KS", 60),
        (Box.FULL_HOUSE, "KS KD KC 2H 2C", 70),
        (Box.CHANCE, "AS 3D 7C JH KC", 31),
        (Box.FORZEE, "9S 9D 9C 9H KC", 80),
        (Box.FORZEE_BONUS, "9S 9D 9C 9H KC", 160),
    ],
)
def test_box_values(box, hand, points):
    assert score(cards(hand), box) == points


@pytest.mark.parametrize(("subtotal", "total"), [(99, 99), (100, 175)])
def test_the_left_bonus(subtotal, total):
    assert Sheet({Box.TENS: 40, Box.NINES: subtotal - 40}).grand_total == total


@pytest.mark.parametrize(("total", "won"), [(299, False), (300, True)])
def test_300_wins(total, won):
    assert Sheet({Box.CHANCE: total}).is_won == won


@pytest.mark.parametrize("tossed", ["", "24", "12345"])
def test_any_number_of_cards_is_tossed_by_its_key(player, shown, tossed):
    places = {int(key) - 1 for key in tossed}
    assert shown(player.type(tossed + "d")).hand == draw(shuffle(Generator(12345)), places)


def test_a_second_click_on_toss_deselects(player, shown):
    assert shown(click_on(player, Button.TOSS_2)).tossed == {1}
    assert shown(click_on(player, Button.TOSS_2)).tossed == set()


def test_arrows_and_return_steer_and_click_beside_the_mouse(player, shown):
    click_on(player.press("RIGHT", "ENTER"), Button.TOSS_4).press("DOWN", "ENTER")
    assert shown(player).hand == cards("9C 5D 7H JC 3D")


def test_one_click_scores_but_only_after_done(player, shown):
    assert shown(click_on(player, Box.NINES)).sheet.scores == {}
    click_on(click_on(player, Button.DONE), Box.NINES)
    assert shown(player).sheet.scores == {Box.NINES: 9}


def test_the_full_deck_is_reshuffled_for_each_hand(player, shown):
    generator = Generator(12345)
    second = [shuffle(generator) for _ in range(2)][1]
    assert shown(player.press("D", "ENTER")).hand == second[:5]


def test_a_box_is_used_up_even_by_a_zero(player, shown):
    hand = shown(player.press("D", *keys_to(Box.FLUSH), "D")).hand
    table = shown(player.press(*keys_to(Box.FLUSH)))
    assert (table.sheet.scores, table.hand) == ({Box.FLUSH: 0}, hand)


def test_the_bonus_button_is_not_valid_before_a_forzee(player, shown):
    assert shown(player.press("D", *keys_to(Box.FORZEE_BONUS))).sheet.scores == {}


def test_zeroing_forzee_zeroes_the_bonus(player, shown):
    scores = shown(player.press("D", *keys_to(Box.FORZEE))).sheet.scores
    assert scores == {Box.FORZEE: 0, Box.FORZEE_BONUS: 0}


def test_the_bonus_can_be_scored_again_and_again():
    sheet = Sheet({Box.FORZEE: 80})
    for _ in range(9):
        assert sheet.accepts(cards("9S 9D 9C 9H KC"), Box.FORZEE_BONUS)
        sheet = sheet.with_points(Box.FORZEE_BONUS, 160)
    assert sheet.grand_total == 80 + 9 * 160


def test_the_last_hand_zeroes_an_unused_bonus(start, shown):
    before = shown(replayed(start, "won-game", -2))
    assert before.sheet.is_full
    assert Box.FORZEE_BONUS not in before.sheet.scores
    after = shown(replayed(start, "won-game"))
    assert (after.sheet.scores[Box.FORZEE_BONUS], after.question.name) == (0, "GAME_WON")


def test_a_hopeless_game_runs_to_its_last_box(player, shown, folder):
    table = shown(lose_a_game(player))
    assert table.sheet.is_full
    assert table.question.name == "GAME_LOST"
    assert stats_in(folder).player(1).best_score == table.sheet.grand_total


def test_help_returns_to_the_game(player):
    before = click_on(player, Button.TOSS_1).pc.frame()
    assert click_on(player, Button.HELP).pc.frame() != before
    assert player.click(583, 303).pc.frame() == before


def test_boss_exit_goes_back_to_where_you_left_off(player):
    before = player.press("3", "PGUP", "DOWN").pc.frame()
    assert "File(s)" in player.press("B").lines[22]
    assert player.type("exit").press("ENTER").pc.frame() == before


def test_boss_abort_loses_the_game(player, folder):
    assert player.press("D", "ENTER", "B").type("abort").press("ENTER").ended
    assert stats_in(folder).player(1).losses == 0


def test_sound_goes_off_and_on_again(player):
    assert not player.type("s1").pc.speaker.tune
    assert player.type("s1").pc.speaker.tune


def test_capital_s_starts_silent(start, folder):
    assert not start(GAME, "-S").pc.speaker.tune
    assert stats_in(folder).sound == 0


def test_game_mode_is_the_default_and_switching_quits_the_game(player, shown):
    kept = shown(player.press("D", "ENTER", "T", "N"))
    assert (kept.tourney, len(kept.sheet.scores)) == (False, 1)
    switched = shown(player.press("T", "Y"))
    assert (switched.tourney, switched.sheet.scores) == (True, {})


def test_playerstats_scrolls_through_eight_players_and_uses_one(player, shown, folder):
    player.press("P", *"N" * 9, "P", "U", "D")
    assert (stats_in(folder).current_player, shown(player).name) == (7, "Player 7")


def test_new_overwrites_a_player(player, folder):
    lose_a_game(player).press("Y", "P").click(583, 243).type("Ada").press("ENTER", "Y")
    assert (stats_in(folder).player(1).name, stats_in(folder).player(1).losses) == ("Ada", 0)


def test_the_name_appears_at_the_lower_left_and_nowhere_else(start):
    def frame(name):
        player = start(GAME, "--seed", 1).press("ENTER", "P", "W").type(name)
        return player.press("ENTER", "D").pc.frame().pixels

    pairs = enumerate(zip(frame("Ada"), frame("Bob"), strict=True))
    changed = [divmod(at, 640) for at, (a, b) in pairs if a != b]
    assert changed
    assert all(y > 330 and x < 212 for y, x in changed)


def test_there_is_no_mouse_button():
    assert Button.MOUSE not in table_places(EDITION_2_2)


def test_quit_ends_the_game_or_the_program(player, shown):
    assert shown(player.press("D", "ENTER", "Q", "Y", "Y")).sheet.scores == {}
    assert player.press("Q", "Y", "N", "x").ended


@pytest.mark.parametrize(
    ("name", "counters"),
    [
        ("won-game", {"wins": 1, "losses": 0, "wins_with_forzee": 1}),
        ("tourney", {"wins": 4, "losses": 3, "tourneys_won": 1, "best_tourney_losses": 3}),
    ],
)
def test_replays(name, counters, folder, tmp_path):
    args = ("--dir", folder, "--replay", REPLAYS / f"{name}.json", "--shots", tmp_path / "out")
    assert run("forzee", *args).returncode == 0
    player = STATS.parse((tmp_path / "out/saves/FORZEE.STA").read_bytes()).player(1)
    assert {counter: player[counter] for counter in counters} == counters
    assert (tmp_path / "out/result.png").exists()
