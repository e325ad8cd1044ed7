"""This module describes FORZEE to the launcher."""

import argparse

from dosgames.contract.choices import ON_OFF, SOUND, Choice
from dosgames.contract.game import Game, Look
from dosgames.ibmpc.canvas import EGA
from forzee import today
from forzee.flow.program import Forzee
from forzee.progress import STORING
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
    """Return the options that a recorded replay must repeat."""
    flags = {"-s": options.silent, "-n": options.keyboard_only}
    return [flag for flag, given in flags.items() if given]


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
    "off",  # The game turns it on, unless it is to look as the original does.
    "Each open box turns blue, and shows what the hand would score.",
    flag=True,
)

GAME = Game(
    command="forzee",
    title="FORZEE",
    description="FORZEE: poker for one, scored like a dice game.",
    mode=EGA,
    icon=_ICON,
    start=Forzee,
    storing=STORING,
    day_outcome=today.outcome,
    look=Look(0x555555, 0xFFFFFF, 0xFFAA00, 0x000000, 0x55FF55, 0xFFFFFF, False, capitals=True),
    sound=SOUND._replace(remembered=False),  # the stats file has it
    choices=[_EDITION, _SCORE_AID],
    coach=lambda play: play.coaching,
    coach_choices=[_SCORE_AID],
    add_options=_add_options,
    recorded_args=_recorded_args,
)
