"""What both front ends print and ask on a terminal. Any of it may have come out of a file."""

import sys
from contextlib import suppress


def printable(text: object) -> str:
    """Text that is safe to send to a terminal: control characters are escaped."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def say(*lines: str) -> None:
    encoding = sys.stdout.encoding or "ascii"
    for line in lines:
        print(printable(line).encode(encoding, "backslashreplace").decode(encoding))


def complain(command: str, message: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        sys.stdout.flush()
        print(f"{command}: {printable(message)}", file=sys.stderr)
