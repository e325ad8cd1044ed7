"""A game's `main`."""

import argparse
import atexit
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from datetime import datetime
from itertools import count
from pathlib import Path

from dosgames.ibmpc import replay as replay_file
from dosgames.ibmpc.monitor import Monitor, NoDisplayError, WindowOptions
from dosgames.ibmpc.pc import PC, Program
from dosgames.ibmpc.replay import Replay
from dosgames.ibmpc.speaker import LoudSpeaker, Speaker
from dosgames.ibmpc.tape import Playback, Recorder
from dosgames.ibmpc.window import Window
from dosgames.launcher import options as command_line
from dosgames.launcher.dropping import import_dropped
from dosgames.launcher.game import Game, Session, StartError
from dosgames.launcher.staging import choose_store
from dosgames.migration.migrate import Choices
from dosgames.storage.folder import read_file
from dosgames.storage.safe_write import check_writable, write_atomically
from dosgames.terminal import complain, printable
from dosgames.terminal.migrating import run_migration
from formats.format import describe


def _clock(replay: Replay | None) -> Callable[[], datetime]:
    if replay is None:
        return datetime.now
    readings = count()
    return lambda: replay.reading(next(readings))


def open_session(
    game: Game, options: argparse.Namespace, replay: Replay | None, cleanup: ExitStack
) -> Session:
    """A silent PC with the game's folder, ready for `game.play`."""
    pc = PC(game.title, _clock(replay), Speaker())

    def report(message: str) -> None:
        complain(game.command, message)
        pc.notify(printable(message))

    store = choose_store(game, options.dir, replay, report, cleanup)
    files = {n: d for n, d in ((replay and replay.files) or {}).items() if n.startswith("--")}
    session = Session(pc, store, options, options.seed, files)

    async def on_drop(paths: Sequence[Path]) -> None:
        await import_dropped(game, session, paths)

    pc.on_drop = on_drop
    return session


def _import(game: Game, session: Session) -> None:
    options = session.options
    choices = Choices(options.policy, options.choose)
    plan, _ = run_migration(options.sources, session.store.folder, choices, game.command)
    if not plan.succeeded:
        raise StartError("the import did not succeed, so the game is not started")


def _start_recording(game: Game, session: Session) -> Recorder:
    path = session.options.record
    if not path.parent.is_dir() or path.is_dir():
        raise StartError(f"{path}: a replay cannot be written there")
    check_writable(path)
    if path.exists() and path.stat().st_size:
        try:
            replay_file.parse(read_file(path, replay_file.LARGEST))
        except ValueError as error:
            raise StartError(f"{path}: it is in the way, and is no replay") from error
    if session.seed is None:
        session.seed = int.from_bytes(os.urandom(4))
    replay = Replay(session.seed, game=game.command, files=session.files)
    recorder = Recorder(replay, session.pc.now)
    session.pc.now = recorder.now
    return recorder


def _save_recording(game: Game, path: Path, recorder: Recorder, program: Program) -> None:
    recorder.mark(program.wait)
    try:
        write_atomically(path, replay_file.build(recorder.replay))
    except OSError as error:
        complain(game.command, f"{path}: {describe(error)}")


def _open_window(game: Game, session: Session) -> Monitor:
    options = session.options
    session.pc.frame()  # the first takes longest, and the graphics driver may still be loading
    look = (options.scale, options.fullscreen, options.square_pixels)
    interrupt = signal.getsignal(signal.SIGINT)
    monitor = Monitor(game.title, WindowOptions(game.mode, game.icon, *look))
    signal.signal(signal.SIGINT, interrupt)  # Pyxel's own handler would wait for the next flip
    session.pc.speaker = LoudSpeaker()
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)  # closing the terminal saves too
    return monitor


def _run(game: Game, argv: Sequence[str], cleanup: ExitStack) -> None:
    options, replay = command_line.parse(game, argv)
    session = open_session(game, options, replay, cleanup)
    if options.sources:
        _import(game, session)
    pc, steps = session.pc, replay.steps if replay else []
    recorder = _start_recording(game, session) if options.record else None
    program = Program(game.play(session), recorder.note if recorder else None)
    cleanup.callback(program.close)
    program.resume()
    try:
        monitor = None if options.shots else _open_window(game, session)
    except NoDisplayError as error:
        if not options.sources:
            raise
        complain(game.command, f"imported, but not started: {error}")
        return
    if recorder is not None:
        recorder.replay.args = game.recorded_args(options)  # the game may have settled defaults
        cleanup.callback(_save_recording, game, options.record, recorder, program)
    if monitor is not None:
        Window(monitor, pc, Playback(steps, lambda name: None)).run(program)
    else:
        options.shots.mkdir(parents=True, exist_ok=True)
        Playback(steps, lambda name: pc.frame().save(options.shots / name)).run(program)


def main(game: Game, argv: Sequence[str] | None = None) -> int:
    """Run a game from its command line, and give the exit status."""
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
