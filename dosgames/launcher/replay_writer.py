"""Writes a play as a replay, for the option --record."""

import os
from datetime import datetime
from pathlib import Path

from dosgames.contract.game import StartError
from dosgames.ibmpc.pc import Wait
from dosgames.ibmpc.tape import Recorder
from dosgames.launcher import replay
from dosgames.launcher.files import Files
from dosgames.launcher.replay_folder import packed_record, saves_of
from dosgames.launcher.session import Session
from dosgames.storage.folder import read_file
from dosgames.storage.safe_write import check_writable, write_atomically
from dosgames.terminal import complain
from formats.format import FormatError, describe


def _check_place(path: Path) -> None:
    """Raise StartError unless a replay can be written there without replacing another file."""
    if not path.parent.is_dir() or path.is_dir():
        raise StartError(f"{path}: a replay cannot be written there")
    check_writable(path)
    if path.exists() and path.stat().st_size:
        try:
            replay.parse(read_file(path, replay.LARGEST))
        except FormatError as error:
            raise StartError(f"{path}: it is in the way, and is no replay") from error


class ReplayWriter(Recorder):
    """Notes what a play starts from, and each of its steps and readings of the clock."""

    def __init__(self, session: Session, files: Files) -> None:
        super().__init__()
        settings, self._files = session.settings, files
        self._path: Path = settings.options.record
        _check_place(self._path)
        if settings.seed is None:
            settings.seed = int.from_bytes(os.urandom(4))
        args = session.game.recorded_args(settings.options)
        if settings.options.today is not None:  # The recorded clock tells which day that is.
            args = [*args, f"--today={settings.options.today}"]
        self.replay = replay.Replay(
            version=settings.version,
            game=session.game.command,
            seed=settings.seed,
            args=args,
            record=packed_record(session.record, session.keeper.game_list.games()),
            began=session.record.now().isoformat(),
            resume=session.keeper.resumes_at_once,
            files=saves_of(session.record),
            lines=[],
        )
        self._clock, session.pc.now = session.pc.now, self._now

    def _now(self) -> datetime:
        """Read the real clock for the game, and note the reading so that the replay repeats it."""
        self.replay.clock.append((now := self._clock()).isoformat())
        return now

    def save(self, wait: Wait | None) -> None:
        """Write the replay, which ends with the screen of the present wait."""
        self.mark(wait)
        self.replay.lines = [replay.Line.of(step) for step in self.steps]
        self.replay.files = (self.replay.files or {}) | self._files.brought
        try:
            write_atomically(self._path, replay.build(self.replay))
        except OSError as error:
            complain(str(self.replay.game), f"{self._path}: {describe(error)}")
