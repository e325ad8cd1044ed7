"""The site says what it holds, whose that is, and where it comes from."""

import json
import re
from pathlib import Path

import pytest

from dosgames.version import __version__
from tests.player import ROOT
from tests.web.browser import unzipped
from tools import web_notices

pytestmark = pytest.mark.not_on_windows

PYODIDE = ROOT / "node_modules" / "pyodide"


def test_the_packed_site_carries_its_notices_and_links_to_them(site, tmp_path):
    pytest.importorskip("PyInstaller")
    from tools.pack_release import pack_site

    files, folder = unzipped(pack_site(site, tmp_path).read_bytes()), f"dosgames-{__version__}-web"
    assert f"{folder}/crazy/index.html" in files
    assert b'href="NOTICES.txt"' in files[f"{folder}/index.html"]
    text = files[f"{folder}/NOTICES.txt"].decode()
    for licence in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "UNICODE LICENSE"):
        assert licence in text
    for author in ("VileR", "Crist-Harif", "Daan Leijen", "Pierre Curto", "Ethan Arrowood"):
        assert author in text


def test_a_module_of_python_has_its_notice_if_it_is_shipped(site):
    text = (site / "NOTICES.txt").read_text("utf-8")
    for module, author in [("tarfile", "Gustaebel"), ("platform", "Lemburg")]:
        assert re.search(rf"^Python's {module}\.py\n((  .*)?\n)*  .*{author}", text, re.MULTILINE)
    assert "Python's optparse.py" not in text


def test_all_that_pyodides_source_map_names_as_foreign_has_a_notice(site):
    sources = json.loads((PYODIDE / "pyodide.mjs.map").read_bytes())["sources"]
    foreign = [Path(source).stem for source in sources if re.search("vendor|node_modules", source)]
    assert foreign
    for name in foreign:
        assert f"\n{name} (" in (site / "NOTICES.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('pyodide = "', 'pyodide = "0.', "lists the parts of Pyodide 0."),
        ('mark = "MiniLZ4"', 'mark = "MaxiLZ4"', "not found in Pyodide: MiniLZ4"),
    ],
)
def test_a_list_that_does_not_fit_pyodide_stops_the_build(
    site, tmp_path, monkeypatch, old, new, cause
):
    listing = tmp_path / "parts.toml"
    listing.write_text(web_notices.PARTS.read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setattr(web_notices, "PARTS", listing)
    assets = next(site.glob("*/modules.bin")).parent
    with pytest.raises(SystemExit, match=cause):
        web_notices.notices(assets, pyodide=PYODIDE, libraries=tmp_path)


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
