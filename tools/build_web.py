"""The static site in dist/web: `python run.py build --web`. It needs Node.js and npm."""

import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from dosgames.games import GAMES
from dosgames.ibmpc import romfont
from tools import web_notices, web_pages
from tools.web_pages import ROOT, SOURCE

SITE = ROOT / "dist" / "web"
PACKAGES = (*GAMES, "dosgames", "formats")
_PYODIDE = ROOT / "node_modules" / "pyodide"
_FONT_MAKER = ROOT / "node_modules" / "opentype.js"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# package-lock.json pins Pyodide. These must fit its Python.
_PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_WHEELS = """
    construct==2.10.70 construct-typing==0.8.1 msgspec==0.23.0 platformdirs==4.16.0
    pypng==0.20220715.0 typing-extensions==4.16.0
"""
# What else goes into the site, beside the packages.
_INPUTS = """
    tools/*web* tools/icons.py tools/licences/* docs/images/* package-lock.json CREDITS.md LICENSE
"""


def _digest(paths: Iterable[Path]) -> str:
    files = (path for path in sorted(paths) if path.is_file() and path.suffix != ".pyc")
    everything = b"".join(file.name.encode() + file.read_bytes() for file in files)
    return hashlib.sha256(everything).hexdigest()[:10]


def release() -> str:
    """A name that changes with anything that the site is made of."""
    patterns = [*(f"{package}/**/*" for package in PACKAGES), *_INPUTS.split()]
    return _digest(path for pattern in patterns for path in ROOT.glob(pattern))


def _run(program: str, *args: str | Path) -> None:
    if (path := shutil.which(program)) is None:
        sys.exit(f"Building the site needs Node.js with npm, and {program} is missing.")
    if subprocess.call([path, *args], cwd=ROOT, stdout=subprocess.DEVNULL):
        sys.exit(f"The site is not built, since {Path(program).name} has failed.")


def _libraries() -> Path:
    """Fetched once for each set of pins."""
    pins = zlib.crc32(repr((_PLATFORM, _WHEELS, _digest([ROOT / "package-lock.json"]))).encode())
    folder = ROOT / "build" / f"web-{pins:08x}"
    if not (folder.exists() and _PYODIDE.exists() and _FONT_MAKER.exists()):
        _run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        with TemporaryDirectory() as work:
            install = ["-m", "pip", "install", "--quiet", "--no-deps", "--no-compile", "--target"]
            _run(
                sys.executable, *install, work, "--only-binary=:all:", *_PLATFORM, *_WHEELS.split()
            )
            shutil.copytree(work, folder, dirs_exist_ok=True)
    return folder


def _write_python(assets: Path, libraries: Path) -> None:
    for name in _RUNTIME:
        shutil.copyfile(_PYODIDE / name, assets / name)
    # Pyodide asks for these two. We use none of its packages, and modules.bin has the library.
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (assets / "pyodide-lock.json").write_text(json.dumps(lock))
    zipfile.ZipFile(assets / "python_stdlib.zip", "w").close()
    needless = shutil.ignore_patterns(
        "__pycache__", "*.dist-info", "*.pyi", "*.c", "*.h", "bin", "site"
    )
    with TemporaryDirectory() as work:
        shutil.copytree(libraries, Path(work, "packages"), ignore=needless)
        for package in PACKAGES:
            shutil.copytree(ROOT / package, Path(work, "packages", package), ignore=needless)
        _run("node", "tools/web_python.mjs", "tools/web_modules.py", work)
        shutil.copyfile(Path(work, "modules.bin"), assets / "modules.bin")


def _write_font(assets: Path) -> None:
    bitmaps = ROOT / "dosgames" / "ibmpc" / "fonts" / "8x16.bin"
    characters = json.dumps([ord(character) for character in romfont.CHARACTERS])
    _run("node", "tools/web_font.mjs", bitmaps, characters, assets / "vga.otf")


def build(site: Path = SITE) -> Path:
    """Unless it is up to date."""
    name = release()
    if (site / name).exists() and (site / "offline.js").exists():
        return site
    libraries, assets = _libraries(), site / name
    shutil.rmtree(site, ignore_errors=True)
    used_elsewhere = shutil.ignore_patterns("*.html", "*ts", "offline.js", "loading.js")
    shutil.copytree(SOURCE, assets, ignore=used_elsewhere)
    _write_python(assets, libraries)
    _write_font(assets)
    notices = web_notices.notices(assets, pyodide=_PYODIDE, libraries=libraries)
    (site / "NOTICES.txt").write_text(notices, "utf-8-sig")
    web_pages.write_pictures(assets)
    web_pages.write_pages(site, name)
    paths = (path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    files = sorted(f"./{path.removesuffix('index.html')}" for path in paths)
    head = f"const RELEASE = {json.dumps(name)};\nconst FILES = {json.dumps(files)};\n\n"
    (site / "offline.js").write_text(head + (SOURCE / "offline.js").read_text("utf-8"), "utf-8")
    return site


if __name__ == "__main__":
    print(build())
