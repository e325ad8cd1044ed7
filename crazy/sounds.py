"""What the speaker plays. The manual names the occasions; the tunes are our own."""

from crazy.rules import Outcome
from dosgames.ibmpc.speaker import Tone

CLICK = (Tone(1800, 0.008),)
WARNING = (Tone(880, 0.12), Tone(660, 0.12)) * 2
OUTCOMES = {
    Outcome.RIGHT: (Tone(784, 0.06), Tone(1047, 0.06), Tone(1319, 0.1)),
    Outcome.WRONG: (Tone(196, 0.1), Tone(131, 0.2)),
    Outcome.EQUAL: CLICK,
    Outcome.JOKER: (
        *(Tone(hz, 0.07) for top in (1175, 988, 831, 698) for hz in (top, top * 0.75)),
        Tone(110, 0.4),
    ),
}
