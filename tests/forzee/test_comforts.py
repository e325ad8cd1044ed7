"""What we add to FORZEE, unless it is 4.0 with its own files or the original controls are on."""

import pytest

from forzee.buttons import table_places
from forzee.controls import BOX_KEYS
from forzee.game import GAME
from forzee.rules.edition import EDITION_2_2
from forzee.rules.scoring import Box
from tests.forzee.helpers import keys_to, lose_a_game, stats_in


@pytest.fixture
def table(start, tmp_path_factory):
    def sit(*args):
        return start(GAME, "--seed", 12345, "--dir", tmp_path_factory.mktemp("game"), *args)

    return lambda *args: sit(*args).press("ENTER")


def states(player):
    return sorted(game.state for game in player.record.stores.games())


def test_backspace_takes_a_score_back_until_the_next_toss_or_draw(table):
    assert (
        table().press("D", "5", "BACKSPACE", "C").pc.frame() == table().press("D", "C").pc.frame()
    )
    for then in (["1", "1"], ["D"]):
        player = table().press("D", "5", *then)
        assert player.pc.frame() == player.press("BACKSPACE").pc.frame()


def test_taking_back_deals_no_other_cards_and_survives_a_resume(start):
    player = start(GAME).press("ENTER", "D", "5")
    scored = player.pc.frame()
    assert player.press("BACKSPACE", "5").pc.frame() == scored
    player.close()
    assert start(GAME, "--resume").press("BACKSPACE").pc.frame() != scored


@pytest.mark.parametrize("box", [box for box in Box if box is not Box.FORZEE_BONUS])
def test_each_box_has_a_key(table, box):
    by_arrows = table().press("D", *keys_to(box))
    assert table().press("D", BOX_KEYS[box].lower()).pc.frame() == by_arrows.pc.frame()


def test_in_4_0_the_same_key_confirms(table):
    by_arrows = table("--edition", "4.0").press("D", *keys_to(Box.FLUSH), "ENTER")
    assert table("--edition", "4.0").press("D", "F", "F").pc.frame() == by_arrows.pc.frame()


def test_changing_the_player_asks_and_keeps_the_game(table):
    player = table().press("D", "5", "1", "1")
    before = player.press("H", "D").pc.frame()
    player.press("P", "N", "U", "D", "N").press("H", "D")
    assert (player.pc.frame(), stats_in(player.record.folder).current_player) == (before, 1)
    player.press("P", "N", "U", "D", "Y")
    assert (states(player), stats_in(player.record.folder).current_player) == (["left"], 2)


def test_a_renamed_player_keeps_stats_and_unfinished_games(start, folder):
    lose_a_game(start(GAME, "--seed", 12345).press("ENTER"))
    start(GAME, "--seed", 12345).press("ENTER", "1", "1", "D").close()
    player = start(GAME).press("D", "ENTER", "P", "R", *"Ann", "ENTER", "N", "R", *"Ann", "ENTER")
    assert player.pc.notices == ["Player 1 has that name already."]
    lose_a_game(start(GAME, "--resume"))
    assert [(p.name, p.losses) for p in stats_in(folder).players[:2]] == [
        ("Ann", 2),
        ("Player 2", 0),
    ]


def test_the_stats_open_at_play_again(table):
    player = lose_a_game(table())
    asked = player.pc.frame()
    assert player.press("P").pc.frame() != asked
    assert player.press("D").pc.frame() == asked


def test_an_open_box_has_another_ground_than_a_used_one(table):
    frame, places = table("--score-aid").press("D", "1").pc.frame(), table_places(EDITION_2_2)
    grounds = [
        frame.pixels[(places[b].y - 6) * 640 + places[b].x + 55] for b in (Box.ACES, Box.FORZEE)
    ]
    assert grounds[0] != grounds[1]


def test_the_originals_have_none_of_them(start, table, original_folder):
    for player in (table("--original-controls"), start(GAME, "--seed", 12345).press("ENTER")):
        assert player.press("D").pc.frame() == player.press("5", "C").pc.frame()
        assert player.press("ENTER", "ENTER").pc.frame() == player.press("BACKSPACE").pc.frame()
        assert player.press("P").pc.frame() == player.press("R").pc.frame()
        assert states(player.press("N", "U", "D")) == ["left"]


def test_the_stats_explain_renaming_where_it_is_offered(table):
    def box(*args):
        pixels = table(*args).press("P").pc.frame().pixels
        return {pixels[y * 640 + x] for y in range(295, 335) for x in range(45, 445)}

    assert len(box()) > len(box("--original-controls")) == 1
