"""The `dossaves` command line."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from dosgames.dossaves import commands
from dosgames.terminal import complain
from dosgames.terminal.migrating import add_conflict_options
from dosgames.version import __version__
from formats.format import FormatError, describe


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "dossaves",
        description="Move, inspect and edit the files of FORZEE, Crazy Cards and The Banyon Wars.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(run: Callable[[argparse.Namespace], bool], purpose: str) -> argparse.ArgumentParser:
        sub = subparsers.add_parser(
            run.__name__, help=purpose, description=purpose, allow_abbrev=False
        )
        sub.set_defaults(run=run)
        return sub

    anywhere = "a file, a folder, a ZIP or LZH archive, or a disk image"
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
    for run, purpose, reads, writes in (
        (commands.show, "print a file as a table", "FILE", None),
        (commands.export, "print a file as JSON", "FILE", None),
        (commands.build, "turn exported JSON back into a file", "JSON", "FILE"),
        (commands.pictures, "write a file's pictures as PNG", "FILE", "FOLDER"),
    ):
        sub = command(run, purpose)
        sub.add_argument("file", type=Path, metavar=reads)
        if writes:
            sub.add_argument("-o", "--output", type=Path, metavar=writes, required=True)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    try:
        succeeded = options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader has seen enough; keep Python from saying so at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (OSError, FormatError) as error:
        culprit = getattr(error, "filename", None) or getattr(options, "file", "error")
        complain("dossaves", f"{culprit}: {describe(error)}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0 if succeeded else 1


if __name__ == "__main__":
    sys.exit(main())
