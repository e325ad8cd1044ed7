"""What a large record adds to a start and to a move: `python -m benchmarks.record [RESULTS]`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.contract.game import Game
from dosgames.ibmpc.tape import Playback
from dosgames.launcher.start import begin
from dosgames.saves import AnyChange, banyon, crazy, forzee
from dosgames.storage.game_list import GameList
from forzee.game import GAME as FORZEE

GAMES, RUNS = 200, 15
PLAYS: list[tuple[Game, list[str], AnyChange]] = [
    (
        FORZEE,
        ["ENTER", "D"],
        forzee.Result(player="Player 1", slot=1, score=250, won=False, forzees=0, bonus=False),
    ),
    (CRAZY, ["2", "A", "ENTER", "H"], crazy.Result("Ada", 0, joker_at=17)),
    (BANYON, [*" 14 "], banyon.Result(3, "tabors", "conquest", 60, "classic", "atoll")),
]
_START = """
import sys, time, contextlib
from {0}.game import GAME
from dosgames.launcher.start import begin
started = time.process_time()
begin(GAME, ["--dir", sys.argv[1]], contextlib.ExitStack())
print(time.process_time() - started)
"""


def start_time(game: Game, folder: Path) -> float:
    command = [sys.executable, "-c", _START.format(game.command), str(folder)]
    return statistics.median(float(subprocess.check_output(command)) for _ in range(RUNS))


def measure(game: Game, keys: list[str], result: AnyChange, results: int, folder: Path) -> None:
    with ExitStack() as cleanup:
        run = begin(game, ["--dir", str(folder), "--seed", "1"], cleanup)
        Playback(keys, lambda name: None).run(run.program)
    small, shelf = start_time(game, folder), GameList(run.record)
    progress = bytes(shelf.games()[0].progress)
    for _ in range(results):
        shelf.keep(progress, True)
        shelf.count(result)
        shelf.finish()
    for _ in range(1, GAMES):
        shelf.keep(progress, True)
        shelf.finish("left")
    times = []
    for number in range(500):
        started = time.perf_counter()
        shelf.keep(progress, bool(number % 2))
        times.append(time.perf_counter() - started)
    shelf.close()
    added, move = start_time(game, folder) - small, statistics.median(times)
    print(f"{game.title}: {1000 * added:.0f} ms more to start, {1000 * move:.2f} ms a move")


def main() -> None:
    results = int(sys.argv[1]) if sys.argv[1:] else 10_000
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_DATA_HOME"] = scratch
        for game, keys, result in PLAYS:
            measure(game, keys, result, results, Path(scratch, game.command))


if __name__ == "__main__":
    main()
