"""Boss mode and the exit notice, as cells and colours."""

import pytest

from dosgames.ibmpc.text import Style
from forzee.buttons import Button
from forzee.game import GAME
from forzee.rules.edition import EDITION_4_0
from tests.forzee.helpers import click_on, lose_a_game, stats_in


@pytest.fixture
def boss(start):
    return start(GAME, "--seed", 1).press("ENTER", "B")


def string_at(folder, offset):
    exe = (folder / "FORZEE.EXE").read_bytes()
    return exe[offset + 1 : offset + 1 + exe[offset]].decode("cp437")


def test_the_originals_listing(original_folder, start):
    player = start(GAME).press("ENTER", "B")
    offsets = {4: 0x3277, 6: 0x327D, 7: 0x329D, 23: 0x34E4, 25: 0x350B}
    offsets |= {9 + k: 0x32B4 + 40 * k for k in range(14)}
    rows = [string_at(original_folder, offsets[n]) if n in offsets else "" for n in range(1, 26)]
    assert player.lines == [row.ljust(80) for row in rows]
    assert {cell.style for row in player.pc.screen.cells for cell in row} == {Style(7, 0)}
    assert player.pc.screen.cursor == (2, 24)


def test_the_originals_exit_notice_waits_for_a_key(original_folder, start):
    player = start(GAME).press("ENTER", "Q", "Y", "N")
    rows = (4, 5, 7, 8, 9, 10, 12, 14, 15, 16, 18, 19, 20, 21)
    offsets = {row: 0x13CAA + 65 * k for k, row in enumerate(rows)}
    expected = [[(" ", Style(7, 0))] * 80 for _ in range(25)]
    expected[2][8:72] = [(c, Style(15, 7)) for c in string_at(original_folder, 0x962D)]
    for row in range(4, 22):
        text = string_at(original_folder, offsets.get(row, 0x13C68))
        expected[row - 1][8] = ("└" if row == 21 else "│", Style(15, 7))
        expected[row - 1][9:72] = [(c, Style(0, 7)) for c in text]
    assert player.pc.screen.cells == expected
    assert player.pc.screen.cursor == (0, 23)
    assert not player.ended
    assert player.press("x").ended


def test_it_silences_and_retitles_at_once(start):
    player = start(GAME).press("ENTER", "1")
    assert player.pc.speaker.tune
    player.press("B")
    assert not player.pc.speaker.tune
    assert "FORZEE" not in player.pc.title.upper()
    assert player.type("forzee").press("ENTER").pc.title == "FORZEE"


@pytest.mark.parametrize("line", ["dir", "", "exit ", " abort"])
def test_other_lines_give_only_a_new_prompt(boss, line):
    boss.type(line).press("ENTER")
    assert boss.lines[-2:] == [f"C>{line}".ljust(80), "C>".ljust(80)]


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (["a", "b", "BACKSPACE", "c"], "ac"),
        (["a", "b", "\x13", "BACKSPACE", "BACKSPACE", "é"], "é"),
        (["a", "b", "\x01", "\x04"], "a"),
        (["a", "UP", "F1", "TAB", "\x03", "b"], "ab"),
        ([*"exit", "SPACE", "ENTER", *"abc", "ESC", "\x06"], "abct "),
    ],
)
def test_line_editing(boss, keys, line):
    boss.press(*keys)
    assert boss.lines[-1] == f"C>{line}".ljust(80)
    assert boss.pc.screen.cursor == (2 + len(line), 24)


def test_a_long_line_wraps_stops_at_126_and_is_not_erased_upwards(boss):
    boss.type("x" * 130)
    assert boss.lines[-2:] == ["C>" + "x" * 78, ("x" * 48).ljust(80)]
    boss.press("ESC")
    assert boss.lines[-2:] == ["C>" + "x" * 78, " " * 80]


def test_abort_clears_the_screen_and_counts_nothing(boss, folder):
    assert boss.type("AbOrT").press("ENTER").ended
    assert set("".join(boss.lines)) == {" "}
    assert stats_in(folder).player(1).losses == 0


@pytest.mark.parametrize("screen", ["question", "result", "confirm", "mouse speed"])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_boss_button_works_wherever_it_is_seen(table, screen, by_mouse):
    player = table() if screen == "result" else table("--edition", "4.0")
    {
        "question": lambda: player.press("Q"),
        "result": lambda: lose_a_game(player),
        "confirm": lambda: player.press("D", "ENTER"),
        "mouse speed": lambda: click_on(player, Button.MOUSE, EDITION_4_0).press("j"),
    }[screen]()
    before = player.pc.frame()
    if by_mouse:
        click_on(player, Button.BOSS, player.pc.screen.resources.edition)
    else:
        player.type("b")
    assert player.pc.title == "Command Prompt"
    assert player.type("exit").press("ENTER", "j").pc.frame() == before
