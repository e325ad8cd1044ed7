"""Names, as a keyboard and a phone type them."""

import pytest

from crazy.game import GAME as CRAZY

pytestmark = pytest.mark.not_on_windows


def test_a_dead_key_gives_its_accent(visitor, start):
    twin, tab = start(CRAZY, "--seed", 60), visitor.play("crazy/?seed=60")
    tab.press("2", *"Jos")
    tab.page.wait_for_selector("input:focus", state="attached")
    accent = {"text": "\N{ACUTE ACCENT}", "selectionStart": 1, "selectionEnd": 1}
    tab.tools.send("Input.imeSetComposition", accent)
    tab.tools.send("Input.insertText", {"text": "é"})
    tab.press("ENTER", "h")
    tab.expect(twin.press("2", *"José", "ENTER", "h"))
