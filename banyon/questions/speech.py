"""These functions turn the capitals of the screen into text that can be read aloud."""

import re
from collections.abc import Iterable
from itertools import groupby

from banyon.screens import boxes
from banyon.screens.boxes import Line, Window

_NAMES = re.compile(r"\b(cronons|tabors|hilites|william|soleau|enter|esc)\b")
_START_OF_SENTENCE = re.compile(r"(?:^|[.!?] )\"?[a-z]")


def sentence(text: str) -> str:
    """Give the text in ordinary letter case, with a full stop if it has no other ending."""
    text = " ".join(text.lower().replace("■", "small box").split())
    text = _NAMES.sub(lambda name: name[0].title(), text)
    text = _START_OF_SENTENCE.sub(lambda start: start[0].upper(), text)
    return text if not text or text.endswith((".", "!", "?")) else f"{text}."


def sentences(lines: Iterable[Line]) -> str:
    """Read lines of which each is a sentence."""
    return " ".join(filter(None, (sentence(boxes.words(line)) for line in lines)))


def paragraphs(window: Window) -> list[str]:
    """Read a window. Unless it has words for that, empty lines part its paragraphs."""
    if window.spoken:
        return list(window.spoken)
    runs = groupby(map(boxes.words, window.lines), key=bool)
    return [sentence(" ".join(lines)) for has_text, lines in runs if has_text]


def armies(count: int) -> str:
    return "1 army" if count == 1 else f"{count} armies"


def cities(count: int) -> str:
    return "1 city" if count == 1 else f"{count} cities"
