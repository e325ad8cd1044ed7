"""The `forzee` command."""

import sys

from dosgames.launcher import start
from forzee.game import GAME


def main() -> int:
    return start.main(GAME)


if __name__ == "__main__":
    sys.exit(main())
