"""What Windows and macOS need for a safe write."""

import os
import stat
import sys
import threading
from types import SimpleNamespace

import pytest

from dosgames.storage import safe_write
from tests.linux_tools import UNDER_WINE, shell
from tests.storage.test_promises import OLD, faster, save_file


@pytest.fixture
def path(folder):
    (folder / "FORZEE.STA").write_bytes(OLD)
    return folder / "FORZEE.STA"


def test_a_file_that_a_scanner_has_open_for_a_moment_is_still_saved(path):
    file = save_file(path.parent, pytest.fail)
    file.update(faster)
    before = path.read_bytes()
    with path.open("rb") as scanner:
        threading.Timer(0.5, scanner.close).start()
        file.update(faster)
    assert path.read_bytes() != before


@pytest.mark.only_on_windows
def test_one_that_stays_open_gets_its_result_later(path):
    reports = []
    with path.open("rb"):
        save_file(path.parent, reports.append).update(faster)
    assert path.read_bytes() == OLD
    assert "FORZEE.STA is left as it is" in reports[0]
    assert save_file(path.parent, reports.append).read().mouse_vertical == 11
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
    save_file(path.parent, (reports := []).append).update(faster)
    advice, remedy = (
        ("untick Read-only", "attrib -r") if sys.platform == "win32" else ("chmod u+w",) * 2
    )
    assert advice in reports[0]
    assert os.system(f'{remedy} "{path}"') == 0
    assert save_file(path.parent, reports.append).read().mouse_vertical == 11
    assert path.read_bytes() != OLD


@pytest.mark.not_on_windows
def test_on_macos_the_file_and_its_folder_are_flushed_to_the_platter(path, monkeypatch):
    flushed = []

    def control(handle, request):
        flushed.append((request, stat.S_ISDIR(os.fstat(handle).st_mode), path.read_bytes()))

    monkeypatch.setattr(safe_write, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(safe_write, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC=51))
    safe_write.write_atomically(path, b"new")
    assert flushed == [(51, False, OLD), (51, True, b"new")]
