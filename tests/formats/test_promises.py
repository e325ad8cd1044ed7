"""The promises about users' files, on the class that keeps them for all three games."""

import errno
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from dosgames.storage.folder import data_folder, list_files
from dosgames.storage.store import SaveFile, Store
from dosgames.terminal import printable
from formats.forzee import STATS, Stats
from tests.player import environment

OLD = STATS.build(replace(Stats.new(), mouse_vertical=10))
WRITER = """
import os, sys
from pathlib import Path
from tests.formats.test_promises import STATS, SaveFile, Store, faster
{prelude}
file = SaveFile(Store(Path(sys.argv[1]), sys.exit), STATS)
for _ in range({times}):
    file.update(faster)
"""


def faster(stats):
    stats = stats or Stats.new()
    return replace(stats, mouse_vertical=stats.mouse_vertical + 1)


def writer(folder, times=1, prelude=""):
    code = WRITER.format(times=times, prelude=prelude)
    return subprocess.Popen([sys.executable, "-c", code, folder], env=environment())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def reports():
    return []


@pytest.fixture
def opened(folder, reports):
    return lambda: SaveFile(Store(folder, reports.append), STATS)


def test_a_new_file_gets_the_dos_name_and_never_a_backup(folder, opened, user_folder):
    opened().update(faster)
    assert writer(folder).wait() == 0
    assert list(contents(folder)) == ["FORZEE.STA"]
    assert not user_folder.exists()


def test_an_unchanged_file_is_not_touched(folder, opened):
    (folder / "Forzee.Sta").write_bytes(OLD)
    opened().update(lambda stats: stats)
    assert contents(folder) == {"Forzee.Sta": OLD}


def test_each_foreign_file_is_backed_up_once_and_no_backup_is_overwritten(folder, opened):
    other = STATS.build(Stats.new())
    for foreign in (OLD, other):
        (folder / "forzee.sta").write_bytes(foreign)
        assert writer(folder, times=2).wait() == 0
        opened().update(faster)
    kept = contents(folder)
    assert STATS.parse(kept.pop("forzee.sta")).mouse_vertical == 83
    assert kept == {"forzee.sta.orig": OLD, "forzee.sta.2.orig": other}
    assert [path.name for path in list_files(folder, "")] == ["forzee.sta"]


def test_erasing_keeps_a_backup(folder, opened):
    (folder / "FORZEE.STA").write_bytes(OLD)
    opened().erase()
    assert contents(folder) == {"FORZEE.STA.orig": OLD}
    assert opened().read() is None


def test_a_linked_file_stays_a_link(folder, tmp_path, opened):
    (tmp_path / "real").write_bytes(OLD)
    (folder / "FORZEE.STA").symlink_to(tmp_path / "real")
    opened().update(faster)
    assert STATS.parse((tmp_path / "real").read_bytes()).mouse_vertical == 11


@pytest.mark.parametrize("moment", range(4))
def test_a_kill_during_a_write_leaves_the_old_file_or_the_new(folder, opened, moment):
    (folder / "FORZEE.STA").write_bytes(OLD)
    prelude = (
        f"calls = iter(range(9))\nos.fsync = lambda _: next(calls) == {moment} and os._exit(9)"
    )
    assert writer(folder, prelude=prelude).wait() == 9
    assert opened().read().mouse_vertical == (11 if moment == 3 else 10)
    opened().update(faster)
    assert sorted(contents(folder)) == ["FORZEE.STA", "FORZEE.STA.orig"]
    assert contents(folder)["FORZEE.STA.orig"] == OLD


def test_a_full_disk_leaves_the_old_file_and_the_result_for_later(
    folder, opened, reports, monkeypatch
):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (folder / "FORZEE.STA").write_bytes(OLD)
    file = opened()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert file.update(faster).mouse_vertical == 11
    assert contents(folder) == {"FORZEE.STA": OLD}
    assert "FORZEE.STA is left as it is: no space" in reports[0]
    file.update(faster)
    assert opened().read().mouse_vertical == 12


def test_programs_writing_at_once_lose_nothing(folder, opened):
    writers = [writer(folder, times=25) for _ in range(3)]
    assert [process.wait() for process in writers] == [0, 0, 0]
    assert opened().read().mouse_vertical == 80 + 75


@pytest.mark.parametrize("locked", ["FORZEE.STA", "."])
def test_read_only_carries_on_elsewhere_and_comes_back_when_it_can(folder, opened, reports, locked):
    (folder / "FORZEE.STA").write_bytes(OLD)
    (folder / locked).chmod(0o555)
    opened().update(faster)
    assert opened().update(faster).mouse_vertical == 12
    assert contents(folder) == {"FORZEE.STA": OLD}
    assert "FORZEE.STA" in reports[0]
    assert "read-only" in reports[0]
    (folder / locked).chmod(0o755)
    opened().update(faster)
    assert STATS.parse(contents(folder)["FORZEE.STA"]).mouse_vertical == 13


def test_a_repaired_file_takes_over_from_its_spare(folder, opened):
    (folder / "FORZEE.STA").write_bytes(OLD[:9])
    assert opened().update(faster).mouse_vertical == 81
    (folder / "FORZEE.STA").write_bytes(OLD)
    assert opened().read().mouse_vertical == 10


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo])
def test_what_is_no_file_is_reported_without_a_hang(folder, opened, reports, make):
    make(folder / "FORZEE.STA")
    opened().update(faster)
    assert opened().read().mouse_vertical == 81
    assert "not a regular file" in reports[0]


def test_the_current_folder_comes_before_the_programs(tmp_path, monkeypatch):
    def found():
        return data_folder("mark", lambda path: path.name == "MARK")

    for name in ("here", "program"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setattr(sys, "argv", [str(tmp_path / "program/game")])
    assert found() is None
    for name in ("program", "here"):
        (tmp_path / name / "MARK").touch()
        assert found() == tmp_path / name


def test_control_characters_never_reach_a_terminal():
    assert printable("é\x1b[2J\x9b\n") == "é\\x1b[2J\\x9b\\n"


def test_results_that_a_changed_file_displaces_are_set_aside_and_named(folder, opened, reports):
    (folder / "FORZEE.STA").write_bytes(OLD[:9])
    kept = STATS.build(opened().update(faster))
    (folder / "FORZEE.STA").write_bytes(OLD)
    (folder / "FORZEE.STA").chmod(0o444)
    opened().update(faster)
    (notice,) = (report for report in reports if "--import" in report)
    assert Path(notice.partition("--import ")[2]).read_bytes() == kept


def test_a_windows_launcher_is_not_the_dos_game(folder, monkeypatch):
    monkeypatch.chdir(folder)
    for signature, found in ((b"PE\0\0", None), (b"\x90" * 4, folder)):
        (folder / "forzee.exe").write_bytes(b"MZ".ljust(0x3C) + b"\x40\0\0\0" + signature)
        assert data_folder("forzee", lambda path: True) == found


def test_a_folder_that_is_a_loop_of_links_is_reported(tmp_path, reports):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    file = SaveFile(Store(tmp_path / "loop", reports.append), STATS)
    file.update(faster)
    assert file.read().mouse_vertical == 81
    assert "FORZEE.STA" in reports[0]
