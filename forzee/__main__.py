"""The `forzee` command."""

import sys

from launcher.head_start import HeadStart


def main() -> int:
    with HeadStart():
        from forzee.game import GAME
        from launcher import start

    return start.main(GAME)


if __name__ == "__main__":
    sys.exit(main())
