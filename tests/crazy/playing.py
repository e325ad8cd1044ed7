"""Plays Crazy Cards by what its screen shows."""

import json

from tests.player import FIXTURES

NO_JOKER, EARLY_JOKER = 60, 13  # seeds: the joker stays in the deck, or is the fourth card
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
