"""This module draws the playing cards. Their look is our own."""

import re
from functools import cache
from pathlib import Path

from crazy.rules import ACE, JOKER, RANK_NAMES, Card
from crazy.screens import colours as c
from crazy.screens.shapes import lettering, pip
from crazy.screens.tiles import Tiles, canvas, tiles
from dosgames.ibmpc.canvas import Canvas, Rect, Sprite

WIDTH, HEIGHT = 14, 10  # in characters

_ACROSS, _DOWN = 8 * WIDTH, 16 * HEIGHT
_CORNER = (5, 3, 2, 1, 1)  # pixels cut from the first rows
_PICTURE = Rect(8, 48, 103, 143)
_PIPS = {2: "101", 3: "111", 4: "202", 5: "212", 6: "222", 7: "232", 8: "323", 9: "333", 10: "343"}


@cache
def _portraits() -> dict[str, list[str]]:
    parts = re.split(r"\[(\w+)\]", Path(__file__).with_name("portraits.txt").read_text("ascii"))
    halves = (text.replace(" ", "").split() for text in parts[2::2])
    return dict(zip(parts[1::2], halves, strict=True))


def _portrait(name: str, robe: int) -> Sprite:
    trim = c.BLUE if robe == c.RED else c.RED
    inks = (c.WHITE, c.BLACK, c.SKIN, c.GOLD, c.GREY, c.BROWN, c.PURPLE, c.RED, robe, trim)
    colours = bytes.maketrans(b".#syghperb", bytes(inks))
    rows = ("".join(2 * mark for mark in half + half[::-1]) for half in _portraits()[name])
    return Sprite.from_rows([row.encode().translate(colours) for row in rows for _ in range(2)])


def _blank(felt: int) -> Canvas:
    card = canvas(WIDTH, HEIGHT, felt)
    for row, cut in enumerate((*_CORNER, 0)):
        card.fill(Rect(cut, row, _ACROSS - 1 - cut, _DOWN - 7 - row), c.WHITE)
    return card


def _back(felt: int) -> Canvas:
    card, panel = _blank(felt), Rect(8, 16, 103, 143)
    card.fill(panel, c.BLUE)
    with card.clipped(panel.inset(3)):
        for x in range(-128, 112, 16):
            card.line(x, 16, x + 127, 143, c.SKY)
            card.line(x + 127, 16, x, 143, c.SKY)
    card.outline(panel.inset(2), c.SKY)
    card.fill(Rect(24, 64, 87, 95), c.NAVY)
    card.outline(Rect(25, 65, 86, 94), c.GOLD)
    card.put(lettering("CRAZY", c.GOLD, 0), 36, 75)
    return card


def _face(card: Card, felt: int) -> Canvas:
    face = _blank(felt)
    if card == JOKER:
        face.put(lettering("JOKER", c.PURPLE, 1), 17, 20)
        face.put(_portrait("JOKER", c.RED), _PICTURE.x1, _PICTURE.y1)
        return face
    ink, name = c.BLACK if card.suit in "♠♣" else c.RED, RANK_NAMES[card.rank]
    if card.rank == ACE:
        face.put(pip(card.suit, ink, 80, 76), 16, 62)
    elif card.rank in _PIPS:
        for row, count in enumerate(map(int, _PIPS[card.rank])):
            pitch = {2: 48, 3: 32}.get(count, 24)
            for place in range(count):
                x = (_ACROSS - pitch * (count - 1)) // 2 - 11 + pitch * place
                face.put(pip(card.suit, ink, 22, 22), x, 60 + 29 * row)
    else:
        face.put(_portrait(name, c.BLUE if ink == c.BLACK else c.RED), _PICTURE.x1, _PICTURE.y1)
    for place, letter in enumerate(name.replace("0", "O")):  # the font's zero has a dot in it
        face.put(lettering(letter, ink, 2), 8 + 28 * place - (4 if letter == "1" else 0), 5)
    face.put(pip(card.suit, ink, 32, 32), 72, 9)
    return face


@cache
def picture(card: Card | None, felt: int = c.FELT, turned: int = WIDTH) -> Tiles:
    """Return a card's picture, or the back for None. A card that is being turned is narrower."""
    whole = _back(felt) if card is None else _face(card, felt)
    if turned == WIDTH:
        return tiles(whole)
    narrow, width, pixels = canvas(WIDTH, HEIGHT, felt), 8 * turned, whole.frame().pixels
    columns = [pixels[x * _ACROSS // width :: _ACROSS] for x in range(width)]
    rows = [*map(bytes, zip(*columns, strict=True))]
    narrow.put(Sprite.from_rows(rows), (_ACROSS - width) // 2, 0)
    return tiles(narrow)
