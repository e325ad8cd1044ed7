"""The top-ten file: recognised from its content, and written back in its own layout."""

import struct
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.crazy import TOP_TEN, Entry, TopTen
from formats.format import FormatError
from tests.crazy.layouts import (
    FIELDS,
    RecordLayout,
    TextLayout,
    random_entry,
    random_layout,
    random_name,
    random_table,
)
from tests.linux_tools import linux_path, shell
from tests.player import FIXTURES

NAMES = ["Sixteen Letters!", "Smith, John", "007", "Zoë", "Ron", "Agent 99", "Hey You", "Ron"]
SCORES = [340, 300, 260, 260, 180, 90, 40, 10, 0, 0]
ENTRIES = tuple(
    Entry(name, score, f"03-1{place}-1995", f"09:3{place}p")
    for place, (name, score) in enumerate(zip([*NAMES, "No One", "No One"], SCORES, strict=True))
)
NEW = Entry("Ada", 200, "07-04-1995", "12:05a")
WITH_NEW = (*ENTRIES[:4], NEW, *ENTRIES[4:9])
ERASED = (Entry("Open", 0, "07-04-1995", "12:05a"),) * 10
RECORD = (FIXTURES / "crazy/RECORD.SCO").read_bytes()
TEXT = (FIXTURES / "crazy/TEXT.SCO").read_bytes()


def default_record(entries):
    return b"".join(
        struct.pack("<17pi11p7p", e.name.encode("cp437"), e.score, e.date.encode(), e.time.encode())
        for e in entries
    )


def lines(template, entries=ENTRIES, encoding="cp437"):
    rows = (template.format(n=n, **vars(entry)) for n, entry in enumerate(entries, 1))
    return "".join(rows).encode(encoding)


def rewritten(data, entries):
    return TOP_TEN.build(TOP_TEN.parse(data).with_entries(entries))


def test_a_new_table_is_ten_pascal_records():
    table = TopTen.new(ENTRIES)
    assert TOP_TEN.build(table) == default_record(ENTRIES)
    assert table.layout.startswith("ten records of 39 bytes: name (counted string of 16), score")


def test_ten_zeros_in_the_default_record_are_no_riddle():
    assert rewritten(default_record(ERASED), ENTRIES)[17:21] == struct.pack("<i", 340)


def test_only_unplayed_places_are_placeholders():
    assert [entry.is_placeholder for entry in ENTRIES] == [False] * 8 + [True] * 2
    assert ERASED[0].is_placeholder
    assert not replace(ERASED[0], score=10).is_placeholder
    assert not replace(NEW, score=0).is_placeholder


@pytest.mark.parametrize("data", [RECORD, TEXT], ids=["record", "text"])
def test_what_a_compiler_wrote(data):
    table = TOP_TEN.parse(data)
    assert table.entries == ENTRIES
    assert TOP_TEN.build(table) == data
    changed = TOP_TEN.parse(rewritten(data, WITH_NEW))
    assert (changed.entries, changed.layout) == (WITH_NEW, table.layout)


def test_the_fixtures_are_what_their_source_writes(need, tmp_path):
    need("fpc")
    source = FIXTURES / "crazy/make.pas"
    shell(f"fpc -Mtp -FE. {linux_path(source)} && ./make", tmp_path)
    assert (tmp_path / "RECORD.SCO").read_bytes() == RECORD
    assert (tmp_path / "TEXT.SCO").read_bytes() == TEXT


def test_a_change_touches_only_its_own_field():
    entries = [replace(ENTRIES[0], name="Al"), *ENTRIES[1:]]
    assert rewritten(RECORD, entries) == RECORD.replace(b"\x10Si", b"\x02Al")
    assert rewritten(TEXT, entries) == TEXT.replace(b"Sixteen Letters!", b"Al".ljust(16))


