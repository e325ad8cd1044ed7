"""This module holds the deck, and the original's way of shuffling and drawing."""

from collections.abc import Set
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

ACE, JACK, KING = 1, 11, 13
HAND_SIZE = 5


class Suit(IntEnum):
    DIAMONDS = 0
    HEARTS = 1
    CLUBS = 2
    SPADES = 3


class Card(NamedTuple):
    rank: int
    suit: Suit

    @property
    def rank_label(self) -> str:
        return ("A", *"23456789", "10", *"JQK")[self.rank - 1]

    @property
    def label(self) -> str:
        return self.rank_label + "♦♥♣♠"[self.suit]


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in Suit)


@dataclass
class Generator:
    """This generator gives the same numbers as Turbo Pascal 5.5's Random."""

    state: int

    def below(self, limit: int) -> int:
        self.state = (self.state * 134775813 + 1) % 2**32
        return (self.state >> 16) % limit


def shuffle(generator: Generator) -> Cards:
    remaining = list(DECK)
    return tuple(remaining.pop(generator.below(count)) for count in range(len(DECK), 0, -1))


def draw(deck: Cards, tossed: Set[int]) -> Cards:
    """Return the hand with the tossed places (from 0) refilled, left to right."""
    fresh = iter(deck[HAND_SIZE:])
    return tuple(next(fresh) if i in tossed else card for i, card in enumerate(deck[:HAND_SIZE]))
