"""A game in progress as one value."""

from dataclasses import dataclass

from crazy.rules import Round


@dataclass
class Progress:
    name: str
    game: Round  # with all the cards to come
    generator: tuple[int, ...]  # its state, for the games that follow
