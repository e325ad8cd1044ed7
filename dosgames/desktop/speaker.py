"""This module plays the PC speaker's tunes through Pyxel."""

import math
from collections.abc import Sequence

import pyxel

from dosgames.ibmpc.speaker import Speaker, Tone

_NOTE_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
# At this tempo a whole note, 192 of Pyxel's ticks, lasts 192 ms.
_PREAMBLE = "T1250 Q100 @1 V127"
_LOUDEST = 2  # a gain that peaks at -4 dBFS
_LENGTHS = (192, 96, 48, 24, 12, 6, 3, 1)


def _tied(milliseconds: int) -> str:
    """Return a duration in Pyxel's music language, as note lengths tied together with "&"."""
    parts: list[str] = []
    for length in _LENGTHS:
        count, milliseconds = divmod(milliseconds, length)
        parts += [str(192 // length)] * count
    return "&".join(parts)


def to_sound(tones: Sequence[Tone]) -> pyxel.Sound:
    """Return the tones as a Pyxel sound, exact to the cent and to the millisecond."""
    commands = [_PREAMBLE]
    clock, played = 0.0, 0
    for hz, seconds in tones:
        clock += seconds
        milliseconds = max(1, round(clock * 1000) - played)
        played += milliseconds
        if hz:
            semitone, cents = divmod(round(5700 + 1200 * math.log2(hz / 440)), 100)
            octave, note = divmod(semitone, 12)
            commands.append(f"O{octave} Y{cents} {_NOTE_NAMES[note]}{_tied(milliseconds)}")
        else:
            commands.append(f"R{_tied(milliseconds)}")
    sound = pyxel.Sound()
    sound.mml(" ".join(commands))
    return sound


class LoudSpeaker(Speaker):
    """This speaker is heard. When the window opens, it takes over the tune of the silent one."""

    def __init__(self, silent: Speaker) -> None:
        self.volume = silent.volume
        self.play(silent.tune, silent.loop)

    def play(self, tones: Sequence[Tone], loop: bool = False) -> None:
        self.stop()
        super().play(tones, loop)
        if tones:
            pyxel.channels[0].gain = _LOUDEST * self.volume**2
            pyxel.play(0, to_sound(tones), loop=loop)

    def stop(self) -> None:
        super().stop()
        pyxel.stop(0)
