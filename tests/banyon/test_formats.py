import json
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.banyon import PICTURE, SAVE, SCOREBOARD, Picture, SavedGame, Scoreboard
from formats.format import FormatError
from tests.player import FIXTURES

ATLANTIS = FIXTURES / "banyon" / "atlantis"
EXPECTED = json.loads((ATLANTIS / "expected.json").read_text())
SAVES = ["LEVEL1.SAV", "LEVEL4.SAV", "RANDOM.SAV", "BIG.SAV"]
FIELDS = ("level", "production_centres", "owner_codes", "armies")
LEVEL4 = (ATLANTIS / "LEVEL4.SAV").read_bytes()
GAME = SavedGame(3, [21, 4, 35], [1, 2, 3, 1, 2] * 7, list(range(1, 36)))
PADDED = SAVE.build(GAME)
COMMAS = PADDED.replace(b" " * 13, b" , ")
DAMAGE = {
    "none": lambda data: data,
    "ctrl-z": lambda data: data + b"\x1a",
    "leftovers behind ctrl-z": lambda data: data + b"\x1a 7 old text",
    "xmodem": lambda data: data + b"\x1a" * (-len(data) % 128),
    "zeros": lambda data: data + b"\0" * (-len(data) % 128),
    "lf": lambda data: data.replace(b"\r\n", b"\n"),
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "blank lines": lambda data: b"\r\n" + data.replace(b"\r\n", b"\r\n\r\n"),
    "trimmed": lambda data: data.replace(b" \r\n", b"\r\n").rstrip(),
}


@pytest.mark.parametrize("name", SAVES)
def test_real_saves_are_read_rebuilt_and_written_anew(name):
    data = (ATLANTIS / name).read_bytes()
    game = SAVE.parse(data)
    assert game == SavedGame(*(EXPECTED[name][field] for field in FIELDS))
    assert game.is_atlantis
    assert SAVE.build(game) == data
    assert SAVE.build(SavedGame(*(getattr(game, field) for field in FIELDS))) == data


@pytest.mark.parametrize("name", SAVES)
def test_editing_one_real_save_into_another_gives_its_bytes(name):
    edited = SAVE.parse(LEVEL4).edited(**{field: EXPECTED[name][field] for field in FIELDS})
    assert SAVE.build(edited) == (ATLANTIS / name).read_bytes()


def test_the_atlantis_scoreboard():
    data, counts = (ATLANTIS / "ATLANTIS.SCR").read_bytes(), EXPECTED["ATLANTIS.SCR"]
    board = SCOREBOARD.parse(data)
    assert board.rows == tuple(zip(counts["won"], counts["lost"], strict=True))
    assert board.is_atlantis
    assert SCOREBOARD.build(board) == SCOREBOARD.build(Scoreboard(board.rows)) == data
    wider = SCOREBOARD.build(board.edited(rows=[(120, 7), *board.rows[1:]]))
    assert wider == b" 120           7 \r\n" + data[19:]


def test_the_real_scoreboard_builds_back_identical(originals):
    data = (originals / "banyon" / "BANYON.SCR").read_bytes()
    board = SCOREBOARD.parse(data)
    assert not board.is_atlantis
    for built in (SCOREBOARD.build(board), SCOREBOARD.build(Scoreboard(board.rows))):
        assert (len(built), zlib.crc32(built)) == (104, 0xB1BFD3CD)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("clean", [PADDED, COMMAS], ids=["padded", "commas"])
def test_a_save_keeps_its_form_when_edited(clean, damage):
    data = DAMAGE[damage](clean)
    game = SAVE.parse(data)
    assert game == GAME
    assert not game.is_atlantis
    assert SAVE.build(game) == data
    edited = game.edited(armies=[*GAME.armies[:16], 9999, *GAME.armies[17:]])
    assert SAVE.build(edited) == data.replace(b" 17", b" 9999")
    assert SAVE.parse(SAVE.build(edited)) == edited


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_scoreboard_keeps_its_form_when_edited(damage):
    rows = [[0, 0, 0]] * 7
    data = DAMAGE[damage](SCOREBOARD.build(Scoreboard([*rows, [1, 9, 2]])))
    edited = SCOREBOARD.parse(data).edited(rows=[*rows, [1, 10, 2]])
    assert SCOREBOARD.build(edited) == data.replace(b" 9 ", b" 10 ")
    assert SCOREBOARD.parse(SCOREBOARD.build(edited)) == edited


def test_a_wider_owner_code_keeps_the_armies_in_their_zone():
    edited = SAVE.parse(PADDED).edited(owner_codes=[12, *GAME.owner_codes[1:]])
    assert SAVE.build(edited).splitlines()[2] == b" 12            1 "


def test_centres_on_one_line_stay_on_one_line():
    data = COMMAS.replace(b" 21 \r\n 4 \r\n 35 \r\n", b" 21 , 4 , 35 \r\n")
    edited = SAVE.parse(data).edited(production_centres=[21, 4, 35, 9])
    assert SAVE.build(edited).endswith(b"\r\n 21 , 4 , 35 , 9 \r\n")


@given(st.integers(10, 99), st.sampled_from(list(DAMAGE)), st.data())
def test_any_edit_reads_back(cities, damage, data):
    def numbers(low, high, **sizes):
        return data.draw(st.lists(st.integers(low, high), **sizes))

    edited = SAVE.parse(DAMAGE[damage](COMMAS)).edited(
        production_centres=numbers(1, cities, unique=True, max_size=9),
        owner_codes=numbers(9, 12, min_size=cities, max_size=cities),
        armies=numbers(1, 9999, min_size=cities, max_size=cities),
    )
    assert SAVE.parse(SAVE.build(edited)) == edited


