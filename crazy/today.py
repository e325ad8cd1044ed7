"""This module deals a day's game, and words its outcome."""

from random import Random

from crazy.rules import DECK, JOKER, Round
from dosgames.saves.crazy import Result


def deal(seed: int) -> Round:
    """Shuffle a game without the joker, which would end most days for everybody alike."""
    random = Random(seed)
    cards = (card for card in DECK if card != JOKER)
    # Unlike shuffle, random() gives the same numbers in every version of Python.
    return Round(tuple(sorted(cards, key=lambda _: random.random())))


def outcome(result: Result, seed: int) -> str:
    return f"{result.score} points."
