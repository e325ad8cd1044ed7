"""The built executables: `python run.py build`, then `python run.py test tests/single_files.py`.

For those of Windows, add --windows to the first command and --wine to the second.
"""

import io
import shutil
import subprocess
import zipfile
from pathlib import Path

import pefile
import pytest
from PIL import Image
from PyInstaller.archive.readers import CArchiveReader

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.version import __version__
from forzee.game import GAME as FORZEE
from tests.archives import pkzip1
from tests.desktop import until
from tests.dossaves.samples import SAVES, contents, fill
from tests.forzee.helpers import stats_in
from tests.player import FIXTURES, ROOT
from tools import icons, wine

GAMES = {game.command: game for game in (FORZEE, CRAZY, BANYON)}
# From the first screen into a game, and through one move.
MOVES = {
    "forzee": ["Return", "2", "d", "Down"],
    "crazy": ["2", "a", "Return", "h"],
    "banyon": ["space", "d", "1", "4", "space", "4", "Return"],
}


@pytest.fixture
def built(request):
    ending = "-windows.exe" if request.config.getoption("wine") else ""
    return lambda name: ROOT / "dist" / f"{name}{ending}"


@pytest.fixture
def old_zip(tmp_path):
    with zipfile.ZipFile(tmp_path / "old.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for member, data in SAVES.items():
            archive.writestr(f"é{member}.ZIP", pkzip1.archive("A", data, pkzip1.IMPLODE))
    return tmp_path / "old.zip"


def saves_of(name):
    return {file: data for file, data in SAVES.items() if file.startswith(name.upper())}


@pytest.mark.parametrize("name", [*GAMES, "dossaves"])
def test_each_is_small_and_holds_only_its_own_game(name, built):
    assert built(name).stat().st_size <= 14_000_000
    archive = CArchiveReader(str(built(name)))
    names = [
        n.replace("\\", "/") for n in (*archive.toc, *archive.open_embedded_archive("PYZ.pyz").toc)
    ]
    packages = {part.replace("/", ".").split(".")[0] for part in names}
    assert packages & set(GAMES) == {name} & set(GAMES)
    assert ("pyxel" in packages) == (name in GAMES)
    assert "licences/CREDITS.md" in names


@pytest.mark.parametrize("name", GAMES)
def test_a_migration_a_move_the_menu_a_kill_and_a_resume(
    name, built, desktop, start, folder, old_zip, tmp_path
):
    twin = start(GAMES[name], "--seed", 3, "--dir", fill(tmp_path / "twin", saves_of(name)))
    desktop.launch_program([built(name), "--dir", folder, "--seed", "3", "--import", old_zip])
    desktop.expect(twin.pc.frame(), slack=100)
    assert contents(folder) == saves_of(name)
    desktop.key(*MOVES[name])
    twin.press(*(key.upper().replace("RETURN", "ENTER") if key[1:] else key for key in MOVES[name]))
    desktop.expect(twin.pc.frame(), slack=100)
    desktop.key("F12")
    desktop.expect(twin.press("F12").pc.frame(), slack=100)
    desktop.kill()
    desktop.launch_program([built(name), "--dir", folder, "--resume"])
    desktop.expect(twin.press("ESC").pc.frame(), slack=100)
    assert desktop.close() == ""


def test_copied_into_an_old_folder_it_uses_that_folders_files(built, desktop, folder):
    (folder / "forzee.sta").write_bytes(SAVES["FORZEE.STA"])
    desktop.launch_program([shutil.copy(built("forzee"), folder)])
    before = stats_in(folder, "forzee.sta").sound
    desktop.key("Return", "s")
    until(lambda: stats_in(folder, "forzee.sta").sound != before, "the setting to be saved")


@pytest.mark.not_on_windows
@pytest.mark.parametrize("name", GAMES)
def test_a_window_opens_without_a_system_sdl(name, built, desktop, tmp_path):
    (tmp_path / "libSDL2-2.0.so.0").write_text("not a library, and found before the real one")
    desktop.launch_program([built(name)], LD_LIBRARY_PATH=str(tmp_path))
    pid = desktop.game.pid
    (child,) = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    assert "pyxel/libs/libSDL2" in Path(f"/proc/{child}/maps").read_text()
    assert desktop.close() == ""


@pytest.mark.not_on_windows
@pytest.mark.parametrize("name", GAMES)
def test_it_imports_and_says_in_one_line_that_there_is_no_display(name, built, folder, old_zip):
    command = [built(name), "--dir", folder, "--import", old_zip]
    done = subprocess.run(command, env={}, capture_output=True, text=True, check=True)
    assert contents(folder) == saves_of(name)
    assert done.stderr.count("\n") == 1
    assert "no display" in done.stderr


@pytest.mark.only_on_windows
@pytest.mark.parametrize("name", [*GAMES, "dossaves"])
def test_what_explorer_shows(name, built):
    program, game = pefile.PE(str(built(name))), GAMES.get(name)
    subsystem = pefile.SUBSYSTEM_TYPE[program.OPTIONAL_HEADER.Subsystem]
    assert subsystem.endswith("GUI" if game else "CUI")  # which decides on a console
    details = program.FileInfo[0][0].StringTable[0].entries
    assert details[b"FileDescription"].decode() == (game.title if game else name)
    assert details[b"ProductVersion"].decode() == __version__
    kinds = {kind.id: kind.directory for kind in program.DIRECTORY_ENTRY_RESOURCE.entries}
    smallest = kinds[pefile.RESOURCE_TYPE["RT_ICON"]].entries[0].directory.entries[0].data.struct
    icon = Image.open(io.BytesIO(program.get_data(smallest.OffsetToData, smallest.Size)))
    assert icon.tobytes() == icons.picture(game.icon if game else icons.FLOPPY).tobytes()


@pytest.mark.only_on_windows
def test_dossaves_migrates_what_a_pattern_names(built, desktop, folder, old_zip):
    shutil.copy(FIXTURES / "archives/LH1.LZH", old_zip.parent)
    for pattern, target in (("*.lzh", "a"), ("*.zip", "b")):
        command = ["wine", built("dossaves"), "migrate", pattern, "--to", folder / target]
        desktop.run(command, cwd=old_zip.parent)
    assert (
        contents(folder / "a")["FORZEE.STA"] == (FIXTURES / "forzee/stats/GAMES.STA").read_bytes()
    )
    assert contents(folder / "b") == SAVES


@pytest.mark.only_on_windows
@pytest.mark.parametrize("starter", ["terminal", "explorer"])
@pytest.mark.parametrize(
    ("args", "status", "text"),
    [(["--help"], 0, "--version"), (["--what"], 2, "--what"), (["--replay", "gone"], 1, "gone: ")],
)
def test_help_and_errors_reach_the_terminal_or_else_a_message_box(
    starter, args, status, text, built, desktop
):
    command = [*wine.COMMAND, "-m", "tests.windows_starter", starter, built("crazy"), *args]
    seen = desktop.run(command)
    assert seen.startswith(f"status {status}: ")
    assert text in seen
