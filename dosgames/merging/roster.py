"""The players that a set of facts describes, with their names and counters.

A player's counters are the sum of the games played with us, those played in DOS, and the player's
*files*. A file here is a `BroughtIn` fact: one row of a save that came without a journal. Two files
of one player may share games, which must count once. An `Overlap` is the answer to how many they
share, and two files without such an answer are *rivals*.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from dosgames.merging.counts import Counters, fits, lower, minus, plus
from dosgames.merging.knowledge import Knowledge
from dosgames.saves import forzee
from dosgames.saves.bookkeeping import BroughtIn, Join, Met, Outside, Overlap, PlayedInDos, StaysOut
from dosgames.saves.change import Counts, Credit
from dosgames.saves.fact import Fact, Tally

EVERYBODY = "all"  # The one player of a save that has no players.


@dataclass
class Player:
    """One person's row as the facts give it, whether or not the save has a slot for it."""

    id: str
    counts: Counts
    bests: Counts
    name: str = ""
    slot: int = 0  # The first slot that the player had, on any device.
    names: list[str] = field(default_factory=list)  # The earlier ones too, the oldest first.
    facts: list[Fact] = field(default_factory=list)
    files: dict[str, BroughtIn] = field(default_factory=dict)  # By the ids of those facts.
    brought_counts: Counts = ()  # The part of `counts` that those files make up.
    is_stand_in: bool = False  # All of its games were played while the stats were unreadable.
    was_named: bool = False  # The name has been typed in our game.
    is_playing: bool = False  # The player's first game is still unfinished.
    stays_out: bool = False  # The player has agreed to wait for a free slot.

    @property
    def has_games(self) -> bool:
        return self.is_playing or any(self.counts)

    @property
    def tally(self) -> Tally:
        return Tally(self.id, self.name, self.slot, self.counts, self.bests)

    def take_name(self, name: str, slot: int) -> None:
        """Give the player a name. The slot is taken only if the player has had none."""
        self.name, self.slot, self.is_stand_in = name, self.slot or slot, False
        self.names.append(name)


def _are_one_file(one: BroughtIn, other: BroughtIn) -> bool:
    """Whether two rows hold the same games. A record of 0 may just not be known."""
    records = zip(one.records, other.records, strict=False)
    return one.gained == other.gained and all(a == b or 0 in (a, b) for a, b in records)


def _are_one_career(one: BroughtIn, other: BroughtIn) -> bool:
    """Whether two copies of one folder of release 1.2 differ only by DOS games in one of them."""
    is_nested = fits(one.gained, other.gained) or fits(other.gained, one.gained)
    return bool(one.career) and one.career == other.career and is_nested


