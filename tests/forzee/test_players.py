"""Players are named, renamed and changed on the stats screen."""

import pytest

from dosgames.contract.given import WAY_BACK
from forzee.game import GAME
from tests.dossaves.samples import fill, stats_of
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


def first_player(folder):
    player = stats_in(folder).player(1)
    return player.name, player.losses


@pytest.mark.parametrize(
    "keys",
    [["ENTER"], ["SPACE", "ENTER"], ["x", "ENTER", "ENTER"], ["x", "ENTER", "ESC"]],
    ids=["no name", "a blank name", "Enter twice", "Esc"],
)
def test_new_erases_no_game_without_a_name_and_a_yes(table, folder, keys):
    player = lose_a_game(table()).press("P")
    before = player.press("W", "ESC").pc.frame()
    assert player.press("W", *keys).pc.frame() == before
    assert first_player(folder) == ("Player 1", 1)


def test_an_erased_player_is_told_the_way_back(table, folder):
    player = lose_a_game(table()).press("P", "W", "x", "ENTER", "Y")
    assert (first_player(folder), player.pc.notices) == (("x", 0), [WAY_BACK])


def test_the_way_back_stays_outside_the_originals_picture(table, original_folder):
    fill(original_folder, {"FORZEE.STA": stats_of("Ada")})
    player = table().press("P", "C", "ENTER")
    assert (player.pc.hint, player.pc.notices) == (WAY_BACK, [])


def test_new_in_mid_game_changes_nothing_until_change_player_is_answered(table, folder):
    player = lose_a_game(table()).press("Y", "D", "5")
    before = player.press("H", "D").pc.frame()
    assert player.press("P", "W", "x", "ENTER", "Y", "N", "D", "H", "D").pc.frame() == before
    assert first_player(folder) == ("Player 1", 1)
    player.press("P", "W", "x", "ENTER", "Y", "Y", "D")
    assert (first_player(folder), states(player)) == (("x", 0), ["left"])


@pytest.mark.parametrize(("answer", "current"), [("ENTER", 2), ("N", 1)])
def test_new_offers_to_play_as_the_new_player(table, folder, answer, current):
    table().press("P", "N", "W", "x", "ENTER", answer)
    assert (stats_in(folder).player(2).name, stats_in(folder).current_player) == ("x", current)


def test_renaming_starts_from_the_old_name(table, folder):
    player = table().press("P", "R", "BACKSPACE", "X", "ENTER")
    assert stats_in(folder).player(1).name == "Player X"
    player.press("R", "Y", "ENTER")
    assert stats_in(folder).player(1).name == "Player XY"


def test_the_player_of_a_resumed_game_goes_on_at_the_next_start(start, folder):
    fill(folder, {"FORZEE.STA": stats_of("Ada", "Bob")})
    start(GAME, "--seed", 12345).press("ENTER", "D").close()
    start(GAME).press("D", "ENTER", "P", "N", "U", "D").close()
    lose_a_game(start(GAME, "--resume")).close()
    lose_a_game(start(GAME, "--seed", 12345).press("ENTER"))
    assert [player.losses for player in stats_in(folder).players[:2]] == [2, 0]


def test_a_resumed_player_who_had_lost_the_slot_goes_on_too(start, folder):
    fill(folder, {"FORZEE.STA": stats_of("Ada")})
    start(GAME, "--seed", 12345).press("ENTER", "D").close()
    start(GAME).press("D", "ENTER", "P", "W", "x", "ENTER", "Y").close()
    lose_a_game(start(GAME, "--resume"))
    stats = stats_in(folder)
    assert stats.player(stats.current_player).name == "Ada"
