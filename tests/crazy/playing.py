"""Plays Crazy Cards by what its screen shows."""

import json

from crazy.rules import DECK, RANK_NAMES
from crazy.screens import cards
from tests.player import FIXTURES

# Options with which the joker stays in the deck, or is the fourth card.
NO_JOKER, EARLY_JOKER = (("--joker", "shuffled", "--seed", seed) for seed in ("60", "13"))
STEPS = json.loads((FIXTURES / "crazy/whole-game.json").read_text())["steps"]
# With NO_JOKER, the keys that turn all 52 cards and score 180.
WHOLE_GAME = [key for step in STEPS[1:-4] for key in step["keys"]]


def shows(player, text):
    return any(text in line for line in player.lines)


def find(player, text):
    """The column and row at which the screen shows a text."""
    row = next(row for row, line in enumerate(player.lines) if text in line)
    return player.lines[row].index(text), row


def begin(player, name="Ada"):
    return player.press("2").type(name).press("ENTER")


def finish(player, name="Ada"):
    """From the menu of a NO_JOKER game to its top ten."""
    return begin(player, name).press(*WHOLE_GAME, "ENTER")


def top_ten(player):
    return [line.strip(" ║") for line in player.lines if " on " in line]


def blinking(player):
    rows = player.pc.screen.cells
    texts = ("".join(cell.character for cell in row if cell.style.blink) for row in rows)
    return [text for text in texts if text]


def hand(player):
    """The cards on the table, by their pictures; "?" is one that lies face down."""
    names = {None: "?"} | {
        card: f"{RANK_NAMES.get(card.rank, 'Joker')}{card.suit}" for card in DECK
    }
    rows = player.pc.screen.cells[3:11]
    return [
        name
        for column in range(3, 78, 15)
        for card, name in names.items()
        if [row[column : column + 14] for row in rows] == cards.picture(card)[1:9]
    ]


def click(player, text):
    column, row = find(player, text)
    return player.click(8 * column + 4 * len(text), 16 * row + 8)
