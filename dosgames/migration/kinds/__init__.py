"""One class for each kind of file. A new format needs its schema, a class and a place in KINDS."""

from dosgames.migration.kinds import banyon, crazy, forzee
from dosgames.migration.kinds.kind import Catalogued, Found

__all__ = ["KINDS", "Found"]

KINDS: tuple[type[Found], ...] = (  # in the order in which a file is tried
    *(crazy.CrazyTopTen, banyon.BanyonSave, banyon.AtlantisSave),
    *(banyon.BanyonScoreboard, banyon.AtlantisScoreboard, banyon.BanyonPicture),
    *(forzee.ForzeeStats, forzee.ForzeeArt, forzee.ForzeeProgram, Catalogued),
)
