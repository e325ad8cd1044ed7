import json
from collections import Counter
from itertools import combinations

import pytest

from banyon import map_file
from banyon.chart import along
from banyon.rules.atoll import CITIES
from banyon.rules.war import Army
from banyon.screens import fonts, terrain
from banyon.screens.board import Board, Marks
from banyon.screens.colours import PALETTES
from dosgames.ibmpc.canvas import CGA, Canvas, Rect
from formats import typed_json
from formats.format import FormatError
from tests.banyon.table import CRONONS, HILITES, MAP, TABORS, kept, position
from tests.player import run

BOARD = Board(MAP, terrain.grids(MAP.chart))


def document():
    return json.loads(typed_json.build(MAP.source))


def drawn(war, marked=(), palette=PALETTES["cga"]):
    canvas = Canvas(CGA, palette)
    BOARD.draw(canvas, war, Marks(marked))
    return canvas


@pytest.fixture(scope="module")
def painted():
    """For each city, the pixels that change with its owner."""
    plain = drawn(position()).frame().pixels
    pictures = {c: drawn(position().with_city(c, 1, CRONONS)).frame().pixels for c in CITIES}
    return {
        city: {
            divmod(at, 320)[::-1]
            for at, (a, b) in enumerate(zip(plain, picture, strict=True))
            if a != b
        }
        for city, picture in pictures.items()
    }


def test_the_islands_are_placed_and_valued_as_in_the_manual():
    islands = MAP.atoll.islands
    assert [island.bonus for island in islands] == [6, 3, 3, 4, 7, 4, 2, 1]
    assert [city for island in islands for city in island.cities] == list(range(1, 36))
    x, y = (
        [sum(MAP.chart.seats[c][axis] for c in i.cities) / len(i.cities) for i in islands]
        for axis in (0, 1)
    )
    assert max(y[:2]) < y[2] < min(y[3:6]) < max(y[3:6]) < min(y[6:])
    assert x[3] < x[0] < x[4] < x[2] < x[1] < x[5]
    assert x[3] < x[6] < x[4] < x[7] < x[5]


def test_what_looks_adjacent_is_adjacent(painted):
    owner = {pixel: city for city, pixels in painted.items() for pixel in pixels}

    def facing(reach):
        ways = ((reach, 0), (0, reach), (reach, reach), (reach, -reach))
        pairs = (
            (city, owner.get((x + u, y + v), city))
            for (x, y), city in owner.items()
            for u, v in ways
        )
        return Counter(tuple(sorted(pair)) for pair in pairs if pair[0] != pair[1])

    lanes = {lane.ports for lane in MAP.sea_lanes}
    links = {pair for pair in combinations(CITIES, 2) if pair[1] in MAP.atoll.neighbours[pair[0]]}
    assert {pair for pair, length in facing(2).items() if length >= 20} == links - lanes
    assert set(facing(2) + facing(4) + facing(6)) <= links


