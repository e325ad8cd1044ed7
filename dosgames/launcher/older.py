"""What the launcher was for replays of versions 1 and 2. Each game has its own older keys."""

VERSIONS = (1, 2)
SETTINGS = {1: {"original-controls": "on", "joker": "shuffled"}}  # in the place of the defaults
MENU = (  # in which F12 closed one page only
    *("sound", "volume", "Screen..."),
    *("edition", "score-aid", "joker", "ranks-left", "opponent", "palette", "original-controls"),
    *("All keys...", "Take a screenshot", "Where the saves are...", "Back to the game"),
)