@pytest.mark.parametrize(
    "template",
    [
        "{name}\r\n{score}\r\n{date}\r\n{time}\r\n",
        "{name}\n {score} \n{date} {time}\n\n",
        '"{name}",{score},"{date}","{time}"\r\n',
        "{score};{name};{date};{time}\r",
        "{name} {score} {date}{time}\r\n",
        "{name:16}{score:<3}{date}{time}\r\n",
        "{score:5}{name:20}{time} {date}\r\n",
        "{name:>16} - {score:04} - {date}\t{time}\r\n",
        "{n:2}. {name:.<16} {score:4} {date} at {time}\r\n",
    ],
)
def test_text_keeps_its_marks_and_columns(template):
    assert TOP_TEN.parse(lines(template)).entries == ENTRIES
    assert rewritten(lines(template), WITH_NEW) == lines(template, WITH_NEW)


@pytest.mark.parametrize("style", ["screen", "zones"])
def test_a_long_name_moves_what_its_own_program_would_move(style):
    layout = TextLayout(FIELDS, style, {"score": "print"}, "\r\n", b"", "\x1a")
    assert rewritten(layout.write(ERASED), ENTRIES) == layout.write(ENTRIES)


@pytest.mark.parametrize(
    "name", ["100", "09:30a", "Smith, John", "Bob,", '"Ace', "|-|", "Al with 10"]
)
@pytest.mark.parametrize("separator", [",", " ", "\r\n"])
def test_one_player_with_an_awkward_name_fills_the_table(name, separator):
    entries = tuple(replace(entry, name=name) for entry in ENTRIES)
    template = separator.join(f"{{{field}}}" for field in FIELDS) + "\r\n"
    assert TOP_TEN.parse(lines(template, entries)).entries == entries


def test_a_spreadsheet_quotes_only_the_name_with_a_comma():
    data = lines("{name},{score},{date},{time}\n").replace(b"Smith, John", b'"Smith, John"')
    assert TOP_TEN.parse(data).entries == ENTRIES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_saved_by_a_modern_editor(encoding):
    template = "{name},{score},{date},{time}\n"
    data = lines(template, encoding=encoding)
    assert TOP_TEN.parse(data).entries == ENTRIES
    assert rewritten(data, WITH_NEW) == lines(template, WITH_NEW, encoding)


@pytest.mark.parametrize(
    "data", [default_record(ENTRIES), RECORD, TEXT], ids=["default", "record", "text"]
)
@pytest.mark.parametrize("fill", [b"", b"\x1a", b"\0"])
def test_transfer_padding_is_accepted_and_kept(data, fill):
    padding = fill * (-len(data) % 128) or b"\x1a"
    assert rewritten(data + padding, WITH_NEW) == rewritten(data, WITH_NEW) + padding


@pytest.mark.parametrize(("form", "junk"), [("real48", b"\0junk!"), ("mks", b"jnk\0")])
def test_a_real_that_is_zero_keeps_its_other_bytes(form, junk):
    fields = [
        ("score", form, 0, "plain"),
        *((f, "counted", 16, "plain") for f in FIELDS if f != "score"),
    ]
    data = RecordLayout(fields, bytes(999), 0, "").write(ENTRIES)
    last = len(data) // 10 * 9
    data = data[:last] + junk + data[last + len(junk) :]
    assert TOP_TEN.parse(data).entries == ENTRIES
    assert rewritten(data, ENTRIES) == data


def test_a_smiley_or_a_blank_among_the_names_costs_nobody_their_score():
    entries = (replace(ENTRIES[0], name="\x01Bob"), replace(ENTRIES[1], name=""), *ENTRIES[2:])
    assert TOP_TEN.parse(default_record(entries)).entries == entries


