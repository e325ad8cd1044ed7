"""The computer's strategies share a way of giving orders and noting them for the screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from banyon.rules import orders
from banyon.rules.war import Battle, War

Rounds = list[tuple[int, int]]  # attackers and defenders after each


class Placed(NamedTuple):
    city: int
    amount: int
    after: War


class Attacked(NamedTuple):
    battle: Battle
    rounds: Rounds
    after: War  # with the armies moved in, if it was won


class Moved(NamedTuple):
    source: int
    destination: int
    amount: int
    after: War


Step = Placed | Attacked | Moved


class General(ABC):
    """A general leads the army in turn through one turn."""

    def __init__(self, war: War, rng: Random) -> None:
        self.war, self._rng = war, rng
        self.steps: list[Step] = []

    @abstractmethod
    def play(self) -> None:
        """Place, attack, then perhaps move."""

    def _own(self) -> list[int]:
        return self.war.cities(self.war.turn)

    def _front(self) -> list[int]:
        """List the army's cities that border on an enemy."""
        return [city for city in self._own() if self.war.enemies(city)]

    def _did(self, step: Step) -> None:
        self.steps.append(step)
        self.war = step.after

    def _place(self, city: int, amount: int) -> None:
        if self.war.reserve:
            self._did(Placed(city, amount, orders.place(self.war, city, amount)))

    def _fight(self, battle: Battle, gives_up: Callable[[int, int], bool]) -> Rounds:
        """Throw the dice. `gives_up` is asked after each round, with the strengths."""
        attackers, defenders = map(self.war.strength, battle)
        rounds = []
        for strengths in orders.rounds(attackers, defenders, self._rng):
            rounds.append(strengths)
            if gives_up(*strengths):
                break
        return rounds

    def _conclude(self, battle: Battle, rounds: Rounds, garrison: int) -> None:
        """Apply a battle's outcome. If it was won, `garrison` armies stay behind."""
        attackers, defenders = rounds[-1]
        war = orders.settle(orders.attack(self.war, *battle), battle, attackers, defenders)
        if defenders == 0:
            war = orders.move_in(war, battle, attackers - garrison)
        self._did(Attacked(battle, rounds, orders.retreat(war)))

    def _move(self, source: int, destination: int, amount: int) -> None:
        if 0 < amount <= orders.movable(self.war, source, destination):
            after = orders.move(self.war, source, destination, amount)
            self._did(Moved(source, destination, amount, after))
