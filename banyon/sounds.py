"""The sound cues are those of Battle for Atlantis, in hertz and in timer ticks."""

from dosgames.ibmpc.speaker import TICK, Tone

Cue = tuple[Tone, ...]


def _tone(hz: int, ticks: float) -> Cue:
    return (Tone(hz, ticks * TICK),)


POINTER = _tone(50, 0.04)
BUZZ = HUMAN_MOVE = _tone(100, 0.5)
TOO_WEAK = COMPUTER_MOVE = _tone(200, 0.5)
ROUND = _tone(65, 0.09)
CONQUEST = _tone(100, 0.1)
FORFEIT = BUZZ + _tone(200, 0.1) + _tone(200, 1)
LETTER = _tone(100, 0.04)
UNREST = _tone(50, 0.9)
CITY_HIT = _tone(50, 0.5)
ELIMINATED = _tone(600, 0.5)
NO_SCORES = _tone(500, 0.5)

# Atlantis ends in silence. These three are ours.
NEXT_PLAYER = _tone(523, 1) + _tone(659, 2)
VICTORY = _tone(392, 2) + _tone(523, 2) + _tone(659, 2) + _tone(784, 4) + _tone(1047, 8)
DEFEAT = _tone(220, 5) + _tone(196, 5) + _tone(175, 5) + _tone(147, 10)
