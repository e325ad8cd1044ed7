"""What we store of a play (docs/formats.md): changes to the originals' saves, and whole games.

Players keep these files, so no name here may change, and a new field needs a default.
"""

from typing import Literal

from dosgames.saves import banyon, crazy, forzee

AnyChange = (
    forzee.Result
    | forzee.Gain
    | forzee.Settings
    | forzee.NewPlayer
    | forzee.Rename
    | crazy.Result
    | crazy.Erase
    | banyon.Result
    | banyon.Gain
    | banyon.Save
)

# Only "unfinished" is offered at the start. A game is "left" for another one.
State = Literal["unfinished", "left", "saved", "given up", "erased"]
