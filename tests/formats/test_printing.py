import dataclasses

import pytest

from formats.banyon import SAVE, SCOREBOARD
from formats.crazy import TOP_TEN
from formats.forzee import ART, STATS
from formats.forzee.program import PROGRAM
from tests.player import FIXTURES


def check_prints(value):
    assert type(value).__name__ in str(value)
    assert type(value).__name__ in repr(value)
    for field in dataclasses.fields(value):
        inner = getattr(value, field.name)
        for item in inner if isinstance(inner, list | tuple) else [inner]:
            if dataclasses.is_dataclass(item):
                check_prints(item)


@pytest.mark.parametrize(
    ("kind", "pattern"),
    [(STATS, "forzee/**/GAMES.STA"), (TOP_TEN, "crazy/TEXT.SCO"), (SAVE, "banyon/**/*.SAV")],
)
def test_saves_print(kind, pattern):
    check_prints(kind.parse(min(FIXTURES.glob(pattern)).read_bytes()))


def test_pictures_and_scoreboards_print(made_up_art):
    check_prints(ART.parse(made_up_art))
    check_prints(SCOREBOARD.parse((FIXTURES / "awkward/trimmed.SCR").read_bytes() + b"\r\n"))


def test_the_program_prints(originals):
    check_prints(PROGRAM.parse((originals / "forzee/data/FORZEE.EXE.data").read_bytes()))
