"""A set of controls consists of the keys of each question and some named ways of behaving."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from banyon.controls.commands import Command, Question
from banyon.progress import Progress
from banyon.saved_games import SavedGames
from banyon.screens import game_list, log
from banyon.screens.boxes import Window
from banyon.screens.scenes import Scene
from dosgames.contract.given import Listed
from dosgames.contract.keys import Keys, Row

Table = Keys[Command]
Rows = Mapping[Question, Sequence[Row[Command]]]
GamesLayout = Callable[[Sequence[Listed[Progress]], Listed[Progress] | None], Window]


@dataclass(frozen=True)
class Controls:
    """The flows read these fields to decide what to do, and never search the tables for that."""

    rows: Rows
    questions_with_marker: Collection[Question]  # At these, the arrow keys move a marker.
    questions_with_marker_on_cities: Collection[Question]  # At others, it keeps to the buttons.
    questions_that_follow_mouse: Collection[Question]
    questions_where_keys_hide_marker: Collection[Question]  # Enter is then a key of its own.
    questions_steered_by_rows: Collection[Question]  # Left and Right keep to the marker's row.
    offers_dos_save: bool  # A question about BANYON.SAV precedes each war.
    suggests_a_war: bool  # The last level and armies are remembered and offered.
    takes_map_numbers: bool
    remembers_speed: bool
    plays_on_map: bool  # Orders can be given by picking cities, without typing.
    suggests_amounts: bool
    chooses_map_and_players: bool  # If not, only the command line changes them.
    can_skip_computers_turn: bool
    has_full_help: bool  # If not, the help is one page of keys.
    speed_bar_stays_open: bool  # If not, it closes after one step.
    can_switch_ending: bool  # The player can switch between the chart and the scoreboard.

    hands_over_armies: bool = True  # The computer places what a person who resigns has left.
    lay_out_log: Callable[[Progress], Sequence[Scene]] = log.below_the_map
    lay_out_games: GamesLayout = game_list.in_words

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

    def keys_for(self, question: Question, command: Command) -> list[str]:
        """List the keys that give this command at this question."""
        rows, table = self.rows.get(question, ()), self.tables[question]
        keys = (key for row in rows if row.command is command for key in row.keys)
        return [key for key in keys if table.command(key) is command]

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
