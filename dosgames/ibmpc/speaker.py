"""The PC speaker plays one square wave in the background."""

from collections.abc import Sequence
from typing import NamedTuple

TIMER_HZ = 1193182
TICK = 65536 / TIMER_HZ  # seconds between two timer interrupts


class Tone(NamedTuple):
    hz: float  # 0 for silence
    seconds: float


class Speaker:
    """This speaker makes no sound. It keeps the tune last started, until that is stopped."""

    def __init__(self) -> None:
        self.tune: Sequence[Tone] = ()
        self.loop = False
        self.volume = 1.0

    def play(self, tones: Sequence[Tone], loop: bool = False) -> None:
        """Start a tune in place of the one that is playing."""
        self.tune, self.loop = tones, loop

    def stop(self) -> None:
        self.tune = ()
