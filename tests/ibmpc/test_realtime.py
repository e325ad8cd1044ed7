from datetime import datetime

import pytest

from dosgames.ibmpc.events import Click, Hover, Key, Keystroke, Move, Wheel
from dosgames.ibmpc.pc import PC, Program
from dosgames.ibmpc.realtime import RealTime
from dosgames.ibmpc.speaker import Speaker
from dosgames.ibmpc.tape import Playback


class Host:
    """Its game shows each input, and pauses for a second after a "p"."""

    def __init__(self, replay=()):
        self.pc, self.heard, self.now = PC("", datetime.now, Speaker()), [], 0.0
        program = Program(self._flow())
        program.resume()
        self.game = RealTime(self.pc, program, Playback(replay, print), lambda: self.now)

    async def _flow(self):
        while True:
            self.heard.append(event := await self.pc.input())
            self.pc.screen.write(0, 0, str(event))
            if event == "p":
                await self.pc.pause(1)

    def type(self, *keys):
        self.game.give(Keystroke(key, key) for key in keys)
        self.game.advance()

    def point(self, *points):
        for point in points:
            self.game.point(*point)
            self.game.advance()

    def sleep(self, seconds):
        self.now += seconds
        self.game.advance()


def test_an_idle_game_needs_no_waking_and_a_key_shows_in_the_next_picture():
    host = Host()
    assert not any(host.game.picture().pixels)
    host.sleep(100)
    assert (host.game.rest(), host.game.picture()) == (None, None)
    host.type("x")
    assert any(host.game.picture().pixels)


def test_what_is_typed_in_a_pause_waits_for_its_end():
    host = Host()
    host.type("p", "x")
    host.sleep(0.75)
    assert (host.heard, host.game.rest()) == (["p"], 0.25)
    host.sleep(0.25)
    assert host.heard == ["p", "x"]


def test_a_cursor_blinks():
    host = Host()
    host.pc.screen.cursor = (5, 5)
    host.type("x")
    before = host.game.picture()
    host.sleep(host.game.rest() + 0.001)
    assert host.game.picture() not in (None, before)


def test_the_player_takes_over_only_after_a_replays_last_step():
    host = Host(replay=["a", "b"])
    for key in "xyz":
        host.type(key)
        host.sleep(1)
    assert host.heard == ["a", "b", "z"]


def test_a_nudge_does_not_take_up_the_mouse():
    host = Host()
    host.pc.pointer_visible = True
    host.point((50, 50))
    host.type("x")
    host.point((52, 51), (60, 50), (70, 50))
    assert host.heard == ["x", Move(60, 50)]


@pytest.mark.parametrize("follows", [False, True])
def test_hovering_and_the_wheel_reach_only_a_game_that_follows_the_mouse(follows):
    host = Host()
    host.pc.follows_mouse, host.pc.target_at = follows, lambda x, y: x // 10 or None
    host.point((1, 0), (2, 0), (11, 0), (12, 0), (21, 0), (3, 0))
    host.game.give([Wheel(-1)])
    host.sleep(0)
    assert host.heard == [Hover(11, 0), Hover(21, 0), Hover(3, 0), Wheel(-1)] * follows


def test_hovering_does_not_pile_up_in_a_pause():
    host = Host()
    host.pc.follows_mouse, host.pc.target_at = True, lambda x, y: x
    host.type("p")
    host.point((0, 0), (10, 0), (20, 0), (30, 0))
    host.sleep(1)
    assert host.heard == ["p", Hover(30, 0)]


@pytest.mark.parametrize("event", [Keystroke(Key.F12, Key.F12), Click(1, 1)])
@pytest.mark.parametrize("stays", [False, True])
def test_a_hint_goes_at_the_next_key_or_click_unless_it_stays(event, stays):
    host = Host()
    host.pc.hint, host.pc.hint_stays = "Hello", stays
    host.game.give([event])
    assert host.pc.hint == "Hello" * stays
