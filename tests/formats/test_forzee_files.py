import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.fields import Real48
from formats.format import FormatError
from formats.forzee import ART, STATS, Stats
from formats.forzee.program import PROGRAM
from formats.forzee.stats import COUNTERS
from tests.player import FIXTURES

SAMPLES = FIXTURES / "forzee/stats"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())["files"]
DEFAULT = (SAMPLES / "DEFAULT.STA").read_bytes()


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.STA")), ids=lambda path: path.name)
def test_the_originals_stats_files(path):
    stats, expected = STATS.parse(path.read_bytes()), EXPECTED[path.name]
    for name in ("mouse_horizontal", "mouse_vertical", "sound", "game_mode", "current_player"):
        assert stats[name] == expected[name]
    for player, wanted in zip(stats.players, expected["players"], strict=True):
        for name in ("name", "name_length", *COUNTERS):
            assert player[name] == wanted[name]
        assert player.name_field.hex() == wanted["name_field_hex"][2:]
    assert stats.is_plausible
    assert STATS.build(stats) == path.read_bytes()


def test_new_stats_are_the_originals_defaults():
    assert STATS.build(Stats.new()) == DEFAULT


@given(st.binary(min_size=552, max_size=552))
def test_any_552_bytes_build_back(data):
    assert STATS.build(STATS.parse(data)) == data


@pytest.mark.parametrize(
    "padding", [b"\x1a", b"\x1a" * 88, bytes(88), b"\x1a" + bytes(87)], ids=len
)
def test_transfer_padding_is_accepted_and_kept(padding):
    stats = STATS.parse(DEFAULT + padding)
    assert STATS.build(replace(stats, sound=0)) == DEFAULT[:4] + b"\0" + DEFAULT[5:] + padding


@pytest.mark.parametrize("extra", [b"\0", b"\x1a\x1a", b"x" * 88, bytes(216), DEFAULT], ids=len)
def test_other_additions_are_not(extra):
    with pytest.raises(FormatError, match="bytes"):
        STATS.parse(DEFAULT + extra)


@pytest.mark.parametrize(
    "change",
    [
        {"transfer_padding": b"junk"},
        {"transfer_padding": None},
        {"players": None},
        {"players": (None,) * 8},
        {"players": Stats.new().players[:7]},
        {"sound": 256},
        {"current_player": "1"},
    ],
    ids=lambda change: next(iter(change)),
)
def test_stats_that_do_not_fit_are_refused(change):
    with pytest.raises(FormatError):
        STATS.build(replace(Stats.new(), **change))


def test_pictures_that_do_not_fit_are_refused(made_up_art):
    art = ART.parse(made_up_art)
    for pictures in (None, art.pictures[::-1], art.pictures[1:]):
        with pytest.raises(FormatError):
            ART.build(replace(art, pictures=pictures))


def test_the_pictures_build_back(originals):
    data = (originals / "forzee/data/FORZEE.DAT").read_bytes()
    art = ART.parse(data)
    assert len(art.pictures) == 135
    assert list(art.pictures[0].rows()[0]) == [15, 15, 15, 12, 15, 15, 15]
    assert ART.build(art) == data


def test_other_pixels_in_the_same_shapes_are_accepted(made_up_art):
    assert ART.build(ART.parse(made_up_art)) == made_up_art
    with pytest.raises(FormatError, match="picture 0 is not 7 x 7"):
        ART.parse(b"\x07" + made_up_art[1:])


def test_the_program_is_known_by_its_data_whatever_its_code(originals):
    data = (originals / "forzee/data/FORZEE.EXE.data").read_bytes()
    ranges = json.loads((originals / "forzee/data/resources.json").read_text()).values()
    with_code = bytearray(b"\x90" * len(data))
    for part in (slice(r["offset"], r["offset"] + r["length"]) for r in ranges):
        with_code[part] = data[part]
    parsed = PROGRAM.parse(bytes(with_code))
    assert replace(parsed, image=data) == PROGRAM.parse(data)
    assert PROGRAM.build(parsed) == with_code
    with pytest.raises(FormatError, match="only carried"):
        PROGRAM.build(replace(parsed, title_name="OTHER"))
    with pytest.raises(FormatError):
        PROGRAM.parse(data[:70000])


@given(st.integers(-(2**31), 2**31))
def test_real48(number):
    assert Real48.parse(Real48.build(number)) == number
    assert Real48.build(1) == b"\x81\0\0\0\0\0"
