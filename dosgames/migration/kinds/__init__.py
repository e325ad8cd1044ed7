"""One class for each kind of file. A new format needs its schema, a class and a place in KINDS."""

from dosgames.migration.kinds import banyon, crazy, forzee
from dosgames.migration.kinds.kind import Catalogued, Found

__all__ = ["KINDS", "Found"]

# A file is tried against these in turn.
KINDS: tuple[type[Found], ...] = (
    crazy.CrazyTopTen,
    banyon.BanyonSave,
    banyon.AtlantisSave,
    banyon.BanyonScoreboard,
    banyon.AtlantisScoreboard,
    banyon.BanyonPicture,
    forzee.ForzeeStats,
    forzee.ForzeeArt,
    forzee.ForzeeProgram,
    Catalogued,
)
