"""The launcher's boxes as dialogs, and the page's own."""

import pytest

from tests.player import FIXTURES
from tests.web.axe import assert_accessible
from tests.web.browser import PHONE, UPRIGHT

pytestmark = pytest.mark.not_on_windows

STATS = FIXTURES / "forzee/stats"
PAGES = {
    "Screen...": "Screen",
    "Games...": "Games",
    "History...": "History",
    "Undo an erasure...": "Undo",
    "Your saves...": "Your saves",
    "All keys...": "All keys",
}


@pytest.mark.parametrize("game", ["forzee", "crazy", "banyon"])
def test_the_dialogs_are_accessible_in_each_games_colours(visitor, game):
    tab = visitor.play(f"{game}/?seed=75")
    if game == "crazy":
        tab.press("2", "A", "ENTER", "h")  # Now History has a chart.
    tab.button("Menu").click()
    tab.expect_focus("Sound")
    assert_accessible(tab)
    for item, title in PAGES.items():
        tab.button(item).click()
        dialog = tab.dialog(title)
        if game == "crazy" and title == "History":
            assert dialog.get_by_role("img", name="Chart, oldest first: 0").is_visible()
        assert_accessible(tab)
        tab.press("ESC")
        tab.expect_focus(item)
    tab.press("ESC")
    tab.button("Saves").click()
    tab.dialog("Saves")
    assert_accessible(tab)


def test_the_front_page_and_its_question_are_accessible(visitor):
    tab = visitor.open(viewport=UPRIGHT, **PHONE)
    assert_accessible(tab)
    assert "drop" not in tab.page.inner_text("main").lower()
    tab.bring_in(STATS / "GAMES.STA")
    tab.drop({"FORZEE.STA": (STATS / "NAMES.STA").read_bytes()})
    tab.dialog("FORZEE.STA")
    assert_accessible(tab)


def test_keys_and_buttons_work_a_dialog_and_the_boss_key_hides_any(visitor):
    tab = visitor.play("crazy/", viewport={"width": 720, "height": 400})
    page = tab.page
    tab.press("F12", "DOWN", "RIGHT")
    tab.expect_focus("Volume 7")
    tab.button("Volume: previous value").click()
    tab.button("Volume 6").wait_for()

    tab.button("All keys...").click()
    tab.dialog("All keys")
    assert page.evaluate("document.querySelector('#box-text').scrollTop") == 0
    page.keyboard.press("PageDown")
    assert page.evaluate("document.querySelector('#box-text').scrollTop") > 100

    tab.press("CTRL+B")
    page.get_by_role("dialog").wait_for(state="hidden")
    assert page.title() == "Command Prompt"
    assert_accessible(tab)
    tab.press("CTRL+B")
    tab.dialog("All keys")

    tab.press("F12")
    tab.button("Saves").click()
    tab.dialog("Saves")
    tab.press("CTRL+B")
    tab.until(lambda: page.title() == "Command Prompt", "the prompt")
    assert page.get_by_role("dialog").count() == 0
