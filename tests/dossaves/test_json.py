"""export and build."""

import json
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.banyon import SAVE, SCOREBOARD, SavedGame, Scoreboard
from tests.dossaves.samples import GAME_FIXTURES, SAVES, SCREEN, contents, fill, top_ten
from tests.player import FIXTURES


@pytest.fixture
def export(dossaves, tmp_path):
    def exported(data, name="FORZEE.STA"):
        (tmp_path / name).write_bytes(data)
        return json.loads(dossaves("export", tmp_path / name).out)

    return exported


@pytest.fixture
def build(dossaves, tmp_path):
    """The built file's bytes, or the error."""

    def built(document, encoding="utf-8"):
        text = json.dumps(document, indent=1, ensure_ascii=False).replace("\n", "\r\n")
        (tmp_path / "in.json").write_bytes(text.encode(encoding))
        (tmp_path / "out").unlink(missing_ok=True)
        result = dossaves("build", tmp_path / "in.json", "-o", tmp_path / "out")
        assert (tmp_path / "out").exists() == (result.status == 0)
        return result.err or (tmp_path / "out").read_bytes()

    return built


def edited(document, path, value):
    *parents, last = path
    reduce(getitem, parents, document)[last] = value
    return document


def test_every_fixture_comes_back_identical(export, build, made_up_art):
    for data in [*(path.read_bytes() for path in GAME_FIXTURES), SCREEN, made_up_art]:
        assert build(export(data)) == data


def rows(count, of):
    return st.lists(of, min_size=count, max_size=count)


files = st.one_of(
    st.binary(min_size=552, max_size=552),
    st.lists(st.integers(1, 51), max_size=10).map(
        lambda tens: top_ten(*sorted((10 * n for n in tens), reverse=True), name="Zoë, 2")
    ),
    st.builds(Scoreboard, rows(8, rows(3, st.integers(0, 99999)))).map(SCOREBOARD.build),
    st.builds(
        SavedGame,
        st.integers(1, 8),
        st.lists(st.integers(1, 35), unique=True, max_size=5),
        rows(35, st.integers(1, 3)),
        rows(35, st.integers(1, 9999)),
    ).map(SAVE.build),
)


@given(files, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]))
def test_any_file_comes_back_identical_from_any_editor(export, build, data, encoding):
    assert build(export(data), encoding) == data


def test_the_stats_fields_are_the_recorded_ones(export):
    for name, wanted in json.loads((FIXTURES / "forzee/stats/expected.json").read_text())[
        "files"
    ].items():
        document = export((FIXTURES / "forzee/stats" / name).read_bytes())
        del wanted["history"]
        for player in wanted["players"]:
            player.pop("best_score_shown", None)
        assert {key: document[key] for key in wanted} == wanted
        assert (document["format"], document["evidence"]) == ("forzee-stats", "verified")


@pytest.mark.parametrize(
    ("name", "path", "value", "most_bytes"),
    [
        ("FORZEE.STA", ("players", 2, "wins"), 300, 2),
        ("FORZEE.STA", ("players", 0, "name"), "Zoë", 36),
        ("FORZEE.STA", ("sound",), False, 1),
        ("CRAZY.SCO", ("entries", 1, "score"), 130, 1),
        ("CRAZY.SCO", ("entries", 0, "name"), "Bob", 3),
        ("BANYON.SAV", ("armies", 0), 9, 1),
        ("BANYON.SCR", ("rows", 7, 0), 0, 1),
    ],
)
def test_an_edit_changes_only_its_own_bytes(export, build, name, path, value, most_bytes):
    data = build(edited(export(SAVES[name]), path, value))
    assert reduce(getitem, path, export(data)) == value
    assert sum(a != b for a, b in zip(data, SAVES[name], strict=True)) <= most_bytes


