import random

import pytest

from formats.forzee import ART, Art, Picture
from formats.forzee.art import SHAPES


@pytest.fixture(scope="session")
def made_up_art():
    """A FORZEE.DAT of noise."""
    noise = random.Random(1).randbytes
    pictures = [Picture(w, h, noise((w + 7) // 8 * 4 * h), noise(2)) for w, h in SHAPES]
    return ART.build(Art(pictures, b""))
