"""Storing a game after each move, and offering it at the next start."""

import json
from collections.abc import Callable
from typing import Any

from msgspec import Struct, to_builtins

from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Item, ask
from dosgames.launcher.look import Look
from dosgames.storage.folder import read_file
from dosgames.storage.homes import Home
from dosgames.storage.ledger import digest
from dosgames.storage.slots import Slot
from formats import typed_json
from formats.format import FormatError, describe

_RESUME = Item("Resume it", "RY", hint="Carry on where you left off.")
_LEAVE = Item("Don't resume", "DN", hint="It is kept, and offered again at the next start.")
_ERASE = Item("Erase it", "E", hint="It counts as neither won nor lost.")
_OTHER = Item("Show another unfinished game", "S")


class StoredGame(Struct):
    version: int
    checksum: str  # so that the games need not doubt their own progress
    progress: Any
    mouse_in_use: bool = True


def _checksum(progress: Any) -> str:
    return digest(json.dumps(progress).encode())


class Keeper:
    """The games in progress of one program on one data folder."""

    def __init__(self, home: Home, kind: type[Any], pc: PC, report: Callable[[str], None]) -> None:
        self._home, self._kind, self._pc, self._report = home, kind, pc, report
        self.slot = Slot(home.playing)
        self.is_keeping = False
        self.found: list[StoredGame] = []  # at the start, newest first
        self._offers: list[tuple[Slot, StoredGame, Any]] = []
        self._last: bytes | None = None
        self._has_complained = False

    def look(self, brought: list[StoredGame]) -> None:
        """Find the unfinished games, after storing those that a replay has brought."""
        for number, game in enumerate(reversed(brought)):
            slot = Slot(self._home.playing, f"{self.slot.name}-{number:04}")
            slot.write(typed_json.build(game))
            slot.release()
        for slot in Slot.claim_all(self._home.playing):
            try:
                game = typed_json.parse(read_file(slot.path), StoredGame, 1)
                if game.checksum != _checksum(game.progress):
                    raise FormatError("it is damaged")
                self._offers.append((slot, game, typed_json.convert(game.progress, self._kind)))
                self.found.append(game)
            except (OSError, FormatError) as error:
                slot.release()
                if slot.path.exists():
                    self._report(f"The game in {slot.path} cannot be resumed: {describe(error)}.")
        if self._home.is_new:  # as a folder is after a rename
            self._tell_what_is_left_behind()

    def _tell_what_is_left_behind(self) -> None:
        if folders := sorted({left.folder for left in self._home.left_behind()}):
            self._report(
                f"Games or scores are kept for a folder that is gone: {', '.join(folders)}. "
                "To have them back, give it its old name, or see `dossaves where`."
            )

    async def offer(
        self,
        look: Look,
        summary: Callable[[Any], str],
        hurried: bool,
        before_erasing: Callable[[Any], None],
    ) -> Any:
        """The progress of the game that the player takes up; None if there is none."""
        while offers := self._offers:
            slot, game, progress = offers[0]
            items = [_RESUME, _LEAVE, _ERASE, *[_OTHER][: len(offers) - 1]]
            text = [summary(progress)]
            answer = None if hurried else await ask(self._pc, look, "Unfinished game", text, items)
            chosen = items[answer.number] if answer else _RESUME if hurried else _LEAVE
            if chosen is _RESUME:
                del offers[0]
                self.release()
                self.slot, self.is_keeping = slot, True
                self._pc.mouse_in_use = game.mouse_in_use
                return progress
            if chosen is _ERASE:
                before_erasing(progress)
                offers.pop(0)[0].erase()
            if chosen is not _OTHER:
                break
            offers.append(offers.pop(0))
        self.release()
        return None

    def keep(self, progress: object) -> None:
        plain = to_builtins(progress)
        data = typed_json.build(StoredGame(1, _checksum(plain), plain, self._pc.mouse_in_use))
        self.is_keeping = True
        try:
            if data != self._last:
                self.slot.write(data)
                if self._last is None:  # once a game, not at every move
                    self._home.note_folder()
                self._last = data
        except OSError as error:
            if not self._has_complained:
                self._report(
                    f"This game cannot be kept in {self._home.playing}: {describe(error)}."
                )
            self._has_complained = True

    def finish(self, fate: Callable[[Slot], None]) -> None:
        if self.is_keeping:
            fate(self.slot)
            self.slot, self.is_keeping, self._last = Slot(self._home.playing), False, None

    def release(self) -> None:
        """Let other copies of the program have the games."""
        while self._offers:
            self._offers.pop()[0].release()
        self.slot.release()
