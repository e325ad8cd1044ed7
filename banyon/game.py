"""This module describes the game to the launcher."""

import argparse
from pathlib import Path

from banyon import atlas, storing, today
from banyon.controls.commands import LEVEL_KEYS
from banyon.flow.options import SLOWEST_REMEMBERED
from banyon.flow.program import Program
from banyon.screens import texts
from dosgames.contract.choices import Choice
from dosgames.contract.game import Game, Look, Storing
from dosgames.ibmpc.canvas import CGA
from dosgames.saves import banyon as stored

_ICON = """\
.....c..e.c.....
.......c........
......ecce......
......4cc4......
.....66c666.....
.....66c666..aa.
....666cc66.a2aa
....6666c666.6.a
...626666c66.6..
..2226662666.6..
.22222622226262.
9eeeeeeeeeeeeee9
9999999999999999
99ff9999999ff999
999999ff99999999
.99999999999999.
""".splitlines()
_OPPONENT = Choice(
    "opponent",
    "Opponent",
    {"classic": "Classic", "hard": "Hard"},
    "classic",
    "Hard plans ahead, with the same rules and dice.",
    flag=True,
)
_PALETTE = Choice(
    "palette",
    "Colours",
    {"cga": "CGA", "blue": "Deep blue"},
    "cga",
    "CGA could show light blue, but not the deep blue.",
    flag=True,
)
_PLAYERS = Choice("players", "", {n: n for n in "123"}, "1", "How many people play.", flag=True)
_MAP = Choice("map", "", {name: name for name in atlas.NAMES}, "atoll")
_LEVEL = Choice("level", "", {key: key for key in LEVEL_KEYS}, "2")
_ARMIES = Choice("armies", "", {n: n for n in "12345678"}, "4")
_SPEED = Choice("speed", "", {str(n): str(n) for n in range(1, SLOWEST_REMEMBERED + 1)}, "3")


def _map(word: str) -> str | Path:
    return word if word in atlas.NAMES else Path(word).absolute()


def _add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--map", type=_map, help="play on atoll, reef, random, or the map in a file"
    )


def _recorded_args(options: argparse.Namespace) -> list[str]:
    """Give the options that a recorded replay needs in order to play the same game."""
    chosen = f"./{options.map.name}" if isinstance(options.map, Path) else options.map
    given = {"--map": chosen, "--opponent": options.opponent, "--players": options.players}
    return [word for flag, value in given.items() if value for word in (flag, value)]


GAME = Game(
    command="banyon",
    title="The Banyon Wars",
    description="Conquer the eight islands of an atoll. After the 1990 game by William Soleau.",
    mode=CGA,
    icon=_ICON,
    start=Program,
    storing=Storing(stored.Game, storing.store, storing.restore, texts.summary, texts.brief),
    day_outcome=today.outcome,
    choices=(_OPPONENT, _PLAYERS, _MAP, _PALETTE, _LEVEL, _ARMIES, _SPEED),
    look=Look(0, 0xFFFFFF, 0xFF5555, 0x55FFFF, 0, 0xFFFFFF, False, capitals=True),
    add_options=_add_options,
    recorded_args=_recorded_args,
)
