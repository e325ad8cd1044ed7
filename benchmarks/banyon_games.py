"""Whole games of The Banyon Wars: do they end, how fast, and how strong is each opponent?"""

import argparse
import gc
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import chain, pairwise, product
from pathlib import Path
from random import Random
from typing import TypeVar

from banyon import map_file
from banyon.game import GAME
from banyon.rules import computer, events, orders
from banyon.rules.atoll import CITIES, Atoll
from banyon.rules.war import (
    HUMAN,
    RANDOM_LEVEL,
    Army,
    Battle,
    War,
    begin_turn,
    deal,
    draw_lots,
    end_turn,
)
from dosgames.ibmpc.pc import PC, Program
from dosgames.ibmpc.speaker import Speaker
from dosgames.launcher.game import Session
from dosgames.storage.store import Store
from formats.banyon import SAVE, SavedGame

STALEMATE = 5000  # turns
SECOND_MAP = Path(__file__).parent.parent / "banyon" / "maps" / "reef.json"
T = TypeVar("T")


def new_war(level: int, rng: Random) -> War:
    war = deal(map_file.default().atoll, level, rng.randint(1, 8), rng)
    return war._replace(turn=draw_lots(war, rng)[-1])


def equal_war(atoll: Atoll, rng: Random) -> War:
    """Each army gets the same twelve garrisons, but one army, by chance, goes without one."""
    most = rng.randint(1, 8)
    cities = list(product(Army, [rng.randint(1, most) for _ in range(12)]))
    owners, armies = zip(*rng.sample(cities, len(CITIES)), strict=True)
    war = deal(atoll, RANDOM_LEVEL, most, rng)._replace(owners=owners, armies=armies)
    return war._replace(turn=draw_lots(war, rng)[-1])


def opened(war: War, rng: Random) -> War:
    event = events.draw(war, rng)
    return begin_turn(events.apply(war, event) if event else war)


def scripted_turn(war: War, rng: Random) -> War:
    """All armies to the strongest front city; attack while half as strong again; never move."""
    front = [city for city in war.cities(HUMAN) if war.enemies(city)]
    war = orders.place(war, max(front, key=war.strength), war.reserve or 0)

    def favourable(battle: Battle) -> bool:
        attackers, defenders = map(war.strength, battle)
        return attackers > 2 and 2 * attackers > 3 * defenders

    while True:
        battles = (Battle(city, enemy) for city in war.cities(HUMAN) for enemy in war.enemies(city))
        battle = min(
            filter(favourable, battles), key=lambda b: war.strength(b.target), default=None
        )
        if battle is None:
            return end_turn(war)
        war = orders.fight(orders.attack(war, *battle), battle, rng)
        if war.owner(battle.target) == HUMAN:
            war = orders.move_in(war, battle, war.strength(battle.source))


def scripted_game(level: int | None, seed: int, opponent: str = "classic") -> War:
    """The war when the scripted player has won or is eliminated. Level None is an equal start."""
    rng = Random(seed)
    war = new_war(level, rng) if level else equal_war(map_file.default().atoll, rng)
    while war.winner is None and HUMAN in war.owners and war.turns < STALEMATE:
        war = opened(war, rng)
        if war.turn == HUMAN:
            war = scripted_turn(war, rng)
        else:
            war = computer.take_turn(war, rng, opponent)[1]
    return war


def hard_wins(atoll: Atoll, seat: Army, seed: int, seconds: list[float]) -> bool:
    """Against two classic armies. Adds to `seconds` the time that each hard turn took."""
    rng = Random(seed)
    war = equal_war(atoll, rng)
    while war.winner is None and seat in war.owners:
        war, is_hard = opened(war, rng), war.turn == seat
        started = time.thread_time()
        war = computer.take_turn(war, rng, "hard" if is_hard else "classic")[1]
        if is_hard:
            seconds.append(time.thread_time() - started)
    return war.winner == seat


def computer_game(seed: int, seconds: list[float]) -> War:
    """Adds to `seconds` the time that each turn took to decide."""
    rng = Random(seed)
    war = new_war(seed % RANDOM_LEVEL + 1, rng)
    while war.winner is None and war.turns < STALEMATE:
        war = opened(war, rng)
        started = time.thread_time()
        war = computer.take_turn(war, rng)[1]
        seconds.append(time.thread_time() - started)
    return war


