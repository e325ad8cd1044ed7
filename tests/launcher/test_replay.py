import json
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dosgames.ibmpc.events import Click, Hover, Key, Move, Wheel
from dosgames.ibmpc.pc import PC, Program
from dosgames.ibmpc.speaker import Speaker
from dosgames.ibmpc.tape import Playback, Polls, Recorder, Shot
from dosgames.launcher import replay
from dosgames.launcher.replay import Line, Replay
from formats import FormatError

numbers = st.integers(0, 700)
steps = st.one_of(
    st.sampled_from([*Key, *"aZ é\x01"]),
    st.builds(Click, numbers, numbers, st.sampled_from(["left", "right"])),
    st.builds(Move, numbers, numbers),
    st.builds(Hover, numbers, numbers),
    st.builds(Wheel, numbers),
    st.builds(Polls, numbers),
    st.just(Shot("a.png")),
)
values = st.recursive(
    st.none() | st.integers() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["keys", "click", "button", "screen", "drop"]), inner)
    ),
    max_leaves=6,
)


@given(st.lists(steps), st.lists(st.datetimes(), max_size=2), st.binary(max_size=9))
def test_a_replay_reads_back(steps, clock, data):
    lines, texts = list(map(Line.of, steps)), [reading.isoformat() for reading in clock]
    play = Replay(seed=7, args=["-n"], lines=lines, clock=texts, files={"A.SAV": data})
    again = replay.parse(replay.build(play))
    assert (again, again.steps(), again.readings()[: len(clock)]) == (play, steps, clock)


@given(st.sampled_from(["steps", "seed", "args", "clock", "files", "version", "began"]), values)
def test_any_json_is_a_replay_or_a_clear_error(key, value):
    try:
        assert isinstance(replay.parse(json.dumps({"steps": [], key: value}).encode()), Replay)
    except FormatError as error:
        message = str(error)
        assert key in message


@pytest.mark.parametrize(
    "play", [{"steps": [{"screen": "../a.png"}]}, {"steps": [], "files": {"/a": ""}}]
)
def test_a_replay_cannot_name_a_path_to_write(play):
    with pytest.raises(FormatError, match="plain file name"):
        replay.parse(json.dumps(play).encode())


def counting(log, observer=None):
    """A game that counts pauses until a key stops it, twice."""
    pc = PC("", datetime.now, Speaker())

    async def flow():
        for _ in range(2):
            count = 0
            while count < 9 and await pc.poll(1) is None:
                count += 1
            log.extend([count, await pc.key()])

    program = Program(flow(), observer)
    program.resume()
    return program


def test_keys_wait_for_the_game_unless_they_are_to_interrupt_it():
    log = []
    Playback(["a", Polls(3), "s", "b"], pytest.fail).run(counting(log))
    assert log == [9, "a", 3, "b"]


def test_an_interruption_is_recorded_at_its_moment():
    live, again, recorder = [], [], Recorder()
    program = counting(live, recorder.note)
    for event in (None, None, "s", "a", "s", "b"):
        program.resume(event)
    Playback(recorder.steps, lambda name: None).run(counting(again))
    assert live == again == [2, "a", 0, "b"]
