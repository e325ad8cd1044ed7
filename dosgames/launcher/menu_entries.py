"""The lines of the F12 menu that are not settings."""

from enum import Enum

from dosgames.launcher.box import Item


class Entry(Enum):
    SCREEN = Item("Screen...", hint="The size and look of the picture, and screenshots.")
    COACH = Item("Coach...", hint="A hint, a review of your game, and possible scores.")
    HINT = Item("Give me a hint", hint="The game then counts as helped.")
    REVIEW = Item("Review the last game...", hint="The three choices that cost you most.")
    TODAY = Item("Today's game...", hint="The same game for everybody, and a new one each day.")
    GAMES = Item("Games...", hint="Resume or delete a stored game.")
    HISTORY = Item("History...", hint="Your results over time.")
    UNDO = Item("Undo an erasure...", hint="Bring back what was erased, or undo an import.")
    SAVES = Item("Your saves...", hint="Bring in old ones, or see where yours are.")
    BRING_IN = Item("Bring in old saves...", hint="From a folder, an archive or a disk image.")
    KEYS = Item("All keys...", hint="For the keyboard and for a gamepad.")
    SCREENSHOT = Item("Take a screenshot", hint="Of the game, without this menu.")
    WHERE = Item("Where the saves are...", hint="The folders with your files.")
    QUIT = Item("Quit", hint="Your game is kept, and offered at the next start.")
    CLOSE = Item("Back to the game", hint="Your game is kept after every move, even if you quit.")
    BACK = Item("Back")


# These follow the settings on the menu's first page, which has room for 14 lines.
MAIN_ENTRIES = (
    Entry.TODAY,
    Entry.GAMES,
    Entry.HISTORY,
    Entry.UNDO,
    Entry.SAVES,
    Entry.KEYS,
    Entry.QUIT,
    Entry.CLOSE,
)
