"""What we store of a play (docs/formats.md): changes to the originals' saves, and whole games.

Players keep these files, so no stored name may change, and a new field needs a default.
"""

from typing import Literal

from dosgames.saves import banyon, bookkeeping, crazy, day, forzee

AnyChange = (
    forzee.Result
    | forzee.Gain
    | forzee.Settings
    | forzee.NewPlayer
    | forzee.Rename
    | forzee.FirstGame
    | crazy.Result
    | crazy.Found
    | crazy.Erase
    | banyon.Result
    | banyon.Gain
    | banyon.Save
    | day.Begun
    | day.Ended
    | bookkeeping.BroughtIn
    | bookkeeping.PlayedInDos
    | bookkeeping.Overlap
    | bookkeeping.Erasure
    | bookkeeping.Imported
    | bookkeeping.Undo
    | bookkeeping.Join
    | bookkeeping.Met
    | bookkeeping.StaysOut
)
GameResult = forzee.Result | crazy.Result | banyon.Result

# Only "unfinished" is offered at the start. A game is "left" for another one.
State = Literal["unfinished", "left", "saved", "given up", "erased"]