class Roster:
    """All players by the active facts. Get it from `roster_of`, which also counts their games."""

    def __init__(self, known: Knowledge, counters: Counters) -> None:
        self._counters = counters
        self.players: dict[str, Player] = {}  # By id, in the order in which they came.
        self.meetings: list[Met] = []
        self.overlaps: dict[str, Overlap] = {}  # The latest answer for each file.
        # The names under which each pair of counts and bests was found in a save.
        self._outside_names: defaultdict[tuple[Counts, Counts], set[str]] = defaultdict(set)
        # Pairs of files, the later one first, of which nobody has said whether they share games.
        self.rivals: list[tuple[Player, str, str]] = []
        self._joined: dict[str, str] = {}  # Each id leads to a lower one of the same player.
        self._counted = 0  # So many of the active facts have been counted.

        for fact in known.facts.values():
            self._join_players_of(fact, known)
            # An erased fact is among these, since its erasure may yet be withdrawn or undone.
            if isinstance(fact.change, Outside) and not known.is_withdrawn(fact):
                self._outside_names[fact.change.total, fact.change.records].add(fact.change.name)
        outside: list[tuple[Fact, Outside]] = []
        for fact in known.active():
            if isinstance(fact.change, Met):
                self.meetings.append(fact.change)
            elif isinstance(fact.change, Overlap):
                self.overlaps[fact.change.brought_in] = fact.change
            elif isinstance(fact.change, Outside):
                outside.append((fact, fact.change))
        self._cleared = self._repeats_of_cleared(outside, known)
        outside = [(fact, change) for fact, change in outside if fact.id not in self._cleared]
        self._repeats = self._find_repeats(outside)
        self._files: defaultdict[str, dict[str, BroughtIn]] = defaultdict(dict)
        for fact, change in outside:
            if isinstance(change, BroughtIn) and fact.id not in self._repeats:
                self._files[self.id_of(fact.player)][fact.id] = change

    def id_of(self, player: str) -> str:
        """Give the one id that stands for all ids of that player. It is the lowest."""
        if not self._counters.has_players:
            return EVERYBODY
        while player in self._joined:
            player = self._joined[player]
        return player

    def _join_players_of(self, fact: Fact, known: Knowledge) -> None:
        """Make several ids stand for one player, if this fact shows that they are one."""
        change = fact.change
        if isinstance(change, Join) and not known.is_withdrawn(fact):
            ids = {self.id_of(player) for player in change.players}
        elif isinstance(change, Outside) and change.fingerprint in known.fingerprints:
            # The row that we took for a stranger's was that of a player whom we now know.
            ids = set(map(self.id_of, (fact.player, *known.fingerprints[change.fingerprint])))
        else:
            return
        lowest = min(ids, default="")
        self._joined.update(dict.fromkeys(ids - {lowest}, lowest))

    def _are_compared(self, one: str, other: str) -> bool:
        """Whether the player has said how much two files share."""
        return any(
            file in self.overlaps and rival in self.overlaps[file].rivals
            for file, rival in ((one, other), (other, one))
        )

    def _find_repeats(self, outside: list[tuple[Fact, Outside]]) -> set[str]:
        """Find the facts that explain a row which another fact explains too.

        Two computers may see the same save and know different amounts of its past. The one that
        knew more has noted the smaller gain, and that one counts.
        """
        kept: defaultdict[tuple[str, Counts], list[tuple[str, Outside]]] = defaultdict(list)
        repeats = set()
        for fact, change in sorted(outside, key=lambda pair: (sum(pair[1].gained), pair[0].id)):
            twins = kept[self.id_of(fact.player), change.total]
            if any(self._is_repeat(fact.id, change, *twin) for twin in twins):
                repeats.add(fact.id)
            else:
                twins.append((fact.id, change))
        return repeats

    def _repeats_of_cleared(
        self, outside: list[tuple[Fact, Outside]], known: Knowledge
    ) -> set[str]:
        """Find the facts that explain a row which has been cleared under another explanation."""
        erasures = (e for e in known.erasures().values() if e.reason == "cleared")
        facts = (known.facts[i] for erasure in erasures for i in erasure.facts if i in known.facts)
        cleared = {
            (self.id_of(fact.player), fact.change.fingerprint)
            for fact in facts
            if isinstance(fact.change, Outside) and fact.change.fingerprint
        }
        return {
            fact.id
            for fact, change in outside
            if isinstance(change, PlayedInDos)
            and (self.id_of(fact.player), change.fingerprint) in cleared
        }

    def _is_repeat(self, one_id: str, one: Outside, other_id: str, other: Outside) -> bool:
        """Whether two facts with the same player and total explain one row, and so count once."""
        if isinstance(one, BroughtIn) and isinstance(other, BroughtIn):
            return _are_one_file(one, other) and not self._are_compared(one_id, other_id)
        return bool(one.fingerprint and other.fingerprint) and one.records == other.records

    def _new_player(self, player_id: str) -> Player:
        """Begin a player with the games of their files, less those that the files share.

        Files that the player must still be asked about are added to `self.rivals`.
        """
        counters = self._counters
        player = Player(player_id, counters.zero, counters.no_bests, files=self._files[player_id])
        earlier: list[str] = []
        for fact_id, file in player.files.items():
            rivals = [other for other in earlier if not self._are_compared(fact_id, other)]
            if rivals:
                # Until the player is asked, we take the higher counts, which doubles nothing.
                shared = lower(file.gained, player.counts)
                in_doubt = [i for i in rivals if not _are_one_career(file, player.files[i])]
                if in_doubt:
                    self.rivals.append((player, fact_id, in_doubt[-1]))
            elif fact_id in self.overlaps:
                shared = self.overlaps[fact_id].counts
            else:
                shared = counters.zero
            player.counts = plus(player.counts, minus(file.gained, shared))
            if earlier:
                player.counts = tuple(min(count, counters.largest) for count in player.counts)
            earlier.append(fact_id)
        player.brought_counts = player.counts
        return player

    def _player_of(self, fact: Fact) -> Player:
        """Give the player of a fact, who is made if need be, and list the fact as theirs."""
        player_id = self.id_of(fact.player)
        if player_id not in self.players:
            self.players[player_id] = self._new_player(player_id)
        player = self.players[player_id]
        player.facts.append(fact)
        return player

    def _credit(self, fact: Fact, credit: Credit) -> None:
        """Credit a player with a fact's name and bests, and with its counts if they are new.

        The counts of a file that was brought in are not added here, since files may overlap.
        """
        player = self._player_of(fact)
        if not player.names or player.is_stand_in:
            player.take_name(*credit.seat)
            player.is_stand_in = isinstance(credit, forzee.Games) and credit.stand_in
        if isinstance(credit, BroughtIn):
            if credit.name not in player.names:
                player.names.insert(0, credit.name)
        elif fact.id not in self._repeats:
            player.counts = self._counters.added(player.counts, credit.counts)
            player.stays_out = False
        player.bests = self._counters.better(player.bests, credit.bests)

    def _count(self, fact: Fact) -> None:
        """Apply one fact to its player's name, counters or claim to a slot."""
        change = fact.change
        if fact.id in self._cleared:
            return
        if isinstance(change, Credit):
            if change.save or isinstance(change, Outside):
                self._credit(fact, change)
        elif isinstance(change, forzee.Naming):
            player = self._player_of(fact)
            if isinstance(change, forzee.Rename) and not player.names:
                player.names.append(change.old_name)
            player.take_name(change.name.rstrip(" "), change.slot)
            player.was_named = True
        elif isinstance(change, forzee.FirstGame):
            player = self._player_of(fact)
            player.is_playing = True
            if not player.names:
                player.take_name(change.name, change.slot)
        elif isinstance(change, StaysOut) and self.id_of(fact.player) in self.players:
            self.players[self.id_of(fact.player)].stays_out = True

    def count_up_to_date(self, active: list[Fact]) -> None:
        """Count the facts that have come since the last call."""
        for fact in active[self._counted :]:
            self._count(fact)
        self._counted = len(active)

    def was_found_outside(self, row: Tally) -> bool:
        """Whether a row is one that we have found in a file, and not one that our games made.

        A new name makes it ours, but an earlier name does not. Otherwise two devices could each
        take the other's rename for the source of those games, and neither would count them.
        """
        names = self._outside_names.get((row.counts, row.bests))
        if not names:
            return False
        player = self.players.get(self.id_of(row.player))
        return row.name in names or player is None or row.name in player.names[:-1]

    def have_met(self, one: str, other: str, as_namesakes: bool = False) -> bool:
        """Whether two players are known to be different people.

        With `as_namesakes`, only a meeting at which they already had the same name counts.
        """
        return any(
            {one, other} <= set(map(self.id_of, meeting.players))
            for meeting in self.meetings
            if meeting.share_a_name or not as_namesakes
        )

    def tallies(self) -> tuple[Tally, ...]:
        return tuple(player.tally for player in self.players.values())


def summary(players: Sequence[Player], counters: Counters) -> str:
    """Say what these players have. The sum comes first, in case the line is cut off."""
    rows = ", ".join(counters.summary(player.name, player.counts) for player in players)
    games = sum(counters.games(player.counts) for player in players)
    return f"{games} game{'' if games == 1 else 's'}: {rows}" if rows else "no games"


def roster_of(known: Knowledge, counters: Counters) -> Roster:
    """Give the players by all that is known. The roster is cached, to count only new facts."""
    active = known.active()
    if "roster" not in known.cache:
        known.cache["roster"] = Roster(known, counters)
    roster: Roster = known.cache["roster"]
    roster.count_up_to_date(active)
    return roster
