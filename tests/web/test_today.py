"""Today's game on the page: the front page, the link to a day, and sharing."""

_SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; };"
_CLIPBOARD_ONLY = "navigator.share = undefined;"


def give_up(tab):
    """Give up the day's game of FORZEE, and open its page in the menu."""
    tab.press("Q", "Y")
    tab.page.get_by_text("You have given up the game of").wait_for()
    tab.button("Menu").click()
    tab.button("Today's game...").click()
    return tab.dialog("Today's game")


def test_the_front_page_starts_it_and_shows_it_done_without_python(visitor):
    tab = visitor.open(script=_SHARE_SHEET)
    tab.page.get_by_role("link", name="FORZEE Not done yet").click()
    tab.page.get_by_text("This try counts").wait_for()
    give_up(tab)
    tab.button("Share").click()
    line, link = tab.page.wait_for_function("window.shared").json_value().split("\n")
    day = link.partition("?day=")[2]
    assert (line, link) == (f"FORZEE {day}: given up.", f"{visitor.address}forzee/?day={day}")
    front = visitor.open().page
    front.get_by_role("link", name="FORZEE Done: given up.").wait_for()
    assert front.get_by_role("link", name="Not done yet").count() == 2
    assert not front.workers


def test_without_a_share_sheet_the_line_is_copied(visitor):
    permissions = ["clipboard-read", "clipboard-write"]
    tab = visitor.play("forzee/?day=today", script=_CLIPBOARD_ONLY, permissions=permissions)
    dialog = give_up(tab)
    tab.button("Share").click()
    dialog.get_by_text("are copied").wait_for()
    assert "given up.\n" in tab.page.evaluate("navigator.clipboard.readText()")


def test_a_link_to_a_past_day_is_practice_and_a_future_one_is_refused(visitor):
    tab = visitor.play("banyon/?day=2020-02-29")
    tab.page.get_by_text("Practice for 2020-02-29").wait_for()
    assert tab.page.url == f"{visitor.address}banyon/"
    tab.page.goto(f"{visitor.address}banyon/?day=2999-01-01")
    assert "not open yet" in tab.dialog("No game for that date").inner_text()
