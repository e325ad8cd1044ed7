import io
import random
import re
import zipfile
from pathlib import Path

from dosgames.archives.scan import File, scan
from tests.player import FIXTURES

SOURCES = FIXTURES / "archives/sources"
STA = (FIXTURES / "forzee/stats/GAMES.STA").read_bytes()
SETS = FIXTURES / "archives/sets"


def programs(recipe):
    """Every program that a shell command starts, and those that tar starts for it."""
    packers = {"tar cz": "gzip", "tar cj": "bzip2", "tar cJ": "xz"}
    started = re.findall(r"(?:^|&&|[|;])[ (]*([\w.-]+)", recipe)
    return [*started, *(packer for command, packer in packers.items() if command in recipe)]


def prose(size, seed=1):
    """Words, noise and long runs: enough variety for every branch of a packing method."""
    chance = random.Random(seed)
    words = [chance.randbytes(chance.randrange(1, 9)) for _ in range(300)] + [b"\x90" * 400]
    return b"".join(chance.choices(words, k=size))[:size]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def fill(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def patched(data, offset, new):
    return data[:offset] + new + data[offset + len(new) :]


class Scanned:
    """What a scan gives. Bytes are first written to the working folder, under `name`."""

    def __init__(self, source, name="source"):
        if isinstance(source, bytes):
            Path(name).write_bytes(source)
            source = Path(name)
        items = list(scan(source))
        self.files = [item for item in items if isinstance(item, File)]
        self.problems = [item for item in items if not isinstance(item, File)]
        self.live = {file.name: file.data for file in self.files if not file.deleted}
        self.deleted = {file.name: file.data for file in self.files if file.deleted}

    @property
    def sound(self):
        assert self.problems == []
        return self.live

    @property
    def salvaged(self):
        assert [p for p in self.problems if p.warning and "damaged" in p.cause]
        return self.live

    @property
    def refusal(self):
        (problem,) = self.problems
        assert not problem.warning
        return problem.cause
