"""The game as the launcher knows it."""

import argparse

from dosgames.ibmpc.canvas import EGA
from dosgames.launcher.game import Game
from dosgames.launcher.look import Look
from dosgames.launcher.settings import ON_OFF, SOUND, Choice
from formats.forzee.stats import STATS
from forzee.flow.program import play
from forzee.progress import Progress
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


def _recorded_args(options: argparse.Namespace) -> list[str]:
    flags = {"-s": options.silent, "-n": options.keyboard_only}
    return [flag for flag, given in flags.items() if given]


_KEYS = (
    ("AT THE TABLE", ""),
    ("Arrows", "Steer the cursor"),
    ("Enter", "Press the button under it (also Space)"),
    ("Esc", "Take a score back (also Backspace)"),
    ("1-5", "Mark a card to toss"),
    ("D", "Done: draw new cards"),
    ("H", "Help"),
    ("B", "Boss mode; type EXIT to come back"),
    ("S", "Sound on or off"),
    ("T", "Single games or a tourney"),
    ("P", "The players and their lifetime stats"),
    ("Q", "Give up the game"),
    ("Y, N", "Answer a question"),
    ("", ""),
    ("IN THE HELP AND THE STATS", ""),
    ("N, P, D", "Next, previous, done"),
    ("U", "Play as this player"),
    ("C", "Clear this player, and type a new name"),
)
_EDITION = Choice(
    "edition",
    "Edition",
    {name: name for name in EDITIONS},
    "",  # settled at the start
    "At first it is 4.0 if you have that FORZEE.EXE, and else 2.2.",
    flag=True,
)
_SCORE_AID = Choice(
    "score-aid",
    "Show possible scores",
    ON_OFF,
    "off",
    "Each open box shows in yellow what the hand would score there.",
    flag=True,
)

GAME = Game(
    command="forzee",
    title="FORZEE",
    description="FORZEE: poker for one, scored like a dice game.",
    mode=EGA,
    icon=_ICON,
    saves=[STATS],
    play=play,
    progress=Progress,
    keys=_KEYS,
    look=Look(0x555555, 0xFFFFFF, 0xFFAA00, 0x000000, 0x55FF55, 0xFFFFFF, False, capitals=True),
    sound=SOUND._replace(remembered=False),  # the stats file has it
    choices=[_EDITION, _SCORE_AID],
    add_options=_add_options,
    recorded_args=_recorded_args,
)
