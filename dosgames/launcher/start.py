"""Starts a game for a host, in one pass: options, folder, game."""

import argparse
import shutil
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from datetime import datetime
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from dosgames.contract.game import Game, StartError
from dosgames.ibmpc.events import Event
from dosgames.ibmpc.pc import PC, Program, Wait
from dosgames.ibmpc.speaker import Speaker
from dosgames.ibmpc.tape import Playback, Polls, Shot
from dosgames.launcher import old_replays, replay_folder
from dosgames.launcher import options as command_line
from dosgames.launcher.files import Files
from dosgames.launcher.host import DESKTOP, Host, without_paths
from dosgames.launcher.replay import Replay
from dosgames.launcher.replay_writer import ReplayWriter
from dosgames.launcher.session import Session
from dosgames.launcher.settings import KNOWS_MENU, Settings
from dosgames.launcher.settings_file import FILE_NAME
from dosgames.launcher.shell import Shell
from dosgames.launcher.today import DayKeeper, chosen_date
from dosgames.migration import orphans, upgrade
from dosgames.migration.locate import game_folder, is_game_file, record_in
from dosgames.storage.folder import find_file, list_files, user_folder
from dosgames.storage.record import Record
from dosgames.terminal import complain, printable
from formats.format import FormatError, naming

Report = Callable[[str], None]


def _players_record(game: str, chosen: Path | None, report: Report) -> Record:
    """Open the record in the folder of --dir, or else in the one that the game finds itself."""
    if chosen is not None and chosen.exists() and not chosen.is_dir():
        raise StartError(f"{chosen}: it is not a folder")
    folder = chosen or game_folder(game)
    for path in filter(is_game_file, list_files(folder, game)):
        if (used := find_file(folder, path.name)) and used != path:
            report(f"The folder has both {used.name} and {path.name}. {used.name} is used.")
    return record_in(folder, game, report)


def _replays_record(
    real: Record, replay: Replay, options: argparse.Namespace, cleanup: ExitStack
) -> Record:
    """Give a temporary copy of the player's record, so that a replay changes nothing."""
    game = real.game
    scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix=f"{game}-")))
    user = scratch / "user"
    user.mkdir()
    copy = record_in(scratch / game, game, real.report, user, replay.beginning)
    if options.shots is not None:
        replay_folder.check_shots(options.shots, real)
    else:  # The window is as the viewer likes it.
        with suppress(OSError):
            shutil.copyfile(user_folder() / FILE_NAME, user / FILE_NAME)
    replay_folder.fill_copy(replay, real, copy)
    return copy


def _use_replays_settings(settings: Settings, given: dict[str, str], replay: Replay) -> None:
    """Set the game as it was recorded, whatever the viewer's own settings are."""
    with naming("settings"):
        settings.check(replay.settings)
    known = given | dict(old_replays.differences(replay.version).default_settings) | replay.settings
    settings.override(
        {n: known.get(n, settings.choices[n].default) for n in settings.played_with()}
    )
    settings.version = replay.version


def _import(game: str, record: Record, options: argparse.Namespace) -> None:
    """Carry out --import on the terminal. Raises StartError unless all went well."""
    # These are imported only now, because the archive readers would slow down every start.
    from dosgames.migration.cases import Choices
    from dosgames.terminal.migrating import run_migration

    choices = Choices(options.merge, options.replace, options.choose, options.counting)
    if not run_migration(options.sources, {game: record}, choices, game).is_settled:
        raise StartError("the import did not succeed, so the game is not started")


