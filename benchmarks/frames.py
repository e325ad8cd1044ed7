"""The slowest frame of every replay, in a real window: `python -m benchmarks.frames` (Linux, Xvfb).

A frame is all that happens from waking up to the end of the flip that shows it: the game's step,
saving, drawing, stretching and rendering. The first, which belongs to the start, is left out.
"""

import subprocess
import sys
import time
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.windows import ROOT, stage_originals
from benchmarks.xvfb import xvfb
from dosgames.desktop import main as desktop
from dosgames.desktop.monitor import Monitor
from dosgames.games import GAMES
from dosgames.ibmpc.pc import PC, Program
from dosgames.ibmpc.tape import Playback
from dosgames.launcher import replay
from formats import FormatError


class Stopwatch:
    """Stands in for the window loop: it shows every wait, and rests in none."""

    def __init__(self, monitor: Monitor, pc: PC, program: Program, playback: Playback) -> None:
        self._monitor, self._pc, self._program, self._playback = monitor, pc, program, playback

    def run(self) -> None:
        program, ends = self._program, []
        while program.wait is not None and self._playback.steps:
            self._monitor.show(self._pc.frame(), self._pc.title)
            self._monitor.flip()
            ends.append(time.perf_counter())
            program.resume(self._playback.answer(program.wait))
        frames = sorted(1000 * (b - a) for a, b in pairwise(ends))
        print(f"{len(frames)} | {frames[len(frames) // 2]:.0f} ms | {frames[-1]:.0f} ms |")


def replays() -> list[tuple[str, Path]]:
    found = []
    for path in sorted([*ROOT.glob("fixtures/**/*.json"), *ROOT.glob("docs/replays/*.json")]):
        try:
            replay.parse(path.read_bytes())
        except FormatError:
            continue
        place = str(path.relative_to(ROOT))
        found += [(game, path) for game in GAMES if game in place]
    return found


def main() -> None:
    if len(sys.argv) > 1:  # Pyxel opens one window in a process
        game = import_module(f"{sys.argv[1]}.game").GAME
        with patch.object(desktop, "Window", Stopwatch):
            sys.exit(desktop.main(game, sys.argv[2:]))
    print("| Replay | Frames | Median | Slowest |\n|---|---|---|---|")
    with xvfb() as screen:
        for game, path in replays():
            with TemporaryDirectory() as folder:
                args = ["--dir", folder, "--replay", str(path)]
                if path.name == "play.json" and not stage_originals(Path(folder)):
                    args += ["--edition", "4.0"]
                print(f"| {path.relative_to(ROOT)} | ", end="", flush=True)
                command = [sys.executable, "-m", "benchmarks.frames", game, *args]
                subprocess.run(
                    command, env=screen.environment | {"XDG_DATA_HOME": folder}, check=True
                )


if __name__ == "__main__":
    main()
