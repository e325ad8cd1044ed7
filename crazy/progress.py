"""A game in progress as one value."""

from dataclasses import dataclass

from crazy.rules import TURNED, Round


@dataclass
class Progress:
    name: str
    game: Round  # with all the cards to come
    generator: tuple[int, ...]  # its state, for the games that follow

    def summary(self) -> str:
        game = self.game
        return f"{self.name} has {game.score} points at card {game.turned} of {TURNED}."
