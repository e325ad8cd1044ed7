"""The game as the launcher knows it."""

import argparse

from dosgames.ibmpc.canvas import EGA
from dosgames.launcher.game import Game
from formats.forzee.stats import STATS
from forzee.flow.program import play
from forzee.rules.edition import EDITIONS

_ICON = """\
..00000000000...
..0fffffffff00..
..0ffffcffff070.
..0fffccffff070.
..0ffcccffff070.
..0fccfcffff070.
..0fcffcffff070.
..0fcccccfff070.
..0ffffcffff070.
..0ffffcf0ff070.
..0fffff000f070.
..0ffff00000070.
..0ffffff0ff070.
..0000000000070.
....07777777770.
....00000000000.""".splitlines()


def _add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-s", "-S", dest="silent", action="store_true", help="sound off, also in later runs")
    add("-n", "-N", dest="keyboard_only", action="store_true", help="no mouse")
    add(
        "--edition",
        choices=EDITIONS,
        help="the rules and buttons of this version (default: 4.0 if its FORZEE.EXE is found)",
    )


def _recorded_args(options: argparse.Namespace) -> list[str]:
    flags = {"-s": options.silent, "-n": options.keyboard_only}
    return [*(flag for flag, given in flags.items() if given), "--edition", options.edition]


GAME = Game(
    command="forzee",
    title="FORZEE",
    description="FORZEE: poker for one, scored like a dice game.",
    mode=EGA,
    icon=_ICON,
    is_game_file=lambda path: path.name.upper() in ("FORZEE.STA", "FORZEE.DAT", "FORZEE.EXE"),
    saves=[STATS],
    play=play,
    add_options=_add_options,
    recorded_args=_recorded_args,
    searches_path=True,
)
