"""Time and memory of `dossaves migrate` on large trees: `python -m benchmarks.scan` (Linux)."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from formats.forzee import STATS, Stats

RUNS = 5


def plant(tree: Path, count: int) -> None:
    """Programs, text and lists of numbers of up to 20 KB, a hundred to a folder; and one save."""
    chance = random.Random(1)
    stock = (b"MZ" + chance.randbytes(20_000), b"Some words.\r\n" * 1600, b" 12 , 7 \r\n" * 2000)
    for number in range(count):
        path = tree / f"{number // 1000}/{number // 100}/FILE{number}.DAT"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(chance.choices(stock, (6, 3, 1))[0][: chance.randrange(20_000)])
    (tree / "0/0/OLD").write_bytes(STATS.build(Stats.new()))


def migrate(tree: Path) -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    command = [sys.executable, "-m", "dosgames.dossaves", "migrate", str(tree), "--dry-run"]
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, _, usage = os.wait4(process.pid, 0)
    return time.perf_counter() - started, usage.ru_maxrss / 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        trees = {count: Path(folder, str(count)) for count in (10_000, 100_000)}
        for count, tree in trees.items():
            plant(tree, count)
        os.sync()
        runs = [[migrate(tree) for tree in trees.values()] for _ in range(RUNS)]  # in turns
    for count, results in zip(trees, zip(*runs, strict=True), strict=True):
        seconds, memory = zip(*results, strict=True)
        print(f"{count:,} files: {statistics.median(seconds):.2f} s, {max(memory):.0f} MB")


if __name__ == "__main__":
    main()
