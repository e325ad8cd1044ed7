"""This module is the `forzee` command."""

import sys

from dosgames.desktop import main as desktop
from forzee.game import GAME


def main() -> int:
    return desktop.main(GAME)


if __name__ == "__main__":
    sys.exit(main())
