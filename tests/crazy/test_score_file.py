"""The promises about the player's own file, as the game keeps them."""

from dataclasses import replace

import pytest

from crazy.game import GAME
from formats.crazy import TOP_TEN
from tests.crazy.playing import NO_JOKER, WHOLE_GAME, begin, blinking, finish, top_ten
from tests.crazy.test_top_ten import ENTRIES, ERASED, RECORD, TEXT, default_record, lines, rewritten
from tests.dossaves.samples import contents
from tests.player import FIXTURES

TWO_DIGITS = lines(
    "{name:16}{score:2} {date} {time}\r\n",
    [replace(entry, score=90 - 10 * place) for place, entry in enumerate(ENTRIES)],
)


@pytest.fixture
def run(start):
    return lambda: start(GAME, *NO_JOKER)


def names(path):
    return [entry.name for entry in TOP_TEN.parse(path.read_bytes()).entries]


@pytest.mark.parametrize("name", ["CRAZY.SCO", "crazy.sco", "Crazy.Top"])
@pytest.mark.parametrize("data", [RECORD, TEXT], ids=["record", "text"])
def test_a_file_keeps_its_name_and_layout_and_is_backed_up(run, folder, name, data):
    (folder / name).write_bytes(data)
    player = finish(run())
    assert names(folder / name)[4:6] == ["Ron", "Ada"]  # Ron had 180 first
    assert blinking(player) == top_ten(player)[5:6]
    assert TOP_TEN.parse((folder / name).read_bytes()).layout == TOP_TEN.parse(data).layout
    assert contents(folder).keys() == {name, f"{name}.orig"}
    assert contents(folder)[f"{name}.orig"] == data


def test_crazy_sco_comes_first_and_other_files_are_ignored(run, folder):
    for name in ("CRAZY.SCO.orig", "CRAZY.EXE", "KENO.SCO"):
        (folder / name).write_bytes(RECORD)
    (folder / "CRAZY.CFG").write_bytes(b"not a table")
    player = run()
    assert top_ten(player.press("3"))[0].startswith("No One")
    (folder / "CRAZY.BAK").write_bytes(TEXT)
    assert top_ten(player.press("x", "3"))[0].startswith("Sixteen")
    (folder / "CRAZY.SCO").write_bytes(default_record(ERASED))
    assert top_ten(player.press("x", "3"))[0].startswith("Open")


def test_the_manual_is_not_the_score_file(run, folder, originals):
    manual = (originals / "manuals/CRAZY-5.7.txt").read_text("utf-8").encode("cp437")
    (folder / "CRAZY.TXT").write_bytes(manual)
    finish(run())
    assert contents(folder).keys() == {"CRAZY.TXT", "CRAZY.SCO"}
    assert contents(folder)["CRAZY.TXT"] == manual


def test_equalling_the_tenth_score_is_not_enough(run, folder):
    data = default_record([replace(entry, score=180) for entry in ENTRIES])
    (folder / "CRAZY.SCO").write_bytes(data)
    assert blinking(finish(run())) == []
    assert contents(folder) == {"CRAZY.SCO": data}


def test_two_copies_lose_nothing(run, folder):
    first, second = run(), run()
    begin(first, "Ada").press(*WHOLE_GAME[:-1])
    finish(second, "Bob")
    first.press(WHOLE_GAME[-1], "ENTER")
    assert names(folder / "CRAZY.SCO")[:3] == ["Bob", "Ada", "No One"]
    assert blinking(first) == top_ten(first)[1:2]


def test_a_damaged_file_is_left_alone_and_results_are_found_again(run, folder):
    (folder / "CRAZY.SCO").write_bytes(RECORD[:100])
    player = run()
    assert "CRAZY.SCO is left as it is: a top ten has ten dates" in player.pc.notices[0]
    finish(player)
    assert top_ten(run().press("3"))[0].startswith("Ada")
    assert contents(folder) == {"CRAZY.SCO": RECORD[:100]}


def test_a_file_that_hides_its_layout_is_shown_but_left_alone(run, folder):
    data = rewritten(RECORD, ERASED)
    (folder / "CRAZY.SCO").write_bytes(data)
    player = run()
    assert "several layouts fit" in player.pc.notices[0]
    assert top_ten(player.press("3"))[0].startswith("Open")
    finish(player.press("x"))
    assert [line[:4] for line in top_ten(run().press("3"))[:2]] == ["Ada.", "Open"]
    assert contents(folder) == {"CRAZY.SCO": data}


@pytest.mark.parametrize("by_its_backup", [False, True])
def test_erasing_does_not_lose_the_layout(run, folder, by_its_backup):
    if by_its_backup:
        (folder / "CRAZY.SCO").write_bytes(rewritten(RECORD, ERASED))
        (folder / "CRAZY.SCO.orig").write_bytes(RECORD)
    else:
        (folder / "CRAZY.SCO").write_bytes(RECORD)
        run().press("4", "y")
        (folder / "CRAZY.SCO.orig").unlink()
    assert TOP_TEN.parse((folder / "CRAZY.SCO").read_bytes()).doubt
    player = run()
    assert player.pc.notices == []
    finish(player)
    assert names(folder / "CRAZY.SCO")[:2] == ["Ada", "Open"]
    assert "6-byte real" in TOP_TEN.parse((folder / "CRAZY.SCO").read_bytes()).layout


def test_a_read_only_file_can_still_be_erased_and_played_on(run, folder):
    (folder / "CRAZY.SCO").write_bytes(RECORD)
    (folder / "CRAZY.SCO").chmod(0o444)
    run().press("4", "y")
    assert [line[:4] for line in top_ten(finish(run()))[:2]] == ["Ada.", "Open"]
    assert contents(folder) == {"CRAZY.SCO": RECORD}


def test_a_name_that_the_layout_cannot_hold_is_simplified(run, folder):
    (folder / "CRAZY.SCO").write_bytes(lines("{name:.<16} {score} {date} {time}\r\n"))
    player = finish(run(), "J.R.")
    assert names(folder / "CRAZY.SCO")[5] == "J.R"
    assert blinking(player) == top_ten(player)[5:6]


def test_a_score_that_the_file_cannot_hold_waits_and_is_shown(run, folder, capsys):
    (folder / "CRAZY.SCO").write_bytes(TWO_DIGITS)
    player = finish(run())
    assert "CRAZY.SCO cannot hold a result" in capsys.readouterr().err
    assert [row.split()[0].strip(".") for row in top_ten(player)[:2]] == ["Ada", "Sixteen"]
    assert blinking(player) == top_ten(player)[:1]
    assert top_ten(run().press("3"))[0].startswith("Ada............ with  180")
    assert contents(folder) == {"CRAZY.SCO": TWO_DIGITS}
    assert top_ten(run().press("4", "y"))[0].startswith("Open")


def test_a_score_with_too_many_digits_leaves_the_next_field_alone(run, folder):
    data = (FIXTURES / "awkward/short-score.SCO").read_bytes()
    (folder / "CRAZY.SCO").write_bytes(data)
    finish(run())
    assert top_ten(run().press("3"))[0].startswith("Ada............ with  180")
    assert contents(folder) == {"CRAZY.SCO": data}


def test_an_erasure_that_waits_spares_a_table_that_it_never_saw(run, folder):
    (folder / "CRAZY.SCO").write_bytes(b"junk")
    run().press("4", "y")
    (folder / "CRAZY.SCO").write_bytes(RECORD)
    run()
    assert contents(folder) == {"CRAZY.SCO": RECORD}
