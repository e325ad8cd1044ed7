"""What other programs and attributes do to a write, above all on Windows."""

import os
import stat
import sys
import threading

import pytest

from dosgames.storage import safe_write
from tests.linux_tools import UNDER_WINE, shell
from tests.storage.playing import OLD, lose, losses, opened


@pytest.fixture
def path(folder):
    (folder / "FORZEE.STA").write_bytes(OLD)
    return folder / "FORZEE.STA"


def test_a_file_that_a_scanner_has_open_for_a_moment_is_still_saved(path):
    lose(record := opened(path.parent, pytest.fail))
    before = path.read_bytes()
    with path.open("rb") as scanner:
        threading.Timer(0.5, scanner.close).start()
        lose(record)
    assert path.read_bytes() != before


@pytest.mark.only_on_windows
def test_one_that_stays_open_gets_its_result_later(path):
    reports = []
    with path.open("rb"):
        lose(opened(path.parent, reports.append))
    assert path.read_bytes() == OLD
    assert "FORZEE.STA is left as it is" in reports[0]
    assert losses(opened(path.parent)) == 11
    assert path.read_bytes() != OLD


@pytest.mark.only_on_windows
def test_a_folders_read_only_attribute_forbids_nothing(path):
    path.parent.chmod(stat.S_IREAD)
    if UNDER_WINE:  # which sets no attribute on a folder, but shows one for this mode
        shell("chmod a-w .", path.parent)
    assert path.parent.stat().st_file_attributes & stat.FILE_ATTRIBUTE_READONLY
    safe_write.check_writable(path)


def test_the_advice_on_a_file_from_a_cd_works(path):
    path.chmod(stat.S_IREAD)
    lose(opened(path.parent, (reports := []).append))
    advice, remedy = (
        ("untick Read-only", "attrib -r") if sys.platform == "win32" else ("chmod u+w",) * 2
    )
    assert advice in reports[0]
    assert os.system(f'{remedy} "{path}"') == 0
    assert losses(opened(path.parent)) == 11
    assert path.read_bytes() != OLD