@pytest.mark.parametrize(
    ("name", "path", "value", "named"),
    [
        ("FORZEE.STA", ("players", 2, "wins"), 40000, "players[2].wins"),
        ("FORZEE.STA", ("players", 2, "wins"), "3", "players[2].wins"),
        ("FORZEE.STA", ("players", 2, "winz"), 3, "players[2]: it cannot have `winz`"),
        (
            "FORZEE.STA",
            ("format_version",),
            "1",
            "whole number, got text",
        ),
        (
            "CRAZY.SCO",
            ("entries", 0, "score"),
            250.5,
            "score: expected a whole number, got a n",
        ),
        ("FORZEE.STA", ("players", 0, "name"), "x" * 36, "players[0].name"),
        ("FORZEE.STA", ("players", 0, "name"), "€", "players[0].name"),
        ("FORZEE.STA", ("current_player",), 9, "current_player"),
        ("FORZEE.STA", ("format_version",), 2, "format_version"),
        ("FORZEE.STA", ("original",), "!", "original"),
        ("CRAZY.SCO", ("entries", 0, "name"), "x" * 17, "name of entry 1"),
        (
            "CRAZY.SCO",
            ("entries", 1, "score"),
            10**12,
            "1000000000000 is not a multiple of ten within",
        ),
        ("BANYON.SAV", ("armies", 3), 10000, "armies[3]"),
        ("BANYON.SCR", ("rows", 1, 2), -1, "rows[1][2]"),
    ],
)
def test_a_bad_value_is_named(export, build, name, path, value, named):
    assert named in build(edited(export(SAVES[name]), path, value))


def paths(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value[:1])
    for key, child in children:
        yield (*path, key)
        if isinstance(child, dict | list):
            yield from paths(child, (*path, key))


@pytest.mark.parametrize("name", SAVES)
def test_any_value_in_any_field_gives_a_file_or_an_error(export, build, name):
    text = json.dumps(export(SAVES[name]))
    for path in paths(json.loads(text)):
        for value in (None, -1, 1.5, "x", [], [[]], {}):
            result = build(edited(json.loads(text), path, value))
            assert isinstance(result, bytes) or result.startswith("dossaves: ")


@pytest.mark.parametrize("name", SAVES)
def test_the_fields_alone_are_enough(export, build, name):
    document = export(SAVES[name])
    del document["original"]
    assert build(document) == SAVES[name]


@pytest.mark.parametrize("name", SAVES)
def test_json_of_version_1_stays_readable(build, name):
    assert build(json.loads((FIXTURES / f"json-1/{name}.json").read_text())) == SAVES[name]


def test_build_backs_up_a_save_and_never_touches_pictures(dossaves, folder, made_up_art):
    fill(folder, {"forzee.sta": b"damaged", "FORZEE.DAT": made_up_art})
    source = FIXTURES / "json-1/FORZEE.STA.json"
    assert dossaves("build", source, "-o", folder / "FORZEE.STA").status == 0
    assert dossaves("build", source, "-o", folder / "FORZEE.DAT").status == 1
    assert contents(folder) == {
        "forzee.sta": SAVES["FORZEE.STA"],
        "forzee.sta.orig": b"damaged",
        "FORZEE.DAT": made_up_art,
    }


@pytest.mark.parametrize(("name", "rows"), [("FORZEE.STA", "players"), ("CRAZY.SCO", "entries")])
def test_split_accents_and_no_break_spaces_are_taken_as_typed(export, build, name, rows):
    data = build(edited(export(SAVES[name]), (rows, 0, "name"), "Zoe\u0308\xa0B"))
    assert export(data)[rows][0]["name"] == "Zoë B"


def test_build_never_writes_over_a_backup(dossaves, folder):
    fill(folder, {"A.orig": b"old"})
    assert (
        dossaves("build", FIXTURES / "json-1/CRAZY.SCO.json", "-o", folder / "A.orig").status == 1
    )
    assert contents(folder) == {"A.orig": b"old"}


def test_build_never_replaces_a_save_of_another_kind(dossaves, folder):
    fill(folder, {"CRAZY.SCO": SAVES["CRAZY.SCO"]})
    result = dossaves("build", FIXTURES / "json-1/FORZEE.STA.json", "-o", folder / "CRAZY.SCO")
    assert (result.status, contents(folder)) == (1, {"CRAZY.SCO": SAVES["CRAZY.SCO"]})
