"""What comes into the page, and what goes out."""

import shutil
from pathlib import Path

import pytest

from crazy.game import GAME as CRAZY
from forzee.game import GAME as FORZEE
from tests.player import FIXTURES, run
from tests.web.browser import PHONE, PYTHON, UPRIGHT, encoded, unzipped

pytestmark = pytest.mark.not_on_windows

SOURCES, OLD_STATS = FIXTURES / "archives/sources", FIXTURES / "forzee/stats/GAMES.STA"
READ = "backup.tar.gz cd.iso fat32.zip floppy.img.gz implode.zip no-directory.zip shrink.zip"
NOT_READ = {"games.7z": "7z", "games.arj": "ARJ", "deflate64.zip": "Deflate64", "../LH1.LZH": "LZH"}
# Gives what the front page would say of each file, as far as its first question.
TRY_EACH = f"""async (files) => {{
  const [python, said] = [{PYTHON}, []];
  for (const [name, text] of files) {{
    const file = new File([Uint8Array.from(atob(text), (c) => c.charCodeAt())], "");
    await python.call("start", "", []);
    const paths = await python.call("mount", [[name.split("/").pop(), file]]);
    let news = await python.call("step", [["drop", ...paths]]);
    while (!news.hasEnded && !news.hasBox) {{
      await new Promise((done) => setTimeout(done, 1000 * news.rest));
      news = await python.call("step", []);
    }}
    said.push(news.hasBox ? "a question" : news.notices.join(" "));
  }}
  return said;
}}"""


def test_from_an_old_disk_through_the_page_to_the_desktop_and_back(visitor, start, folder):
    run("dosgames.dossaves", "migrate", SOURCES / "floppy.img.gz", "--to", folder, check=True)
    front = visitor.open()
    assert front.bring_in(SOURCES / "floppy.img.gz") == "FORZEE.STA: copied."

    twin, tab = start(CRAZY, "--seed", 60), visitor.play("crazy/?seed=60")
    tab.press("2", "A", "ENTER", "h", "l")
    tab.expect(twin.press("2", "A", "ENTER", "h", "l"))
    twin.close()

    moved = Path("desktop").absolute()
    Path("saves.zip").write_bytes(front.download())
    run("dosgames.dossaves", "migrate", "saves.zip", "--to", moved, check=True)
    assert (moved / "FORZEE.STA").read_bytes() == (folder / "FORZEE.STA").read_bytes()
    desktop = start(CRAZY, "--resume", "--dir", moved)
    assert desktop.pc.frame() == start(CRAZY, "--resume").pc.frame()

    desktop.press("h").close()
    front.bring_in(moved)
    tab.page.reload()
    tab.started().press("ENTER")
    tab.expect(start(CRAZY, "--resume", "--dir", moved))


def test_the_front_page_asks_and_keeps_names_as_text(visitor):
    tab, name = visitor.open(viewport=UPRIGHT, **PHONE), "<img src=x>.7z"
    trap = b"raise SystemExit"  # it must not pass for a module that is loaded late
    tab.drop({name: (SOURCES / "games.7z").read_bytes(), "tarfile.py": trap, "bz2.py": trap})
    assert f"{name}: it is a 7z archive" in tab.outcome()

    tab.bring_in(OLD_STATS)
    tab.drop({"FORZEE.STA": (other := OLD_STATS.with_name("NAMES.STA").read_bytes())})
    tab.page.wait_for_selector("#box[open]")
    tab.press("1")
    assert "replaced" in tab.outcome()
    saves = unzipped(tab.download())
    assert (saves["FORZEE.STA.orig"], saves["FORZEE.STA"]) == (OLD_STATS.read_bytes(), other)


def test_a_games_page_imports_the_files_of_the_other_games(visitor):
    tab = visitor.play("crazy/", viewport=UPRIGHT, **PHONE)
    tab.page.set_input_files("#files", OLD_STATS)
    assert tab.page.inner_text("#notice:has-text('copied')") == "FORZEE.STA: copied."
    assert tab.saves()["FORZEE.STA"] == OLD_STATS.read_bytes()


def test_it_opens_each_container_or_names_it_with_a_remedy(visitor):
    """The site has only part of Python's library, so each reader is tried there."""
    files = {name: (SOURCES / name).read_bytes() for name in (*READ.split(), *NOT_READ)}
    said = dict(zip(files, visitor.open().page.evaluate(TRY_EACH, encoded(files)), strict=True))
    for name in READ.split():
        assert said[name].startswith(("FORZEE.STA: ", "a question")), name
    for name, kind in NOT_READ.items():
        assert kind in said[name]
        assert "this page cannot open. On a desktop, `dossaves migrate` can" in said[name]


def test_with_its_own_files_forzee_is_the_original(visitor, start, folder, originals):
    files = {
        "FORZEE.DAT": (originals / "forzee/data/FORZEE.DAT").read_bytes(),
        "FORZEE.EXE": (originals / "forzee/data/FORZEE.EXE.data").read_bytes(),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    shutil.make_archive("old", "zip", folder)
    tab = visitor.play("forzee/?seed=7")
    tab.page.set_input_files("#files", "old.zip")
    tab.until(lambda: "FORZEE.EXE" in tab.saves(), "the import")
    tab.page.reload()
    tab.started().expect(start(FORZEE, "--seed", 7))
