"""The game as the launcher knows it."""

import argparse

from banyon.files import OWN_SAVE, OWN_SCOREBOARD
from banyon.flow.program import play
from banyon.progress import Progress
from dosgames.ibmpc.canvas import CGA
from dosgames.launcher.game import Game
from dosgames.launcher.look import Look
from dosgames.launcher.options import absolute_path
from dosgames.launcher.settings import Choice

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
_KEYS = (
    ("A", "Attack"),
    ("M", "Move, which ends the turn"),
    ("P", "Pass"),
    ("U", "Undo placing"),
    ("Y, Enter", "Fight again"),
    ("F", "Fight on"),
    ("N", "Stop fighting"),
    ("O, H, A", "One, half or all armies"),
    ("Arrows", "Move the marker"),
    ("Enter", "Pick, or end a number"),
    ("Esc", "Go back"),
    ("H, F1", "Help"),
    ("O, F2", "Option board"),
    ("S, F3", "Speed"),
)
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


def _add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--map", type=absolute_path, metavar="FILE", help="play on another map")


def _recorded_args(options: argparse.Namespace) -> list[str]:
    given = {"--map": options.map and options.map.name, "--opponent": options.opponent}
    return [word for flag, value in given.items() if value for word in (flag, value)]


GAME = Game(
    command="banyon",
    title="The Banyon Wars",
    description="Conquer the eight islands of an atoll. After the 1990 game by William Soleau.",
    mode=CGA,
    icon=_ICON,
    saves=(OWN_SAVE, OWN_SCOREBOARD),
    play=play,
    progress=Progress,
    keys=_KEYS,
    choices=(_OPPONENT, _PALETTE),
    look=Look(0, 0xFFFFFF, 0xFF5555, 0x55FFFF, 0, 0xFFFFFF, False, capitals=True),
    add_options=_add_options,
    recorded_args=_recorded_args,
)
