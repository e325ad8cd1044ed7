# PyInstaller's recipe for the four single files. Run it with `python run.py build`.
import subprocess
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
    PIL arrow asyncio cloudpickle concurrent decimal doctest email ftplib http lz4.frame multiprocessing
    numpy pkg_resources pydoc pyexpat pyxel.cli pyxel.editor readline ruamel setuptools socket
    sqlite3 ssl statistics tarfile tkinter unittest urllib.request xml _asyncio _codecs_cn
    _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _csv _decimal _hashlib
    _multibytecodec _ssl _uuid _zstd
""".split()
# The rest of what the build machine's SDL2 links to would only clash with the player's drivers.
LIBRARIES = ("libpython", "libffi", "libz.", "libbz2", "liblzma")
BUNDLED = ("construct", "construct-typing", "platformdirs", "pylhasa", "pypng", "pyxel", "typing-extensions")
BUNDLED += ("lz4",) * LINUX
# These start-up hooks serve features that we do not use, and import much.
IDLE_HOOKS = ("pyi_rth_inspect", "pyi_rth_pkgutil")


def is_wanted(entry):
    name, _, kind = entry
    return not LINUX or kind == "EXTENSION" or Path(name).name.startswith(LIBRARIES)


def licences():
    yield from ((str(ROOT / name), "licences") for name in ("LICENSE", "CREDITS.md"))
    for name in BUNDLED:
        for file in distribution(name).files:
            if ".dist-info" in str(file) and file.name.upper().startswith(("LICEN", "COPYING")):
                yield str(file.locate()), f"licences/{name}"


def repacked(name):
    """One of Pyxel's libraries as tools/unpack_pyxel.py expects it."""
    import lz4.block

    target = Path(workpath, Path(name).name + ".lz4")
    subprocess.run(["strip", "-o", target, distribution("pyxel").locate_file(name)], check=True)
    target.write_bytes(lz4.block.compress(target.read_bytes(), "high_compression", compression=12))
    return name + ".lz4", str(target), "DATA"


# Pyxel falls back on its own SDL2 if the system has none.
PYXEL_LIBRARIES = ("pyxel/pyxel_binding.abi3.so", "pyxel/libs/libSDL2-2.0.so.0")
REPACKED = list(map(repacked, PYXEL_LIBRARIES)) if LINUX else []

for name in (*GAMES, "dossaves"):
    is_game = name in GAMES
    packages = (name, "ibmpc") if is_game else ()
    analysis = Analysis(
        [str(ROOT / (name if is_game else "formats/dossaves") / "__main__.py")],
        pathex=[str(ROOT)],
        datas=[*licences(), *(file for p in packages for file in collect_data_files(p))],
        excludes=[*UNUSED, *(game for game in GAMES if game != name), "unicodedata" if is_game else "pyxel"],
        runtime_hooks=[str(ROOT / "tools/unpack_pyxel.py")] * (is_game and LINUX),
        optimize=2,
    )
    binaries = [e for e in analysis.binaries if is_wanted(e) and e[0] not in PYXEL_LIBRARIES * LINUX]
    datas = [entry for entry in analysis.datas if entry[2] != "SYMLINK"] if LINUX else analysis.datas
    EXE(
        PYZ(analysis.pure),
        [script for script in analysis.scripts if script[0] not in IDLE_HOOKS],
        binaries,
        datas + REPACKED * is_game,
        name=name + SUFFIX,
        strip=LINUX,
        upx=False,
        cdict={"BINARY": True, "EXTENSION": not LINUX},  # the rest is quicker left unpacked
    )
