"""The hard opponent looks some conquests ahead, by the odds and never by the dice to come.

Every choice comes from one estimate, the outlook of a city with so many armies: what they can
still conquer in this turn, less their losses and the danger that is left. Values are in armies.
"""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from banyon.rules import odds, orders
from banyon.rules.atoll import CITIES, Island
from banyon.rules.general import General
from banyon.rules.war import Battle, War, reinforcements

# These were tuned on our own map only.
_INCOME_TURNS = 7  # turns for which an income is counted
_CITY = 1 / 3  # the income of one city
_FOOTHOLD = 0.45  # how much of its bonus an island is worth before it is whole, at most
_SPOIL = 0.5  # what a bonus that an enemy loses is worth, against one of our own
_KILL = 0.5  # what an enemy army is worth against one of ours, and more as we get ahead
_FEAR = 0.35  # how often an enemy takes a city that it could take
_REINFORCED = 0.4  # the share of its income that an enemy is expected to put beside a city
_WORTH_TRYING, _HOPELESS = 0.3, 0.15  # chances at which a battle is begun, and given up
_DEPTH = 5  # conquests to look ahead
_BRANCHES = 2  # targets to consider after the first conquest
_MARCH = 0.25  # the worth of bringing an army one step nearer to the front


class _Plan(NamedTuple):
    value: float
    target: int | None = None  # None: stay


