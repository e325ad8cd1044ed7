"""This module describes Crazy Cards to the launcher."""

from crazy import today
from crazy.flow import CrazyCards
from crazy.progress import STORING
from crazy.rules import Joker
from dosgames.contract.choices import ON_OFF, SOUND, Choice
from dosgames.contract.game import Game, Look

_JOKER = Choice(
    "joker",
    "The Joker",
    {Joker.CHANCE: "By chance", Joker.SHUFFLED: "Shuffled in"},
    Joker.CHANCE,
    "By chance, 3 games in 8 escape it; shuffled in, 1 in 52. It counts from the next game.",
    flag=True,
)
_RANKS_LEFT = Choice(
    "ranks-left",
    "Show the ranks left",
    ON_OFF,
    "off",
    "The game counts the cards for you.",
    flag=True,
)

GAME = Game(
    command="crazy",
    title="Crazy Cards",
    description="Crazy Cards, after James Huckabey's DOS game: is the next card higher or lower?",
    mode=(640, 400),
    icon=(
        "......000000000.",
        ".....0fffffffff0",
        ".....0f1919191f0",
        ".0000000000919f0",
        "0ffffffffff091f0",
        "0f4ffffffff019f0",
        "0ffffffffff091f0",
        "0ff44ff44ff019f0",
        "0f44444444f091f0",
        "0f44444444f019f0",
        "0ff444444ff091f0",
        "0fff4444fff0fff0",
        "0ffff44ffff0000.",
        "0ffffffff4f0....",
        "0ffffffffff0....",
        ".0000000000.....",
    ),
    start=CrazyCards,
    storing=STORING,
    day_outcome=today.outcome,
    look=Look(0x101868, 0xFFFFFF, 0xFFFF55, 0x2858D8, 0xFFFFFF, 0xF0A810),
    choices=(_JOKER, _RANKS_LEFT, Choice("name", "", {}, "")),
    sound=SOUND._replace(default="off"),
)
