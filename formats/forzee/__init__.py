"""This package reads and writes FORZEE's files: the player stats, the pictures, and the data
inside the program.
"""

from formats.forzee.art import ART, Art, Picture
from formats.forzee.stats import STATS, Player, Stats

__all__ = ["ART", "STATS", "Art", "Picture", "Player", "Stats"]
