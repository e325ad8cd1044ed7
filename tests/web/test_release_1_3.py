"""What release 1.3 stored in a browser opens, whole. That release made the fixtures."""

import pytest

from tests.storage import released
from tests.storage.released import RELEASED, expected_of
from tests.web.indexeddb import restore
from tests.web.test_release_1_2 import downloaded

pytestmark = pytest.mark.not_on_windows


def test_the_storage_is_whole(visitor):
    blank = visitor.open("no-such-page")  # None of the site's code runs here.
    restore(blank, (RELEASED / "1.3/browser/indexeddb.json").read_text())
    assert released.everything(downloaded(visitor.open())) == expected_of("1.3/played")["found"]
