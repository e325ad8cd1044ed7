"""identify, show, verify and pictures."""

import random

import pytest
from PIL import Image

from formats.banyon import PICTURE, SAVE, SCOREBOARD
from formats.crazy import TOP_TEN
from formats.format import FormatError
from formats.forzee import ART, STATS
from formats.forzee.program import PROGRAM
from tests.dossaves.samples import GAME_FIXTURES, SAVES, SCREEN, fill, stats_of
from tests.player import FIXTURES


def test_every_fixture_verifies_and_shows(dossaves):
    result = dossaves("verify", *GAME_FIXTURES)
    assert (result.status, result.out.count("identical")) == (0, len(GAME_FIXTURES))
    assert all(dossaves("show", path).status == 0 for path in GAME_FIXTURES)


def test_verify_says_what_is_only_carried(dossaves, originals):
    out = dossaves("verify", originals / "forzee/data").out
    assert "FORZEE.DAT: builds back identical" in out
    assert "FORZEE.EXE.data: only carried" in out


def test_releases_come_from_the_catalogue(dossaves, originals):
    out = dossaves("identify", originals / "forzee/data/FORZEE.DAT").out
    assert "release: FORZEE 4.0\n    evidence: verified" in out
    out = dossaves("identify", originals / "banyon/BANYON.SCR").out
    assert "release: The Banyon Wars 1.0" in out
    assert "the meaning of the columns is inferred" in out


@pytest.mark.parametrize(
    ("name", "evidence", "text"),
    [
        ("FORZEE.STA", "verified", "wins without forzee"),
        ("CRAZY.SCO", "inferred", "250  03-04-1995  10:15p"),
        ("BANYON.SAV", "inferred", "production centre"),
        ("BANYON.SCR", "verified", "Hilites"),
    ],
)
def test_show(dossaves, folder, name, evidence, text):
    out = dossaves("show", fill(folder, {"any": SAVES[name]}) / "any").out
    assert f"evidence: {evidence}" in out
    assert text in out


def test_names_are_escaped_for_the_terminal(dossaves, folder):
    fill(folder, {"a": stats_of("\x1b[2J")})
    for command in ("show", "identify", "export"):
        assert "\x1b" not in dossaves(command, folder / "a").out


@pytest.mark.parametrize("command", ["identify", "show", "verify", "export", "migrate"])
@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("FORZEE.STA", b"x" * 100, "100 bytes"),
        ("crazy.sco", b"hello", "ten dates"),
        ("thing", b"hello", "dossaves report"),
        ("thing", b"", "empty"),
        ("thing", bytes(2 << 20), "2,097,152 bytes"),
    ],
    ids=range(5),
)
def test_an_unrecognised_file_is_explained(dossaves, folder, command, name, data, cause):
    result = dossaves(command, fill(folder, {name: data}) / name)
    assert (result.status, result.out) == (1, "")
    assert name in result.err
    assert cause in result.err


def test_forzees_pictures(dossaves, originals, folder):
    assert dossaves("pictures", originals / "forzee/data/FORZEE.DAT", "-o", folder).status == 0
    assert len(list(folder.iterdir())) == 135
    table = Image.open(originals / "forzee/screens/table.png").convert("RGB")
    logo = Image.open(folder / "134.png").convert("RGB")
    assert logo.tobytes() == table.crop((274, 106, 274 + 156, 106 + 74)).tobytes()


def test_banyons_picture(dossaves, folder):
    fill(folder, {"BANYON.001": SCREEN})
    assert dossaves("pictures", folder / "BANYON.001", "-o", folder / "out").status == 0
    assert Image.open(folder / "out/BANYON.001.png").tobytes() == PICTURE.parse(SCREEN).pixels
    assert dossaves("pictures", FIXTURES / "forzee/stats/GAMES.STA", "-o", folder).status == 1


def mutants(good, count):
    chance = random.Random(len(good))
    for _ in range(count):
        data = bytearray(good)
        for _ in range(chance.choice([1, 1, 4, 40])):
            at = chance.randrange(len(data))
            new = bytes([chance.choice([chance.randrange(256), *b"\0\xff 09,\n\x1a"])])
            data[at : at + chance.choice([1, 1, 1, 0, 2])] = new
        yield bytes(data[: chance.choice([None, None, None, chance.randrange(len(data))])])


def refusals(kind, good, count):
    """A mutated file is refused cleanly, or builds back identical."""
    refused = 0
    for data in mutants(good, count):
        try:
            value = kind.parse(data)
        except FormatError:
            refused += 1
        else:
            assert kind.build(value) == data
    return refused


@pytest.mark.parametrize("path", GAME_FIXTURES, ids=lambda path: path.name)
def test_fuzzing_the_saves(path):
    kind = {".STA": STATS, ".SAV": SAVE, ".SCR": SCOREBOARD, ".SCO": TOP_TEN}[path.suffix.upper()]
    assert refusals(kind, path.read_bytes(), 100)


def test_fuzzing_the_pictures(made_up_art):
    assert refusals(ART, made_up_art, 60)
    assert refusals(PICTURE, SCREEN, 60)


def test_fuzzing_the_program(originals):
    assert refusals(PROGRAM, (originals / "forzee/data/FORZEE.EXE.data").read_bytes(), 150)
