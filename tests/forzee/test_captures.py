"""Single screens of the original, each from the state that it was captured in."""

from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from formats.forzee import Player
from formats.forzee.stats import COUNTERS
from forzee.buttons import TITLE_PLACES, Button
from forzee.controls import original_controls
from forzee.resources.words import Hint, Question
from forzee.rules.edition import EDITION_4_0
from forzee.rules.scoring import Box
from forzee.rules.sheet import Sheet, Standing
from forzee.screens.help import draw_help
from forzee.screens.painter import Painter
from forzee.screens.players import StatsPage, draw_players
from forzee.screens.table import Table, draw_table
from forzee.screens.title import draw_moment, draw_title
from tests.desktop import to_image
from tests.forzee.helpers import cards, resources_in

WILMA = "Wilma Q. {Flint}~`^_|@#%&*gjpqy"
FIRST = Table("Player 1", sound=False, hand=cards("AD 5H 8S KH 9H"))
SECOND = replace(FIRST, name="Ab1", hand=cards("5S JS 5D 6H 2H"))
TOURNEY = replace(FIRST, name=WILMA, tourney=True)
BOXES = {box: 0 for box in Box if box is not Box.CHANCE}
BOXES |= {Box.ACES: 1, Box.SIXES: 6, Box.SEVENS: 7, Box.NINES: 9, Box.ONE_PAIR: 10}
LOSING = replace(FIRST, sheet=Sheet(BOXES), hint=Hint.CONFIRM_BY_KEY)
NUMBERS = (1234, 567, 890, 9999, 10, 100, 1000, 23, 45, 678, 9, 8, 76, 5, 4, 3)
FILLED = replace(Player.new(WILMA), **dict(zip(COUNTERS, NUMBERS, strict=True)))
FRESH = Player.new("Player 1")
YES, NO = (322, 163), (442, 163)


def table(base, cursor=None, **changes):
    return lambda painter: draw_table(painter, replace(base, **changes)), cursor


def stats(cursor, *page):
    return lambda painter: draw_players(
        painter, StatsPage(*page), original_controls(EDITION_4_0).players.places
    ), cursor


def title_pressed(painter):
    draw_title(painter)
    painter.knob(TITLE_PLACES[Button.OK], pressed=True)


CAPTURES = {
    "title": (draw_title, (320, 313)),
    "title-button-down": (title_pressed, None),
    "moment": (draw_moment, None),
    "table": table(FIRST, (275, 305)),
    "table-toss": table(FIRST, (435, 305), tossed={0, 2}),
    "table-score": table(SECOND, (35, 15), hint=Hint.SCORE),
    "table-confirm": table(SECOND, (35, 15), hint=Hint.CONFIRM_BY_KEY, preview=(Box.ACES, 0)),
    "table-tourney": table(TOURNEY, (583, 75), sound=True, hand=SECOND.hand),
    "quit-1": table(SECOND, NO, question=Question.QUIT_GAME),
    "quit-2": table(TOURNEY, NO, question=Question.QUIT_TOURNEY),
    "quit-3": table(SECOND, NO, question=Question.TO_TOURNEYS),
    "quit-4": table(TOURNEY, NO, question=Question.TO_GAMES, hand=SECOND.hand),
    "cant-win": table(LOSING, NO, hand=cards("8D 7H JS 4C 7S"), question=Question.CANT_WIN),
    "result-1": table(FIRST, YES, question=Question.GAME_WON),
    "result-2": table(
        LOSING,
        YES,
        sheet=Sheet({**BOXES, Box.CHANCE: 31}),
        standing=Standing(0, 1),
        hand=cards("KH 3D 7S AH TC"),
        question=Question.GAME_LOST,
    ),
    "result-3": table(FIRST, YES, question=Question.ROUND_WON),
    "result-4": table(FIRST, YES, question=Question.ROUND_LOST),
    "result-5": table(FIRST, YES, question=Question.TOURNEY_WON),
    "result-6": table(FIRST, YES, question=Question.TOURNEY_LOST),
    "result-7": table(
        SECOND,
        YES,
        sheet=Sheet({Box.ACES: 0}),
        hand=cards("4H 4D 5D 6H 9H"),
        question=Question.GAME_OVER,
    ),
    "result-8": table(TOURNEY, YES, question=Question.TOURNEY_OVER),
    **{
        f"help-{n + 1}": (
            lambda painter, n=n: draw_help(painter, n, original_controls(EDITION_4_0).help.places),
            (583, 243 if n else 303),
        )
        for n in range(5)
    },
    "stats": stats((583, 273), FRESH, True),
    "stats-filled": stats((583, 273), FILLED, True),
    "stats-long-name": stats((583, 153), Player.new("M" * 34), False),
    "name-entry": stats(None, FRESH, True, [*"Ab1W", None]),
    "name-entry-warning": stats(None, FILLED, True, []),
    "mouse-speed": table(FIRST, mouse_speeds=(80, 80)),
    "mouse-confirm": table(
        SECOND, name="Player 1", hint=Hint.CONFIRM_BY_MOUSE, preview=(Box.ACES, 0)
    ),
}
POINTERS = {"mouse-speed": (538, 328), "mouse-confirm": (49, 19)}


def test_no_graphics_capture_is_left_out(originals):
    names = {path.stem for path in (originals / "forzee/screens").glob("*.png")}
    assert names - {"exit-notice"} == set(CAPTURES)


@pytest.mark.parametrize("name", CAPTURES)
def test_capture(name, originals, original_folder):
    painter = Painter(resources_in(original_folder))
    scene, cursor = CAPTURES[name]
    scene(painter)
    if cursor:
        painter.cursor(*cursor)
    theirs = Image.open(originals / f"forzee/screens/{name}.png").convert("RGB")
    difference = ImageChops.difference(theirs, to_image(painter.canvas.frame()))
    if name in POINTERS:
        x, y = POINTERS[name]
        difference.paste((0, 0, 0), (x - 1, y - 1, x + 16, y + 16))
    assert difference.getbbox() is None
