"""Our own file of the last few saves: what BANYON.SAV has no room for, and what it held before."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from banyon.progress import Deployment, Progress
from formats import typed_json
from formats.format import Format

Reason = Literal["saved", "erased", "left"]
_ROOM = 8  # games


class Kept(Struct, frozen=True, forbid_unknown_fields=True):
    reason: Reason
    when: datetime | None
    deployment: Deployment
    progress: Progress | None = None  # None for a BANYON.SAV that was written elsewhere

    @staticmethod
    def of(progress: Progress, reason: Reason, when: datetime) -> "Kept":
        war = progress.position.war
        return Kept(
            reason, when, Deployment(war.level, war.centres, war.owners, war.armies), progress
        )


class Shelf(Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1] = 1
    games: tuple[Kept, ...] = ()  # the latest first

    def behind(self, *latest: Kept | None) -> tuple[Kept, ...]:
        """These games and then the shelf's, each once, as far as there is room."""
        games: dict[object, Kept] = {}
        for game in filter(None, (*latest, *self.games)):
            games.setdefault((game.reason, game.deployment, game.progress), game)
        return tuple(games.values())[:_ROOM]

    def find(self, saved: Deployment) -> Kept:
        """All that is known of the game in BANYON.SAV."""
        known = (g for g in self.games if g.reason == "saved" and g.deployment == saved)
        return next(known, Kept("saved", None, saved))


SHELF = Format(
    "banyon-shelf",
    "the last few saves of The Banyon Wars",
    "banyon-saves.json",
    "our own",
    lambda data: typed_json.parse(data, Shelf, 1),
    typed_json.build,
)
