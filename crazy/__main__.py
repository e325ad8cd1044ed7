"""This module is the `crazy` command."""

import sys

from crazy.game import GAME
from dosgames.desktop import main as desktop


def main() -> int:
    return desktop.main(GAME)


if __name__ == "__main__":
    sys.exit(main())
