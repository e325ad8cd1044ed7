"""What the page says of how safe the saves are, and its offer to download them."""

from datetime import datetime

import pytest

from dosgames.migration.locate import record_in
from dosgames.saves.crazy import Result
from dosgames.storage.game_list import GameList
from dosgames.web.game_over import GameOver
from tests.web.axe import assert_accessible
from tests.web.browser import PHONE, UPRIGHT, unzipped
from tests.web.test_storage import OLD_STATS, SHORT_GAME, results

pytestmark = pytest.mark.not_on_windows

REFUSING = "navigator.storage.persist = async () => { window.wasAsked = true; return false; };"
AGREEING = """
navigator.storage.persist = async () => Boolean((localStorage.agreed = "yes"));
navigator.storage.persisted = async () => Boolean(localStorage.agreed);
"""
IN_SAFARI, ON_THE_HOME_SCREEN = "navigator.standalone = false;", "navigator.standalone = true;"


def expect_text(tab, part, words):
    tab.page.locator(f"#{part}", has_text=words).wait_for()


def test_a_refusal_is_told_once_there_are_saves_with_the_day_of_the_last_download(visitor):
    front = visitor.open(script=REFUSING + IN_SAFARI)
    front.page.click("#download")
    assert front.outcome() == "There are no saves in this browser yet."
    assert not front.page.evaluate("window.wasAsked")
    assert front.page.is_hidden("#safety")
    assert front.page.is_hidden("#home-screen")

    front.bring_in(OLD_STATS)
    expect_text(front, "safety", "has not agreed to keep your saves")
    expect_text(front, "safety", "You have not downloaded them yet.")
    expect_text(front, "home-screen", "The app starts without your saves")
    front.page.clock.set_fixed_time(datetime(2024, 3, 9, 12))
    front.download()
    front.page.reload()
    expect_text(front, "safety", "You last downloaded them on 9 March 2024.")


def test_an_app_on_the_home_screen_says_how_to_bring_saves_and_that_they_last(visitor):
    front = visitor.open(script=AGREEING + ON_THE_HOME_SCREEN)
    expect_text(front, "home-screen", "Download them in Safari")
    front.bring_in(OLD_STATS)
    expect_text(front, "safety", "has agreed to keep your saves")
    assert front.page.is_hidden("#home-screen")
    front.page.reload()
    expect_text(front, "safety", "has agreed to keep your saves")


def test_the_buttons_of_the_bar_hold_their_labels_on_a_small_phone(visitor):
    tab = visitor.play(SHORT_GAME, script=REFUSING, viewport={"width": 320, "height": 568}, **PHONE)
    tab.press("2")
    tab.page.fill("#entry-field", "Ada")
    tab.press("ENTER")
    tab.button("Higher").wait_for()
    tab.press("h")
    expect_text(tab, "backup", "This browser may delete your saves.")
    spills = "(buttons) => buttons.map((button) => button.scrollWidth - button.clientWidth)"
    assert tab.page.locator("#backup button").evaluate_all(spills) == [0, 0]


def test_at_the_end_of_a_game_one_tap_downloads_its_result(visitor):
    tab = visitor.play(SHORT_GAME, script=REFUSING + IN_SAFARI, viewport=UPRIGHT, **PHONE)
    tab.press("2")
    tab.page.fill("#entry-field", "Ada")
    tab.press("ENTER")
    tab.button("Higher").wait_for()
    assert tab.page.is_hidden("#backup")
    tab.press("h")
    expect_text(tab, "backup", "This browser may delete your saves.")
    assert_accessible(tab)
    assert results(unzipped(tab.download("backup-now"))) == ["Ada"]
    assert tab.page.is_hidden("#backup")
    tab.button("Saves").click()
    expect_text(tab, "safety", "You last downloaded them on")
    assert_accessible(tab)


@pytest.mark.parametrize("stays_in_play", [False, True])
def test_a_game_is_over_from_its_result_until_play_goes_on(folder, stays_in_play):
    games = GameList(record_in(folder, "crazy", pytest.fail))
    game_over = GameOver(games)
    games.keep(b"1", mouse_in_use=False)
    assert game_over.change() is None
    games.count(Result(name="Ada", score=0))
    if not stays_in_play:
        games.finish()
    assert [game_over.change(), game_over.change()] == [True, None]
    games.keep(b"2", mouse_in_use=False)
    assert [game_over.change(), game_over.change()] == [False, None]
    games.close()
