"""--record: writes a play as a replay."""

import os
from datetime import datetime
from pathlib import Path

from dosgames.contract.game import StartError
from dosgames.ibmpc.pc import Wait
from dosgames.ibmpc.tape import Recorder
from dosgames.launcher import replay
from dosgames.launcher.files import Files
from dosgames.launcher.menu import Menu
from dosgames.launcher.staging import packed_record, saves_of
from dosgames.storage.folder import read_file
from dosgames.storage.safe_write import check_writable, write_atomically
from dosgames.terminal import complain
from formats.format import FormatError, describe


def _check_place(path: Path) -> None:
    if not path.parent.is_dir() or path.is_dir():
        raise StartError(f"{path}: a replay cannot be written there")
    check_writable(path)
    if path.exists() and path.stat().st_size:
        try:
            replay.parse(read_file(path, replay.LARGEST))
        except FormatError as error:
            raise StartError(f"{path}: it is in the way, and is no replay") from error


class Recording(Recorder):
    def __init__(self, menu: Menu, files: Files) -> None:
        super().__init__()
        settings, self._files = menu.settings, files
        self._path: Path = settings.options.record
        _check_place(self._path)
        if settings.seed is None:
            settings.seed = int.from_bytes(os.urandom(4))
        self.replay = replay.Replay(
            version=settings.version,
            game=menu.game.command,
            seed=settings.seed,
            args=menu.game.recorded_args(settings.options),
            record=packed_record(menu.record, menu.keeper.game_list.games()),
            began=menu.record.now().isoformat(),
            resume=menu.keeper.resumes_at_once,
            files=saves_of(menu.record),
            lines=[],
        )
        self._clock, menu.pc.now = menu.pc.now, self._now

    def _now(self) -> datetime:
        self.replay.clock.append((now := self._clock()).isoformat())
        return now

    def save(self, wait: Wait | None) -> None:
        self.mark(wait)
        self.replay.lines = [replay.Line.of(step) for step in self.steps]
        self.replay.files = (self.replay.files or {}) | self._files.brought
        try:
            write_atomically(self._path, replay.build(self.replay))
        except OSError as error:
            complain(str(self.replay.game), f"{self._path}: {describe(error)}")
