"""The game as the launcher knows it."""

from crazy.flow import play
from crazy.progress import Progress
from dosgames.launcher.game import Game
from dosgames.launcher.settings import SOUND
from formats.crazy import TOP_TEN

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
    saves=(TOP_TEN,),
    play=play,
    progress=Progress,
    keys=(
        ("IN THE OPTIONS MENU", ""),
        ("1-7", "Choose a line"),
        ("Enter", "New game"),
        ("", ""),
        ("IN A GAME", ""),
        ("H, L", "Higher, lower"),
        ("Enter", "Next hand"),
        ("S", "Sound on or off"),
        ("Esc", "Give up"),
    ),
    sound=SOUND._replace(default="off"),
)
