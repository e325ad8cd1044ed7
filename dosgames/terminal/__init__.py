"""What both front ends print and ask on a terminal. Any of it may have come out of a file."""

import argparse
import glob
import os
import sys
from collections.abc import Sequence
from contextlib import suppress


def expanded(words: Sequence[str]) -> list[str]:
    """Expand * and ? in the arguments on Windows, which leaves that to each program.

    A pattern that matches nothing stays as it is.
    """
    if sys.platform != "win32":
        return list(words)
    names = []
    for word in words:
        is_pattern = "*" in word or "?" in word
        matches = glob.glob(word.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        names += sorted(matches) or [word]
    return names


def printable(text: object) -> str:
    """Give a text that is safe to send to a terminal: its control characters are escaped."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def say(*lines: str) -> None:
    """Print lines safely, whatever the terminal's encoding can show."""
    encoding = sys.stdout.encoding or "ascii"
    text = "\n".join(map(printable, lines))
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exiting fails as well
        error.filename = "standard output"
        raise


def complain(command: str, message: str) -> None:
    """Print a message on the error output, after the command's name."""
    with suppress(OSError):  # the terminal may be gone
        print(f"{command}: {printable(message)}", file=sys.stderr)


def add_conflict_options(parser: "argparse._ActionsContainer") -> None:
    """Add the options that answer a migration's questions beforehand."""
    add = parser.add_argument
    add("--merge", action="store_true", help="join stats, top tens and scoreboards")
    for counting, meaning in (
        ("add", "has other games"),
        ("continued", "was brought in before, and played on since"),
        ("higher", "shares its early games with yours"),
    ):
        meaning = f"--merge, where a file without a journal {meaning}"
        add(f"--{counting}", dest="counting", action="store_const", const=counting, help=meaning)
    add("--replace", action="store_true", help="replace a save that differs, and keep a backup")
    add(
        "--choose",
        type=int,
        action="append",
        default=[],
        metavar="N",
        help="of several candidates for one file, take the one listed as [N]",
    )
