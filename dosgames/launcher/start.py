"""A game's `main`."""

import argparse
import atexit
import shutil
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from datetime import datetime
from functools import partial
from itertools import chain, repeat
from pathlib import Path

from dosgames.ibmpc.monitor import Monitor, NoDisplayError
from dosgames.ibmpc.pc import PC, Program
from dosgames.ibmpc.speaker import LoudSpeaker, Speaker
from dosgames.ibmpc.tape import Playback
from dosgames.ibmpc.window import Window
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
from formats.format import FormatError, describe

if sys.platform == "win32":
    from dosgames.terminal.windowed import heard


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


def _open_window(game: Game, session: Session) -> Monitor:
    interrupt = signal.getsignal(signal.SIGINT)
    monitor = Monitor(game.title, game.mode, game.icon, session.pc.display)
    signal.signal(signal.SIGINT, interrupt)  # Pyxel's own handler would wait for the next flip
    session.largest_scale = monitor.largest_scale
    session.pc.speaker = LoudSpeaker(session.pc.speaker)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)  # closing the terminal saves too
    if not session.settings.is_on(KNOWS_MENU.name) and session.options.replay is None:
        session.pc.notify("F12 or a gamepad's Start opens a menu.")  # one line, even in CGA
        session.settings.set(KNOWS_MENU.name, "on")
    return monitor


def _shoot(pc: PC, folder: Path, name: str) -> None:
    (folder / name).write_bytes(pc.frame().to_png())


def _run(game: Game, argv: Sequence[str], cleanup: ExitStack) -> None:
    options, replay = command_line.parse(game, argv)
    session = open_session(game, options, replay, cleanup)
    if options.sources:
        _import(game, session)
    pc, steps = session.pc, replay.steps() if replay else []
    recording = Recording(session) if options.record else None
    program = Program(surround(session), recording.note if recording else None)
    cleanup.callback(program.close)
    program.resume()
    try:
        monitor = None if options.shots else _open_window(game, session)
    except NoDisplayError as error:
        if not options.sources:
            raise
        complain(game.command, f"imported, but not started: {error}")
        return
    if recording is not None:
        recording.settings = session.playing_with()  # the game has settled its defaults
        cleanup.callback(lambda: recording.save(program.wait))
    if monitor is not None:
        Window(monitor, pc, Playback(steps, lambda name: None)).run(program)
    else:
        options.shots.mkdir(parents=True, exist_ok=True)
        Playback(steps, partial(_shoot, pc, options.shots)).run(program)


def _status(game: Game, argv: Sequence[str] | None) -> int:
    with ExitStack() as cleanup:
        atexit.register(cleanup.close)  # Pyxel ends the process when the window is closed
        try:
            _run(game, sys.argv[1:] if argv is None else argv, cleanup)
        except (StartError, NoDisplayError) as error:
            complain(game.command, str(error))
            return 1
        except OSError as error:
            complain(game.command, f"{error.filename or 'error'}: {describe(error)}")
            return 1
        except KeyboardInterrupt:
            return 130
        finally:
            atexit.unregister(cleanup.close)
    return 0


def main(game: Game, argv: Sequence[str] | None = None) -> int:
    """Run a game from its command line, and give the exit status."""
    if sys.platform == "win32" and None in (sys.stdout, sys.stderr):
        return heard(game.title, partial(_status, game, argv))
    return _status(game, argv)
