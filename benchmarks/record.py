"""What a large record costs a start, a move and a merge: `python -m benchmarks.record [COUNT]`."""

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
from dosgames.migration.cases import Choices
from dosgames.migration.identify import search
from dosgames.migration.locate import record_in
from dosgames.migration.migrate import Plan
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


def merge_time(game: Game, result: AnyChange, source: Path) -> float:
    record = record_in(source.with_name(f"{source.name}-other"), game.command, print)
    record.change(result)
    started = time.perf_counter()
    Plan(search([source]), {game.command: record}, Choices()).carry_out()
    return time.perf_counter() - started


def measure(game: Game, keys: list[str], result: AnyChange, results: int, folder: Path) -> None:
    with ExitStack() as cleanup:
        run = begin(game, ["--dir", str(folder), "--seed", "1"], cleanup)
        Playback(keys, lambda name: None).run(run.program)
    small, game_list = start_time(game, folder), GameList(run.record)
    progress = bytes(game_list.games()[0].progress)
    for _ in range(results):
        game_list.keep(progress, True)
        game_list.count(result)
        game_list.finish()
    for _ in range(1, GAMES):
        game_list.keep(progress, True)
        game_list.finish("left")
    times = []
    for number in range(500):
        started = time.perf_counter()
        game_list.keep(progress, bool(number % 2))
        times.append(time.perf_counter() - started)
    game_list.close()
    added, move = start_time(game, folder) - small, statistics.median(times)
    print(f"{game.title}: {1000 * added:.0f} ms more to start, {1000 * move:.2f} ms a move")
    print(f"    {merge_time(game, result, folder):.2f} s to merge it into a record with one result")


def main() -> None:
    results = int(sys.argv[1]) if sys.argv[1:] else 10_000
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_DATA_HOME"] = scratch
        for game, keys, result in PLAYS:
            measure(game, keys, result, results, Path(scratch, game.command))


if __name__ == "__main__":
    main()
