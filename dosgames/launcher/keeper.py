"""The stored games as a game sees them, and the offer to resume one at the start."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic

import msgspec

from dosgames.contract.game import Look, Storing
from dosgames.contract.given import Listed, P
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Item, ask
from dosgames.saves import AnyChange, State
from dosgames.storage.game_list import GameList
from dosgames.storage.record import Record
from dosgames.storage.stored_game import StoredGame
from formats.format import FormatError

_RESUME = Item("Resume it", "RY", hint="Carry on where you left off.")
_LEAVE = Item("Don't resume", "DN", hint="It is kept, and offered again at the next start.")
_ERASE = Item("Erase it", "E", hint="It counts as neither won nor lost.")
_OTHER = Item("Show another unfinished game", "S")


class Keeper(Generic[P]):
    def __init__(
        self, record: Record, storing: Storing[P], pc: PC, look: Look, resumes_at_once: bool
    ) -> None:
        self._storing, self._pc, self._look, self._report = storing, pc, look, record.report
        self.game_list, self.summary = GameList(record), storing.summary
        self.resumes_at_once, self.was_offered = resumes_at_once, False
        self.game_in_dos_save: Callable[[Sequence[Listed[P]]], P | None] = lambda games: None
        self.picked: P | None = None  # in the menu, for the next `offer`
        self._stored: dict[str, StoredGame] = {}  # behind what was listed last

    @property
    def is_keeping(self) -> bool:
        return self.game_list.playing is not None

    def _bytes(self, progress: P) -> bytes:
        return msgspec.json.encode(self._storing.store(progress))

    def keep(self, progress: P) -> None:
        self.game_list.keep(self._bytes(progress), self._pc.mouse_in_use)

    def count(self, result: AnyChange) -> None:
        self.game_list.count(result)

    def finish(self, state: State | None = None) -> None:
        self.game_list.finish(state)

    def add(self, progress: P, state: State = "saved") -> bool:
        return self.game_list.add(self._bytes(progress), state)

    def _restored(self, games: Sequence[StoredGame]) -> Iterator[Listed[P]]:
        for game in games:
            try:
                stored = msgspec.json.decode(game.progress, type=self._storing.schema)
                listed = Listed(game.id, game.state, game.time, self._storing.restore(stored))
            except (msgspec.DecodeError, FormatError) as error:
                self._report(f"The game in {self.game_list.path(game)} cannot be resumed: {error}.")
            else:
                self._stored[game.id] = game
                yield listed

    def listed(self) -> list[Listed[P]]:
        outside = self.game_in_dos_save(games := [*self._restored(self.game_list.games())])
        return games if outside is None else [Listed("", "saved", None, outside), *games]

    def take(self, game: Listed[P]) -> P | None:
        if not game.id:
            self.finish("left")
        elif not self.game_list.take(self._stored[game.id]):
            self._pc.notify("Another copy of the game has taken that one meanwhile.")
            return None
        return game.progress

    def erase(self, game: Listed[P]) -> None:
        if game.id:
            self.game_list.mark(self._stored[game.id], "erased")
        else:
            self.add(game.progress, "erased")

    def delete(self, game: Listed[P]) -> None:
        self.game_list.delete(self._stored[game.id])

    async def offer(self) -> P | None:
        if (picked := self.picked) is not None:
            self.picked, self.was_offered = None, True
            return picked
        offers = [game for game in self.game_list.games() if game.state == "unfinished"]
        while offers:
            stored = offers.pop(0)
            for game in self._restored([stored]):
                self.was_offered, chosen = True, await self._ask(game, bool(offers))
                if chosen is _LEAVE:
                    return None
                if chosen is _OTHER:
                    offers.append(stored)
                elif chosen is _ERASE:
                    self.erase(game)
                    return None
                elif self.take(game) is not None:
                    self._pc.mouse_in_use = stored.mouse_in_use
                    return game.progress
        if self.resumes_at_once:
            self._pc.notify("There is no unfinished game to resume.")
        return None

    async def _ask(self, game: Listed[P], has_others: bool) -> Item:
        if self.resumes_at_once:
            return _RESUME
        items, text = [_RESUME, _LEAVE, _ERASE, *[_OTHER] * has_others], self.summary(game.progress)
        answer = await ask(self._pc, self._look, "Unfinished game", [text], items)
        return items[answer.number] if answer else _LEAVE