def test_each_sea_lane_is_drawn_from_coast_to_coast(painted):
    pixels = drawn(position()).frame().pixels
    for lane in MAP.sea_lanes:
        afloat = [(x, y) for x, y in along(lane.course) if BOARD.city_at(x, y) is None]
        assert sum(pixels[y * 320 + x] == HILITES for x, y in afloat) >= max(4, len(afloat) // 2)
        for port, (x, y) in zip(lane.ports, (afloat[0], afloat[-1]), strict=True):
            assert any(abs(x - u) + abs(y - v) <= 4 for u, v in painted[port])


def test_a_click_finds_the_grid_that_is_painted_there(painted):
    assert all(BOARD.city_at(*pixel) == city for city in CITIES for pixel in painted[city])
    assert BOARD.city_at(160, 150) is BOARD.city_at(-1, 20) is BOARD.city_at(30, 180) is None


@pytest.mark.parametrize("marked", [(), CITIES], ids=["plain", "marked"])
@pytest.mark.parametrize(
    ("armies", "font"), [(888, fonts.BOLD), (9999, fonts.NARROW)], ids=["888", "9999"]
)
@pytest.mark.parametrize(
    ("owner", "palette", "ink"),
    [(CRONONS, "blue", 3), (CRONONS, "cga", 0), (TABORS, "cga", 0), (HILITES, "cga", 0)],
)
def test_armies_stand_clear_on_their_owners_colour(owner, palette, ink, armies, font, marked):
    canvas = drawn(position(owner, armies), marked, PALETTES[palette])
    rows = fonts.rows(str(armies), font)
    blank = "." * (len(rows[0]) + 2)
    wanted = "".join([blank, *(f".{row}." for row in rows), blank]).encode()
    wanted = wanted.translate(bytes.maketrans(b"#.", bytes([ink, owner])))
    for city, (x, y) in MAP.chart.seats.items():
        left = x - len(blank) // 2
        assert canvas.get(Rect(left, y, left + len(blank) - 1, y + 8)) == wanted, city


def test_hatching_keeps_away_from_the_digits():
    plain, hatched = drawn(position(strength=88)), drawn(position(strength=88), CITIES)
    assert plain.frame() != hatched.frame()
    for x, y in MAP.chart.seats.values():
        around = Rect(x - 9, y + 1, x + 8, y + 7)
        assert hatched.get(around) == plain.get(around)


def test_the_three_sides_differ_in_greyscale():
    def greys(army):
        frame, (x, y) = drawn(position(army)).frame(), MAP.chart.seats[20]
        red, green, blue = frame.palette[army].to_bytes(3)
        beside = [frame.pixels[(y + v) * 320 + x + u] for u in range(10, 14) for v in range(-4, 0)]
        return 0.3 * red + 0.59 * green + 0.11 * blue, 0 in beside

    for (grey, is_dotted), (other, has_dots) in combinations(map(greys, Army), 2):
        assert abs(grey - other) > 64 or is_dotted != has_dots


def test_the_default_colours_are_cgas(sit):
    assert sit().frame.palette == (0x000000, 0x55FFFF, 0xFF5555, 0xFFFFFF)
    assert sit("--palette", "blue").frame.palette == (0x000000, 0x5555FF, 0xFF5555, 0xFFFFFF)


def test_a_production_centre_has_a_small_box_beside_its_number():
    x, y = MAP.chart.seats[20]
    plate = Rect(x - 12, y - 7, x + 12, y - 1)
    lit = [drawn(position(centres=c)).get(plate).count(3) for c in ((20,), ())]
    assert lit[0] - lit[1] == 9


def put(row, column, text):
    def change(file):
        line = file["chart"][row]
        file["chart"][row] = line[:column] + text + line[column + len(text) :]

    return change


def swap(old, new):
    return lambda file: file.update(chart=[line.replace(old, new) for line in file["chart"]])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda f: f.update(version=2), "its version is 2, and this release reads up to 1"),
        (lambda f: f.pop("sea_lanes"), "it has no `sea_lanes`"),
        (lambda f: f.update(borders=[]), "it cannot have `borders`"),
        (lambda f: f["chart"].pop(), "the chart has 39 rows"),
        (put(0, 80, "."), "chart row 0 has 81 columns"),
        (put(0, 0, "a"), "chart row 0 has 'a'"),
        (put(0, 0, "Z"), r"city 35 \(Z\) is in pieces"),
        (swap("Z", "."), r"city 35 \(Z\) is not on the chart"),
        (swap("ZZZZ", "YZZZ"), "is in pieces"),
        (put(35, 58, "YYYYYYYZZZ"), "has no room of 6 x 5"),
        (put(35, 39, "X" * 10), "barely touch"),
        (
            lambda f: [put(r, 39, "X" * 11)(f) for r in (35, 36)],
            "33 and 34 touch, but are on different",
        ),
        (lambda f: f["islands"].pop(), "city 34 is on no island"),
        (lambda f: f["islands"][1].update(first=8), r"islands\[1\].first must be 7"),
        (
            lambda f: f["islands"][0].update(bonus="6"),
            r"islands\[0\].bonus: expected a whole number, got text",
        ),
        (lambda f: f["islands"][0].update(label=[10, 4]), "is on city 1, and must be at sea"),
        (lambda f: f["sea_lanes"].append([1, 35]), r"sea_lanes\[13\] crosses city"),
        (lambda f: f["sea_lanes"].append([1, 2]), "does not leave its island"),
        (
            lambda f: f["sea_lanes"].append([1, 36]),
            r"sea_lanes\[13\] must begin and end with a city",
        ),
        (lambda f: f["sea_lanes"].append([1, 2, 7]), r"\[13\]\[1\] must be a tile"),
        (lambda f: f["sea_lanes"].append([[0, 0], 7]), "must begin and end with a city"),
        (lambda f: f["islands"][1].update(last=3), "last must be at least 7"),
        (lambda f: f.update(sea_lanes=[]), "city 7 cannot be reached from city 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_map_is_refused_with_the_cause(change, cause):
    change(file := document())
    with pytest.raises(FormatError, match=cause):
        map_file.parse(json.dumps(file).encode())


def test_a_whole_number_may_have_a_decimal_point():
    with_points = json.loads(typed_json.build(MAP.source), parse_int=float)
    assert map_file.parse(json.dumps(with_points).encode()).source == MAP.source


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff\xfe\0", b"[" * 100_000, b"[]", b'{"version": 1, "version": 1}'],
    ids=range(5),
)
def test_what_is_no_map_is_refused(data):
    with pytest.raises(FormatError):
        map_file.parse(data)


def test_a_map_may_come_from_a_windows_editor():
    text = json.dumps(document(), indent=1).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert map_file.parse(text.encode(encoding)).source == MAP.source


@pytest.fixture
def other_map(tmp_path):
    file = document()
    file["sea_lanes"].append([24, 34])
    (tmp_path / "mine.json").write_text(json.dumps(file))
    return tmp_path / "mine.json"


def test_another_map_is_played_and_stays_with_its_unfinished_game(sit, folder, other_map):
    (folder / "BANYON.SAV").write_bytes(b"1 0 " + b"2 1 " * 23 + b"1 90 " + b"2 1 " * 11)
    sit("--seed", 1, "--map", other_map).type(" l1 ").close()
    other_map.unlink()
    sit("--seed", 1).type(" r24\naa34\n24\n").sees("CITY 34").close()
    assert kept(folder).battle == (24, 34)


def test_a_recording_carries_its_map(other_map, tmp_path):
    play, again = tmp_path / "play.json", tmp_path / "again.json"
    play.write_text(
        json.dumps({"seed": 1, "steps": [{"keys": ["SPACE", "1", "1"]}, {"screen": "a.png"}]})
    )
    run(
        "banyon", "--map", other_map, "--replay", play, "--record", again, "--shots", tmp_path / "1"
    )
    other_map.unlink()
    assert run("banyon", "--replay", again, "--shots", tmp_path / "2").returncode == 0
    assert (tmp_path / "2" / "0004.png").read_bytes() == (tmp_path / "1" / "a.png").read_bytes()


def test_a_bad_map_stops_the_start_with_one_line(other_map, tmp_path):
    other_map.write_text(other_map.read_text().replace("Z", "z"))
    (tmp_path / "play.json").write_text('{"steps": []}')
    done = run(
        "banyon", "--map", other_map, "--replay", tmp_path / "play.json", "--shots", tmp_path
    )
    assert done.returncode == 1
    assert done.stderr == f"banyon: {other_map}: chart row 33 has 'z'; use '.', 1-9 and A-Z\n"
