"""The built executables: `python run.py build`, then `python run.py test tests/single_files.py`."""

import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from PyInstaller.archive.readers import CArchiveReader

from tests.archives import pkzip1
from tests.desktop import until
from tests.dossaves.samples import SAVES, contents
from tests.forzee.helpers import stats_in
from tests.player import ROOT

DIST = ROOT / "dist"
GAMES = ("forzee", "crazy", "banyon")


@pytest.mark.parametrize("name", [*GAMES, "dossaves"])
def test_each_is_small_and_holds_only_its_own_game(name):
    assert (DIST / name).stat().st_size <= 14_000_000
    archive = CArchiveReader(str(DIST / name))
    names = [*archive.toc, *archive.open_embedded_archive("PYZ.pyz").toc]
    packages = {part.replace("/", ".").split(".")[0] for part in names}
    assert packages & set(GAMES) == {name} & set(GAMES)
    assert ("pyxel" in packages) == (name in GAMES)
    assert "licences/CREDITS.md" in names


@pytest.mark.parametrize("name", GAMES)
def test_a_window_opens_without_a_system_sdl(name, desktop, tmp_path):
    (tmp_path / "libSDL2-2.0.so.0").write_text("not a library, and found before the real one")
    desktop.launch_program([DIST / name], LD_LIBRARY_PATH=str(tmp_path))
    pid = desktop.game.pid
    (child,) = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    assert "pyxel/libs/libSDL2" in Path(f"/proc/{child}/maps").read_text()
    assert desktop.close() == ""


def test_copied_into_an_old_folder_it_uses_that_folders_files(desktop, folder):
    (folder / "forzee.sta").write_bytes(SAVES["FORZEE.STA"])
    desktop.launch_program([shutil.copy(DIST / "forzee", folder)])
    before = stats_in(folder, "forzee.sta").sound
    desktop.key("Return", "s")
    until(lambda: stats_in(folder, "forzee.sta").sound != before, "the setting to be saved")


@pytest.mark.parametrize("name", GAMES)
def test_it_imports_by_itself_and_says_in_one_line_that_there_is_no_display(name, folder, tmp_path):
    with zipfile.ZipFile(tmp_path / "old.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for member, data in SAVES.items():
            archive.writestr(f"é{member}.ZIP", pkzip1.archive("A", data, pkzip1.IMPLODE))
    command = [DIST / name, "--dir", folder, "--import", tmp_path / "old.zip"]
    done = subprocess.run(command, env={}, capture_output=True, text=True, check=True)
    assert contents(folder) == {n: d for n, d in SAVES.items() if n.startswith(name.upper())}
    assert done.stderr.count("\n") == 1
    assert "no display" in done.stderr
