"""This module holds the rules of Crazy Cards: the deck, a game, and who enters the top ten."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from random import Random
from typing import NamedTuple

from formats.crazy import Entry

SUITS = "♠♥♦♣"
JACK, QUEEN, KING, ACE = range(11, 15)
RANK_NAMES = dict(enumerate([*"23456789", "10", *"JQKA"], 2))
HAND = 5
TURNED = 52
POINTS = 10
NAMES = (
    *("Alice", "Arthur", "Betty", "Bruce", "Carol", "Chuck", "Daisy", "Dennis", "Edith", "Elmer"),
    *("Frank", "Gloria", "Harold", "Hazel", "Irene", "Jasper", "Kathy", "Leroy", "Lucy", "Mabel"),
    *("Marvin", "Nancy", "Oscar", "Peggy", "Ralph", "Rosie", "Stanley", "Tina", "Vernon", "Wanda"),
    *("Zeke", "Hey You"),
)


class Card(NamedTuple):
    rank: int  # 2 to ACE
    suit: str


JOKER = Card(0, "")
DECK = (*(Card(rank, suit) for suit in SUITS for rank in range(2, ACE + 1)), JOKER)


class Joker(StrEnum):
    """This setting says how the joker comes up. The manual does not tell, so both are inferred."""

    CHANCE = auto()  # in the place of each card, one time in 53
    SHUFFLED = auto()  # into the deck, of which one card is never turned


class Guess(Enum):
    HIGHER = auto()
    LOWER = auto()


class Outcome(Enum):
    RIGHT = auto()
    WRONG = auto()
    EQUAL = auto()
    JOKER = auto()


def judge(last: Card, guess: Guess, card: Card) -> Outcome:
    if card == JOKER:
        return Outcome.JOKER
    if card.rank == last.rank:
        return Outcome.EQUAL
    return Outcome.RIGHT if (card.rank > last.rank) == (guess is Guess.HIGHER) else Outcome.WRONG


@dataclass(frozen=True)
class Round:
    """A round is one game, from the first card to the 52nd or the joker."""

    cards: tuple[Card, ...]
    outcomes: tuple[Outcome, ...] = ()  # of each card after the first
    first: int = 0  # the card at the left of the table

    @classmethod
    def deal(cls, random: Random, joker: Joker) -> "Round":
        """Shuffle a new game.

        The joker is never the first card: that game would end before its first guess.
        """
        cards = [JOKER]
        while cards[0] == JOKER:
            # Unlike shuffle, random() gives the same numbers in every version of Python.
            cards = sorted(DECK, key=lambda _: random.random())
        if joker is Joker.CHANCE:
            first, *others = (card for card in cards if card != JOKER)
            cards = [first, *(JOKER if random.random() < 1 / len(DECK) else c for c in others)]
        return cls(tuple(cards[:TURNED]))

    @property
    def turned(self) -> int:
        return len(self.outcomes) + 1

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.cards[self.first : self.first + HAND]

    @property
    def face_up(self) -> int:
        """Count the cards of the hand that have been turned."""
        return self.turned - self.first

    @property
    def is_hand_over(self) -> bool:
        return self.face_up == len(self.hand)

    @property
    def met_joker(self) -> bool:
        return Outcome.JOKER in self.outcomes

    @property
    def is_over(self) -> bool:
        return self.met_joker or self.turned == len(self.cards)

    @property
    def score(self) -> int:
        net = self.outcomes.count(Outcome.RIGHT) - self.outcomes.count(Outcome.WRONG)
        return 0 if self.met_joker else POINTS * net

    @property
    def runs(self) -> list[int]:
        """Count the right guesses between the wrong ones. The last count is the present run."""
        runs = [0]
        for outcome in self.outcomes:
            if outcome is Outcome.RIGHT:
                runs[-1] += 1
            elif outcome is Outcome.WRONG:
                runs.append(0)
        return runs

    @property
    def ranks_left(self) -> dict[int, int]:
        seen = [card.rank for card in self.cards[: self.turned]]
        return {rank: len(SUITS) - seen.count(rank) for rank in RANK_NAMES}

    def after(self, guess: Guess) -> "Round":
        outcome = judge(self.cards[self.turned - 1], guess, self.cards[self.turned])
        return replace(self, outcomes=(*self.outcomes, outcome))

    def next_hand(self) -> "Round":
        """The last card turned stays on the table, beside the next four."""
        return replace(self, first=self.turned - 1)


def pick_name(random: Random) -> str:
    return NAMES[int(random.random() * len(NAMES))]


def needed_for(entries: Sequence[Entry]) -> int:
    """Return the lowest score that enters this top ten."""
    return entries[-1].score + POINTS
