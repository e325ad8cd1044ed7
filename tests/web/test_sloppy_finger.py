"""A careless finger plays whole games, and nothing happens that it did not mean.

With SLOPPY_GAMES=20 in the environment it plays so many of each game, upright and sideways in turn.
"""

import os

import pytest

from tests.player import FIXTURES
from tests.web.browser import PHONE, SIDEWAYS, UPRIGHT
from tests.web.finger import SloppyFinger, hurried
from tests.web.whole_games import GAMES, Twin, moves

pytestmark = pytest.mark.not_on_windows

SEEDS = range(1, 1 + int(os.environ.get("SLOPPY_GAMES", 2)))
STATS = FIXTURES / "forzee/stats"
MENU_PAGES = ["Screen...", "Games...", "History...", "Undo an erasure...", "Your saves..."]


class Visit:
    """The finger works the page, and the twin is given what it means."""

    def __init__(self, tab, player, seed):
        self.tab, self.twin = tab, Twin(tab, player, by_touch=True)
        self.finger = SloppyFinger(tab, seed)
        self.answers = 0  # So many must have reached the game.

    def move(self, name):
        twin, page = self.twin, self.tab.page
        kind, repeats = twin.asked["kind"], twin.actions[name]["repeats"]
        if twin.is_under_more(name):
            self.finger.press(self.tab.button("More commands"))
            place = self.tab.dialog("More")
        else:
            place = page.locator("#controls")
        is_doubled = self.finger.press(place.get_by_role("button", name=name, exact=True))
        number = list(twin.actions).index(name)
        twin.choose("action", name)
        self.answers += 1
        if is_doubled and repeats:
            # This double is meant, but it counts only while the question is the same.
            if twin.asked["kind"] == kind:
                twin.choose("action", list(twin.actions)[number])
            twin.check()
            self.answers = page.evaluate("sent.length")
        self.check()

    def type(self, text):
        self.tab.page.keyboard.insert_text(text)
        self.finger.press(self.tab.button("Enter"))
        self.twin.type(text)
        self.answers += 1
        self.check()

    def item(self, label):
        self.finger.press(self.tab.page.locator("#box .item").filter(has_text=label).first)
        self.twin.choose("item", [item["label"] for item in self.twin.asked["items"]].index(label))
        self.answers += 1
        self.check()

    def close_dialog(self):
        self.finger.press(self.tab.button("Close this dialog"))
        self.twin.choose("close", 0)
        self.answers += 1
        self.check()

    def check(self):
        self.twin.check()
        assert self.tab.page.evaluate("sent.length") == self.answers


@pytest.fixture
def visit_to(visitor, site, start):
    def visit_to(game, seed):
        viewport = UPRIGHT if seed % 2 else SIDEWAYS
        phone = PHONE | {"viewport": viewport, "device_scale_factor": 1}  # That is less to draw.
        tab = hurried(visitor, site, f"{game}/?seed={seed}", **phone)
        return Visit(tab, start(GAMES[game], "--seed", seed), seed)

    return visit_to


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(visit_to, game, seed):
    visit = visit_to(game, seed)
    for name in moves(visit.twin, game, seed):
        if name is None:
            visit.type("José")
        else:
            visit.move(name)


@pytest.mark.parametrize("seed", [1, 2], ids=["upright", "sideways"])
def test_every_dialog(visit_to, seed):
    visit = visit_to("crazy", seed)
    tab, finger = visit.tab, visit.finger
    visit.move("New player")
    visit.type("Ada")
    visit.move("Higher")
    visit.move("Sound")  # It is under More.

    finger.press(tab.button("Menu"))
    visit.twin.send("F12")
    visit.check()
    visit.item("Volume")
    for label in [*MENU_PAGES, "All keys..."]:
        visit.item(label)
        visit.close_dialog()
    visit.item("Back to the game")
    finger.press(tab.button("Saves"))
    finger.press(tab.dialog("Saves").get_by_text("Back to the game"))
    visit.check()

    for name in ("GAMES.STA", "NAMES.STA"):
        tab.drop({"FORZEE.STA": (STATS / name).read_bytes()})
        tab.until(lambda: "FORZEE.STA" in tab.saves(), "the import")
    tab.dialog("Import")
    finger.press(tab.button("Skip this file"))
    visit.twin.check()
    assert tab.saves()["FORZEE.STA"] == (STATS / "GAMES.STA").read_bytes()

    tab.page.goto(tab.page.url.partition("?")[0])
    finger.press(tab.button("Resume"))
    tab.button("Higher").wait_for()
    assert len(tab.page.evaluate("sent")) == 1
