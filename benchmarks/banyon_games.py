"""Measure whether games of The Banyon Wars end, how fast, and how strong each opponent is."""

import argparse
import gc
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, cycle, pairwise, product, repeat
from pathlib import Path
from random import Random
from typing import TypeVar

from banyon import map_file, map_maker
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
from dosgames.contract.keys import VERSION
from dosgames.ibmpc.tape import Playback
from dosgames.launcher.start import Run, begin
from formats import typed_json
from formats.banyon import SAVE, SavedGame

STALEMATE = 5000  # turns
ATOLL = map_file.installed("atoll")
FRAME = 1 / 60  # no pause is taken to be shorter
# A delay under a tenth of a second is commonly taken to feel immediate. A player waits for a hard
# turn to be decided, and for one step of a fast play-out before a key can stop it.
IMMEDIATE = 0.1
T = TypeVar("T")


def new_war(level: int, rng: Random) -> War:
    war = deal(ATOLL.atoll, level, rng.randint(1, 8), rng)
    return war._replace(turn=draw_lots(war, rng)[-1])


def equal_war(atoll: Atoll, rng: Random) -> War:
    """Each army gets the same twelve garrisons, but one army, by chance, goes without one."""
    most = rng.randint(1, 8)
    cities = list(product(Army, [rng.randint(1, most) for _ in range(12)]))
    owners, armies = zip(*rng.sample(cities, len(CITIES)), strict=True)
    war = deal(atoll, RANDOM_LEVEL, most, rng)._replace(owners=owners, armies=armies)
    return war._replace(turn=draw_lots(war, rng)[-1])


def opened(war: War, rng: Random) -> War:
    """Begin a turn, with its event if there is one."""
    event = events.draw(war, rng)
    return begin_turn(events.apply(war, event) if event else war)


def scripted_turn(war: War, rng: Random) -> War:
    """Reinforce the strongest front city, attack while half as strong again, and never move."""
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


def scripted_game(
    level: int | None, seed: int, opponent: str = "classic", log: list[War] | None = None
) -> War:
    """Play until the scripted player wins or is eliminated. Level None is an equal start."""
    rng = Random(seed)
    war = new_war(level, rng) if level else equal_war(ATOLL.atoll, rng)
    while war.winner is None and HUMAN in war.owners and war.turns < STALEMATE:
        if log is not None:
            log.append(war)
        war = opened(war, rng)
        if war.turn == HUMAN:
            war = scripted_turn(war, rng)
        else:
            war = computer.take_turn(war, rng, opponent)[1]
    return war


def hard_wins(atoll: Atoll, seat: Army, seed: int, seconds: list[float]) -> bool:
    """Say whether hard beats two classic armies, and add its turns' times to `seconds`."""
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
    """Let three classic armies play, and add each turn's deciding time to `seconds`."""
    rng = Random(seed)
    war = new_war(seed % RANDOM_LEVEL + 1, rng)
    while war.winner is None and war.turns < STALEMATE:
        war = opened(war, rng)
        started = time.thread_time()
        war = computer.take_turn(war, rng)[1]
        seconds.append(time.thread_time() - started)
    return war


def loaded(war: War, seed: int, opponent: str, cleanup: ExitStack) -> Run:
    """Start the real program and load the war. It runs as a replay, so it keeps nothing."""
    folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
    saved = SavedGame(war.level, war.centres, list(map(int, war.owners)), war.armies)
    (folder / SAVE.dos_name).write_bytes(SAVE.build(saved))
    play = {"version": VERSION, "seed": seed, "args": ["--opponent", opponent], "steps": []}
    (path := folder / "play.json").write_text(json.dumps(play))
    run = begin(GAME, ["--dir", str(folder), "--replay", str(path)], cleanup)
    Playback(" L ", print).run(run.program)
    return run


def time_on_screen(run: Run, key: str, steps: list[float]) -> float:
    """Give the seconds from this key until the game wants the next, and note each step's."""
    shown = 0.0
    for event in chain([key], repeat(None)):
        started = time.thread_time()
        run.program.resume(event)
        steps.append(time.thread_time() - started)
        if run.program.wait is None or run.program.wait.seconds is None:
            break
        shown += max(run.program.wait.seconds, steps[-1], FRAME)
    return shown


