"""Make docs/images/ from the replays in docs/replays/: `python run.py screenshots`."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

DOCS = Path(__file__).resolve().parent.parent / "docs"
FOUR_TO_THREE = (1280, 960)


def main() -> None:
    for replay in sorted((DOCS / "replays").glob("*.json")):
        with TemporaryDirectory() as folder:  # empty, so that no original's art can appear
            options = ["--dir", folder, "--replay", str(replay), "--shots", folder]
            environment = os.environ | {"XDG_DATA_HOME": folder, "HOME": folder}
            command = [sys.executable, "-m", replay.stem, *options]
            subprocess.run(command, check=True, env=environment)
            for shot in Path(folder).glob("*.png"):
                picture = Image.open(shot).resize(FOUR_TO_THREE, Image.Resampling.NEAREST)
                picture.save(DOCS / "images" / shot.name, optimize=True)


if __name__ == "__main__":
    main()
