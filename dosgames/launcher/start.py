"""A game's `main`."""

import argparse
import atexit
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from itertools import chain, repeat
from pathlib import Path

from dosgames.ibmpc.monitor import Monitor, NoDisplayError, WindowOptions
from dosgames.ibmpc.pc import PC, Program
from dosgames.ibmpc.speaker import LoudSpeaker, Speaker
from dosgames.ibmpc.tape import Playback
from dosgames.ibmpc.window import Window
from dosgames.launcher import options as command_line
from dosgames.launcher.game import Game, Session, StartError
from dosgames.launcher.recording import Recording
from dosgames.launcher.replay import Replay
from dosgames.launcher.shell import surround
from dosgames.launcher.staging import choose_store
from dosgames.migration.migrate import Choices
from dosgames.terminal import complain, printable
from dosgames.terminal.migrating import run_migration
from formats.format import describe


def _clock(replay: Replay | None) -> Callable[[], datetime]:
    if replay is None:
        return datetime.now
    readings = replay.readings()
    return chain(readings, repeat(readings[-1])).__next__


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
    return Session(pc, store, options, options.seed, files)


def _import(game: Game, session: Session) -> None:
    options = session.options
    choices = Choices(options.policy, options.choose)
    plan, _ = run_migration(options.sources, session.store.folder, choices, game.command)
    if not plan.succeeded:
        raise StartError("the import did not succeed, so the game is not started")


def _open_window(game: Game, session: Session) -> Monitor:
    options = session.options
    look = (options.scale, options.fullscreen, options.square_pixels)
    interrupt = signal.getsignal(signal.SIGINT)
    monitor = Monitor(game.title, WindowOptions(game.mode, game.icon, *look))
    signal.signal(signal.SIGINT, interrupt)  # Pyxel's own handler would wait for the next flip
    session.pc.speaker = LoudSpeaker(session.pc.speaker)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)  # closing the terminal saves too
    return monitor


def _shoot(pc: PC, folder: Path, name: str) -> None:
    (folder / name).write_bytes(pc.frame().to_png())


def _run(game: Game, argv: Sequence[str], cleanup: ExitStack) -> None:
    options, replay = command_line.parse(game, argv)
    session = open_session(game, options, replay, cleanup)
    if options.sources:
        _import(game, session)
    pc, steps = session.pc, replay.steps() if replay else []
    recording = Recording(game, session) if options.record else None
    program = Program(surround(game, session), recording.note if recording else None)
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
        cleanup.callback(lambda: recording.save(program.wait))
    if monitor is not None:
        Window(monitor, pc, Playback(steps, lambda name: None)).run(program)
    else:
        options.shots.mkdir(parents=True, exist_ok=True)
        Playback(steps, partial(_shoot, pc, options.shots)).run(program)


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
