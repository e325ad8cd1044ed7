"""--record: writes a play as a replay."""

import os
from datetime import datetime
from pathlib import Path

from dosgames.ibmpc.pc import Wait
from dosgames.ibmpc.tape import Recorder
from dosgames.launcher import replay
from dosgames.launcher.game import Session, StartError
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
    def __init__(self, session: Session) -> None:
        super().__init__()
        _check_place(session.options.record)
        if session.seed is None:
            session.seed = int.from_bytes(os.urandom(4))
        self._session = session
        self.settings: dict[str, str] = {}  # as they were at the first screen
        self._readings: list[str] = []
        self._clock, session.pc.now = session.pc.now, self._now

    def _now(self) -> datetime:
        self._readings.append((now := self._clock()).isoformat())
        return now

    def save(self, wait: Wait | None) -> None:
        game, session = self._session.game, self._session
        self.mark(wait)
        play = replay.Replay(
            version=replay.VERSION,
            game=game.command,
            seed=session.seed,
            args=game.recorded_args(session.options),
            settings=self.settings,
            unfinished=session.keeper.found,
            resume=session.hurried,
            clock=self._readings,
            files=session.files,
            lines=[replay.Line.of(step) for step in self.steps],
        )
        try:
            write_atomically(session.options.record, replay.build(play))
        except OSError as error:
            complain(game.command, f"{session.options.record}: {describe(error)}")
