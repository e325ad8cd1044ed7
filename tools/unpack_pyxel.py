"""Runs first in a game's single file on Linux, and unpacks Pyxel's libraries.

They are half of the file. LZ4 gives them back several times faster than PyInstaller's zlib, and
needs no interpreter lock, so another core meanwhile imports what every game will need.
"""

import _thread
import gc
import os
import sys

import lz4.block

NEEDED_SOON = ("pathlib", "dataclasses", "argparse", "typing")


def import_ahead(importing: _thread.LockType) -> None:
    try:
        for name in NEEDED_SOON:
            __import__(name)
    finally:
        importing.release()


def unpack(top: str) -> None:
    for folder, _, names in os.walk(top):
        for path in (f"{folder}/{name}" for name in names if name.endswith(".lz4")):
            # Not pathlib, which takes long to import.
            with open(path, "rb") as packed, open(path[:-4], "wb") as library:  # noqa: PTH123
                library.write(lz4.block.decompress(packed.read()))


def main() -> None:
    gc.disable()  # until the game is imported: see launcher/head_start.py
    importing = _thread.allocate_lock()
    importing.acquire()
    _thread.start_new_thread(import_ahead, (importing,))
    unpack(f"{vars(sys)['_MEIPASS']}/pyxel")
    importing.acquire()


main()
