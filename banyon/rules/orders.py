"""These are the orders that the army in turn may give, whether a person or the computer."""

from collections.abc import Iterator
from math import floor
from random import Random

from banyon.rules.atoll import CITIES
from banyon.rules.war import MOST_ARMIES, Battle, War, end_turn

_BATCHES = ((5, 2), (25, 7), (100, 18), (150, 31))  # fewer defenders than this: so many rounds


class RefusalError(ValueError):
    """An order is against the rules. The message says why, in a line of the message box."""


class TooWeakError(RefusalError):
    """The city has too few armies to attack."""


def _require(condition: bool, reason: str) -> None:
    if not condition:
        raise RefusalError(reason)


def _check_city(city: int) -> None:
    _require(city in CITIES, f"CITIES ARE 1 TO {len(CITIES)}")


def check_own(war: War, city: int) -> None:
    _check_city(city)
    _require(war.owner(city) == war.turn, f"CITY {city} IS NOT YOURS")


def check_target(war: War, city: int) -> None:
    _check_city(city)
    _require(war.owner(city) != war.turn, f"CITY {city} IS YOUR OWN")


def check_departure(war: War, city: int) -> None:
    check_own(war, city)
    _require(war.strength(city) > 1, f"CITY {city} HAS ONLY 1 ARMY")


def _check_adjacent(war: War, source: int, target: int) -> None:
    _require(not war.reserve, "PLACE YOUR ARMIES FIRST")
    _require(target in war.atoll.neighbours[source], f"CITY {source} DOES NOT BORDER {target}")


def check_route(war: War, source: int, destination: int) -> None:
    check_departure(war, source)
    check_own(war, destination)
    _check_adjacent(war, source, destination)
    _require(war.strength(destination) < MOST_ARMIES, f"CITY {destination} IS FULL")


def _needed(war: War, target: int) -> int:
    return max(2, war.strength(target))


def targets(war: War, source: int) -> list[int]:
    """List the cities that this one may attack."""
    return [city for city in war.enemies(source) if war.strength(source) >= _needed(war, city)]


def attackers(war: War, target: int) -> list[int]:
    """List the cities of the army in turn that may attack this one."""
    return [city for city in war.cities(war.turn) if target in targets(war, city)]


def destinations(war: War, source: int) -> list[int]:
    """List the cities to which this one may move armies."""
    own = (city for city in war.atoll.neighbours[source] if war.owner(city) == war.turn)
    return [city for city in own if movable(war, source, city)]


def check_in_reach(war: War, target: int) -> None:
    _require(bool(attackers(war, target)), f"CITY {target} IS OUT OF REACH")


def _check_amount(amount: int, most: int) -> None:
    _require(1 <= amount <= most, f"USE 1 TO {most} ARMIES" if most > 1 else "THERE IS ONLY 1 ARMY")


def place(war: War, city: int, amount: int) -> War:
    reserve = war.reserve or 0
    check_own(war, city)
    _check_amount(amount, reserve)
    return war.with_city(city, war.strength(city) + amount)._replace(reserve=reserve - amount)


def attack(war: War, source: int, target: int) -> War:
    """Open a battle. The strengths are compared only now, not between its rounds."""
    check_target(war, target)
    check_own(war, source)
    _check_adjacent(war, source, target)
    needed = _needed(war, target)
    if war.strength(source) < needed:
        raise TooWeakError(f"CITY {source} NEEDS {needed} ARMIES")
    return war._replace(battle=Battle(source, target))


def batch(attackers: int, defenders: int) -> int:
    """Say how many rounds a person fights before being asked again."""
    if attackers + defenders < 12:
        return 1
    return next((count for limit, count in _BATCHES if defenders < limit), 39)


def risks_city(attackers: int, defenders: int) -> bool:
    """Whether the rounds before the next question could cost the attacker the city."""
    return batch(attackers, defenders) >= attackers - 1


def rounds(attackers: int, defenders: int, rng: Random) -> Iterator[tuple[int, int]]:
    """Yield the strengths after each round. Both throw a die, and the defender wins a tie."""
    chance = rng.random  # randint is too slow for battles of thousands
    while defenders and attackers > 1:
        if floor(6 * chance()) > floor(6 * chance()):
            defenders -= 1
        else:
            attackers -= 1
        yield attackers, defenders


def settle(war: War, battle: Battle, attackers: int, defenders: int) -> War:
    """Give the war as it is once the battle has come to these strengths."""
    source, target = battle
    if defenders == 0:  # one army moves in at once, so that no city is ever empty
        return war.with_city(source, attackers - 1).with_city(target, 1, war.turn)
    war = war.with_city(target, defenders)
    if attackers == 1:
        return end_turn(war.with_city(source, 1, war.owner(target)))
    return war.with_city(source, attackers)


def fight(war: War, battle: Battle, rng: Random) -> War:
    """Fight one round of the battle."""
    attackers, defenders = map(war.strength, battle)
    return settle(war, battle, *next(rounds(attackers, defenders, rng)))


def retreat(war: War) -> War:
    return war._replace(battle=None)


def move_in(war: War, battle: Battle, amount: int) -> War:
    """Occupy the conquered city. The amount includes the army that is there already."""
    _check_amount(amount, war.strength(battle.source))
    left = war.strength(battle.source) + 1 - amount
    return retreat(war.with_city(battle.source, left).with_city(battle.target, amount))


def movable(war: War, source: int, destination: int) -> int:
    return min(war.strength(source) - 1, MOST_ARMIES - war.strength(destination))


def move(war: War, source: int, destination: int, amount: int) -> War:
    """Make the turn's one move, which ends the turn."""
    check_route(war, source, destination)
    _check_amount(amount, movable(war, source, destination))
    war = war.with_city(source, war.strength(source) - amount)
    return end_turn(war.with_city(destination, war.strength(destination) + amount))
