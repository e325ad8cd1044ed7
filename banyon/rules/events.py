"""Nature and unrest may strike at the start of a turn. No event empties or takes a city."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from banyon.rules.atoll import CITIES
from banyon.rules.war import War

_QUIET_UNTIL, _AFTER_AN_EVENT, _ODDS = 20, 14, 26
_SPREAD = 3  # cities that an earthquake or a flood hits


class Kind(Enum):
    EARTHQUAKE = auto()
    FLOOD = auto()
    REBELLION = auto()
    VOLCANO = auto()
    GOOD_WEATHER = auto()


class Event(NamedTuple):
    kind: Kind
    strengths: dict[int, int]  # of the cities that it touches, afterwards


def _shaken(strength: int, rng: Random) -> int:
    """Give the armies that a city has left after an earthquake or a flood."""
    if strength > 12 and rng.random() < 0.5:
        return rng.randint(1, strength - 1)
    return max(1, round(strength / 2))  # halves go to the even number, as in BASIC


def _strengths(kind: Kind, war: War, rng: Random) -> dict[int, int]:
    """Choose the cities that an event strikes, and give their armies afterwards."""
    if kind is Kind.GOOD_WEATHER:
        return {city: 2 * war.strength(city) for city in war.centres}
    if kind in (Kind.EARTHQUAKE, Kind.FLOOD):
        first = rng.randint(1, len(CITIES) - _SPREAD + 1)
        return {city: _shaken(war.strength(city), rng) for city in range(first, first + _SPREAD)}
    large = [city for city in CITIES if war.strength(city) > 2]
    hit = rng.sample(large, min(1, len(large)))
    return {city: rng.randint(1, war.strength(city) - 1) for city in hit}


def draw(war: War, rng: Random) -> Event | None:
    """Draw the event with which this turn begins, or None if there is none."""
    if war.calm <= _QUIET_UNTIL or rng.randrange(_ODDS):
        return None
    while True:
        kind = rng.choice(list(Kind))
        if strengths := _strengths(kind, war, rng):
            return Event(kind, strengths)


def apply(war: War, event: Event) -> War:
    for city, strength in event.strengths.items():
        war = war.with_city(city, strength)
    return war._replace(calm=_AFTER_AN_EVENT)
