"""The stored games as a game sees them: `Games` of the contract, which says what each part does.

`today.py` adds the parts that concern a day's game.

The list holds each game as bytes. This turns them into the game's own progress, and back.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic

import msgspec

from dosgames.contract.game import Look, Storing
from dosgames.contract.given import WAY_BACK, Listed, P
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Item, ask
from dosgames.launcher.old_replays import Differences
from dosgames.saves import AnyChange, State
from dosgames.storage.game_list import GameList
from dosgames.storage.record import Record
from dosgames.storage.stored_game import StoredGame
from formats.format import FormatError

_RESUME = Item("Resume it", "RY", hint="Carry on where you left off.")
_LEAVE = Item("Don't resume", "DN", hint="It is kept, and offered again at the next start.")
_ERASE = Item("Erase it", "E", hint="It counts as neither won nor lost.", erases=True)
_OTHER = Item("Show another unfinished game", "S")
_KEEP, _REALLY_ERASE = Item("No, keep it", "N"), Item("Yes, erase it", "Y", erases=True)


class Keeper(Generic[P]):
    def __init__(
        self,
        record: Record,
        storing: Storing[P],
        pc: PC,
        look: Look,
        resumes_at_once: bool,
        differences: Differences,
        is_played_elsewhere: Callable[[str], bool] | None,
    ) -> None:
        self._storing, self._pc, self._look, self._report = storing, pc, look, record.report
        self.game_list = GameList(record, is_played_elsewhere)
        self.summary, self.brief = storing.summary, storing.brief or storing.summary
        self.differences = differences
        self.resumes_at_once = resumes_at_once  # Then `offer` asks no question.
        self.was_offered = False
        self.game_in_dos_save: Callable[[Sequence[Listed[P]]], P | None] = lambda games: None
        self.before_delete: Callable[[Listed[P]], None] = lambda game: None
        self.picked: P | None = None  # The game chosen in the menu, which the next `offer` gives.
        self._stored: dict[str, StoredGame] = {}  # The files behind the listed games, by id.
        self._deleted: set[str] = set()  # The ids of those that the player has deleted in this run.

    @property
    def is_keeping(self) -> bool:
        """Whether a game is in play."""
        return self.game_list.playing is not None

    def _encoded(self, progress: P) -> bytes:
        return msgspec.json.encode(self._storing.store(progress))

    def keep(self, progress: P) -> None:
        """Store the game in play, after a move."""
        self.game_list.keep(self._encoded(progress), self._pc.mouse_in_use)

    def count(self, result: AnyChange) -> None:
        """Count the result of the game in play. It counts once, wherever a kill falls."""
        self.game_list.count(result)

    def finish(self, state: State | None = None) -> None:
        """End the game in play, or leave it in the list in that state."""
        self.game_list.finish(state)

    def add(self, progress: P, state: State = "saved") -> bool:
        """Put a game in the list beside the one in play. True if it is on the disk."""
        return self.game_list.add(self._encoded(progress), state)

    def _restored(self, games: Sequence[StoredGame]) -> Iterator[Listed[P]]:
        """Decode stored games. The player is told of any that cannot be resumed."""
        for game in games:
            try:
                stored = msgspec.json.decode(game.progress, type=self._storing.schema)
                progress = self._storing.restore(stored)
            except (msgspec.DecodeError, FormatError) as error:
                self._report(f"The game in {self.game_list.path(game)} cannot be resumed: {error}.")
            else:
                self._stored[game.id] = game
                yield Listed(game.id, game.state, game.time, progress, game.day)

    def describe(self, game: StoredGame) -> str:
        """Say in a few words what a stored game is."""
        listed = next(self._restored([game]), None)
        return self.brief(listed.progress) if listed else "It cannot be resumed."

    def about(self, game: Listed[P]) -> list[str]:
        """Say how a listed game stands, and whether it is a day's game."""
        text = [self.summary(game.progress)]
        if day := game.day:
            text.append(f"{'Practice for' if day.is_practice else 'The game of'} {day.date}.")
        return text

    def listed(self) -> list[Listed[P]]:
        """Give the stored games, newest first. One that only the DOS save has comes before all."""
        games = list(self._restored(self.game_list.games()))
        in_dos_save = self.game_in_dos_save(games)
        if in_dos_save is not None:
            games.insert(0, Listed(id="", state="saved", time=None, progress=in_dos_save))
        return games

    def take(self, game: Listed[P]) -> P | None:
        """Make a listed game the one in play. None, with a notice, if it is gone meanwhile."""
        if not game.id:
            self.finish("left")
        elif not self.game_list.take(self._stored[game.id]):
            if game.id in self._deleted:
                self._pc.notify("You have deleted that game.")
            else:
                self._pc.notify("Another copy of the program has taken or deleted that game.")
            return None
        return game.progress

    def erase(self, game: Listed[P]) -> None:
        """Mark a game as erased. It stays in the list for a while, in case that was a slip."""
        if game.id:
            self.game_list.mark(self._stored[game.id], "erased")
        else:
            self.add(game.progress, "erased")

    def delete(self, game: Listed[P]) -> None:
        """Remove a game for good."""
        self.before_delete(game)
        if game.id:
            self.game_list.delete(self._stored[game.id])
            self._deleted.add(game.id)

    async def offer_unfinished(self) -> P | None:
        """Offer the unfinished games at the start, and give the one that the player takes up."""
        if self.picked is not None:
            picked, self.picked, self.was_offered = self.picked, None, True
            return picked
        unfinished = [game for game in self.game_list.games() if game.state == "unfinished"]
        while unfinished:
            stored = unfinished.pop(0)
            game = next(self._restored([stored]), None)
            if game is None:
                continue
            self.was_offered = True
            chosen = await self._ask(game, has_others=bool(unfinished))
            if chosen is _OTHER:
                unfinished.append(stored)
            elif chosen is _LEAVE:
                return None
            elif chosen is _ERASE:
                if game.id not in self._deleted:
                    self.erase(game)
                    self._pc.notify(f"The game is erased. {WAY_BACK}")
                return None
            elif self.take(game) is not None:
                self._pc.mouse_in_use = stored.mouse_in_use
                return game.progress
        if self.resumes_at_once:
            self._pc.notify("There is no unfinished game to resume.")
        return None

    async def _ask(self, game: Listed[P], has_others: bool) -> Item:
        """Ask what becomes of one unfinished game."""
        if self.resumes_at_once:
            return _RESUME
        items = [_RESUME, _LEAVE, _ERASE]
        if has_others:
            items.append(_OTHER)
        text = self.about(game)
        while True:
            chosen = await ask(self._pc, self._look, "Unfinished game", text, items)
            item = items[chosen.number] if chosen else _LEAVE
            if item is not _ERASE or await self._is_sure_to_erase(text):
                return item

    async def _is_sure_to_erase(self, summary: Sequence[str]) -> bool:
        if self.differences.erases_unasked:
            return True
        items = [_KEEP, _REALLY_ERASE]
        chosen = await ask(self._pc, self._look, "Erase this game?", summary, items)
        return chosen is not None and items[chosen.number] is _REALLY_ERASE
