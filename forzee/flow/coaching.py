"""This module lets the player ask the coach: for a hint during a game, and for a review after."""

from collections.abc import Iterator, Sequence

from dosgames.contract.given import Games
from forzee.own import coaching
from forzee.progress import Progress, Stage
from forzee.rules.coach.advice import Choice, best_box, best_toss, hope, mistake_in
from forzee.screens.table import Advice


class Coaching:
    """The coach beside the table. The launcher's menu reaches it as a `Coach`."""

    def __init__(self, games: Games[Progress]) -> None:
        self._games = games
        self.progress: Progress | None = None  # It is None at the title.
        self.last_game: Sequence[Choice] = ()

    @property
    def can_hint(self) -> bool:
        progress = self.progress
        if progress is None or progress.table.question is not None:
            return False
        return progress.stage in (Stage.TOSS, Stage.CHOOSE, Stage.CONFIRM)

    def hint(self) -> None:
        """Mark the best toss or box on the table, and the game as helped."""
        if not (progress := self.progress):
            return
        table = progress.table
        hand, sheet = table.hand, table.sheet
        if progress.stage is Stage.TOSS:
            table.tossed = best_toss(hand, sheet)
            aim = hope(hand, sheet, table.tossed)
            table.advice = Advice(coaching.toss_hint(hand, table.tossed, aim))
        elif box := best_box(hand, sheet):
            table.advice = Advice(coaching.box_hint(hand, sheet, box), box)
        table.refused, progress.helped = None, True
        self._games.keep(progress)

    @property
    def can_review(self) -> bool:
        return bool(self.last_game)

    def review(self) -> Iterator[Sequence[str]]:
        """Give the review of the last game anew after each of its choices."""
        mistakes = []
        for choice in self.last_game:
            if mistake := mistake_in(choice):
                mistakes.append(mistake)
            yield coaching.review(mistakes)
