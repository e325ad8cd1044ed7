"""Who really played what in each of the three games, and what a save should therefore hold.

Our own games all add to the same few counters, so two devices often write equal saves. Each place
where DOS runs adds to a counter that no other place does. Without that, the files could not show
whether DOS was played on, or another device reached the same counts.
"""

from collections import Counter
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from dosgames.saves import banyon, crazy, forzee
from formats.banyon import SCOREBOARD, Scoreboard
from formats.crazy import TOP_TEN, TopTen
from formats.crazy.entry import PLACES
from formats.forzee import STATS, Stats
from formats.forzee.stats import SLOTS

OURS = "ours"
DOS_PLACES = ("desktop", "laptop", "floppy")


class Game(NamedTuple):
    number: int
    place: str  # OURS, or one of DOS_PLACES
    counts: tuple  # each counter that it adds one to


class Truth:
    """A subclass gives `format`, and says how a game is played and counted."""

    def __init__(self):
        self.games = []

    def play(self, save, place, choice):
        """Give a new game, and the change that it makes to this save."""
        number = len(self.games)
        change, counts = self.result(save, place, choice, number)
        self.games.append(Game(number, place, counts))
        return self.games[-1], change

    def total(self, games):
        return Counter(counter for game in games for counter in game.counts)

    def expected(self, games):
        """Give the counts of a save that holds these games."""
        return self.total(games)

    def shown(self, save):
        """Give what all folders must agree on."""
        return self.counts(save)

    def has_games(self, save, choice):
        """Tell whether the player of that choice is in the save already."""
        return bool(self.counts(save))

    def check_players(self, save, results):
        """Check that these results of the history are shown for those who played them."""


class Banyon(Truth):
    name, format = "banyon", SCOREBOARD

    def result(self, save, place, choice, number):
        level = 1 + choice % 2 if place == OURS else 3 + DOS_PLACES.index(place)
        war = banyon.Result(level, "cronons", "conquest", number, "classic", "atoll")
        return war, ((level, "cronons"),)

    def in_dos(self, save, change):
        board = save or Scoreboard()
        rows = [list(row) for row in board.rows]
        rows[change.level - 1][0] += 1
        return board.edited(rows=rows)

    def game_of(self, change):
        return self.games[change.turns]

    def counts(self, save):
        rows = enumerate(save.rows if save else (), 1)
        cells = ((n, zip(banyon.ARMIES, row, strict=True)) for n, row in rows)
        return +Counter({(level, army): wins for level, row in cells for army, wins in row})


class Crazy(Truth):
    name, format = "crazy", TOP_TEN

    def result(self, save, place, choice, number):
        """No two scores are equal, and they come in no order."""
        name, score = f"Game {number}", 10 + 10 * (number * 37 % 251)
        enters = save is None or score > save.entries[-1].score
        stamp = ("03-04-1995", "10:15p") if enters else ()
        return crazy.Result(name, score, *stamp), ((score, name),) if enters else ()

    def in_dos(self, save, change):
        table = save or TopTen.new(crazy.FRESH)
        entries = sorted([*table.entries, change.entry], key=lambda entry: -entry.score)
        return table.with_entries(entries[:PLACES])

    def game_of(self, change):
        return self.games[int(change.name.split()[1])]

    def counts(self, save):
        entries = save.entries if save else ()
        return Counter((entry.score, entry.name) for entry in entries if not entry.is_placeholder)

    def expected(self, games):
        return Counter(sorted(self.total(games), reverse=True)[:PLACES])


class Forzee(Truth):
    """A family is all who began under one name.

    Two devices may each begin an Ada. They are one player if they meet under that name, and two if
    one is renamed first. So games are counted by family.
    """

    name, format = "forzee", STATS

    def __init__(self):
        super().__init__()
        self.families = {}  # by each name that has been given
        self.beginnings = Counter()  # by family
        self._numbers = count(1)

    def family(self, name):
        return self.families.get(name, name)

    def new_name(self, family=None):
        name = f"Name {next(self._numbers)}"
        self.families[name] = family or name
        return name

    def has_room(self):
        """Keep the players below eight, since the examples cover full stats."""
        return self.beginnings.total() < 5

    def used_slots(self, save):
        return [slot for slot in SLOTS if save and not forzee.is_unused(save.player(slot))]

    def result(self, save, place, choice, number):
        slots = self.used_slots(save) or [1]
        slot = slots[choice % len(slots)]
        player = (save or Stats.new()).player(slot)
        if forzee.is_unused(player):
            self.beginnings[player.name] += 1
        change = forzee.Result(
            player=player.name,
            slot=slot,
            score=number,
            won=place != OURS,
            forzees=int(place == "desktop"),
            bonus=place == "laptop",
            tourney=(4, 0) if place == "floppy" else None,
        )
        counts = zip(forzee.SUMS, change.counts, strict=True)
        return change, tuple((self.family(player.name), name) for name, gain in counts if gain)

    def in_dos(self, save, change):
        stats = save or Stats.new()
        player = stats.player(change.slot)
        counts = zip(forzee.SUMS, change.counts, strict=True)
        numbers = {name: player[name] + gain for name, gain in counts}
        numbers["best_score"] = max(player.best_score, change.score)
        if change.tourney:
            numbers["best_tourney_wins"] = 4
        return stats.with_player(change.slot, replace(player, **numbers))

    def game_of(self, change):
        return self.games[change.score]

    def counts(self, save):
        counts = Counter()
        for player in save.players if save else ():
            counts.update({(self.family(player.name), name): player[name] for name in forzee.SUMS})
        return +counts

    def shown(self, save):
        players = (save.player(slot) for slot in self.used_slots(save))
        return sorted((p.name, [p[name] for name in forzee.SUMS], p.best_score) for p in players)

    def has_games(self, save, choice):
        return bool(self.used_slots(save))

    def check_players(self, save, results):
        players = [save.player(slot) for slot in self.used_slots(save)]
        assert len({player.name for player in players}) == len(players)
        assert Counter(self.family(player.name) for player in players) <= self.beginnings
        losses = Counter({player.name: player.losses for player in players})
        assert Counter(result.player for result in results) == losses
