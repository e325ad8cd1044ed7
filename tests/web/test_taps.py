"""Which taps count."""

import pytest

from tests.player import FIXTURES
from tests.web.browser import PHONE, UPRIGHT
from tests.web.finger import BOUNCE, Finger, hurried

pytestmark = pytest.mark.not_on_windows


@pytest.fixture
def tab(visitor, site):
    return hurried(visitor, site, "crazy/?seed=60", viewport=UPRIGHT, **PHONE)


def sent(tab):
    tab.saves()  # By its answer, every tap has been passed on.
    return [event[0] if event[0] == "touch" else event[3] for event in tab.page.evaluate("sent")]


def test_a_tap_counts_unless_it_is_too_early_a_double_or_a_swipe(tab):
    finger = Finger(tab)
    finger.tap(tab.button("View top ten"))
    finger.tap(tab.button("Back"), after=300)
    assert sent(tab) == ["View top ten"]
    x, y = finger.aim(tab.button("Back"))
    finger.swipe((x - 7, y), (x + 7, y))
    assert sent(tab) == ["View top ten"]
    finger.tap_at(*finger.aim(tab.button("Back")), held=2000)

    finger.tap(tab.button("Sound"))
    finger.tap(tab.button("Sound"), after=BOUNCE)
    assert sent(tab) == ["View top ten", "Back", "Sound"]

    box = tab.button("Erase top ten").bounding_box()
    finger.wait(1000)
    finger.tap_at(box["x"] + box["width"] / 2, box["y"] - 4)
    assert sent(tab) == ["View top ten", "Back", "Sound"]


def test_a_name_from_the_phones_keyboard_and_a_quick_second_guess(tab):
    finger, page = Finger(tab), tab.page
    finger.tap(tab.button("New player"))
    field = page.get_by_role("textbox", name="Your name").and_(page.locator(":focus"))
    field.fill("Łucja")
    field.press("Enter")
    tab.button("DOS had no Ł.").wait_for()
    field.fill("José")
    field.press("Enter")
    finger.tap(tab.button("Higher"))
    finger.tap(tab.button("Higher"), after=BOUNCE)
    finger.tap(tab.button("Give up"))
    page.get_by_role("status").filter(has_text="You gave up at card 3").wait_for()


def test_a_tap_that_dismisses_a_notice_does_nothing_else(tab):
    finger, notice = Finger(tab), tab.page.locator("#notice")
    tab.page.set_input_files("#files", FIXTURES / "forzee/stats/GAMES.STA")
    notice.filter(has_text="copied").wait_for()
    finger.tap(tab.page.locator("canvas"))
    notice.wait_for(state="hidden")
    assert sent(tab) == []
    finger.tap(tab.page.locator("canvas"))
    assert sent(tab) == ["touch"]


def test_a_zoomed_page_is_panned_by_a_finger_on_the_picture(tab):
    tab.tools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    Finger(tab).swipe((150, 120), (60, 120))
    tab.page.wait_for_function("visualViewport.offsetLeft > 20")
    assert sent(tab) == []
