"""The games as a screen reader has them: by roles and names, without the picture."""

import pytest

from tests.web.axe import assert_accessible
from tests.web.browser import PHONE, UPRIGHT
from tests.web.finger import hurried
from tests.web.whole_games import GAMES, Twin, moves

pytestmark = pytest.mark.not_on_windows

HAS_FOCUS = """document.activeElement !== document.body
  && document.activeElement.checkVisibility({ visibilityProperty: true })"""


def type_move(tab, text):
    field = tab.page.get_by_role("textbox", name="Type a move")
    field.fill(text)
    field.press("Enter")


def hear(tab, words):
    tab.page.get_by_role("status").filter(has_text=words).wait_for(state="attached")


def press(tab, twin, name):
    place = tab.page
    if twin.is_under_more(name):
        tab.button("More commands").press("Enter")
        place = tab.dialog("More")
        assert_accessible(tab)
    place.get_by_role("button", name=name, exact=True).first.press("Enter")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_roles_and_names(visitor, site, start, game):
    tab = hurried(visitor, site, f"{game}/?seed=3")
    twin, checked = Twin(tab, start(GAMES[game], "--seed", 3), by_touch=False), set()
    for number, name in enumerate(moves(twin, game, seed=3)):
        hear(tab, twin.words)
        # Kinds that differ only in their numbers are the same sort of screen.
        if (sort := "".join(filter(str.isalpha, twin.asked["kind"]))) not in checked:
            checked.add(sort)
            assert_accessible(tab)
        if name is None:
            field = tab.page.get_by_role("textbox", name=twin.asked["entry"]["label"])
            field.fill("José")
            field.press("Enter")
            twin.type("José")
        else:
            if number % 3 == 2:
                type_move(tab, name.lower())
            else:
                press(tab, twin, name)
            twin.choose("action", name)
        twin.check()
        assert tab.page.evaluate(HAS_FOCUS), name
    hear(tab, twin.words)
    assert_accessible(tab)


def test_a_move_is_found_by_part_of_its_name_and_a_city_by_its_line(visitor, site):
    tab = hurried(visitor, site, "banyon/?seed=1")
    for text, answer in [
        ("", "The moves are: Continue"),
        ("cont", "pick a level"),
        ("level", "Which one? Level 1"),
        ("dance", 'There is no move "dance" now'),
        ("level 7", "With how many armies"),
        ("8", "Continue when you are ready"),
        ("continue", "to place"),
    ]:
        tab.page.wait_for_selector("#controls:not([aria-busy]) button", state="attached")
        type_move(tab, text)
        hear(tab, answer)
    assert tab.page.get_by_role("heading", name="Island of cities").count() > 3
    tab.page.get_by_role("listitem").get_by_role("button", name="City 3,").press("Enter")
    hear(tab, "City 3 has")


def test_a_phones_screens_are_accessible_and_what_erases_needs_its_whole_name(visitor):
    tab = visitor.play("crazy/", viewport=UPRIGHT, **PHONE)
    hear(tab, "This is Crazy Cards")
    assert_accessible(tab)
    for name, answer in [
        ("help", "This is the help"),
        ("back", "What do you choose"),
        ("view", "This is the top ten"),
        ("back", "What do you choose"),
        ("erase", "type all of it: Erase top ten"),
        ("erase top ten", "Do you want to erase"),
    ]:
        type_move(tab, name)
        hear(tab, answer)
        assert_accessible(tab)


@pytest.mark.parametrize(
    ("game", "typed"),
    [
        ("forzee", "play,hint,help,done,players,done,boss,back,draw,quit,give up,review"),
        ("banyon", "continue,begin,continue,help,back,log"),
    ],
)
def test_the_screens_beside_a_game_are_accessible(visitor, site, start, game, typed):
    tab = hurried(visitor, site, f"{game}/?seed=3")
    twin = Twin(tab, start(GAMES[game], "--seed", 3), by_touch=False)
    for move in typed.split(","):
        fitting = [name for name in twin.actions if name.lower().startswith(move)]
        assert fitting, list(twin.actions)
        press(tab, twin, fitting[0])
        twin.choose("action", fitting[0])
        twin.check()
        assert_accessible(tab)


@pytest.mark.parametrize(("motion", "pictures"), [("no-preference", 2), ("reduce", 1)])
def test_reduced_motion_stops_the_cursor(visitor, motion, pictures):
    tab = visitor.play("crazy/", reduced_motion=motion)
    tab.press("2")
    hear(tab, "What is your name?")
    seen = set()
    for _ in range(12):
        seen.add(tab.picture().tobytes())
        tab.page.wait_for_timeout(90)
    assert len(seen) == pictures
