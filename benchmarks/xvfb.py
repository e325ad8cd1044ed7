"""An X server whose screen can be watched at almost no cost, through a shared file."""

import mmap
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

_WIDTH, _HEIGHT = 800, 600  # so that a game opens at 640 x 480
_ROW = 4 * _WIDTH


class Screen:
    def __init__(self, display: str, memory: mmap.mmap) -> None:
        self._memory = memory
        # SDL's dummy device stands in for a sound card, so that the audio thread runs.
        self.environment = os.environ | {
            "DISPLAY": display,
            "SDL_AUDIODRIVER": "dummy",
            "PYTHONDONTWRITEBYTECODE": "",  # an installed game has its bytecode
        }

    def sample(self) -> bytes:
        """Every seventh row of a centred window."""
        starts = (len(self._memory) - _ROW * row for row in range(62, 540, 7))
        return b"".join(self._memory[at : at + _ROW] for at in starts)

    def await_change(self, before: bytes, showing: bytes = b"") -> float:
        deadline = time.perf_counter() + 20
        while (now := self.sample()) == before or showing not in now:
            if time.perf_counter() > deadline:
                raise TimeoutError("the screen does not change")
            time.sleep(0.001)
        return time.perf_counter()

    def xdotool(self, *args: str) -> None:
        subprocess.run(["xdotool", *args], env=self.environment, check=True)


@contextmanager
def xvfb() -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", folder]
        command += ["-screen", "0", f"{_WIDTH}x{_HEIGHT}x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                number = int(server.stdout.readline() if server.stdout else "")
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                yield Screen(f":{number}", memory)
            finally:
                server.terminate()
