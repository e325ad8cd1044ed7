"""A set of controls consists of the keys of each question and some named ways of behaving."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from banyon.controls.commands import Command, Question
from banyon.progress import Progress
from banyon.saved_games import SavedGames
from dosgames.contract.given import Listed
from dosgames.contract.keys import Keys, Row

Table = Keys[Command]
Rows = Mapping[Question, Sequence[Row[Command]]]


@dataclass(frozen=True)
class Controls:
    """The flows read these fields to decide what to do, and never search the tables for that."""

    rows: Rows
    questions_with_marker: Collection[Question]  # At these, the arrow keys move a marker.
    questions_with_marker_on_cities: Collection[Question]  # At others, it keeps to the buttons.
    questions_that_follow_mouse: Collection[Question]
    plays_on_map: bool  # Orders can be given by picking cities, without typing.
    suggests_amounts: bool
    chooses_map_and_players: bool  # If not, only the command line changes them.
    can_skip_computers_turn: bool
    has_full_help: bool  # If not, the help is one page of keys.
    speed_bar_stays_open: bool  # If not, it closes after one step.
    can_switch_ending: bool  # The player can switch between the chart and the scoreboard.

    # A number key loads a game by its place in the list, so old replays need their old order.
    list_games: Callable[[SavedGames], Sequence[Listed[Progress]]] = SavedGames.loadable
    save_game: Callable[[SavedGames, Progress], bool] = SavedGames.save
    load_game: Callable[[SavedGames, Listed[Progress]], Progress | None] = SavedGames.load

    @cached_property
    def tables(self) -> Mapping[Question, Table]:
        """Each question has a table, which is empty if these controls never ask it."""
        return {
            question: Keys(str(question.value), *self.rows.get(question, ()))
            for question in Question
        }

    def without_keys(self, keys: Collection[str], at: Collection[Question]) -> "Controls":
        """Give a copy of these controls in which the questions `at` lack these keys."""
        rows = dict(self.rows)
        for question in at:
            rows[question] = [
                row._replace(keys=[key for key in row.keys if key not in keys])
                for row in rows.get(question, ())
            ]
        return replace(self, rows=rows)

    def with_row(self, row: Row[Command], at: Question) -> "Controls":
        """Give a copy of these controls in which the row overrules what its keys meant."""
        return replace(self, rows={**self.rows, at: [*self.rows.get(at, ()), row]})
