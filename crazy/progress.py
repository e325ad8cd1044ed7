"""A game in progress is one value. This module defines it, and how it is stored."""

from dataclasses import dataclass
from typing import Any

from crazy.rules import DECK, JOKER, SUITS, TURNED, Outcome, Round
from dosgames.contract.game import Storing
from dosgames.saves import crazy as stored
from formats.format import FormatError

_CODES = {card: "..23456789TJQKA"[card.rank] + "SHDC"[SUITS.index(card.suit)] for card in DECK}
_CODES[JOKER] = "joker"
_CARDS = {code: card for card, code in _CODES.items()}


@dataclass
class Progress:
    name: str
    game: Round  # with all the cards to come
    generator: tuple[int, ...]  # its state, for the games that follow

    def summary(self) -> str:
        game = self.game
        return f"{self.name} has {game.score} points at card {game.turned} of {TURNED}."

    def brief(self) -> str:
        """Tell this game from the others in a list."""
        return f"{self.name}: {self.game.score} at card {self.game.turned}"


def _store(progress: Progress) -> stored.Game:
    game = progress.game
    outcomes: Any = tuple(outcome.name.lower() for outcome in game.outcomes)
    cards = tuple(_CODES[card] for card in game.cards)
    return stored.Game(progress.name, cards, outcomes, game.first, progress.generator)


def _restore(old: stored.Game) -> Progress:
    """Turn a stored game into progress. Raise FormatError if it could not have been played."""
    outcomes = tuple(Outcome[name.upper()] for name in old.outcomes)
    game = Round(tuple(_CARDS[code] for code in old.cards), outcomes, old.first)
    if not 0 < game.face_up <= len(game.hand) or len(old.generator) != 625:
        raise FormatError("it is against the rules")
    if old.generator[-1] > 624 or not any(old.generator[1:-1]):
        raise FormatError("its generator is damaged")
    return Progress(old.name, game, old.generator)


STORING = Storing(stored.Game, _store, _restore, Progress.summary, Progress.brief)