class Run:
    """A game at its first screen. The host calls `window_opened` and plays it, or `shoot`."""

    def __init__(self, session: Session, replay: Replay | None, cleanup: ExitStack) -> None:
        self.pc, self.settings, self.record = session.pc, session.settings, session.record
        self.game_list = session.keeper.game_list
        self.options, self._host, self._cleanup = self.settings.options, session.host, cleanup
        self.playback = Playback(replay.steps() if replay else [], self._shot)
        files = Files(self.record, self.options)
        brought = (replay.files or {}) if replay else {}
        files.brought |= {name: data for name, data in brought.items() if name.startswith("--")}
        self._writer = ReplayWriter(session, files) if self.options.record else None
        self.shell = Shell(session, files)
        self.program = Program(self.shell.run(), self._observe)
        cleanup.callback(self.program.close)
        self.program.resume()

    def _observe(self, wait: Wait, event: Event | None) -> None:
        """Hear of each event before the game gets it."""
        if self._writer:
            self._writer.note(wait, event)
        self._warn_of_takeover()

    def _warn_of_takeover(self) -> None:
        """Once a replay has no input left, say that the player's own moves are not kept."""
        if self.options.replay and all(isinstance(s, Shot | Polls) for s in self.playback.steps):
            self.pc.hint, self.pc.hint_stays = "The replay is over. Nothing is kept.", True

    def _shot(self, name: str) -> None:
        """Write the present screen under that name, if --shots is given."""
        if self.options.shots is not None:
            (self.options.shots / name).write_bytes(self.pc.frame().to_png())

    def _save_replay_at_the_end(self) -> None:
        """If --record is given, have the replay written when the game is switched off."""
        if (writer := self._writer) is not None:
            writer.replay.settings = self.settings.played_with()  # The game has now settled them.
            self._cleanup.callback(lambda: writer.save(self.program.wait))

    def window_opened(self, largest_scale: int) -> None:
        """Do what needs a window: learn its largest size, and tell a new player of the menu."""
        self.settings.largest_scale = largest_scale
        is_new = not self.settings.is_on(KNOWS_MENU.name) and self.options.replay is None
        if is_new and self._host.has_window:
            self.pc.hint = f"{self.pc.hint} F12 or a gamepad's Start opens a menu.".strip()
            self.settings.set(KNOWS_MENU.name, "on")
        self._warn_of_takeover()
        self._save_replay_at_the_end()

    def shoot(self) -> None:
        """Play the replay at full speed, and write its screens and the saves that it leaves."""
        self._save_replay_at_the_end()
        self.options.shots.mkdir(parents=True, exist_ok=True)
        self.playback.run(self.program)
        replay_folder.leave_saves(self.record, self.options.shots / "saves")


def begin(game: Game, argv: Sequence[str], cleanup: ExitStack, host: Host = DESKTOP) -> Run:
    """Start a game from its command line, and run it to its first screen.

    Raises StartError or OSError. Closing `cleanup` switches the game off.
    """
    options, replay = command_line.parse(game, argv)
    if options.today is not None and host.has_window and replay is None:
        chosen_date(options.today, datetime.now().date())  # Refuse it before a window opens.
    readings = replay.readings() if replay else []
    clock = chain(readings, repeat(readings[-1])).__next__ if readings else datetime.now
    pc = PC(game.title, clock, Speaker())
    pc.has_command_line, pc.draws_dialogs = host.has_window, not host.has_dialogs

    def report(message: str) -> None:
        complain(game.command, message)
        pc.notify(printable(message if host.has_window else without_paths(message)))

    record = _players_record(game.command, options.dir, report)
    given = command_line.flags(game, options)
    try:
        record = _replays_record(record, replay, options, cleanup) if replay else record
        path, own = record.user / FILE_NAME, (game.sound, *game.choices)
        settings = Settings(path, game.command, own, options, pc, report)
        settings.override(given)
        if replay:
            _use_replays_settings(settings, given, replay)
    except FormatError as error:
        raise StartError(f"{options.replay}: {error}") from error
    upgrade.move_in(record)
    record.catch_up()
    orphans.tell(record)
    if options.sources:
        _import(game.command, record, options)
    host.note_days(record)
    differences = old_replays.differences(settings.version)
    keeper: DayKeeper[Any] = DayKeeper(record, game, pc, host, options.resume, differences)
    return Run(Session(game, pc, settings, record, keeper, host), replay, cleanup)
