"""Looks at what a release has stored, by no other means than a player has.

The scripts in `fixtures/released` ask the old release through these same functions.
"""

import csv
import json
import os
import zlib
from base64 import b64decode, b64encode
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.dossaves.__main__ import main
from dosgames.merging.days import first_tries
from dosgames.migration.locate import record_in
from formats.forzee import STATS
from formats.forzee.stats import COUNTERS, SIZE
from forzee.game import GAME as FORZEE
from tests.dossaves.samples import fill, tree
from tests.player import FIXTURES, Player

RELEASED = FIXTURES / "released"
GAMES = {game.command: game for game in (FORZEE, CRAZY, BANYON)}
SAVES = ("FORZEE.STA", "CRAZY.SCO", "BANYON.SAV", "BANYON.SCR")
_COLUMNS = "game outcome player score cards level opponent map people turns"
_MOST_STORED = 14  # so many fit on one page of the list


def dossaves(*args):
    """Run the command, and give its exit status."""
    return main([str(arg) for arg in args])


def expected_of(case):
    return json.loads((RELEASED / case / "expected.json").read_text())


def key_of(folder):
    """Release 1.1 filed what it kept for a folder under this name."""
    return f"{folder.name}-{zlib.crc32(os.fsencode(os.path.realpath(folder))):08x}"


def lay_out(case, folder, home):
    """Put a fixture in place, as if it had been played on `folder` and not on /tmp/dos."""
    path = os.path.realpath(folder)
    for name, data in tree(RELEASED / case / "home").items():
        spelt = json.dumps(path)[1:-1].encode() if name.endswith("json") else os.fsencode(path)
        fill(home, {name.replace("dos-8c0d2c9a", key_of(folder)): data.replace(b"/tmp/dos", spelt)})
    fill(folder, tree(RELEASED / case / "folder"))


def encoded(files):
    return {name: b64encode(data).decode() for name, data in files.items()}


def decoded(files):
    return {name: b64decode(text) for name, text in files.items()}


def saves(folder):
    """Give FORZEE's stats as each player's name and counts, and any other save in Base64."""
    files = {name: (folder / name).read_bytes() for name in SAVES if (folder / name).exists()}
    described = encoded(files)
    if len(files.get("FORZEE.STA", b"")) == SIZE:
        described["FORZEE.STA"] = [
            f"{player.name}: {' '.join(str(player[counter]) for counter in COUNTERS)}"
            for player in STATS.parse(files["FORZEE.STA"]).players
        ]
    return described


def history(folder):
    """Give each row of `dossaves history --csv` as a line, which starts with the time in UTC."""
    with TemporaryDirectory() as scratch:
        table = Path(scratch, "history.csv")
        assert dossaves("history", "--dir", folder, "--csv", table) == 0
        rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    lines = []
    for row in rows:
        time = datetime.fromisoformat(row["time"]).astimezone(UTC)
        facts = (row[column] for column in _COLUMNS.split())
        line = ",".join([f"{time:%Y-%m-%d %H:%M}", *facts])
        lines.append(line.replace("Ada (2)", "Ada"))  # Release 1.2 did not number namesakes.
    return lines


def results(folder):
    """Give the history without its times, since a game that a test plays ends today."""
    return sorted(line.partition(",")[2] for line in history(folder))


def outcome(folder):
    return {"saves": saves(folder), "results": results(folder)}


@contextmanager
def playing(game, folder, *args):
    """Start a game with a fixed date for the top ten, and switch it off afterwards."""
    with ExitStack() as cleanup:
        player = Player(GAMES[game], ["--dir", folder, *args], cleanup)
        player.pc.now = lambda: datetime(2026, 3, 4, 17, 20)
        yield player


def play(game, folder, args=(), keys=()):
    with playing(game, folder, *args) as player:
        player.press(*keys)


def _sees(player, text):
    return player.sees(text) or player.sees(text.upper())


def _open_games(player):
    player.press("F12").click(*_sees(player, "Games..."))


def count_stored(game, folder):
    """Count the rows of the menu's list of games that hold a game."""
    with playing(game, folder) as player:
        _open_games(player)
        for row in range(_MOST_STORED):
            if _sees(player.press("ENTER"), "Back to the game"):
                return row
            player.press("ESC", "DOWN")
    raise AssertionError("the list of games does not end")


def resume(game, folder, row, keys):
    """Take a game from that row of the menu's list, and play on with these keys."""
    with playing(game, folder) as player:
        _open_games(player)
        player.press(*["DOWN"] * row, "ENTER", "R", *keys)


def days(game, folder):
    """Give the outcome of each day's first try, or None if it has not ended."""
    tries = first_tries(record_in(folder, game, print).knowledge())
    return {str(day): end and end.outcome for day, end in tries.items()}


def everything(folder):
    """Describe a folder of all three games."""
    return {
        "saves": saves(folder),
        "history": history(folder),
        "stored": {game: count_stored(game, folder) for game in GAMES},
        "days": {game: days(game, folder) for game in GAMES},
    }
