import os
from pathlib import Path

import pytest

from tests.archives.helpers import STA, programs, prose
from tests.linux_tools import shell

FILES = {"FORZEE.STA": STA, "LONG.TXT": prose(100_000), "EMPTY": b""}


@pytest.fixture
def make(need):
    """Runs a shell command beside a folder GAMES, and gives the bytes of the `out*` it makes."""
    Path("GAMES").mkdir()
    for name, data in FILES.items():
        Path("GAMES", name).write_bytes(data)
        os.utime(Path("GAMES", name), (700_000_000, 700_000_000))

    def made(recipe):
        need(*programs(recipe))
        shell(recipe)
        return next(Path().glob("out*")).read_bytes()

    return made


@pytest.fixture
def alone(monkeypatch, tmp_path):
    """Call it, and no other program is installed."""

    def uninstall():
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setenv("PROGRAMFILES", str(tmp_path))

    return uninstall