def play_out(war: War, seed: int, steps: list[float]) -> float:
    """Load the war in the real program, choose fast play, and add up its time on the screen."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        saved = SavedGame(war.level, war.centres, list(map(int, war.owners)), war.armies)
        (folder / SAVE.dos_name).write_bytes(SAVE.build(saved))
        pc = PC(GAME.title, datetime.now, Speaker())
        options = argparse.Namespace(map=None, seed=seed, resume=False, replay=None, opponent=None)
        session = Session(GAME, pc, Store(folder, print, folder, folder), options)
        program, keys, shown = Program(GAME.play(session)), list(" L 2"), 0.0
        program.resume()
        while (wait := program.wait) is not None and (keys or wait.seconds is not None):
            started = time.thread_time()
            program.resume(keys.pop(0) if wait.seconds is None else None)
            steps.append(time.thread_time() - started)
            shown += 0 if keys else max(wait.seconds or 0, steps[-1])
        program.close()
        if not (folder / "BANYON.SCR").exists():
            sys.exit(f"the play-out of seed {seed} did not end in a result")
        return shown


def spread(values: Sequence[float], unit: str, scale: float = 1) -> str:
    median, high = (
        statistics.median(values),
        statistics.quantiles(values, n=100, method="inclusive")[-1],
    )
    figures = (f"{scale * value:.4g}" for value in (median, high, max(values)))
    return "median {}, 99th percentile {}, most {} ".format(*figures) + unit


def timed_twice(run: Callable[[list[float]], T]) -> tuple[T, float, str]:
    """Other programs disturb single readings, so each counts with the lower of two equal runs."""
    first: list[float] = []
    second: list[float] = []
    result = run(first)
    run(second)
    lower, worst = list(map(min, first, second)), max(first + second)
    return result, max(lower), f"{spread(lower, 'ms', 1000)} (worst reading {1000 * worst:.3g})"


def measure_classic(games: int) -> Iterator[tuple[bool, str]]:
    """Each figure, and whether it meets its target."""
    wars, slowest, times = timed_twice(lambda log: [computer_game(s, log) for s in range(games)])
    ended = sum(war.winner is not None for war in wars)
    all_out = sum(war.turns > computer.ALL_OUT_AFTER for war in wars)
    yield ended == games, f"computer-only games that end: {ended} of {games}, {all_out} all out"
    yield True, f"their length: {spread([war.turns for war in wars], 'turns')}"
    yield slowest < 0.005, f"deciding a turn: {times}"

    played = {level: [scripted_game(level, s) for s in range(games)] for level in (1, 3, 5, 7)}
    wins = {level: sum(war.winner == HUMAN for war in wars) for level, wars in played.items()}
    rates = ", ".join(f"level {level} {count / games:.1%}" for level, count in wins.items())
    yield all(a > b for a, b in pairwise(wins.values())), f"the scripted player wins: {rates}"

    lost = [war for war in played[7] if HUMAN not in war.owners and war.winner is None]
    seeded = list(enumerate(lost[: max(2, games // 5)]))
    gc.freeze()  # or the game would be charged for collecting the benchmark's own results
    seconds, slowest, times = timed_twice(lambda log: [play_out(w, s, log) for s, w in seeded])
    yield max(seconds) < 60, f"{len(seconds)} fast play-outs on screen: {spread(seconds, 's')}"
    yield slowest < 0.01, f"their steps between two waits: {times}"


def measure_hard(games: int) -> Iterator[tuple[bool, str]]:
    seconds: list[float] = []
    maps = {"our map": map_file.default(), "the second": map_file.parse(SECOND_MAP.read_bytes())}
    for (name, board), seat in product(maps.items(), Army):
        rate = statistics.fmean(hard_wins(board.atoll, seat, s, seconds) for s in range(games))
        yield rate >= 0.7, f"hard beats two classic, on {name} as {seat.name.title()}: {rate:.1%}"
    yield max(seconds) < 0.05, f"deciding a hard turn: {spread(seconds, 'ms', 1000)}"

    for level in (None, 1, 3, 5, 7):
        classic, hard = (
            statistics.fmean(scripted_game(level, s, name).winner == HUMAN for s in range(games))
            for name in ("classic", "hard")
        )
        start = f"on level {level}" if level else "from equal starts"
        rates = f"{classic:.1%} against classic, {hard:.1%} against hard"
        yield hard <= classic, f"the scripted player wins {start}: {rates}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure (default 1000)")
    games, missed = parser.parse_args().games, False
    for met, figure in chain(measure_classic(games), measure_hard(games)):
        print(figure if met else f"{figure}  MISSES ITS TARGET", flush=True)
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