def play_out(war: War, seed: int, steps: list[float]) -> float:
    with ExitStack() as cleanup:
        run = loaded(war, seed, "classic", cleanup)
        shown = time_on_screen(run, "2", steps)
        if not (run.record.folder / "BANYON.SCR").exists():
            sys.exit(f"the play-out of seed {seed} did not end in a result")
        return shown


def computers_round(seed: int, opponent: str) -> float | None:
    """Time from Pass to the next question, at a random turn of the scripted player's war."""
    wars: list[War] = []
    scripted_game(3, seed, opponent, wars)
    war = Random(seed).choice([war for war in wars if war.turn == HUMAN])
    with ExitStack() as cleanup:
        run = loaded(war, seed, opponent, cleanup)
        placing = ["DOWN", "ENTER", "ENTER"]  # all on the strongest city, by the marker
        Playback(placing, print).run(run.program)
        return time_on_screen(run, "p", []) if run.pc.follows_mouse else None  # or eliminated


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
    """Yield each figure of the classic opponent, and whether it meets its target."""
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
    yield slowest < IMMEDIATE, f"their steps between two waits: {times}"


def measure_hard(games: int) -> Iterator[tuple[bool, str]]:
    seconds: list[float] = []
    maps = {"the atoll": ATOLL, "the reef": map_file.installed("reef")}
    for (name, board), seat in product(maps.items(), Army):
        rate = statistics.fmean(hard_wins(board.atoll, seat, s, seconds) for s in range(games))
        yield rate >= 0.7, f"hard beats two classic, on {name} as {seat.name.title()}: {rate:.1%}"
    yield max(seconds) < IMMEDIATE, f"deciding a hard turn: {spread(seconds, 'ms', 1000)}"

    for level in (None, 1, 3, 5, 7):
        classic, hard = (
            statistics.fmean(scripted_game(level, s, name).winner == HUMAN for s in range(games))
            for name in ("classic", "hard")
        )
        start = f"on level {level}" if level else "from equal starts"
        rates = f"{classic:.1%} against classic, {hard:.1%} against hard"
        yield hard <= classic, f"the scripted player wins {start}: {rates}"


def measure_maps(games: int) -> Iterator[tuple[bool, str]]:
    def make(seconds: list[float]) -> list[map_file.Map]:
        maps = []
        for seed in range(games):
            map_file.checked.cache_clear()
            started = time.thread_time()
            maps.append(map_maker.make(seed))
            seconds.append(time.thread_time() - started)
        return maps

    maps, slowest, times = timed_twice(make)
    yield slowest <= 0.3, f"making a map: {times}"
    layouts = {str(map_file.parse(typed_json.build(m.source)).atoll.neighbours) for m in maps}
    yield len(layouts) == games, f"maps that pass a file's checks, and differ: {len(layouts)}"
    seats = enumerate(zip(maps, cycle(Army)))
    rate = statistics.fmean(hard_wins(m.atoll, seat, seed, []) for seed, (m, seat) in seats)
    yield rate >= 0.7, f"hard beats two classic, each time on another map: {rate:.1%}"


def measure_pace(games: int) -> Iterator[tuple[bool, str]]:
    for opponent in computer.OPPONENTS:
        rounds = [*filter(None, (computers_round(s, opponent) for s in range(max(3, games // 5))))]
        figure = f"{len(rounds)} rounds of two {opponent} armies: {spread(rounds, 's')}"
        yield statistics.median(rounds) <= 4, figure


PARTS = {
    "classic": measure_classic,
    "hard": measure_hard,
    "maps": measure_maps,
    "pace": measure_pace,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure (default 1000)")
    parser.add_argument("--only", choices=PARTS, help="measure one part")
    options, missed = parser.parse_args(), False
    parts = (part for name, part in PARTS.items() if options.only in (None, name))
    for met, figure in chain.from_iterable(part(options.games) for part in parts):
        print(figure if met else f"{figure}  MISSES ITS TARGET", flush=True)
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