class _Survey:
    """A survey rates the position for the army in turn. `taken` are imagined conquests."""

    def __init__(self, war: War) -> None:
        self._war = war
        self._enemies = {
            city: sorted(
                (other for other in war.atoll.neighbours[city] if war.owner(other) != war.turn),
                key=war.strength,
            )
            for city in CITIES
        }
        self._islands = {city: island for island in war.atoll.islands for city in island.cities}
        self._lacking = {
            island: frozenset(island.cities).difference(war.held(island))
            for island in war.atoll.islands
        }
        incomes = {army: reinforcements(war._replace(turn=army)) for army in set(war.owners)}
        self._threats = {
            city: war.strength(city) + round(_REINFORCED * incomes[war.owner(city)])
            for city in CITIES
        }
        self._spoils = {
            island: _SPOIL * island.bonus
            for island in war.atoll.islands
            if len({war.owner(city) for city in island.cities}) == 1
        }
        own = war.forces(war.turn)
        self._kill = _KILL * (1 + min(3, own / max(1, sum(war.armies) - own)))

    def _claim(self, island: Island, lacking: int) -> float:
        """Estimate an island's worth in each turn to an army that lacks so many of its cities."""
        if lacking == 0:
            return island.bonus
        return _FOOTHOLD * island.bonus * (1 - lacking / len(island.cities)) ** 2

    def _prize(self, target: int, taken: frozenset[int]) -> float:
        """Estimate what conquering the target gains, and costs its owner, in the turns to come."""
        island = self._islands[target]
        lacking = len(self._lacking[island] - taken)
        gain = self._claim(island, lacking - 1) - self._claim(island, lacking)
        spoil = self._spoils.get(island, 0) if lacking == len(island.cities) else 0
        return _INCOME_TURNS * (_CITY + gain + spoil)

    def danger(self, city: int, strength: int, taken: frozenset[int] = frozenset()) -> float:
        """Estimate the loss to expect from attacks on a city that is left with this strength."""
        threats = [self._threats[other] for other in self._enemies[city] if other not in taken]
        if not threats:
            return 0
        island = self._islands[city]
        lacking = len(self._lacking[island] - taken)
        stake = _CITY + self._claim(island, lacking) - self._claim(island, lacking + 1)
        return _FEAR * _INCOME_TURNS * stake * odds.to_win_safely(max(threats), strength)

    def outlook(self, city: int, strength: int, taken: frozenset[int] = frozenset()) -> _Plan:
        """Find the best target for a city of this strength, and what that plan is worth."""
        best = _Plan(-self.danger(city, strength, taken))
        if len(taken) == _DEPTH:
            return best
        targets = [other for other in self._enemies[city] if other not in taken]
        for target in targets[: _BRANCHES if taken else None]:
            defenders = self._war.strength(target)
            chance = odds.to_win_safely(strength, defenders)
            if chance < _WORTH_TRYING or strength < defenders:
                break
            losses, then = chance * odds.PRICE * defenders, taken | {target}
            left = max(3, round(strength - losses))
            onward = self.outlook(target, left - 1, then).value - self.danger(city, 1, then)
            halting = -self.danger(city, left // 2, then) - self.danger(target, left // 2, then)
            won = self._prize(target, taken) + max(onward, halting)
            lost = -self.danger(city, 2, taken)
            value = chance * won + (1 - chance) * lost - losses * (1 - self._kill / odds.PRICE)
            if value > best.value:
                best = _Plan(value, target)
        return best


def _portions(most: int) -> list[int]:
    """Give a few amounts from 1 up to the most, since trying all would take too long."""
    return sorted({max(1, most * sixths // 6) for sixths in (0, 1, 2, 3, 4, 6)})


class Hard(General):
    def play(self) -> None:
        self._reinforce()
        while battle := self._best_battle():
            rounds = self._fight(battle, lambda a, d: odds.to_win_safely(a, d) < _HOPELESS)
            attackers, defenders = rounds[-1]
            self._conclude(battle, rounds, 0 if defenders else self._garrison(battle, attackers))
        if self.war.winner is None:
            self._regroup()

    def _reinforce(self) -> None:
        """Place the new armies portion by portion, wherever an army adds most."""
        war, survey, reserve = self.war, _Survey(self.war), self.war.reserve or 0
        outlook, front = cache(survey.outlook), self._front()
        placed: Counter[int] = Counter()

        def gain(choice: tuple[int, int]) -> tuple[float, int]:
            city, amount = choice
            strength = war.strength(city) + placed[city]
            added = outlook(city, strength + amount).value - outlook(city, strength).value
            return added / amount, amount

        while left := reserve - placed.total():
            city, amount = max(product(front, _portions(left)), key=gain)
            placed[city] += amount
        for city, amount in placed.items():
            self._place(city, amount)

    def _best_battle(self) -> Battle | None:
        """Find the attack that gains most over staying put, if any does."""
        survey, gains = _Survey(self.war), {}
        for city in self._front():
            strength = self.war.strength(city)
            value, target = survey.outlook(city, strength)
            if target is not None:
                gains[Battle(city, target)] = value + survey.danger(city, strength)
        return max(gains, key=gains.__getitem__, default=None)

    def _garrison(self, battle: Battle, attackers: int) -> int:
        """Decide how many armies stay behind after a conquest."""
        source, target = battle
        war = orders.settle(self.war, battle, attackers, 0)
        if not war.enemies(source):
            return 1
        if not war.enemies(target):
            return attackers - 1
        outlook = _Survey(war).outlook
        return max(
            _portions(attackers - 1),
            key=lambda stay: outlook(source, stay).value + outlook(target, attackers - stay).value,
        )

    def _regroup(self) -> None:
        """Make the move that best guards the front, or brings idle armies towards it."""
        war, danger = self.war, _Survey(self.war).danger
        steps = war.atoll.distances(self._front())

        def gain(move: tuple[int, int, int]) -> float:
            source, destination, amount = move
            here, there = war.strength(source), war.strength(destination)
            before = danger(source, here) + danger(destination, there)
            after = danger(source, here - amount) + danger(destination, there + amount)
            return before - after + _MARCH * amount * (steps[source] - steps[destination])

        moves = [
            (source, destination, amount)
            for source in self._own()
            for destination in war.atoll.neighbours[source]
            if war.owner(destination) == war.turn
            if (most := orders.movable(war, source, destination))
            for amount in _portions(most)
        ]
        if moves and gain(best := max(moves, key=gain)) > 0:
            self._move(*best)
