"""Runs first in a game's single file on Linux, and unpacks Pyxel's libraries.

They are half of the file. LZ4 gives them back several times faster than PyInstaller's zlib.
"""

import sys
from pathlib import Path

import lz4.block

for packed in Path(vars(sys)["_MEIPASS"], "pyxel").rglob("*.lz4"):
    packed.with_suffix("").write_bytes(lz4.block.decompress(packed.read_bytes()))
