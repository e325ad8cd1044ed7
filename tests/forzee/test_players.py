"""Players are named, renamed and changed on the stats screen."""

import pytest

from forzee.game import GAME
from tests.forzee.helpers import lose_a_game, states, stats_in


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        (["BACKSPACE", *"Rene", "LEFT", "é"], "Renée"),
        ([*"bc", "HOME", "A", "DELETE", "END", "TAB", "UP", "F1", "\x01", "d"], "Acd"),
        (["LEFT", "a", "RIGHT", "RIGHT", "b", "BACKSPACE", "BACKSPACE", "BACKSPACE", "c"], "c"),
        (["x"] * 40, "x" * 34),
    ],
)
@pytest.mark.parametrize("edition", ["2.2", "4.0"])
def test_a_name_is_edited_in_a_normal_field(table, folder, edition, keys, name):
    table("--edition", edition).press("P", "C", *keys, "ENTER")
    assert stats_in(folder).player(1).name == name


def test_every_accent_can_be_seen(table):
    letters = "eéèêëaäåcçnñiïuüÄA"
    assert len({table().press("P", "C", letter).pc.frame() for letter in letters}) == len(letters)


def test_changing_the_player_asks_and_keeps_the_game(own_table):
    player = own_table().press("D", "5", "1", "1")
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


def test_the_stats_open_at_play_again(own_table):
    player = lose_a_game(own_table())
    asked = player.pc.frame()
    assert player.press("P").pc.frame() != asked
    assert player.press("D").pc.frame() == asked


def test_the_stats_explain_renaming_where_it_is_offered(own_table):
    def box(*args):
        pixels = own_table(*args).press("P").pc.frame().pixels
        return {pixels[y * 640 + x] for y in range(295, 335) for x in range(45, 445)}

    assert len(box()) > len(box("--original-controls")) == 1
