"""Replays of older versions need these differences from today's controls.

Each function takes the controls of the following version back to its own. When a key changes its
meaning, add one such function, and enter it below under the last version that had the old meaning.
Version 1 has the controls of version 2, but starts with "Original controls" on.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from banyon.controls.commands import POINTING, SEA_CLICK, WHEEL_DOWN, WHEEL_UP, Command, Question
from banyon.controls.model import Controls
from banyon.progress import Progress
from banyon.saved_games import SavedGames
from banyon.screens import game_list, log
from dosgames.contract.given import Listed
from dosgames.contract.keys import ANY_KEY, CLICK, Row
from dosgames.ibmpc.events import Key


def _standard_of_version_3(later: Controls) -> Controls:
    press = Row([Key.ENTER, " "], Command.PRESS)
    controls = (
        later.without_keys(["S"], at=[Question.LEVEL])
        .without_keys([*"0123456789", Key.BACKSPACE], at=[Question.MAP])
        .with_row(press, at=Question.LEVEL)
        .with_row(press, at=Question.ARMIES)
    )
    offer_of_dos_save = [
        Row("L", Command.LOAD),
        Row(["D", Key.ESC], Command.BACK),
        Row("E", Command.ERASE),
        Row([Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT], Command.STEER),
        press,
    ]
    return replace(
        controls,
        rows={**controls.rows, Question.SAVED: offer_of_dos_save},
        questions_with_marker=[Question.SAVED, *controls.questions_with_marker],
        questions_where_keys_hide_marker=(),
        questions_steered_by_rows=(),
        offers_dos_save=True,
        suggests_a_war=False,
        takes_map_numbers=False,
        remembers_speed=False,
        hands_over_armies=False,
        lay_out_log=log.in_a_window,
        lay_out_games=game_list.in_columns,
    )


def _standard_of_version_2(later: Controls) -> Controls:
    controls = (
        later.without_keys([" ", POINTING, WHEEL_UP, WHEEL_DOWN, Key.F4], at=list(Question))
        .without_keys(["L"], at=[Question.PLACE, Question.ACTION, Question.TARGET, Question.CITY])
        .without_keys(["L"], at=[Question.BATTLE, Question.AMOUNT])
        .without_keys(["M", "P", "B", "L", "H", Key.F1], at=[Question.LEVEL])
        .without_keys([Key.ENTER], at=[Question.ACTION])
        .without_keys(["6"], at=[Question.OPTIONS])
        .without_keys([Key.PGUP, Key.PGDN], at=[Question.LIST])
        .without_keys(["A"], at=[Question.END])
        .without_keys([Key.ENTER, Key.ESC, CLICK, SEA_CLICK, ANY_KEY], at=[Question.WATCH])
        .with_row(Row([Key.LEFT, Key.RIGHT], Command.STEER), at=Question.LIST)
    )
    return replace(
        _with_saving_of_version_2(controls),
        questions_that_follow_mouse=(),
        chooses_map_and_players=False,
        can_skip_computers_turn=False,
    )


def _with_saving_of_version_2(later: Controls) -> Controls:
    """Keep the list of games in its old order, since a replay loads a game by its number."""
    return replace(later, list_games=_list_eight, save_game=_save_on_top, load_game=_load_copy)


def _list_eight(saves: SavedGames) -> Sequence[Listed[Progress]]:
    """The list had one page, and no games that were unfinished or given up."""
    games = [game for game in saves.loadable() if game.state not in ("unfinished", "given up")]
    return games[:8]


def _move_dos_save_to_top(saves: SavedGames) -> None:
    """Make the game in BANYON.SAV the newest in the list."""
    if dos_save := saves.dos_save(saves.games.listed()):
        saves.games.add(dos_save.progress)


def _save_on_top(saves: SavedGames, game: Progress) -> bool:
    """A new save was listed directly above the one that it replaced."""
    _move_dos_save_to_top(saves)
    return saves.save(game)


def _load_copy(saves: SavedGames, chosen: Listed[Progress]) -> Progress:
    """A loaded game stayed in the list, and the game in play was listed above the last save."""
    _move_dos_save_to_top(saves)
    saves.games.finish("left")
    return chosen.progress


Differences = Mapping[int, Callable[[Controls], Controls]]
STANDARD: Differences = {3: _standard_of_version_3, 2: _standard_of_version_2}
ORIGINAL: Differences = {2: _with_saving_of_version_2}
