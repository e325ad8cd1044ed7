"""Wherever the program ends, the game goes on from there, and its result counts once."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banyon.rules.computer import OPPONENTS
from tests.banyon.table import (
    CRONONS,
    HILITES,
    KEY_NAMES,
    TABORS,
    keep,
    kept,
    position,
    progress,
    scores,
)
from tests.player import environment

START = position(
    c1=(CRONONS, 30), c4=(CRONONS, 3), c2=(HILITES, 20), c8=(TABORS, 20), reserve=4, calm=30
)
LAST_CITY = position(CRONONS, 50, c2=(TABORS, 1))
ELIMINATED = position(strength=3, c1=(HILITES, 40), turn=TABORS, reserve=None)
ENTRIES = st.sampled_from(
    [*"aampsfhlyynu~<12\n\n←→↑↓", "1\n", "1\na", "4\n", "a5\n1\n", "a2\n1\n", 1, 1, 2, 4, 5]
)


def give(seat, entry):
    return seat.click(entry) if isinstance(entry, int) else seat.type(entry)


@settings(max_examples=5)
@given(st.lists(ENTRIES, min_size=10, max_size=30), st.integers(0, 99))
def test_after_any_input_a_new_start_shows_the_same_screen(resume, sit, entries, seed):
    """Closing stores nothing that was not stored at the last wait, so it stands for a kill."""
    seat = resume(START, seed)
    for entry in entries:
        frame = give(seat, entry).frame
        seat.close()
        seat = sit("--resume")
        assert seat.frame == frame
    seat.close()


@pytest.mark.parametrize("opponent", ["classic", "hard"])
def test_a_game_that_is_closed_in_any_pause_goes_on_with_the_same_dice(resume, sit, opponent):
    args, keys = ("--opponent", opponent), "1\naa2\n1\nfap"
    unbroken = resume(START.with_city(1, 90), 3, *args).type(keys)
    frame, war = unbroken.frame, unbroken.close()
    seat = resume(START.with_city(1, 90), 3, *args)
    for pauses, key in enumerate(keys):
        seat.player.program.resume(KEY_NAMES.get(key, key))
        for _ in range(pauses):
            if seat.player.program.wait.seconds is not None:
                seat.player.program.resume()
        seat.close()
        seat = sit("--resume")  # the game keeps its opponent
    assert (seat.frame, seat.close()) == (frame, war)


def test_the_computers_turn_goes_on_at_the_step_that_was_showing(resume, sit):
    def frames(seat):
        while seat.player.program.wait.seconds is not None:
            yield seat.frame
            seat.player.program.resume()

    war = START._replace(reserve=0, calm=0)
    (seat := resume(war)).player.program.resume("p")
    whole = list(frames(seat))
    seat.close()
    (seat := resume(war)).player.program.resume("p")
    for _ in range(12):
        seat.player.program.resume()
    seat.close()
    (seat := sit("--opponent", "hard").type(" ")).player.program.resume("r")
    rest = [frame for frame in frames(seat) if frame in whole]
    assert whole.index(rest[-1]) > 5
    assert whole[12] in rest
    assert whole[0] not in rest


def test_the_menu_and_the_flag_change_the_opponent_of_a_game(resume, sit):
    def after_a_turn(seat):
        return seat.type("1\nap").close()

    wars = {name: after_a_turn(resume(START, 1, "--opponent", name)) for name in OPPONENTS}
    assert wars["hard"] != wars["classic"]
    resume(START, 1, "--opponent", "hard").close()
    assert after_a_turn(sit("--resume", "--opponent", "classic")) == wars["classic"]
    seat = resume(START)
    seat.player.press("F12").click(*seat.player.sees("OPPONENT")).press("F12")
    assert after_a_turn(seat) == wars["hard"]


def test_a_game_belongs_to_its_data_folder(sit, folder, tmp_path):
    keep(folder, progress(ELIMINATED))
    sit("--dir", tmp_path, "--resume").sees("YOUR CITIES")
    sit("--resume").sees("YOU ARE ELIMINATED")


# Ends the process with no cleaning up, just before its Nth renaming or removing of a file.
KILLED = """
import os, sys
from contextlib import ExitStack
from banyon.game import GAME
from tests.player import Player

folder, left, *keys = sys.argv[1:]
player, left = Player(GAME, ["--dir", folder, "--resume"], ExitStack()), int(left)

def count(event, args):
    global left
    if event in ("os.rename", "os.remove") and os.path.exists(args[0]):
        left -= 1
        if left < 0:
            os._exit(9)

sys.addaudithook(count)
player.press(*keys)
os._exit(0)
"""


@pytest.mark.parametrize(
    ("war", "key", "row", "return_by"),
    [
        (LAST_CITY._replace(battle=(1, 2)), "f", (1, 0, 0), " r"),
        (ELIMINATED, "1", (0, 0, 1), " eyl1"),
    ],
    ids=["victory, resumed", "concession, erased and loaded"],
)
def test_a_result_counts_once_wherever_a_kill_falls(sit, folder, war, key, row, return_by):
    for kill in range(30):
        keep(folder, progress(war, 0))
        command = [sys.executable, "-c", KILLED, folder, str(kill), key]
        status = subprocess.run(command, env=environment(), timeout=60).returncode
        assert status in (0, 9)
        seat = sit()
        if kept(folder) is not None:
            seat.type(return_by + key)
        assert seat.close() is None
        assert scores(folder) == {3: tuple(count * (kill + 1) for count in row)}
        if status == 0:
            break
    assert 1 < kill < 29