def test_ten_zeros_can_hide_the_score_until_an_earlier_table_shows_it():
    erased = rewritten(RECORD, ERASED)
    table = TOP_TEN.parse(erased)
    assert (table.entries, TOP_TEN.build(table)) == (ERASED, erased)
    with pytest.raises(FormatError, match="several layouts fit"):
        TOP_TEN.build(table.with_entries(ENTRIES))
    assert table.settled_by(TOP_TEN.parse(TEXT).stored_as).doubt
    settled = table.settled_by(TOP_TEN.parse(RECORD).stored_as)
    restored = TOP_TEN.parse(TOP_TEN.build(settled.with_entries(ENTRIES)))
    assert (restored.entries, restored.layout) == (ENTRIES, TOP_TEN.parse(RECORD).layout)


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("name", "Seventeen letters", "17 characters"),
        ("name", "Zoē", "code page 437"),
        ("name", "Bob ", "read back as 'Bob'"),
        ("name", None, "not text"),
        ("score", 255, "multiple of ten"),
        ("score", 310, "higher than the score above"),
        ("score", "260", "multiple of ten"),
        ("date", "1995-03-12", "01-31-1995"),
        ("time", "9:30", "09:30a"),
    ],
)
@pytest.mark.parametrize("data", [RECORD, TEXT], ids=["record", "text"])
def test_what_does_not_fit_is_named(data, field, value, cause):
    entries = [*ENTRIES[:2], replace(ENTRIES[2], **{field: value}), *ENTRIES[3:]]
    with pytest.raises(FormatError, match=f"the {field} of entry 3 does not fit: .*{cause}"):
        rewritten(data, entries)


@pytest.mark.parametrize("name", ["", " ", "A\nB", "\x1b"])
def test_a_name_that_text_cannot_hold_is_named(name):
    with pytest.raises(FormatError, match=r"the name of entry 1 does not fit: .*empty"):
        rewritten(TEXT, [replace(ENTRIES[0], name=name), *ENTRIES[1:]])


def records(*fields):
    return RecordLayout([(*field, "plain") for field in fields], bytes(999), 0, "")


DATED = (("date", "counted", 10), ("time", "counted", 6))
SCORE_FIRST = records(("score", "counted", 3), ("name", "counted", 16), *DATED)


def test_a_record_of_the_default_size_may_begin_with_the_score():
    data = (FIXTURES / "awkward/score-first.SCO").read_bytes()
    entries = TOP_TEN.parse(data).entries
    assert [(e.name, e.score) for e in entries[:2]] == [("Ann", 250), ("Bob", 230)]
    assert SCORE_FIRST.write(entries) == data
    assert TOP_TEN.parse(rewritten(data, ENTRIES)).entries == ENTRIES


@pytest.mark.parametrize(
    "entries",
    [ERASED, (replace(NEW, name="Robert Wilson"), *ERASED[1:])],  # its n lies in the default score
    ids=["erased", "long name"],
)
def test_scores_are_not_taken_for_names(entries):
    assert TOP_TEN.parse(SCORE_FIRST.write(entries)).entries == entries


def test_names_may_be_numbers_in_the_default_record():
    entries = tuple(replace(entry, name=str(entry.score + 100)) for entry in ENTRIES)
    assert TOP_TEN.parse(default_record(entries)).entries == entries


LOW = tuple(replace(entry, score=90 - 10 * place) for place, entry in enumerate(ENTRIES))


@pytest.mark.parametrize(
    "data",
    [
        (FIXTURES / "awkward/short-score.SCO").read_bytes(),
        records(("score", "counted", 2), ("name", "counted", 16), *DATED).write(LOW),
        records(("name", "counted", 16), *DATED, ("score", "counted", 2)).write(LOW),
        records(*((f, "padded", n) for f, n in zip(FIELDS, (16, 2, 10, 6), strict=True))).write(
            LOW
        ),
    ],
    ids=["sample", "first", "last", "padded"],
)
def test_a_score_that_is_too_long_for_its_field_is_refused(data):
    table = TOP_TEN.parse(data)
    with pytest.raises(FormatError, match=r"the score of entry 1 does not fit: .* 2 characters"):
        rewritten(data, [replace(NEW, score=470), *table.entries[:9]])
    entries = (replace(NEW, score=90), *table.entries[:9])
    changed = TOP_TEN.parse(rewritten(data, entries))
    assert (changed.entries, changed.layout) == (entries, table.layout)


