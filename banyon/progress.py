"""`Progress` holds all of a game in play. The flows change it, and the screens draw it."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from banyon.map_file import Map
from banyon.rules import news
from banyon.rules.computer import OPPONENTS
from banyon.rules.events import Kind
from banyon.rules.news import Feat, News
from banyon.rules.war import Army, War, draw_lots, end_turn

_LONGEST_HISTORY = 2000  # turns

Overlay = Literal["", "help", "options", "speed", "log"]


@dataclass
class Order:
    """This holds as much of an order as the player has given."""

    action: Literal["", "attack", "move"] = ""
    source: int | None = None
    target: int | None = None
    typed: str = ""
    is_suggested: bool = False  # `typed` is our suggestion, which a digit replaces
    complaint: str = ""


class Placing(NamedTuple):
    city: int
    amount: int
    before: int  # a full city takes less than the amount


class Marker(NamedTuple):
    city: int
    button: str = ""  # its key, while the marker is on a button instead


@dataclass
class View:
    """The view is the state of the interface, which the player keeps from game to game."""

    marker: Marker | None = None  # None until an arrow key is pressed
    speed: int = 3  # ticks in a unit of pause
    page: int = 0  # of the help or the log


@dataclass
class Progress:
    map: Map
    war: War
    rng: Random = field(default_factory=lambda: Random(0), compare=False)
    players: int = 1  # people, who lead the armies in their order
    opponent: str = ""  # until the game has been played
    weakest_opponent: str = ""  # of those that have moved
    view: View = field(default_factory=View)
    lots: tuple[Army, ...] = ()  # the pointer's jumps, until they have been shown
    history: list[tuple[int, int, int]] = field(default_factory=list)  # of the cities, by turn
    held: dict[Army, tuple[int, ...]] = field(default_factory=dict)  # as its last turn was ending
    log: list[News] = field(default_factory=list)  # since the last turn of the army in turn

    # A person's turn
    placings: list[Placing] = field(default_factory=list)  # that can still be undone
    order: Order = field(default_factory=Order)
    rounds: int = 0  # of the battle, still to fight before the player is asked again
    fights_on: bool = False
    overlay: Overlay = ""  # what is open over the question

    # The computer's turn stays at its start, and comes out the same each time that it is played.
    shown: int = 0  # steps

    resigned: tuple[Army, ...] = ()  # the computer leads them on
    elimination: Literal["", "playing out", "conceded", "resigned"] = ""  # of the last person

    def begin(self, rng: Random) -> None:
        """Draw lots for the first turn. A game that only BANYON.SAV holds has not begun."""
        self.rng, self.lots = rng, tuple(draw_lots(self.war, rng))
        self.war = self.war._replace(turn=self.lots[-1])
        self.history = [self.war.city_counts()]
        self.held = {army: tuple(self.war.cities(army)) for army in Army}

    @property
    def standing(self) -> list[Army]:
        """These are the armies that hold a city and have not resigned."""
        return [army for army in Army if army in self.war.owners and army not in self.resigned]

    @property
    def people(self) -> list[Army]:
        """These are the armies that people still lead."""
        return [army for army in self.standing if army <= self.players]

    @property
    def winner(self) -> Army | None:
        return self.standing[0] if len(self.standing) == 1 else self.war.winner

    @property
    def is_over(self) -> bool:
        return self.winner is not None or self.elimination in ("conceded", "resigned")

    @property
    def lost(self) -> list[int]:
        """These are the cities that the army in turn has lost since its last turn."""
        war = self.war
        return [city for city in self.held.get(war.turn, ()) if war.owner(city) != war.turn]

    @property
    def opponent_of_record(self) -> str:
        """This is the opponent that the result names, so that no late change improves a win."""
        return self.weakest_opponent or self.opponent

    def note_opponent(self) -> None:
        """Note that the present opponent has moved."""
        self.weakest_opponent = min(self.opponent, self.opponent_of_record, key=[*OPPONENTS].index)

    def note(self, what: Feat | Kind, *cities: int) -> None:
        """Add an entry to the log, for the army in turn."""
        self.log.append(News(self.war.turns, self.war.turn, what, self.war.turn, cities))

    def resign(self, hands_over_armies: bool = True) -> None:
        """Let the person in turn resign.

        That ends their turn, unless they hand over armies that are still to be placed. Then the
        computer plays the rest of it.
        """
        self.note(Feat.RESIGNATION)
        self.resigned += (self.war.turn,)
        if hands_over_armies and self.war.reserve and self.people and not self.winner:
            self.order, self.placings = Order(), []
        else:
            self.advance(end_turn(self.war))
        self.elimination = "" if self.people else "resigned"

    def advance(self, war: War) -> None:
        """Take the war as an order has left it, and bring the log and the history up to date."""
        before, self.war, self.order = self.war, war, Order()
        self.log += news.between(before, war)
        if war.turns > before.turns or (war.winner and not before.winner):
            self.history = [*self.history, war.city_counts()][-_LONGEST_HISTORY:]
            # A city that the turn's last attack has forfeited must count as lost.
            held = {*before.cities(before.turn), *war.cities(before.turn)}
            self.held[before.turn], self.placings = tuple(sorted(held)), []
            self.log = [item for item in self.log if self._is_recent(item)]

    def _is_recent(self, item: News) -> bool:
        """Whether the log of the army in turn has this: the others' turns, and its own setback."""
        age = self.war.turns - item.turns
        if item.turn == self.war.turn:
            return item.is_setback and age <= len(Army)
        return age < len(Army)
