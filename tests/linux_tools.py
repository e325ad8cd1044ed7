"""The Linux programs that make the tests' archives. Windows Python under Wine reaches them too."""

import ctypes
import shlex
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def linux_path(path):
    """A path as it must be typed in a Linux command."""
    if not UNDER_WINE:
        return shlex.quote(str(path))
    translate = ctypes.cdll.kernel32.wine_get_unix_file_name
    translate.restype = ctypes.c_char_p
    return shlex.quote(translate(str(Path(path).absolute())).decode())


def _status(script):
    if not UNDER_WINE:
        return subprocess.call(script, shell=True)
    words = (ctypes.c_char_p * 4)(b"/bin/sh", b"-c", script.encode(), None)
    return ctypes.windll.ntdll["__wine_unix_spawnvp"](words, True)


@cache
def is_installed(program):
    return (UNDER_WINE or sys.platform != "win32") and not _status(f"type {program} >/dev/null")


def shell(script, cwd="."):
    """Run a script that must succeed."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        status = _status(f"cd {linux_path(cwd)} && ({script}) >{linux_path(log)} 2>&1 </dev/null")
        assert status == 0, log.read_text(errors="replace")
