"""Make ibmpc/fonts/*.bin from Debian's fonts-pc: `python tools/make_fonts.py`.

A sheet is laid out like a video ROM: 256 characters of code page 437, a byte for each row.
"""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from dosgames.ibmpc.romfont import CHARACTERS

SOURCE = Path("/usr/share/fonts/pc")
TARGET = Path(__file__).parent.parent / "dosgames" / "ibmpc" / "fonts"
# Font file, character height, and the size at which one outline square is one pixel.
FONTS = [("Px_IBM_CGA.ttf", 8, 8), ("Px_IBM_EGA8.ttf", 14, 16), ("Px_IBM_VGA8.ttf", 16, 16)]


def glyph(font: ImageFont.FreeTypeFont, character: str, height: int) -> bytes:
    image = Image.new("1", (8, height))
    if character not in "\0\xa0":
        ImageDraw.Draw(image).text((0, 0), character, font=font, fill=1)
    return image.tobytes()


def main() -> None:
    for name, height, size in FONTS:
        font = ImageFont.truetype(SOURCE / name, size, layout_engine=ImageFont.Layout.BASIC)
        sheet = b"".join(glyph(font, character, height) for character in CHARACTERS)
        (TARGET / f"8x{height}.bin").write_bytes(sheet)


if __name__ == "__main__":
    main()
