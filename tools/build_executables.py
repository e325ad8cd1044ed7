"""Build one single file for each game and for dossaves: `python run.py build`."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    status = subprocess.call([*command, "tools/executables.spec"], cwd=ROOT)
    for path in sorted((ROOT / "dist").glob("*")):
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.1f} MB")
    return status


if __name__ == "__main__":
    sys.exit(main())
