"""Which of FORZEE's players get its eight slots, and under which names."""

from datetime import datetime

from dosgames.merging.counts import Counters, plus
from dosgames.merging.knowledge import Knowledge, NewFacts
from dosgames.merging.merger import Answer, Question, Tallies
from dosgames.merging.roster import Player, Roster, roster_of
from dosgames.saves.bookkeeping import Join, StaysOut
from dosgames.saves.fact import Tally
from dosgames.saves.forzee import Rename, is_default_name
from formats.forzee.stats import NAME_CAPACITY, SLOTS


def _ranked(roster: Roster, before: Tallies) -> list[Player]:
    """Give the players in the order of their claim to a slot.

    Nobody with games loses a slot unasked. Apart from that, every device has the same order.
    """
    holders = {roster.id_of(tally.player) for tally in before}

    def claim(player: Player) -> tuple[bool, ...]:
        """Rank a player's claim to a slot. The lowest comes first, and games count most."""
        if player.has_games:
            return False, player.stays_out, player.id not in holders
        return True, is_default_name(player.name)

    return sorted(roster.players.values(), key=claim)


def shown_names(roster: Roster) -> dict[str, str]:
    """Give each player's name. Of two who got one name on different devices, one gets a number."""
    names: dict[str, str] = {}
    real_names = {player.name for player in roster.players.values()}
    for player in roster.players.values():
        holders = [other for other, name in names.items() if name == player.name]
        name, number = player.name, 1
        if name and not all(roster.have_met(player.id, h, as_namesakes=True) for h in holders):
            while name in real_names or name in names.values():
                number += 1
                name = f"{player.name[: NAME_CAPACITY - 5]} ({number})"
        names[player.id] = name
    return names


def seated(roster: Roster, before: Tallies) -> Tallies:
    """Give the rows of the stats. A player who has a slot in the file keeps it."""
    players = _ranked(roster, before)[: len(SLOTS)]
    slots: dict[str, int] = {}
    for tally in before:
        player_id = roster.id_of(tally.player)
        if any(player.id == player_id for player in players):
            slots.setdefault(player_id, tally.slot)
    for player in players:
        if player.id not in slots:
            free = (slot for slot in (player.slot, *SLOTS) if slot not in slots.values())
            slots[player.id] = next(free)
    names = shown_names(roster)
    rows = (Tally(p.id, names[p.id], slots[p.id], p.counts, p.bests) for p in players)
    return tuple(sorted(rows, key=lambda row: row.slot))


def without_slot(roster: Roster, before: Tallies) -> list[Player]:
    """Give the players who have games, and for whom there is no room."""
    return [player for player in _ranked(roster, before)[len(SLOTS) :] if player.has_games]


def slots_question(known: Knowledge, counters: Counters, now: datetime) -> Question | None:
    """Ask who stays out, if more than eight players have games."""
    roster = roster_of(known, counters)
    players = [p for p in roster.players.values() if p.has_games and not p.stays_out]
    if len(players) <= len(SLOTS):
        return None
    names, answers = shown_names(roster), []
    # Whoever has played here without typing a name is most likely one of the named players.
    if nameless := next((p for p in players if is_default_name(p.name)), None):
        named = (player for player in players if not is_default_name(player.name))
        for other in sorted(named, key=lambda player: -counters.games(player.counts)):
            new = NewFacts(known, now)
            new.add(Join(tuple(sorted((nameless.id, other.id)))))
            new.add(Rename(nameless.slot, other.name, nameless.name), player=other.id)
            outcome = counters.summary(names[other.id], plus(nameless.counts, other.counts))
            label = f"{names[nameless.id]} is {names[other.id]}"
            answers.append(Answer("same player", label, outcome, new.facts))
    for player in sorted(players, key=lambda player: counters.games(player.counts)):
        new = NewFacts(known, now)
        new.add(StaysOut(), player=player.id, fact_id=new.fresh_id())
        outcome = f"{counters.summary(names[player.id], player.counts)} waits for a free slot"
        answers.append(Answer("stays out", f"{names[player.id]} stays out", outcome, new.facts))
    text = f"{len(players)} players have games, and FORZEE has {len(SLOTS)} slots."
    return Question("slots", "Too many players", text, answers)
