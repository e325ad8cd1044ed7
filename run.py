"""Sets up a checkout in .venv, once, and runs something in it. It needs only Python.

python run.py forzee|crazy|banyon|dossaves [OPTIONS]
python run.py web                              the games in your browser; it needs Node.js
python run.py test [PYTEST OPTIONS]
python run.py test-windows [PYTEST OPTIONS]    on Linux: the same with Windows Python, under Wine
python run.py build [--windows]                one single file for each command, in dist/
python run.py build --web                      the static site, in dist/web/
python run.py pack                             the archives of a release, in dist/release/
python run.py screenshots                      the pictures in docs/images/
"""

import subprocess
import sys
import venv
import zlib
from pathlib import Path

from dosgames.games import COMMANDS

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = str(PROGRAMS / "python")
# What each task needs beyond the games, and its command.
TASKS = {
    **{name: ("", [str(PROGRAMS / name)]) for name in COMMANDS},
    "test": ("[dev]", [PYTHON, "-m", "pytest", "-n", "auto"]),
    "test-windows": ("[dev]", [PYTHON, "-m", "tools.wine", "-m", "pytest", "-n", "auto"]),
    "build": ("[build]", [PYTHON, "-m", "tools.build_executables"]),
    "build --web": ("[build]", [PYTHON, "-m", "tools.build_web"]),
    "web": ("[build]", [PYTHON, "-m", "tools.serve_web"]),
    "pack": ("[build]", [PYTHON, "-m", "tools.pack_release"]),
    "screenshots": ("[dev]", [PYTHON, "tools/screenshots.py"]),
}


def set_up(extra: str) -> None:
    wanted = zlib.crc32((ROOT / "pyproject.toml").read_bytes())
    done, everything = (VENV / f"installed{part}-{wanted:08x}" for part in (extra, "[dev]"))
    if not done.exists() and not everything.exists():  # dev includes the other extras
        print(f"Setting up {VENV} ...", file=sys.stderr)
        if not any(PROGRAMS.glob("pip*")):
            venv.create(VENV, with_pip=True)
        install = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extra}"]
        subprocess.run(install, cwd=ROOT, check=True, stdout=sys.stderr)
        done.touch()


def main() -> int:
    if sys.argv[1:] == ["build", "--web"]:
        sys.argv[1:] = ["build --web"]
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        print(__doc__, file=sys.stderr)
        return 2
    extra, command = TASKS[sys.argv[1]]
    try:
        set_up(extra)
        return subprocess.call([*command, *sys.argv[2:]], cwd=ROOT if extra else None)
    except subprocess.CalledProcessError:
        print("Setting up failed. It needs Python 3.11 or later, with venv.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
