"""The original controls, and 4.0 with its own files, have none of the keys that we add."""

from forzee.game import GAME
from tests.forzee.helpers import states


def test_with_the_originals_files_b_does_nothing_at_a_question(table, original_folder):
    assert table().press("Q", "B").pc.title == "FORZEE"


def test_the_originals_have_no_added_keys(start, own_table, original_folder):
    for player in (own_table("--original-controls"), start(GAME, "--seed", 12345).press("ENTER")):
        assert player.press("D").pc.frame() == player.press("5", "C").pc.frame()
        assert player.press("ENTER", "ENTER").pc.frame() == player.press("BACKSPACE").pc.frame()
        assert player.press("P").pc.frame() == player.press("R").pc.frame()
        assert states(player.press("N", "U", "D")) == ["left"]
