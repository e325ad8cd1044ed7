"""The `banyon` command."""

import sys

from banyon.game import GAME
from dosgames.launcher import start


def main() -> int:
    return start.main(GAME)


if __name__ == "__main__":
    sys.exit(main())
