# PyInstaller's recipe for the four single files. Run it with `python run.py build`.
import sys
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH).parent
GAMES = ("forzee", "crazy", "banyon")
LINUX = sys.platform == "linux"
# Where letter case does not count, forzee.exe would be FORZEE.EXE, and forzee a folder FORZEE.
SUFFIX = {"win32": "-windows", "darwin": "-macos"}.get(sys.platform, "")
# Every start unpacks the whole file, so all that is never imported stays out.
UNUSED = """
    PIL arrow asyncio cloudpickle concurrent doctest ftplib http multiprocessing
    numpy pkg_resources pydoc pyexpat pyxel.cli pyxel.editor readline ruamel setuptools
    sqlite3 ssl statistics tkinter unittest urllib.request xml _asyncio _codecs_cn
    _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _hashlib
    _multibytecodec _ssl _uuid _zstd
""".split()
# The rest of what the build machine's SDL2 links to would only clash with the player's drivers.
LIBRARIES = ("libpython", "libffi", "libSDL2", "libz.", "libbz2", "liblzma")
BUNDLED = ("construct", "construct-typing", "inflate64", "msgspec", "platformdirs", "pylhasa", "pypng", "pyxel", "typing-extensions")
# This start-up hook serves a feature that we do not use, and imports much.
IDLE_HOOKS = ("pyi_rth_pkgutil",)


def is_wanted(entry):
    name, _, kind = entry
    return not LINUX or kind == "EXTENSION" or Path(name).name.startswith(LIBRARIES)


def licences():
    yield from ((str(ROOT / name), "licences") for name in ("LICENSE", "CREDITS.md"))
    for name in BUNDLED:
        for file in distribution(name).files:
            if ".dist-info" in str(file) and file.name.upper().startswith(("LICEN", "COPYING")):
                yield str(file.locate()), f"licences/{name}"


for name in (*GAMES, "dossaves"):
    is_game = name in GAMES
    packages = (name, "dosgames.ibmpc") if is_game else ()
    analysis = Analysis(
        [str(ROOT / (name if is_game else "dosgames/dossaves") / "__main__.py")],
        pathex=[str(ROOT)],
        datas=[*licences(), *(file for p in packages for file in collect_data_files(p))],
        excludes=[*UNUSED, *(game for game in GAMES if game != name), *([] if is_game else ["pyxel"])],
        optimize=2,
    )
    binaries = [e for e in analysis.binaries if is_wanted(e)]
    datas = [entry for entry in analysis.datas if entry[2] != "SYMLINK"] if LINUX else analysis.datas
    EXE(
        PYZ(analysis.pure),
        [script for script in analysis.scripts if script[0] not in IDLE_HOOKS],
        binaries,
        datas,
        name=name + SUFFIX,
        strip=LINUX,
        upx=False,
        cdict={"BINARY": True, "EXTENSION": True},  # the rest is quicker left unpacked
    )
