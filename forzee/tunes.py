"""FORZEE's tune language looks like BASIC's PLAY, but counts in timer ticks."""

import re
from collections.abc import Sequence

from dosgames.ibmpc.speaker import TICK, TIMER_HZ, Tone

# Seven octaves, with octave 3's A at 440 Hz.
EQUAL_TEMPERAMENT = tuple(440 * 2 ** ((note - 45) / 12) for note in range(84))

_TOKEN = re.compile(r"([TLOPBE]|[ACDFG]#?)([0-9]*)")
_SEMITONES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_TICKS_PER_WHOLE_NOTE = 4368  # at a tempo of 1


def _ticks(count: float) -> float:
    return max(1, round(count)) * TICK


def _pitch(note: int, frequencies: Sequence[float]) -> float:
    """Return the pitch that the timer chip makes of a note, or 0 if it cannot play it."""
    wanted = frequencies[note] if note < len(frequencies) else 0
    return TIMER_HZ / round(1193180 / wanted) if 19 <= wanted <= 8000 else 0


def tones(tune: str, frequencies: Sequence[float]) -> list[Tone]:
    """Turn a tune's text into tones. Anything that is no token is skipped, as in the original."""
    settings = {"T": 120, "L": 4, "O": 3}
    result = []
    for letter, digits in _TOKEN.findall(tune):
        number = int(digits or 0)
        if letter in settings:
            settings[letter] = number
            continue
        length = _TICKS_PER_WHOLE_NOTE / max(1, settings["T"] * (number or settings["L"]))
        if letter == "P":
            result.append(Tone(0, _ticks(length)))
        else:
            hz = _pitch(12 * settings["O"] + _SEMITONES.index(letter), frequencies)
            result += [Tone(hz, _ticks(7 * length / 8)), Tone(0, _ticks(length / 8))]
    return result
