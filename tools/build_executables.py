"""Build one single file for each game and for dossaves: `python run.py build`."""

import argparse
import subprocess
import sys

from tools import wine
from tools.wine import ROOT


def main() -> int:
    parser = argparse.ArgumentParser("run.py build", description="Make the single files in dist/.")
    parser.add_argument("--windows", action="store_true", help="on Linux: make those for Windows")
    system = "win32" if parser.parse_args().windows else sys.platform
    if system != sys.platform and sys.platform != "linux":
        parser.error("--windows works only on Linux and on Windows")
    args = ["-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    args += ["--workpath", f"build/{system}", "tools/executables.spec"]
    if system == sys.platform:
        status = subprocess.call([sys.executable, *args], cwd=ROOT)
    else:
        status = wine.python(*args)
    for path in sorted(path for path in ROOT.glob("dist/*") if path.is_file()):
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.1f} MB")
    return status


if __name__ == "__main__":
    sys.exit(main())
