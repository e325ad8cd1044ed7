"""Stands between a game and the player, and takes the events that are not meant for the game."""

from contextlib import closing, suppress

from dosgames.ibmpc.events import Changed, Drop, Event
from dosgames.ibmpc.pc import Wait
from dosgames.launcher.dropping import import_dropped
from dosgames.launcher.game import Game, Session


async def surround(game: Game, session: Session) -> None:
    event: Event | None = None
    with closing(game.play(session)) as flow, suppress(StopIteration):
        while True:
            wait: Wait = flow.send(event)
            if isinstance(event := await wait, Drop):
                event = Changed() if await import_dropped(game, session, event.paths) else None
