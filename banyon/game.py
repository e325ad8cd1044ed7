"""The game as the launcher knows it."""

import argparse

from banyon.files import OWN_SAVE, OWN_SCOREBOARD
from banyon.flow.program import play
from banyon.progress import Progress
from dosgames.ibmpc.canvas import CGA
from dosgames.launcher.game import Game
from dosgames.launcher.look import Look
from dosgames.launcher.options import absolute_path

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


def _add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--map", type=absolute_path, metavar="FILE", help="play on another map")


GAME = Game(
    command="banyon",
    title="The Banyon Wars",
    description="Conquer the eight islands of an atoll. After the 1990 game by William Soleau.",
    mode=CGA,
    icon=_ICON,
    saves=(OWN_SAVE, OWN_SCOREBOARD),
    play=play,
    progress=Progress,
    keys=(),
    look=Look(0, 0xFFFFFF, 0xFF5555, 0x55FFFF, 0, 0xFFFFFF, False, capitals=True),
    add_options=_add_options,
    recorded_args=lambda options: ["--map", options.map.name] if options.map else [],
)
