import shutil
from dataclasses import replace

import pytest

from dosgames.ibmpc.canvas import EGA, Canvas, Rect
from formats.forzee import Player
from formats.forzee.art import SHAPES
from formats.forzee.stats import COUNTERS
from forzee import colours
from forzee.controls import todays_controls
from forzee.game import GAME
from forzee.lettering import Lettering
from forzee.own import remarks, sheets
from forzee.resources.words import Hint, Question
from forzee.rules.edition import EDITIONS
from forzee.rules.scoring import BEST_SCORE, Box
from forzee.rules.sheet import Sheet, Standing
from forzee.screens.help import draw_help
from forzee.screens.painter import Painter
from forzee.screens.players import StatsPage, draw_players
from forzee.screens.table import Table, draw_table
from forzee.screens.title import draw_title
from tests.desktop import to_image
from tests.forzee.helpers import cards, resources_in


def panels(painter):
    return todays_controls(painter.resources.edition)


def test_our_pictures_have_the_originals_shapes():
    for number, (width, height) in enumerate(SHAPES):
        rows = sheets.picture(number)
        assert [len(row) for row in rows] == [width] * height, number
        assert max(map(max, rows)) < 16


def test_the_twelve_court_figures_differ():
    assert len({tuple(sheets.picture(number)) for number in range(67, 79)}) == 12


def scenes():
    """Every graphics screen, with the longest name and the largest numbers."""
    font = sheets.font()
    name = max(font, key=lambda character: font[character].width) * 34
    most = replace(Player.new(name), **dict.fromkeys(COUNTERS, 32767))
    full = Table(name, standing=Standing(999, 999), sheet=Sheet(BEST_SCORE), hand=cards("AS KD"))
    tables = [replace(full, question=question) for question in Question]
    tables += [replace(full, hint=hint, tourney=True) for hint in Hint]
    tables.append(replace(full, mouse_speeds=(100, 100)))
    explained = replace(full, explains=True)
    tables += [replace(explained, hint=hint) for hint in (Hint.TOSS, Hint.SCORE)]
    tables.append(replace(explained, refused=Box.ACES, hint=Hint.SCORE))
    record = remarks.record(9999, [1000] * 15505)
    tables.append(replace(explained, question=Question.GAME_WON, record=record))
    yield draw_title
    yield lambda painter: draw_players(
        painter, StatsPage(most, True, typing=list(name[1:])), panels(painter).players.places
    )
    yield from (
        lambda painter, n=n: draw_help(painter, n, panels(painter).help.places) for n in range(5)
    )
    yield from (lambda painter, t=t: draw_table(painter, t) for t in tables)


class Surveyor(Painter):
    """Notes where each text's ink would fall if nothing clipped it, and each frame."""

    def __init__(self, resources):
        super().__init__(resources)
        self.inks, self.frames = {}, [Rect(-1, -1, 640, 350), Rect(30, 40, 450, 312)]

    def write(self, *texts):
        for text in texts:
            sheet = Canvas(EGA, (0, 0xFFFFFF))
            self.resources.lettering.draw(sheet, text._replace(colour=1, shadow=colours.BLACK))
            if ink := to_image(sheet.frame()).getbbox():
                self.inks[text] = Rect(ink[0], ink[1], ink[2] - 1, ink[3] - 1)

    def bevel(self, rect):
        self.frames.append(rect)

    box = bevel


def overlap(a, b):
    return a.x1 <= b.x2 and b.x1 <= a.x2 and a.y1 <= b.y2 and b.y1 <= a.y2


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_no_text_crosses_a_frame_or_another_text(edition, folder):
    resources = resources_in(folder, edition)
    for number, scene in enumerate(scenes()):
        surveyor = Surveyor(resources)
        scene(surveyor)
        if not 2 <= number < 7:  # the second frame is the help's paper
            del surveyor.frames[1]
        assert surveyor.inks
        for text, ink in surveyor.inks.items():
            for frame in (frame for frame in surveyor.frames if overlap(frame, ink)):
                inside = frame.inset(1)
                assert inside.holds(ink.x1, ink.y1), text
                assert inside.holds(ink.x2, ink.y2), text
            crossed = [t for t, other in surveyor.inks.items() if t != text and overlap(ink, other)]
            assert not crossed, text


def test_our_text_screens_fit(folder):
    words = resources_in(folder, None).words
    assert [len(row) for row in words.exit_rows] == [63] * 18
    assert len(words.boss_listing) == 15
    assert "EXIT" in " ".join(words.boss_listing)


def test_the_font_has_every_printable_character():
    lettering = Lettering(sheets.font())
    assert all(lettering.advance(chr(code), 4) for code in range(32, 128))


@pytest.mark.parametrize(
    ("keep", "edition", "own_pictures", "own_tunes"),
    [("FORZEE.DAT", "2.2", False, True), ("FORZEE.EXE", "4.0", True, False)],
)
def test_resources_fall_back_one_by_one(
    original_folder, tmp_path, keep, edition, own_pictures, own_tunes
):
    shutil.copyfile(original_folder / keep, tmp_path / keep.lower())
    resources = resources_in(tmp_path, None)
    assert resources.edition.name == edition
    assert (resources.pictures(133) == sheets.picture(133)) == own_pictures
    assert (resources.tunes["title"] == sheets.tunes()["title"]) == own_tunes


@pytest.mark.parametrize("name", ["FORZEE.DAT", "FORZEE.EXE"])
@pytest.mark.parametrize("size", [0, 45622, 79632, 82672, 2 << 20])
def test_an_unrecognised_file_gets_one_notice_and_is_left_alone(start, folder, name, size):
    (folder / name).write_bytes(b"\x07" * size)
    player = start(GAME)
    assert len(player.pc.notices) == 1
    assert name in player.pc.notices[0]
    assert player.press("ENTER", "S").pc.notices == []
    assert (folder / name).read_bytes() == b"\x07" * size
