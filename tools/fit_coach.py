"""Makes the table of FORZEE's coach: `python -m tools.fit_coach`. It takes a few minutes.

The coach plays seeded games for the most points. Then the weights are set so that the points to
come before each hand are, on average, the hand's own plus those to come after it. That is known as
least-squares temporal difference learning. With the new weights it plays better, and so on.

It also finishes half-filled sheets that are made up at random. Otherwise it would never learn the
worth of a sheet that its own habits avoid, and a player's sheets are often of that kind.
"""

import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

from forzee.rules.cards import Generator
from forzee.rules.coach import table
from forzee.rules.coach.outlook import Weights, expected_total, features
from forzee.rules.coach.play import sheets_of_a_game
from forzee.rules.scoring import BEST_SCORE, LEFT_BOXES, Box
from forzee.rules.sheet import Sheet

ROUNDS = (100, 150, 250, 400, 800)  # The number of whole games in each, and of made-up sheets.
_DAMPING = 2.0  # It holds a weight that few games bear on near its last value.
_FIRST_WEIGHTS = {
    **{box.name: 0.4 * best for box, best in BEST_SCORE.items() if box is not Box.FORZEE_BONUS},
    "FORZEE": 15,
    "bonus, usual": 75,
}
_HEAD = '''\
"""The coach's numbers. `python -m tools.fit_coach` writes this file.

A weight is the points that one of the `features` in `outlook.py` adds to the total to come. Only
their sum has a meaning. A variance says how much the points in a box differ between games.
"""
'''

Game = Sequence[Sheet]


def _solved(matrix: list[list[float]], right: list[float]) -> list[float]:
    """Solve linear equations by Gaussian elimination, since the project has no library for it."""
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for column in range(len(rows)):
        rows[column:] = sorted(rows[column:], key=lambda row: -abs(row[column]))
        pivot = rows[column] = [x / rows[column][column] for x in rows[column]]
        for number, row in enumerate(rows):
            if number != column:
                rows[number] = [x - row[column] * p for x, p in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]


def _steps(game: Game) -> Iterator[tuple[Weights, int, Weights]]:
    """Give for each hand the features before it, its points, and the features after it."""
    for before, after in pairwise(game):
        yield features(before), after.grand_total - before.grand_total, features(after)
    yield features(game[-1]), 0, {}


def _made_up_sheet(random: Random) -> Sheet:
    """Give a sheet with some boxes filled. Of the right ones, only FORZEE's points matter later."""
    boxes = [box for box in Box if box is not Box.FORZEE_BONUS]
    sheet = Sheet()
    for box in random.sample(boxes, random.randrange(6, len(boxes))):
        points = 0
        if box in LEFT_BOXES:
            points = box.value * random.choice((0, 1, 2, 2, 2, 3))
        elif box is Box.FORZEE:
            points = random.choice((0, BEST_SCORE[box]))
        sheet = sheet.with_points(box, points)
    return sheet


def _fitted(games: Sequence[Game], old: Weights) -> dict[str, float]:
    """Give the weights that fit these games. There is one linear equation for each feature."""
    matrix: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    right: defaultdict[str, float] = defaultdict(float)
    for before, points, after in (step for game in games for step in _steps(game)):
        change = {name: before.get(name, 0) - after.get(name, 0) for name in {*before, *after}}
        for name, x in before.items():
            right[name] += x * points
            for other, y in change.items():
                matrix[name][other] += x * y
    names = sorted(matrix)
    for name in names:
        matrix[name][name] += _DAMPING
        right[name] += _DAMPING * old.get(name, 0)
    solution = _solved([[matrix[a][b] for b in names] for a in names], [right[a] for a in names])
    return {name: round(weight, 2) for name, weight in zip(names, solution, strict=True)}


def _variances(games: Sequence[Game], endings: Sequence[Game]) -> dict[str, int]:
    """Give how much each box's points vary. For the 4Z BONUS that is for each hand."""
    variances = {
        box.name: round(statistics.pvariance(game[-1].scores.get(box, 0) for game in games))
        for box in Box
    }
    bonuses = [
        after.scores.get(Box.FORZEE_BONUS, 0) - before.scores.get(Box.FORZEE_BONUS, 0)
        for game in (*games, *endings)
        for before, after in pairwise(game)
        if before.has_forzee
    ]
    return variances | {"FORZEE_BONUS": round(statistics.pvariance(bonuses))}


def _as_python(name: str, numbers: Weights) -> str:
    lines = "".join(f'    "{key}": {number},\n' for key, number in numbers.items())
    return f"\n{name}: dict[str, float] = {{\n{lines}}}\n"


def main() -> None:
    weights: Weights = _FIRST_WEIGHTS
    generator, random = Generator(1993), Random(1993)
    for count in ROUNDS:
        judge = partial(expected_total, weights=weights)
        games = [list(sheets_of_a_game(generator, judge)) for _ in range(count)]
        totals = [game[-1].grand_total for game in games]
        wins = sum(game[-1].is_won for game in games)
        print(f"{count} games: mean {statistics.mean(totals):.0f}, {wins / count:.1%} won")
        sheets = [_made_up_sheet(random) for _ in range(count)]
        endings = [list(sheets_of_a_game(generator, judge, sheet)) for sheet in sheets]
        weights = _fitted(games + endings, weights)
    text = (
        _HEAD + _as_python("WEIGHTS", weights) + _as_python("VARIANCES", _variances(games, endings))
    )
    Path(table.__file__).write_text(text, "utf-8")


if __name__ == "__main__":
    main()
