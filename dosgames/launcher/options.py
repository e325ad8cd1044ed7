"""The command line that the three games share."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from dosgames.contract.choices import ON_OFF, Choice
from dosgames.contract.game import Game, StartError
from dosgames.launcher import replay
from dosgames.launcher.settings import SHARED
from dosgames.launcher.today import TODAY
from dosgames.storage.folder import read_file
from dosgames.terminal import add_conflict_options, printable
from dosgames.version import __version__
from formats.format import FormatError, describe


def absolute_path(text: str) -> Path:
    """Make a path absolute at once, since opening the window changes the current folder."""
    return Path(text).absolute()


def _add_flags(parser: "argparse._ActionsContainer", choices: Sequence[Choice]) -> None:
    """Add an option for each setting that has one. An on-or-off setting gets a --no- form too."""
    for choice in choices:
        meaning = f"{choice.label}. {choice.hint}".strip(". ")
        if choice.flag and choice.values is ON_OFF:
            switch = argparse.BooleanOptionalAction
            parser.add_argument(f"--{choice.name}", dest=choice.name, action=switch, help=meaning)
        elif choice.flag:
            values = list(map(str, choice.values))
            parser.add_argument(f"--{choice.name}", dest=choice.name, choices=values, help=meaning)


def _add_today(parser: argparse.ArgumentParser) -> None:
    meaning = "play today's game, which is the same for everybody, or practise a past day's"
    parser.add_argument("--today", nargs="?", const=TODAY, metavar="YYYY-MM-DD", help=meaning)


def flags(game: Game, options: argparse.Namespace) -> dict[str, str]:
    """Give the settings that the command line sets, with their values as the menu has them."""
    given = {c.name: getattr(options, c.name) for c in (*SHARED, *game.choices) if c.flag}
    words = {True: "on", False: "off"}
    return {name: words.get(value, value) for name, value in given.items() if value is not None}


def _parser(game: Game) -> argparse.ArgumentParser:
    """Make the parser for a game's command line."""
    parser = argparse.ArgumentParser(game.command, description=game.description, allow_abbrev=False)
    game.add_options(parser)
    add = parser.add_argument
    add("--dir", type=absolute_path, metavar="FOLDER", help="the folder with the game's files")
    add("--resume", action="store_true", help="go straight back to the latest unfinished game")
    _add_today(parser)
    add("--seed", type=int, metavar="N", help="the same seed and keys give the same game")
    add("--record", type=absolute_path, metavar="FILE", help="write this play as a replay")
    add(
        "--replay",
        type=absolute_path,
        metavar="FILE",
        help="play a replay, on a copy of the folder",
    )
    add(
        "--shots",
        type=absolute_path,
        metavar="FOLDER",
        help="with --replay: open no window, and write its screens and its saves there",
    )
    settings = parser.add_argument_group("settings for this run only (F12 has them too)")
    _add_flags(settings, (*game.choices, *SHARED))
    importing = parser.add_argument_group("bringing in old files")
    importing.add_argument(
        "dropped",
        type=absolute_path,
        nargs="*",
        metavar="SOURCE",
        help="first take this game's files from a folder, an archive or a disk image",
    )
    importing.add_argument(
        "--import",
        dest="sources",
        type=absolute_path,
        action="append",
        metavar="SOURCE",
        help="the same, but ask on the terminal, and start only if all went well",
    )
    add_conflict_options(importing)
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _read_replay(game: Game, path: Path) -> replay.Replay:
    """Read a replay of this game. Raises StartError with the cause."""
    try:
        play = replay.parse(read_file(path, replay.LARGEST))
    except (OSError, FormatError) as error:
        raise StartError(f"{path}: {describe(error)}") from error
    if play.game not in (None, game.command):
        raise StartError(f"{path}: it is a replay of {play.game}")
    return play


def _check_sources(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    """Exit with a usage message if the options for an import do not fit together."""
    if not options.sources and (
        options.choose or options.merge or options.replace or options.counting
    ):
        parser.error("--merge, --add, --continued, --higher, --replace and --choose need --import")
    if options.dropped and (options.record or options.replay):
        parser.error("with --record or --replay, give SOURCE as --import SOURCE")
    for path in options.dropped:
        if not path.exists():
            parser.error(f"{printable(path)}: no such file or folder")


def parse(game: Game, argv: Sequence[str]) -> tuple[argparse.Namespace, replay.Replay | None]:
    """Give the options, and the replay that they name. A replay's seed and arguments apply."""
    parser = _parser(game)
    options = parser.parse_args(argv)
    _check_sources(parser, options)
    if options.today is not None and (options.resume or options.replay):
        parser.error("--today does not go with --resume or --replay")
    if options.replay is None:
        if options.shots is not None:
            parser.error("--shots needs --replay")
        return options, None
    play = _read_replay(game, options.replay)
    # A replay comes from someone else: it may set the game's own options, never where we write.
    own = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    game.add_options(own)
    _add_flags(own, game.choices)
    _add_today(own)
    try:
        _, unknown = own.parse_known_args(play.args, options)
    except argparse.ArgumentError as error:
        raise StartError(f'{options.replay}: in "args", {error}') from error
    if unknown:
        raise StartError(f'{options.replay}: "args" cannot hold {unknown[0]}')
    if play.seed is not None:
        options.seed = play.seed
    options.resume = play.resume
    return options, play
