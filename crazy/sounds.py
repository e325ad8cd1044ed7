"""This module holds what the speaker plays.

The manual names the occasions; the tunes are our own.
"""

from crazy.rules import Outcome
from dosgames.ibmpc.speaker import Tone

CLICK = (Tone(1800, 0.008),)
WARNING = (Tone(880, 0.12), Tone(660, 0.12)) * 2
TITLE = tuple(Tone(hz, 0.09) for hz in (523, 392, 659, 440, 784, 494, 880, 0, 1047, 1047))
FINISHED = (Tone(523, 0.12), Tone(659, 0.12), Tone(587, 0.12), Tone(784, 0.3))
TOP_TEN = (
    *(Tone(hz, 0.07) for low in (523, 587, 659) for hz in (low, low * 1.26, low * 1.5)),
    *(Tone(1047, 0.18), Tone(0, 0.04), Tone(988, 0.1), Tone(1047, 0.45)),
)
OUTCOMES = {
    Outcome.RIGHT: (Tone(784, 0.06), Tone(1047, 0.06), Tone(1319, 0.1)),
    Outcome.WRONG: (Tone(196, 0.1), Tone(131, 0.2)),
    Outcome.EQUAL: CLICK,
    Outcome.JOKER: (
        *(Tone(hz, 0.07) for top in (1175, 988, 831, 698) for hz in (top, top * 0.75)),
        Tone(110, 0.4),
    ),
}
