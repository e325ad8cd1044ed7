import base64
import shutil
import zipfile

import pytest

from crazy.game import GAME as CRAZY
from formats.forzee import STATS
from forzee.game import GAME as FORZEE
from forzee.rules.scoring import Box
from tests.forzee.helpers import keys_to
from tests.player import FIXTURES, run

pytestmark = pytest.mark.not_on_windows

SOURCES, OLD_STATS = FIXTURES / "archives/sources", FIXTURES / "forzee/stats/GAMES.STA"
LOSING = [key for box in Box if box is not Box.FORZEE_BONUS for key in ("d", *keys_to(box))]
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) dataTransfer.items.add(new File([Uint8Array.fromBase64(data)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def drop(tab, files):
    tab.page.evaluate(DROP, [(n, base64.b64encode(data).decode()) for n, data in files.items()])


def losses(saves):
    return STATS.parse(saves["FORZEE.STA"]).player(1).losses if "FORZEE.STA" in saves else 0


def test_an_old_disk_a_reload_and_the_way_to_the_desktop_and_back(visitor, start, folder, tmp_path):
    assert run("dosgames.dossaves", "migrate", SOURCES / "floppy.img.gz", "--to", folder).stdout
    imported = {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    front = visitor.open()
    assert "imported" in front.bring_in(SOURCES / "floppy.img.gz")
    assert imported
    assert imported.items() <= front.saves().items()

    twin, tab = start(CRAZY, "--seed", 60), visitor.play("crazy/?seed=60")
    tab.press("2", "A", "ENTER", "h", "l")
    tab.expect(twin.press("2", "A", "ENTER", "h", "l"))
    tab.page.reload()
    tab.started().press("ENTER")
    twin.close()
    tab.expect(twin := start(CRAZY, "--resume"))

    moved = tmp_path / "desktop"
    shutil.copyfile(tab.download(), tmp_path / "saves.zip")
    assert run("dosgames.dossaves", "migrate", tmp_path / "saves.zip", "--to", moved).stdout
    assert all((moved / name).read_bytes() == data for name, data in imported.items())
    desktop = start(CRAZY, "--resume", "--dir", moved)
    assert desktop.pc.frame() == twin.pc.frame()

    desktop.press("h").close()
    front.bring_in(moved)
    tab.page.reload()
    tab.started().press("ENTER")
    tab.expect(start(CRAZY, "--resume", "--dir", moved))


def test_the_front_page_asks_names_what_it_cannot_open_and_keeps_names_as_text(visitor):
    tab, name = visitor.open(), "<img src=x>.7z"
    trap = b"raise SystemExit"  # it must not pass for a module that is loaded late
    drop(tab, {name: (SOURCES / "games.7z").read_bytes(), "tarfile.py": trap, "bz2.py": trap})
    said = tab.outcome()
    assert f"{name}: it is a 7z archive" in said
    assert "dossaves" in said
    tab.bring_in(OLD_STATS)
    drop(tab, {"FORZEE.STA": OLD_STATS.with_name("NAMES.STA").read_bytes()})
    tab.until(lambda: len(tab.picture().getcolors()) > 3, "the question")
    tab.press("r")
    assert "replaced" in tab.outcome()
    saves = tab.saves()
    assert saves["FORZEE.STA.orig"] == OLD_STATS.read_bytes()
    assert saves["FORZEE.STA"] == OLD_STATS.with_name("NAMES.STA").read_bytes()


def test_with_its_own_files_forzee_is_the_original(visitor, start, folder, originals):
    files = {
        "FORZEE.DAT": (originals / "forzee/data/FORZEE.DAT").read_bytes(),
        "FORZEE.EXE": (originals / "forzee/data/FORZEE.EXE.data").read_bytes(),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    tab = visitor.play("forzee/?seed=7")
    drop(tab, files)
    tab.until(lambda: tab.page.evaluate(IS_STORED, "/dosgames/FORZEE.EXE"), "the import")
    tab.page.reload()
    tab.started().expect(start(FORZEE, "--seed", 7))


IS_STORED = """(path) => new Promise((resolve) => {
  indexedDB.open("dosgames").onsuccess = ({ target: { result } }) => {
    const request = result.transaction("files").objectStore("files").count(path);
    request.onsuccess = () => resolve(request.result);
  };
})"""


def test_two_tabs_lose_none_of_each_others_results_even_if_one_crashes(visitor):
    tabs = [visitor.open(f"forzee/?seed={seed}") for seed in (12345, 7)]
    for tab in tabs:
        tab.started()
    for key in ("ENTER", *LOSING):
        for tab in tabs:
            tab.press(key)
    tabs[0].until(lambda: losses(tabs[0].saves()) == 2, "both results")
    for tab in tabs:
        tab.page.close()
    assert losses(visitor.open().saves()) == 2


@pytest.mark.parametrize("cause", ["is full", "is refused"])
def test_without_storage_it_says_so_plays_on_and_offers_the_saves(visitor, start, host, cause):
    twin, tab = start(CRAZY, "--seed", 60), visitor.open()
    tools = visitor.context.new_cdp_session(tab.page)
    origin = {"origin": host.address.rstrip("/")}
    if cause == "is full":
        tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    else:  # a database without our store stands in for one that will not open
        tab.page.evaluate("new Promise((done) => indexedDB.open('dosgames').onsuccess = done)")
    tab = visitor.play("crazy/?seed=60")
    tab.press("2", "A", "ENTER", "h")
    tab.expect(twin.press("2", "A", "ENTER", "h"))
    assert f"storage {cause}" in tab.page.inner_text("#trouble")
    with zipfile.ZipFile(tab.download("rescue")) as saves:
        assert any(name.endswith(".GAM") for name in saves.namelist())
