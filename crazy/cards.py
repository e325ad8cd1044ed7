"""Playing cards in text mode. Their look is our own."""

from crazy.rules import ACE, JACK, JOKER, KING, QUEEN, Card
from dosgames.ibmpc.text import Style, TextScreen
from dosgames.ibmpc.video import Colour

WIDTH, HEIGHT = 13, 11

_LETTERS = {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}
# The seven rows between a card's two indices; * is a pip.
_PIPS = {
    ACE: "|||*|||",
    2: "*||||||*",
    3: "*|||*|||*",
    4: "*   *||||||*   *",
    5: "*   *|||*|||*   *",
    6: "*   *|||*   *|||*   *",
    7: "*   *|*||*   *|||*   *",
    8: "*   *|*||*   *||*|*   *",
    9: "*   *||*   *|*|*   *||*   *",
    10: "*   *|*|*   *||*   *|*|*   *",
    JACK: "┌───────┐|│  ▄▄▄/ │|│ ▀▀▀▀▀ │|│ (∙ ∙) │|│  \\_/  │|│ ▄█*█▄ │|└───────┘",
    QUEEN: "┌───────┐|│  °°°  │|│ ▐███▌ │|│ §∙ ∙§ │|│ §\\o/§ │|│ ▄█*█▄ │|└───────┘",
    KING: "┌───────┐|│ ▲ ▲ ▲ │|│ █████ │|│ (∙ ∙) │|│ ▒▒≡▒▒ │|│▄██*██▄│|└───────┘",
}
_JESTER = (
    (Colour.BROWN, "o   o   o"),
    (Colour.MAGENTA, "▀▄ ▐█▌ ▄▀"),
    (Colour.MAGENTA, "▀█████▀"),
    (Colour.BLACK, "( ^ ^ )"),
    (Colour.RED, "\\═══/"),
    (Colour.BLUE, "▼▼▼▼▼▼▼"),
)
_WEAVE = ("░" * (WIDTH - 2),) * 4
_BACK = (*_WEAVE, "░░ CRAZY ░░", *_WEAVE)


def _blank(screen: TextScreen, column: int, row: int, felt: int) -> None:
    """Half blocks let the card end half a row beyond its indices."""
    edge = Style(Colour.LIGHT_GREY, felt)
    for line, block in enumerate("▄" + "█" * (HEIGHT - 2) + "▀"):
        screen.write(column, row + line, block * WIDTH, edge)


def draw_back(screen: TextScreen, column: int, row: int, felt: int) -> None:
    _blank(screen, column, row, felt)
    for line, text in enumerate(_BACK, row + 1):
        screen.write(column + 1, line, text, Style(Colour.LIGHT_CYAN, Colour.BLUE))


def draw_face(screen: TextScreen, column: int, row: int, felt: int, card: Card) -> None:
    _blank(screen, column, row, felt)
    ink = Colour.BLACK if card.suit in ("♠", "♣") else Colour.RED
    if card == JOKER:
        index, picture = "JOKER", [*_JESTER]
    else:
        index = f"{_LETTERS.get(card.rank, card.rank)}{card.suit}"
        picture = [(ink, text.replace("*", card.suit)) for text in _PIPS[card.rank].split("|")]
    rows = [(ink, f" {index}".ljust(WIDTH)), *picture]
    for line, (colour, text) in enumerate(rows, row + 1):
        screen.write(column, line, text.center(WIDTH), Style(colour, Colour.LIGHT_GREY))
    corner = f"{index} ".rjust(WIDTH)
    screen.write(column, row + HEIGHT - 2, corner, Style(ink, Colour.LIGHT_GREY))
