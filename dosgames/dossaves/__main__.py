"""The `dossaves` command line."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from dosgames.dossaves import commands
from dosgames.terminal import add_conflict_options, complain, expanded
from dosgames.version import __version__
from formats.format import FormatError, describe


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "dossaves",
        description="Move, inspect and edit the files of FORZEE, Crazy Cards and The Banyon Wars.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(run: Callable[[argparse.Namespace], bool], purpose: str) -> argparse.ArgumentParser:
        """Add a command, which has the name of the function that runs it."""
        sub = subparsers.add_parser(
            run.__name__, help=purpose, description=purpose, allow_abbrev=False
        )
        sub.set_defaults(run=run)
        return sub

    anywhere = "a file, a folder, an archive, or a disk image"
    sub = command(commands.migrate, "put old saves and original files where the games look")
    sub.add_argument("sources", nargs="+", type=Path, metavar="SOURCE", help=anywhere)
    sub.add_argument("--to", type=Path, metavar="FOLDER", help="default: the per-user folder")
    sub.add_argument("--dry-run", action="store_true", help="only say what would be done")
    add_conflict_options(sub)
    for run, purpose in (
        (commands.identify, "say what each file is"),
        (commands.verify, "check that each file builds back identical"),
    ):
        sub = command(run, purpose)
        sub.add_argument("paths", nargs="+", type=Path, metavar="PATH", help=anywhere)
    sub = command(commands.where, "show each game's folder, saves and backups")
    sub.add_argument("--dir", type=Path, metavar="FOLDER", help="as given to a game")
    sub = command(commands.adopt, "take games and results that were kept for another folder")
    sub.add_argument("name", metavar="NAME", help="as the game's notice or `where` gives it")
    sub.add_argument("--to", type=Path, metavar="FOLDER", help="default: each game's folder")
    sub = command(commands.undo, "list the latest erasures and imports, or undo one")
    sub.add_argument("id", nargs="?", metavar="ID", help="as the list gives it")
    sub.add_argument("--dir", type=Path, metavar="FOLDER", help="as given to a game")
    sub = command(commands.history, "print the results of all your games")
    sub.add_argument("--dir", type=Path, metavar="FOLDER", help="as given to a game")
    sub.add_argument(
        "--csv",
        nargs="?",
        const="-",
        metavar="FILE",
        help="for a spreadsheet: write every game to that file, or print them",
    )
    sub = command(commands.report, "pack a game folder's listing and saves for a bug report")
    sub.add_argument("folder", type=Path, metavar="FOLDER")
    sub.add_argument("-o", "--output", type=Path, metavar="FILE", default="dossaves-report.zip")
    for run, purpose, reads, writes in (
        (commands.show, "print a file as a table", "FILE", None),
        (commands.export, "print a file as JSON, or write that", "FILE", "JSON"),
        (commands.build, "turn exported JSON back into a file", "JSON", "FILE"),
        (commands.pictures, "write a file's pictures as PNG", "FILE", "FOLDER"),
    ):
        sub = command(run, purpose)
        sub.add_argument("file", type=Path, metavar=reads)
        if writes:
            required = run is not commands.export
            sub.add_argument("-o", "--output", type=Path, metavar=writes, required=required)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and give the exit status. An error becomes one line, never a traceback."""
    parser = _parser()
    options = parser.parse_args(expanded(sys.argv[1:] if argv is None else argv))
    if "run" not in options:
        parser.print_help()
        return 0
    try:
        return 0 if options.run(options) else 1
    except BrokenPipeError:  # the reader has seen enough
        return 1
    except OSError as error:
        complain("dossaves", f"{error.filename or 'error'}: {describe(error)}")
        return 1
    except FormatError as error:
        complain("dossaves", str(error))
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
