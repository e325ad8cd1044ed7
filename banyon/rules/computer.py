"""The computer takes its turn by the strategy that the player has chosen."""

from random import Random

from banyon.rules.classic import AllOut, Classic
from banyon.rules.general import General, Step
from banyon.rules.hard import Hard
from banyon.rules.war import War, end_turn

OPPONENTS: dict[str, type[General]] = {"classic": Classic, "hard": Hard}  # the weakest first
ALL_OUT_AFTER = 600  # turns; a strategy can stall for good, as between full cities


def take_turn(war: War, rng: Random, opponent: str = "classic") -> tuple[list[Step], War]:
    """Play a turn that has begun, and give its steps and the war as it ends."""
    general = (OPPONENTS[opponent] if war.turns < ALL_OUT_AFTER else AllOut)(war, rng)
    general.play()
    return general.steps, general.war if general.war.turns > war.turns else end_turn(general.war)