def test_a_table_has_ten_entries():
    with pytest.raises(FormatError, match="ten entries, not 9"):
        TOP_TEN.build(TopTen.new(ENTRIES[:9]))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "has none"),
        (default_record(ENTRIES)[:200], "has 5"),
        (default_record([*ENTRIES[:9], replace(NEW, score=7)]), "score of entry 10"),
        (default_record([*ERASED[:9], replace(ERASED[0], score=7)]), "score of entry 10"),
        (default_record(ENTRIES[::-1]), "higher than the score above"),
        (default_record(ENTRIES) + b"junk", "no layout"),
        (lines("{name},{score},{date},{time}\n", [*ENTRIES, ERASED[0]]), "exactly ten"),
        (lines("{name}\n{score}\n{date}\n{time}\n") + b"The End\n", "no layout"),
        (lines("{name:.9},7,{score},{date},{time}\n"), "no layout"),
        (lines(",{score},{date},{time}\n"), "no layout"),
        (lines("{score} {score}0 {date} {time}\n"), "two ways"),
        (TEXT * 2000, "too many"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_gives_the_cause(data, cause):
    with pytest.raises(FormatError, match=cause):
        TOP_TEN.parse(data)


def test_other_files_are_not_taken_for_a_top_ten(originals):
    parts = (originals / part for part in ("forzee", "banyon", "manuals"))
    files = [path for part in parts for path in part.rglob("*") if path.is_file()]
    assert {"CRAZY-5.7.txt", "FORZEE.DAT", "BANYON.SCR"} <= {path.name for path in files}
    for path in files:
        with pytest.raises(FormatError):
            TOP_TEN.parse(path.read_bytes())


@given(st.randoms(use_true_random=True), st.sampled_from([10, 339, 390, 512, 5000]))
def test_random_bytes_are_not_a_top_ten(random, size):
    with pytest.raises(FormatError):
        TOP_TEN.parse(random.randbytes(size))


@given(st.sampled_from([default_record(ENTRIES), RECORD, TEXT]), st.data())
def test_a_damaged_file_is_refused_or_kept_as_it_is(good, draw):
    at = draw.draw(st.integers(0, len(good)))
    data = good[:at] + draw.draw(st.binary(max_size=3)) + good[at + draw.draw(st.integers(0, 3)) :]
    try:
        table = TOP_TEN.parse(data)
    except FormatError:
        return
    assert TOP_TEN.build(table) == data
    assert sum(a != b for a, b in zip(table.entries, ENTRIES, strict=True)) <= 2


def shows_its_layout(layout, entries):
    """Long names hide their padding, and ten zeros in the default record count as the default."""
    like_default = isinstance(layout, RecordLayout) and len(layout.write(entries)) in (
        390,
        391,
        512,
    )
    return min(len(e.name) for e in entries) < 14 and not (like_default and not entries[0].score)


def test_random_tables_in_random_layouts():
    varied = read = written = 0
    for seed in range(45):
        random = Random(seed)
        layout, entries = random_layout(random), random_table(random)
        data = layout.write(entries)
        is_varied = len({entry.score for entry in entries}) >= 3
        varied += is_varied
        try:
            table = TOP_TEN.parse(data)
        except FormatError:
            continue
        read += is_varied
        assert table.entries == entries, seed
        assert TOP_TEN.build(table) == data, seed
        if table.doubt:
            continue
        written += is_varied
        assert TOP_TEN.parse(TOP_TEN.build(table.with_entries(ERASED))).entries == ERASED, seed
        score = random.randrange(entries[-1].score + 10, 530, 10)
        new = random_entry(random, random_name(random), score)
        after = tuple(sorted([*entries, new], key=lambda entry: -entry.score)[:10])
        changed = TOP_TEN.build(table.with_entries(after))
        assert TOP_TEN.parse(changed).entries == after, seed
        if shows_its_layout(layout, entries):
            assert layout.owned(changed, after) == layout.owned(layout.write(after), after), seed
    assert varied > 30
    assert read >= 0.99 * varied
    assert written >= 0.98 * varied
