"""Two ways to play without a window: key by key in this process, or a replay by command line."""

import os
import subprocess
import sys
from pathlib import Path

from dosgames.ibmpc import romfont
from dosgames.ibmpc.events import Click, Drop
from dosgames.ibmpc.tape import Playback
from dosgames.launcher import replay
from dosgames.launcher.start import begin

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"


class Player:
    def __init__(self, game, args, cleanup):
        self.run = begin(game, [str(arg) for arg in args], cleanup)
        self.pc, self.program, self.record = self.run.pc, self.run.program, self.run.record
        self.send()

    def send(self, *steps):
        """Give the game these steps, and let it run until it needs more."""
        Playback(steps, lambda name: None).run(self.program)
        return self

    def press(self, *keys):
        """Keys by the names that replays use."""
        return self.send(*replay.Line(keys=keys).steps())

    def type(self, text):
        return self.send(*text)

    def click(self, x, y, button="left"):
        return self.send(Click(x, y, button))

    def drop(self, *paths):
        return self.send(Drop(paths))

    def close(self):
        """Close the window."""
        self.program.close()

    def sees(self, text):
        """Where a text in the video mode's own font stands on the screen; None if nowhere."""
        frame = self.pc.frame()
        height = {200: 8, 350: 14, 400: 16}[frame.height]
        glyphs = (romfont.glyph(character, height, 1, 0) for character in text)
        rows = [b"".join(row) for row in zip(*glyphs, strict=True)]
        busiest = max(range(height), key=lambda row: sum(rows[row]))
        for ink in set(frame.pixels):
            lit, at = frame.pixels.translate(bytes(n == ink for n in range(256))), -1
            while (at := lit.find(rows[busiest], at + 1)) >= 0:
                top = at - busiest * frame.width
                if all(lit.startswith(row, top + n * frame.width) for n, row in enumerate(rows)):
                    return top % frame.width + 4 * len(text), top // frame.width + height // 2
        return None

    @property
    def ended(self):
        return self.program.wait is None

    @property
    def lines(self):
        """The rows of a text-mode screen."""
        return self.pc.screen.lines()


def command(module, *args):
    return [sys.executable, "-m", module, *map(str, args)]


def environment(**extra):
    return {**os.environ, "PYTHONPATH": str(ROOT), **extra}


def run(module, *args, **kwargs):
    """Run `python -m module args` to its end."""
    kwargs.setdefault("env", environment())
    done = subprocess.run(
        command(module, *args), capture_output=True, text=True, timeout=120, **kwargs
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def follow(advice):
    """Type the `dossaves` command that a message gives, in a shell."""
    words = advice.partition("`dossaves ")[2].partition("`")[0]
    line = f'"{sys.executable}" -m dosgames.dossaves {words}'
    subprocess.run(line, shell=True, env=environment(), check=True, stdin=subprocess.DEVNULL)
