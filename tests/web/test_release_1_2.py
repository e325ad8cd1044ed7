"""What release 1.2 stored in a browser opens, whole. That release made the fixtures."""

from pathlib import Path
from tempfile import mkdtemp

import pytest

from tests.storage import released
from tests.storage.released import GAMES, RELEASED, dossaves, expected_of
from tests.web.indexeddb import restore

pytestmark = pytest.mark.not_on_windows

EXPECTED = expected_of("1.2/browser")


def downloaded(front):
    """Give a new folder on the desktop, into which the page's download has been imported."""
    scratch = Path(mkdtemp(dir=Path.cwd()))
    (scratch / "saves.zip").write_bytes(front.download())
    assert dossaves("migrate", scratch / "saves.zip", "--to", scratch / "games") == 0
    return scratch / "games"


def assert_is_whole(folder):
    assert released.saves(folder) == EXPECTED["saves"]
    assert released.history(folder) == EXPECTED["history"]
    for game in GAMES:
        assert released.count_stored(game, folder) == EXPECTED["games"][game]["stored"]


@pytest.fixture
def front(visitor):
    """The front page, in a browser whose storage release 1.2 has filled."""
    blank = visitor.open("no-such-page")  # None of the site's code runs here.
    restore(blank, (RELEASED / "1.2/browser/indexeddb.json").read_text())
    return visitor.open()


def test_the_storage_is_whole_before_and_after_each_game_has_started(visitor, front):
    assert_is_whole(downloaded(front))
    for game in GAMES:
        tab = visitor.play(f"{game}/")
        tab.saves()  # By its answer, what the start has changed is stored.
        tab.page.close()
    assert_is_whole(downloaded(front))


@pytest.mark.parametrize("game", GAMES)
def test_the_unfinished_game_goes_on_to_the_same_result(visitor, front, game):
    ending, before = EXPECTED["games"][game], released.results(downloaded(front))
    tab = visitor.play(f"{game}/")
    tab.press(*ending["keys"].split())
    tab.until(lambda: released.results(downloaded(front)) != before, "the result")
    assert released.results(downloaded(front)) == sorted([*before, ending["result"]])


def test_the_download_opens_on_the_page(visitor):
    front = visitor.open()
    front.bring_in(RELEASED / "1.2/browser/dosgames-saves.zip")
    assert_is_whole(downloaded(front))


def test_the_download_adds_nothing_to_the_storage_that_it_came_from(front):
    front.bring_in(RELEASED / "1.2/browser/dosgames-saves.zip")
    assert_is_whole(downloaded(front))
