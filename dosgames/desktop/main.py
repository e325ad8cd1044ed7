"""This module starts a game on the desktop, and turns its errors into an exit status."""

import atexit
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

from dosgames.contract.game import Game, StartError
from dosgames.desktop.monitor import Monitor, NoDisplayError
from dosgames.desktop.report import RestartNeededError
from dosgames.desktop.speaker import LoudSpeaker
from dosgames.desktop.window import Window
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.prompt import HARMLESS_TITLE
from dosgames.launcher.start import Run, begin
from dosgames.terminal import complain
from formats.format import describe

if sys.platform == "win32":
    from dosgames.desktop.windowed import run_without_console

_HIDDEN = "DOSGAMES_HIDDEN"  # in the environment: start behind the boss key


def _hand_over(game: Game, run: Run) -> None:
    """Start the game again in a new process, because Pyxel cannot run for ever in one.

    Every move is stored, so the new process resumes where this one stands.
    """
    import subprocess  # few runs need it

    options, is_hidden = run.options, run.pc.title == HARMLESS_TITLE
    command = [sys.executable, *([] if hasattr(sys, "frozen") else ["-m", game.command])]
    if options.replay or options.record or options.sources or options.dropped:
        command += ["--dir", str(options.dir)] if options.dir else []
    else:
        command += sys.argv[1:]
    run.program.close()
    # A single file must unpack itself again, since this one's files go when it ends.
    environment = {"PYINSTALLER_RESET_ENVIRONMENT": "1", _HIDDEN: "1" if is_hidden else ""}
    subprocess.Popen([*command, "--resume"], env=os.environ | environment)


def _play(game: Game, run: Run) -> None:
    """Open the window and play in it until the game ends."""
    interrupt = signal.getsignal(signal.SIGINT)
    try:
        monitor = Monitor(game.title, game.mode, game.icon, run.pc.display)
    except NoDisplayError as error:
        if not run.options.sources:
            raise
        complain(game.command, f"imported, but not started: {error}")
        return
    signal.signal(signal.SIGINT, interrupt)  # Pyxel's own handler would wait for the next flip
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)  # closing the terminal saves too
    run.pc.speaker = LoudSpeaker(run.pc.speaker)
    run.window_opened(monitor.largest_scale)
    if os.environ.get(_HIDDEN):
        run.program.resume(Key.BOSS)
    try:
        Window(monitor, run.pc, run.program, run.playback).run()
    except RestartNeededError:
        _hand_over(game, run)


def _status(game: Game, argv: Sequence[str] | None) -> int:
    """Start the game, print any error that stops it, and return the exit status."""
    with ExitStack() as cleanup:
        atexit.register(cleanup.close)  # Pyxel ends the process when the window is closed
        try:
            run = begin(game, sys.argv[1:] if argv is None else argv, cleanup)
            if run.options.shots:
                run.shoot()
            else:
                _play(game, run)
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
        return run_without_console(game.title, partial(_status, game, argv))
    return _status(game, argv)
