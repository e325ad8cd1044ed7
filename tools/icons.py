"""The icons of the Windows files. A game's is the one that its window has."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from dosgames.ibmpc.video import STANDARD_PALETTE

FLOPPY = """\
00000000000000..
099977777779990.
0999777711799990
0999777711799990
0999777711799990
0999777777799990
0999999999999990
099ffffffffff990
099ffffffffff990
099f88888888f990
099ffffffffff990
099f888888fff990
099ffffffffff990
099cccccccccc990
009cccccccccc990
0000000000000000
""".splitlines()
_SIDES = (256, 128, 64, 48, 32, 16)  # whole multiples, so that every size is sharp


def picture(rows: Sequence[str]) -> Image.Image:
    """The rows are hex digits, and "." is transparent."""
    pixels = (
        bytes(4) if digit == "." else STANDARD_PALETTE[int(digit, 16)].to_bytes(3) + b"\xff"
        for digit in "".join(rows)
    )
    return Image.frombytes("RGBA", (len(rows[0]), len(rows)), b"".join(pixels))


def write_icon(rows: Sequence[str], path: Path) -> None:
    images = [picture(rows).resize((side, side), Image.Resampling.NEAREST) for side in _SIDES]
    images[0].save(path, sizes=[image.size for image in images], append_images=images[1:])
