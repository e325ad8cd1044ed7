"""This module decides which of FORZEE's players from different records are one person.

Each device gives its players ids of their own. When the records come together, two players of one
name get a `Join`, which makes them one. All others get a `Met`, which says that they are different
people, so that a later rename does not join them.
"""

from collections.abc import Iterator
from datetime import datetime
from itertools import combinations

from dosgames.merging.counts import Counters, fits
from dosgames.merging.knowledge import Knowledge, NewFacts
from dosgames.merging.merger import Tallies
from dosgames.merging.roster import Player, Roster, roster_of
from dosgames.saves.bookkeeping import BroughtIn, Join, Met
from dosgames.saves.fact import Fact
from dosgames.saves.forzee import is_default_name


def _is_in_no_save(player: Player, known: Knowledge) -> bool:
    """Whether no save has had this player yet."""
    return all(fact.id in known.waiting for fact in player.facts)


def _is_one_career(one: BroughtIn, other: BroughtIn) -> bool:
    """Whether two files have a player of one typed name, and one can have grown from the other."""
    is_nested = fits(one.gained, other.gained) or fits(other.gained, one.gained)
    has_games = any(one.gained) and any(other.gained)
    return one.name == other.name and not is_default_name(one.name) and has_games and is_nested


def _same_people(roster: Roster, known: Knowledge, rows: Tallies) -> Iterator[tuple[str, str]]:
    """Give the pairs of players who may be one person, the likeliest first.

    `rows` are those of the save as it is now.
    """
    players = list(roster.players.values())
    for player in players:
        for row in rows:
            holder = roster.id_of(row.player)
            if holder != player.id and holder in roster.players and _is_in_no_save(player, known):
                # These changes were made while the stats could not be read or written. A
                # stand-in played without a known name, so only the slot says who that was.
                is_stand_in = player.is_stand_in and row.slot == player.slot
                if is_stand_in or (row.name == player.names[0] and not player.is_stand_in):
                    yield player.id, holder
    # Two devices may each have brought in one old player, whom one of them has renamed since.
    for one, other in combinations(players, 2):
        if any(_is_one_career(a, b) for a in one.files.values() for b in other.files.values()):
            yield one.id, other.id
    namesakes = [(a, b) for a, b in combinations(players, 2) if a.name == b.name]
    # Namesakes who also have the same slot come first.
    for one, other in sorted(namesakes, key=lambda pair: pair[0].slot != pair[1].slot):
        yield one.id, other.id


def introduce(known: Knowledge, rows: Tallies, counters: Counters, now: datetime) -> list[Fact]:
    """Join the players who have one name and have never met, and note that all others now have."""
    new = NewFacts(known, now)
    while True:
        so_far = new.known()
        roster = roster_of(so_far, counters)
        pairs = (pair for pair in _same_people(roster, so_far, rows) if not roster.have_met(*pair))
        if (pair := next(pairs, None)) is None:
            break
        count = len(new.facts)
        new.add(Join(tuple(sorted(pair))))
        if len(new.facts) == count:  # An edited journal has another fact under that id.
            break
    everybody = set(roster.players)
    meetings = (set(map(roster.id_of, meeting.players)) for meeting in roster.meetings)
    if len(everybody) > 1 and not any(everybody <= meeting for meeting in meetings):
        new.add(Met(tuple(sorted(everybody))))
    return new.facts
