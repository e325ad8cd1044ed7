"""Each game beside DOSBox: `python -m benchmarks.windows` (Linux, Xvfb, xdotool, dosbox).

Build the single files first to have them measured too. docs/performance.md has the method.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.xvfb import Screen, xvfb

ROOT = Path(__file__).resolve().parent.parent
STARTS, IDLE_SECONDS, PRESSES = 15, 8, 10
# DOSBox shows its logo first. Its first DOS screen is known by the blue of its greeting.
DOSBOX = ["dosbox", "-c", "pause"]
DOSBOX_BLUE = b"\xaa\0\0\0" * 64
# Keys that lead to a screen that waits, and two that then change the picture and change it back.
KEYS = {
    "forzee": (["Return"], ["h", "d"]),
    "crazy": (["2"], ["Escape", "2"]),  # the name prompt, whose cursor blinks
    "banyon": (["Return", "1", "4"], []),
}


class Subject(NamedTuple):
    name: str
    command: list[str]
    game: str | None = None


def stage_originals(folder: Path) -> bool:
    data = Path(os.environ.get("ORIGINALS", ROOT.parent / "shared"), "forzee/data")
    if data.is_dir():
        shutil.copyfile(data / "FORZEE.DAT", folder / "FORZEE.DAT")
        shutil.copyfile(data / "FORZEE.EXE.data", folder / "FORZEE.EXE")
    return data.is_dir()


def subjects(originals: Path) -> Iterator[Subject]:
    yield Subject("DOSBox", DOSBOX)
    variants: list[tuple[str, str, list[str]]] = [(game, game, []) for game in KEYS]
    if stage_originals(originals):
        variants.insert(1, ("forzee, original files", "forzee", ["--dir", str(originals)]))
    for form, folder in (("installed", Path(sys.executable).parent), ("single", ROOT / "dist")):
        for name, game, args in variants:
            if (folder / game).exists():
                yield Subject(f"{name}, {form}", [str(folder / game), *args], game)


@contextmanager
def running(screen: Screen, subject: Subject) -> Iterator[tuple[int, float]]:
    """The process that has the window, and the seconds to its first picture."""
    home = TemporaryDirectory()
    environment = screen.environment | {"XDG_DATA_HOME": home.name, "HOME": home.name}
    quiet = None if subject.game else DEVNULL
    blank, started = screen.sample(), time.perf_counter()
    with (
        home,
        subprocess.Popen(
            subject.command, env=environment, cwd="/", stdout=quiet, stderr=quiet
        ) as process,
    ):
        try:
            seconds = screen.await_change(blank, b"" if subject.game else DOSBOX_BLUE) - started
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
            yield int(children[0]) if children else process.pid, seconds  # a single file forks
        finally:
            process.send_signal(signal.SIGTERM if subject.game else signal.SIGKILL)
    while screen.sample() != blank:
        time.sleep(0.01)


def cpu_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def answer_time(screen: Screen, key: str) -> float:
    """Includes xdotool's own start."""
    time.sleep(0.3)
    before, started = screen.sample(), time.perf_counter()
    with subprocess.Popen(["xdotool", "key", "--delay", "0", key], env=screen.environment):
        return screen.await_change(before) - started


def at_rest(screen: Screen, subject: Subject) -> tuple[float, float, float]:
    """The share of a core while waiting, peak megabytes, and the median seconds to answer a key."""
    opening, toggles = KEYS.get(subject.game or "", ([], []))
    with running(screen, subject) as (pid, _):
        answers = [answer_time(screen, key) for key in opening + toggles * (PRESSES // 2)]
        time.sleep(1)
        before = cpu_seconds(pid)
        time.sleep(IDLE_SECONDS)
        share = (cpu_seconds(pid) - before) / IDLE_SECONDS
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
    return share, int(peak) / 1000, median(answers or [0])


def main() -> None:
    with xvfb() as screen, TemporaryDirectory() as folder:
        screen.xdotool("mousemove", "400", "100")
        everyone = list(subjects(Path(folder)))
        starts: dict[str, list[float]] = {subject.name: [] for subject in everyone}
        for subject in everyone * (STARTS + 1):  # in turns, so that all meet the same noise
            with running(screen, subject) as (_, seconds):
                starts[subject.name].append(seconds)
        print(
            "| | Start | Peak memory | CPU while waiting | Key answered in |\n|---|---|---|---|---|"
        )
        dosbox = median(starts["DOSBox"][1:])
        for subject in everyone:
            cpu, memory, answer = at_rest(screen, subject)
            start = median(starts[subject.name][1:])
            cells = [f"{start:.2f} s ({start / dosbox:.2f})", f"{memory:.0f} MB", f"{cpu:.1%}"]
            cells.append(f"{1000 * answer:.0f} ms" if answer else "")
            print(f"| {subject.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
