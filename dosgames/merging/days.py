"""The first tries at the days' games among the facts, and the streaks that they make."""

from datetime import date
from typing import NamedTuple

from dosgames.merging.knowledge import Knowledge
from dosgames.saves.day import Begun, Ended

Tries = dict[date, Ended | None]  # None stands for a try that has begun, but not ended.


class Streak(NamedTuple):
    """Days in a row whose first try was played to its end."""

    present: int
    longest: int


def first_tries(known: Knowledge) -> Tries:
    """Give each day's first try. No erasure touches them, or it would give a second one.

    If two devices have each ended one, the earlier holds.
    """
    facts = (fact for fact in known.facts.values() if isinstance(fact.change, Begun | Ended))
    tries: Tries = {}
    for fact in sorted(facts, key=lambda fact: (fact.time, fact.id)):
        if isinstance(fact.change, Begun):
            tries.setdefault(fact.change.date, None)
        elif isinstance(fact.change, Ended) and tries.get(fact.change.date) is None:
            tries[fact.change.date] = fact.change
    return tries


def streak(tries: Tries, today: date) -> Streak:
    """Count the days in a row. A streak lives on for as long as today's try can still add to it."""
    played = (day for day, end in tries.items() if end and not end.is_given_up)
    lengths: dict[int, int] = {}  # Of the streak up to each day, by the day's number.
    for number in sorted(day.toordinal() for day in played):
        lengths[number] = lengths.get(number - 1, 0) + 1
    last = today.toordinal() if tries.get(today) else today.toordinal() - 1
    return Streak(present=lengths.get(last, 0), longest=max(lengths.values(), default=0))
