"""This module deals a day's game, and words its outcome."""

from dosgames.saves.forzee import Result
from forzee.progress import Progress, Stage
from forzee.resources.words import Hint
from forzee.rules.cards import HAND_SIZE, Generator, shuffle
from forzee.rules.coach.play import sheets_of_a_game
from forzee.screens.table import Table


def deal(seed: int, edition: str, slot: int, name: str) -> Progress:
    """Return a single game at its first hand.

    Each hand takes one whole shuffle from the generator, so no choice changes the later ones.
    """
    generator = Generator(seed)
    deck = shuffle(generator)
    table = Table(name, tourney=False, hand=deck[:HAND_SIZE], hint=Hint.TOSS)
    return Progress(generator, edition, slot, table, Stage.TOSS, deck)


def outcome(result: Result, seed: int) -> str:
    """Say how the game went, and what the coach makes of the same cards."""
    *_, coachs_sheet = sheets_of_a_game(Generator(seed))
    verdict = "won" if result.won else "lost"
    helped = ", with help" if result.helped else ""
    return f"{result.score}, {verdict}{helped}. The coach made {coachs_sheet.grand_total}."
