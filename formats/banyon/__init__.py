"""This package reads and writes the files of The Banyon Wars, and of its sibling Battle for
Atlantis.
"""

from formats.banyon.picture import PALETTE, PICTURE, Picture
from formats.banyon.save import SAVE, SavedGame
from formats.banyon.scoreboard import SCOREBOARD, Scoreboard

__all__ = ["PALETTE", "PICTURE", "SAVE", "SCOREBOARD", "Picture", "SavedGame", "Scoreboard"]
