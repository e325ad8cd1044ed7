"""How well and how fast FORZEE's coach plays: `python -m benchmarks.coach [GAMES]`."""

import math
import statistics
import sys
import time
from multiprocessing import Pool

from forzee.rules.cards import HAND_SIZE, Generator, shuffle
from forzee.rules.coach.advice import best_toss, hope
from forzee.rules.coach.play import sheets_of_a_game
from forzee.rules.sheet import WINNING_TOTAL, Sheet

# Neighbouring seeds of this generator begin with similar cards, so the seeds are spread out.
SPREAD = 2654435761


def total_of_game(number: int) -> int:
    *_, last = sheets_of_a_game(Generator(number * SPREAD % 2**32))
    return last.grand_total


def milliseconds_of_hint(generator: Generator) -> float:
    hand, started = shuffle(generator)[:HAND_SIZE], time.process_time()
    hope(hand, Sheet(), best_toss(hand, Sheet()))
    return 1000 * (time.process_time() - started)


def main() -> None:
    generator = Generator(1)
    first, *later = (milliseconds_of_hint(generator) for _ in range(100))
    print(f"first hint {first:.0f} ms, later ones {statistics.median(later):.0f} ms", flush=True)
    count = int(sys.argv[1]) if sys.argv[1:] else 10_000
    with Pool() as pool:
        totals = pool.map(total_of_game, range(1, count + 1))
    share = sum(total >= WINNING_TOTAL for total in totals) / count
    error = math.sqrt(share * (1 - share) / count)
    print(f"{count} games: {share:.1%} won, standard error {error:.1%}")
    print(f"mean total {statistics.mean(totals):.0f}")


if __name__ == "__main__":
    main()
