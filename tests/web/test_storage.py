"""The record's promises, in a browser's storage."""

import shutil
from pathlib import Path

import pytest

from crazy.game import GAME as CRAZY
from dosgames.saves.crazy import Result
from dosgames.storage.journal import Journal
from dosgames.storage.reader import Reader
from tests.player import FIXTURES
from tests.web.browser import unzipped

pytestmark = pytest.mark.not_on_windows

SHORT_GAME = "crazy/?seed=75"  # its second card is the joker
OLD_STATS = FIXTURES / "forzee/stats/GAMES.STA"
# For a while after a write, Chromium goes by the room that it found then, whatever the quota is.
# So where something has been stored before, the worker is told directly that there is no room.
HAVE_NO_ROOM = """() => {
  self.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
HAVE_ROOM = "() => { IDBObjectStore.prototype.put = self.put; }"


def to_the_joker(name):
    return ["2", *name, "ENTER", "h"]


def results(saves):
    journals = {name: Journal(data) for name, data in saves.items() if name.endswith(".JNL")}
    changes = (fact.change for fact in Reader(lambda write: False).read(journals).facts.values())
    return sorted(change.name for change in changes if isinstance(change, Result))


def tell_storage(tab, command, **facts):
    origin = tab.page.evaluate("location.origin")
    tab.tools.send(f"Storage.{command}", {"origin": origin, **facts})


def trouble(tab):
    return tab.page.inner_text("#cause") if tab.page.is_visible("#trouble") else ""


def test_two_tabs_lose_no_result(visitor, start, folder):
    to_the_last_card = [*[*"hhhh", "ENTER"] * 12, *"hh"]
    for opening in (["2", *"Ada"], ["d", "2", *"Bob"]):
        start(CRAZY, "--seed", 2).press(*opening, "ENTER", *to_the_last_card).close()
    front = visitor.open()
    front.bring_in(Path(shutil.make_archive("desktop", "zip", folder)))

    one, other = visitor.play("crazy/"), visitor.play("crazy/")
    other.press("s")  # the other unfinished game
    for key in ("ENTER", "h"):
        one.press(key)
        other.press(key)
    front.until(lambda: results(front.saves()) == ["Ada", "Bob"], "both results")
    top_ten = front.saves()["CRAZY.SCO"]
    assert (top_ten.count(b"Ada"), top_ten.count(b"Bob")) == (1, 1)


def test_a_game_is_offered_in_no_other_tab_until_its_own_is_closed(visitor, start):
    twin, first = start(CRAZY, "--seed", 60), visitor.play("crazy/?seed=60")
    first.press("2", "A", "ENTER", "h")
    first.expect(twin.press("2", "A", "ENTER", "h"))
    second = visitor.play("crazy/?seed=75")
    second.expect(start(CRAZY, "--seed", 75))  # A second window shows no offer either.
    assert second.page.locator("#box").is_hidden()

    first.page.close()
    twin.close()
    second.page.reload()
    second.started().dialog("Unfinished game")
    second.press("ENTER")
    second.expect(start(CRAZY, "--resume"))


def test_of_two_tabs_that_offer_one_game_only_the_first_gets_it(visitor, start, folder):
    start(CRAZY, "--seed", 60).press("2", "A", "ENTER", "h").close()
    visitor.open().bring_in(Path(shutil.make_archive("desktop", "zip", folder)))
    first, second = visitor.play("crazy/"), visitor.play("crazy/")
    first.press("ENTER")
    first.expect(start(CRAZY, "--resume"))
    second.press("ENTER")
    second.page.wait_for_selector("#notice:has-text('has taken or deleted that game')")

    second.page.reload()  # The resumed game has a new id, which is not offered either.
    second.started().page.wait_for_selector("#words:not(:empty)", state="attached")
    assert second.page.locator("#box").is_hidden()


def test_a_crashed_tab_loses_no_finished_move(visitor, start):
    twin, tab = start(CRAZY, "--seed", 60), visitor.play("crazy/?seed=60")
    tab.press("2", "A", "ENTER", "h")
    tab.expect(twin.press("2", "A", "ENTER", "h"))
    tab.crash()
    twin.close()
    tab = visitor.play("crazy/")
    tab.press("ENTER")
    tab.expect(start(CRAZY, "--resume"))


def test_a_full_storage_takes_what_waits_once_it_can_and_a_cleared_one_is_filled(visitor):
    front = visitor.open()
    tell_storage(front, "overrideQuotaForOrigin", quotaSize=1)
    tab = visitor.play(SHORT_GAME)
    tab.press(*to_the_joker("Ada"))
    tab.until(lambda: results(tab.saves()), "the result")
    assert trouble(tab) == "is full"
    assert results(unzipped(tab.download("rescue"))) == ["Ada"]

    tab.hide()  # so that the other tab writes first
    tell_storage(front, "overrideQuotaForOrigin")
    front.bring_in(OLD_STATS)
    tab.hide(False)
    tab.until(lambda: not trouble(tab), "the warning to go")
    assert results(front.saves()) == ["Ada"]

    front.page.reload()
    tell_storage(front, "clearDataForOrigin", storageTypes="indexeddb")
    tab.until(lambda: tab.saves() and front.saves(), "the saves to be stored again")
    assert results(front.saves()) == ["Ada"]
    assert front.saves()["FORZEE.STA"] == OLD_STATS.read_bytes()


def test_a_tab_that_could_not_store_overwrites_no_other_and_its_download_merges(visitor):
    front = visitor.open()
    front.bring_in(OLD_STATS)  # Now the browser has its id, so both tabs write one journal.
    late = visitor.play(SHORT_GAME)
    late.page.workers[0].evaluate(HAVE_NO_ROOM)
    late.press(*to_the_joker("Ada"))
    late.until(lambda: results(late.saves()), "the result")
    assert trouble(late) == "is full"
    late.hide()
    late.page.workers[0].evaluate(HAVE_ROOM)
    other = visitor.play(SHORT_GAME)
    other.press(*to_the_joker("Bob"))
    other.until(lambda: results(other.saves()), "the result")

    late.hide(False)
    rescued = late.download("rescue")
    assert trouble(late) == "was changed in another tab"
    assert results(other.saves()) == ["Bob"]
    other.press("F12")  # a file that comes while the menu is open is not lost
    other.drop({"saves.zip": rescued})
    other.until(lambda: results(other.saves()) == ["Ada", "Bob"], "the merge")


def test_where_storage_is_refused_it_says_so_and_warns_before_leaving(visitor):
    front = visitor.open()
    # A database without our store stands in for one that will not open.
    front.page.evaluate("new Promise((done) => indexedDB.open('dosgames').onsuccess = done)")
    front.bring_in(OLD_STATS)
    assert trouble(front) == "is refused"
    assert unzipped(front.download("rescue"))["FORZEE.STA"] == OLD_STATS.read_bytes()
    with front.page.expect_event("dialog") as warning:
        front.page.close(run_before_unload=True)
    warning.value.dismiss()
