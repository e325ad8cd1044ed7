"""Starts a game for a host: options, folder, game."""

import argparse
import shutil
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from datetime import datetime
from itertools import chain, repeat

from dosgames.ibmpc.pc import PC, Program
from dosgames.ibmpc.speaker import Speaker
from dosgames.ibmpc.tape import Playback
from dosgames.launcher import options as command_line
from dosgames.launcher.game import Game, Session, StartError
from dosgames.launcher.recording import Recording
from dosgames.launcher.replay import Replay
from dosgames.launcher.settings import CONTROLS, FILE_NAME, KNOWS_MENU
from dosgames.launcher.shell import surround
from dosgames.launcher.staging import choose_store
from dosgames.migration.migrate import Choices
from dosgames.storage.folder import user_folder
from dosgames.terminal import complain, printable
from dosgames.terminal.migrating import run_migration
from formats.format import FormatError


def _clock(replay: Replay | None) -> Callable[[], datetime]:
    if replay is None:
        return datetime.now
    readings = replay.readings()
    return chain(readings, repeat(readings[-1])).__next__


def _follow(session: Session, replay: Replay) -> None:
    """The window is as the viewer likes it, but the game is as it was recorded."""
    game, given = session.game, command_line.flags(session.game, session.options)
    recorded = {c.name: given.get(c.name, c.default) for c in (CONTROLS, game.sound, *game.choices)}
    if replay.version == 1:
        recorded |= {c.name: c.in_release_1 for c in (CONTROLS, *game.choices) if c.in_release_1}
    try:
        session.settings.check(replay.settings)
    except FormatError as error:
        raise StartError(f"{session.options.replay}: settings: {error}") from error
    session.settings.override({n: replay.settings.get(n, value) for n, value in recorded.items()})
    session.files = {n: data for n, data in (replay.files or {}).items() if n.startswith("--")}


def open_session(
    game: Game, options: argparse.Namespace, replay: Replay | None, cleanup: ExitStack
) -> Session:
    """A silent PC with the game's folder, ready for `game.play`."""
    pc = PC(game.title, _clock(replay), Speaker())

    def report(message: str) -> None:
        complain(game.command, message)
        pc.notify(printable(message))

    store = choose_store(game, options.dir, replay, report, cleanup)
    if replay is not None and options.shots is None:
        with suppress(OSError):
            shutil.copyfile(user_folder() / FILE_NAME, store.own / FILE_NAME)
    session = Session(game, pc, store, options)
    session.settings.override(command_line.flags(game, options))
    if replay is not None:
        _follow(session, replay)
    session.apply_settings()
    session.keeper.look(replay.unfinished if replay else [])
    return session


def _import(game: Game, session: Session) -> None:
    options = session.options
    choices = Choices(options.merge, options.replace, options.choose)
    outcome = run_migration(options.sources, session.store.folder, choices, game.command)
    if not outcome.is_settled:
        raise StartError("the import did not succeed, so the game is not started")


class Run:
    """A game at its first screen. The host calls `window_opened` and plays it, or `shoot`."""

    def __init__(self, session: Session, replay: Replay | None, cleanup: ExitStack) -> None:
        self._session, self._cleanup = session, cleanup
        self.pc, self.options = session.pc, session.options
        self.playback = Playback(replay.steps() if replay else [], self._shot)
        self._recording = Recording(session) if self.options.record else None
        self.program = Program(surround(session), self._recording.note if self._recording else None)
        cleanup.callback(self.program.close)
        self.program.resume()

    def _shot(self, name: str) -> None:
        if self.options.shots is not None:
            (self.options.shots / name).write_bytes(self.pc.frame().to_png())

    def _record(self) -> None:
        if (recording := self._recording) is not None:
            recording.settings = self._session.playing_with()  # the game has settled its defaults
            self._cleanup.callback(lambda: recording.save(self.program.wait))

    def window_opened(self, largest_scale: int) -> None:
        session = self._session
        session.largest_scale = largest_scale
        if not session.settings.is_on(KNOWS_MENU.name) and self.options.replay is None:
            self.pc.hint = "F12 or a gamepad's Start opens a menu."
            session.settings.set(KNOWS_MENU.name, "on")
        self._record()

    def shoot(self) -> None:
        """Play the replay at full speed, and write its screens."""
        self._record()
        self.options.shots.mkdir(parents=True, exist_ok=True)
        self.playback.run(self.program)


def begin(game: Game, argv: Sequence[str], cleanup: ExitStack) -> Run:
    """Raises StartError or OSError. Closing `cleanup` switches the game off."""
    options, replay = command_line.parse(game, argv)
    session = open_session(game, options, replay, cleanup)
    if options.sources:
        _import(game, session)
    return Run(session, replay, cleanup)
