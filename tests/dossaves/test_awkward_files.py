"""Files that were once misread, or refused for the wrong cause."""

import subprocess
import sys
from pathlib import Path

import pytest

from formats.banyon import SCOREBOARD
from formats.crazy import TOP_TEN
from formats.forzee import STATS
from tests.dossaves.samples import SAVES, contents, fill
from tests.player import FIXTURES, environment

FILES = FIXTURES / "awkward"


def test_a_copied_player_has_the_name_that_was_typed(dossaves, folder):
    assert dossaves("build", FILES / "copied-player.json", "-o", folder / "A").status == 0
    players = STATS.parse((folder / "A").read_bytes()).players
    assert [player.name for player in players[:2]] == ["Ada", "Bob"]


def test_a_letter_that_dos_lacks_is_named_and_can_be_replaced(dossaves, folder):
    assert "the letter 'ã', which DOS lacks" in dossaves("show", FILES / "utf8-names.SCO").err
    mended = (FILES / "utf8-names.SCO").read_bytes().replace("ã".encode(), b"a")
    assert "Zoë 260" in dossaves("show", fill(folder, {"A.SCO": mended}) / "A.SCO").out


@pytest.mark.parametrize("more", [b"", b"=== 1995 ===\r\n", b"\r\n  High scores\r\n----\r\n"])
def test_a_title_is_kept(more):
    data = more + (FILES / "titled.SCO").read_bytes()
    table = TOP_TEN.parse(data)
    assert [entry.score for entry in table.entries] == [340, 300, 260, 260, 180, 90, 40, 10, 0, 0]
    assert table.entries[0].name == "Sixteen Letters!"
    lines = data.splitlines(keepends=True)
    doubled = table.with_entries([table.entries[0], *table.entries[:9]])
    assert TOP_TEN.build(doubled) == b"".join([*lines[:-9], *lines[-10:-1]])


def test_a_trimmed_scoreboard_is_readable_with_a_final_line_end(dossaves):
    assert "a final line end makes" in dossaves("show", FILES / "trimmed.SCR").err
    board = SCOREBOARD.parse((FILES / "trimmed.SCR").read_bytes() + b"\n")
    assert (board.rows[0], board.rows[7]) == ((2, 0, 1), (0, 0, 0))


def test_stats_that_are_cut_short_need_no_bug_report(dossaves):
    result = dossaves("identify", FILES / "cut-short.STA")
    assert result.status == 1
    assert result.err.endswith("it is cut short: it has 512 bytes, and FORZEE's stats have 552\n")


@pytest.mark.parametrize("data", [(FILES / "sales.csv").read_bytes(), b"1,20\n" * 8], ids=len)
def test_a_table_of_numbers_is_no_scoreboard(dossaves, folder, data):
    assert "not recognised" in dossaves("identify", fill(folder, {"a.csv": data}) / "a.csv").err
    assert dossaves("migrate", folder, "--to", folder / "new").status == 1
    assert list(contents(folder)) == ["a.csv"]


@pytest.mark.not_on_windows
def test_a_full_output_is_not_blamed_on_the_file(folder):
    if not Path("/dev/full").exists():
        pytest.skip("this system has no /dev/full")
    command = [
        sys.executable,
        "-m",
        "dosgames.dossaves",
        "export",
        fill(folder, SAVES) / "CRAZY.SCO",
    ]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=environment())
    assert done.returncode == 1
    assert done.stderr == b"dossaves: standard output: no space left on device\n"
