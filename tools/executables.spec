# PyInstaller's recipe for the four single files. Run it with `python run.py build`.
import sys
import sysconfig
from importlib import import_module
from importlib.metadata import distributions
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from dosgames.games import COMMANDS, GAMES
from dosgames.version import __version__
from tools import icons, notices

LINUX, WINDOWS = sys.platform == "linux", sys.platform == "win32"
# Where letter case does not count, forzee.exe would be FORZEE.EXE, and forzee a folder FORZEE.
SUFFIX = {"win32": "-windows", "darwin": "-macos"}.get(sys.platform, "")
# Every start unpacks the whole file, so all that is never imported stays out.
UNUSED = """
    PIL arrow asyncio cloudpickle concurrent doctest dosgames.web ftplib http multiprocessing
    numpy pkg_resources pydoc pyexpat pyxel.cli pyxel.editor readline ruamel setuptools
    sqlite3 ssl tkinter unittest urllib.request xml _asyncio _codecs_cn
    _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _hashlib
    _multibytecodec _ssl _uuid _zstd
""".split()
if WINDOWS:  # where an Asian code page can be the system's own
    UNUSED = [name for name in UNUSED if "codec" not in name]
else:
    UNUSED += ["dosgames.desktop.win32", "dosgames.desktop.windowed", "platformdirs.windows"]
# Pyxel's own SDL2 runs on any Linux. The build machine's would clash with the player's drivers.
LINUX_LIBRARIES = ("libpython", "libffi", "libz.", "libbz2", "liblzma", "pyxel/libs/")
PART_OF_WINDOWS = ("api-ms-win-", "ucrtbase")
BUNDLED = "construct construct-typing inflate64 msgspec platformdirs pylhasa pypng pyxel typing-extensions"
# This start-up hook serves a feature that we do not use, and imports much.
IDLE_HOOKS = ("pyi_rth_pkgutil",)


def is_wanted(entry):
    name, _, kind = entry
    if LINUX:
        return kind == "EXTENSION" or name.startswith(LINUX_LIBRARIES)
    return not name.lower().startswith(PART_OF_WINDOWS)


def licences():
    yield from ((str(ROOT / name), "licences") for name in ("LICENSE", "CREDITS.md"))
    (listing := Path(workpath, "NOTICES.txt")).write_text(notices.notices(), "utf-8")
    yield from ((str(path), "licences") for path in (listing, *notices.TEXTS.iterdir()))
    python = Path(sys.base_prefix if WINDOWS else sysconfig.get_path("stdlib"))
    yield from ((str(path), "licences/python") for path in python.glob("LICENSE*.txt"))
    for name in BUNDLED.split():
        for file in (file for package in distributions(name=name) for file in package.files):
            if ".dist-info" in str(file) and file.name.upper().startswith(("LICEN", "COPYING")):
                yield str(file.locate()), f"licences/{name}"


def windows_details(name):
    """What Explorer shows of the file, and whether it gets a console."""
    info = import_module("PyInstaller.utils.win32.versioninfo")  # it loads only on Windows
    game = import_module(f"{name}.game").GAME if name in GAMES else None
    icon = Path(workpath, f"{name}.ico")
    icons.write_icon(game.icon if game else icons.FLOPPY, icon)
    texts = {
        "FileDescription": game.title if game else name,
        "FileVersion": __version__,
        "InternalName": name,
        "LegalCopyright": "MIT licence; see CREDITS.md",
        "OriginalFilename": f"{name}{SUFFIX}.exe",
        "ProductName": "dosgames",
        "ProductVersion": __version__,
    }
    numbers = (*map(int, __version__.split(".")), 0)
    english = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])
    version = info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([english]), languages]
    )
    return {"icon": str(icon), "version": version, "console": game is None}


for name in COMMANDS:
    is_game = name in GAMES
    packages = (name, "dosgames.ibmpc") if is_game else ()
    # Pyxel's init changes into the folder of its caller, so that folder must be unpacked.
    caller = [(str(ROOT / "dosgames/desktop/__init__.py"), "dosgames/desktop")] if is_game else []
    analysis = Analysis(
        [str(ROOT / (name if is_game else "dosgames/dossaves") / "__main__.py")],
        pathex=[str(ROOT)],
        binaries=collect_dynamic_libs("pyxel", search_patterns=["libSDL2*"]) if is_game else [],
        datas=[*licences(), *caller, *(file for p in packages for file in collect_data_files(p))],
        excludes=[*UNUSED],  # with equal lists, PyInstaller analyses Python's library only once
        optimize=2,
    )
    EXE(
        PYZ(analysis.pure),
        [script for script in analysis.scripts if script[0] not in IDLE_HOOKS],
        [entry for entry in analysis.binaries if is_wanted(entry)],
        [entry for entry in analysis.datas if not (LINUX and entry[2] == "SYMLINK")],
        name=name + SUFFIX,
        strip=LINUX,
        upx=False,
        cdict={"BINARY": True, "EXTENSION": True},  # the rest is quicker left unpacked
        **(windows_details(name) if WINDOWS else {}),
    )
