import json
import shutil

import pytest

from dosgames.launcher.files import Files
from dosgames.migration.locate import record_in
from formats.forzee import STATS
from forzee.buttons import table_places
from forzee.resources.loading import load
from forzee.rules.cards import Card, Suit
from forzee.rules.edition import EDITION_2_2
from forzee.rules.scoring import Box
from tests.player import FIXTURES

GAMES = FIXTURES / "forzee/games"
PLAYS = sorted(path.name for path in GAMES.iterdir())


def cards(text):
    suits = dict(zip("DHCS", Suit, strict=True))
    return tuple(Card("A23456789TJQK".index(rank) + 1, suits[suit]) for rank, suit in text.split())


def stats_in(folder, name="FORZEE.STA"):
    return STATS.parse((folder / name).read_bytes())


def resources_in(folder, edition=None):
    return load(Files(record_in(folder, "forzee", pytest.fail, folder), None), edition)


def stage(play, folder):
    """Put a recorded play's starting stats in the folder, and give its replay."""
    if (GAMES / play / "before.STA").exists():
        shutil.copyfile(GAMES / play / "before.STA", folder / "FORZEE.STA")
    return GAMES / play / "play.json"


def recorded_keys(play, until=None):
    """A recorded play's seed, and its keys up to a screen."""
    replay = json.loads((GAMES / play / "play.json").read_text())
    keys = []
    for step in replay["steps"]:
        if until is not None and step.get("screen") == until:
            break
        keys += step.get("keys", [])
    return replay["seed"], keys


def keys_to(box):
    """From ACES, where the cursor starts, to a box; then press it once."""
    column, row = divmod(box.value - 1, 10)
    return [*["RIGHT"] * column, *["DOWN"] * row, "ENTER"]


def click_on(player, control, edition=EDITION_2_2):
    return player.click(*table_places(edition)[control].cursor)


def lose_a_game(player):
    """In edition 2.2: keep every hand and fill the boxes in order."""
    for box in Box:
        if box is not Box.FORZEE_BONUS:
            player.press("D", *keys_to(box))
    return player


def states(player):
    return sorted(game.state for game in player.record.stores.games())