@pytest.mark.parametrize("data", [LEVEL4, PADDED, COMMAS], ids=["atlantis", "padded", "commas"])
def test_a_save_that_is_cut_short_is_never_misread(data):
    for length in range(len(data) - 2):
        with pytest.raises(FormatError):
            SAVE.parse(data[:length])


@pytest.mark.parametrize(
    ("kind", "data", "cause"),
    [
        (SAVE, b"", "too few numbers"),
        (SAVE, PADDED + b" 1 \r\n", "too few or too many"),
        (SAVE, PADDED + b" 1 \r\n 2 \r\n", "its lines"),
        (SAVE, PADDED.replace(b" 17", b"-17"), "line 19 has '-'"),
        (SAVE, PADDED.replace(b" 17", b" 0"), r"armies\[16\] is 0"),
        (SAVE, PADDED.decode().encode("utf-16"), "UTF-16"),
        (SAVE, b"1 " * 500_000, "too long"),
        (SAVE, b"1 " * 5000, "too many numbers"),
        (SAVE, b"1" * 5000, "over 10 digits"),
        (SCOREBOARD, PADDED, "75 numbers"),
        (SCOREBOARD, b"0 0 0 0\n" * 6, "not 8 lines"),
        (PICTURE, b"MZ" + bytes(16390), "not a BSAVE file"),
        (PICTURE, b"\xfd\0\xa0\0\0\0\x40" + bytes(16385), "not of the CGA screen"),
        (PICTURE, b"\xfd\0\xb8\0\0\xa0\x0f" + bytes(4001), "not one whole screen"),
        (PICTURE, b"\xfd\0\xb8\0\0\0\x40" + bytes(9000), "ends too early"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_give_the_cause(kind, data, cause):
    with pytest.raises(FormatError, match=cause):
        kind.parse(data)


@pytest.mark.parametrize(
    ("value", "fields", "named"),
    [
        (GAME, {"level": 9}, "level is 9"),
        (GAME, {"level": True}, "level is not a whole number"),
        (GAME, {"armies": [1, 1, 1, 10000, *[1] * 31]}, r"armies\[3\] is 10000"),
        (GAME, {"armies": [1] * 34}, "armies has 34"),
        (GAME, {"armies": None}, "armies is not a list"),
        (GAME, {"owner_codes": [16] * 35}, r"owner_codes\[0\]"),
        (GAME, {"owner_codes": [1, 2, 3, 4, 5] * 7}, "5 different owners"),
        (GAME, {"production_centres": [1, 36]}, r"production_centres\[1\] is 36"),
        (GAME, {"production_centres": [5, 5]}, r"production_centres\[1\] repeats"),
        (Scoreboard(), {"rows": [[0, 0, 0]] * 7}, "rows has 7"),
        (Scoreboard(), {"rows": [[0, 0, 0]] * 7 + [[0, 0]]}, r"rows\[7\] has 2"),
        (Scoreboard(), {"rows": [[0, -1, 0]] * 8}, r"rows\[0\]\[1\] is -1"),
    ],
)
def test_an_edit_out_of_range_names_the_field(value, fields, named):
    with pytest.raises(FormatError, match=named):
        value.edited(**fields)


@pytest.mark.parametrize("ending", [b"\x1a", b"", b"\x1a\x1a", b"\x1a" * 121, bytes(121)])
def test_a_picture_has_interlaced_rows_of_four_pixels_to_a_byte(ending):
    screen = bytearray(b"\0" * 8000 + b"unseen" * 32) * 2
    screen[0], screen[0x2000], screen[80], screen[0x2000 + 7999] = 0b00011011, 0x80, 0x40, 3
    data = b"\xfd\0\xb8\0\0\0\x40" + screen + ending
    picture = PICTURE.parse(data)
    lit = {divmod(at, 320): colour for at, colour in enumerate(picture.pixels) if colour}
    assert lit == {(0, 1): 1, (0, 2): 2, (0, 3): 3, (1, 0): 2, (2, 0): 1, (199, 319): 3}
    assert PICTURE.build(picture) == data


def test_a_new_picture_has_the_catalogued_size():
    picture = Picture(b"\0\1\2\3\3" * 12800)
    assert len(PICTURE.build(picture)) == 16392
    assert PICTURE.parse(PICTURE.build(picture)) == picture
    with pytest.raises(FormatError, match=r"pixels\[2\] is 4"):
        Picture(b"\0\0\4" + bytes(63997))


SAMPLES = [
    (SAVE, LEVEL4),
    (SAVE, COMMAS),
    (SCOREBOARD, SCOREBOARD.build(Scoreboard())),
    (PICTURE, PICTURE.build(Picture(bytes(64000)))),
]


@pytest.mark.parametrize(("kind", "data"), SAMPLES, ids=range(len(SAMPLES)))
@given(
    at=st.integers(0, 900),
    cut=st.integers(0, 3),
    noise=st.binary(max_size=3) | st.text("019 ,\r\n\t\x1a\0", max_size=4).map(str.encode),
)
def test_a_damaged_file_is_refused_or_builds_back(kind, data, at, cut, noise):
    at %= len(data)
    damaged, value = data[:at] + noise + data[at + cut :], None
    with suppress(FormatError):
        value = kind.parse(damaged)
    assert value is None or kind.build(value) == damaged
