"""The one list of the games. Programs, packages and the names of files follow from it.

This module imports nothing, so that `run.py` and the build can use it before anything is installed.
"""

# Each game's command, with its title. The command is also the name of the game's package, and in
# capitals it starts the names of the game's files.
TITLES = {"forzee": "FORZEE", "crazy": "Crazy Cards", "banyon": "The Banyon Wars"}
GAMES = tuple(TITLES)
COMMANDS = (*GAMES, "dossaves")


def game_of(dos_name: str) -> str:
    """Give the command of the game to which a file such as BANYON.SCR belongs."""
    return dos_name.partition(".")[0].lower()
