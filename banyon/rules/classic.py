"""The classic opponent plays as Battle for Atlantis does, with the ports of our map."""

from banyon.rules.atoll import Island
from banyon.rules.general import General
from banyon.rules.war import Battle

_PORT_GARRISONS = ((50, 12), (18, 6), (10, 4))  # with more attackers than this, so many stay


class Classic(General):
    def play(self) -> None:
        self._reinforce()
        if not self._one_in(14):
            least = self._rng.choice((5, 6))
            for city in [city for city in self._own() if self.war.strength(city) >= least]:
                self._campaign(city)
        if not self._one_in(3):
            self._move_towards_port()

    def _one_in(self, chances: int) -> bool:
        return self._rng.randrange(chances) == 0

    def _place_rest(self, city: int) -> None:
        self._place(city, self.war.reserve or 0)

    def _front_on(self, island: Island) -> list[int]:
        return [city for city in self.war.held(island) if self.war.enemies(city)]

    def _reinforce(self) -> None:
        """Usually put one new army in each port of a whole island, and the rest in one city."""
        war = self.war
        lacking = {
            island: len(island.cities) - len(war.held(island)) for island in war.atoll.islands
        }
        partly = [island for island, count in lacking.items() if 0 < count < len(island.cities)]
        surveyed = not self._one_in(7)
        if surveyed:
            for port in sorted(war.atoll.ports):
                if lacking[war.atoll.island_of(port)] == 0:
                    self._place(port, 1)
        nearly = [island for island in partly if lacking[island] == 1]
        if surveyed and nearly and self._one_in(2):
            self._place_rest(max(self._front_on(nearly[0])))
        elif partly:
            best = max(partly, key=lambda island: len(war.held(island)) / lacking[island])
            self._place_rest(max(self._front_on(best), key=self.war.strength))
        else:
            self._place_rest(self._some_port())

    def _some_port(self) -> int:
        """Draw a port by lot, and try up to 20 times for one that faces an enemy."""
        atoll = self.war.atoll
        for _ in range(20):
            island = atoll.island_of(self._rng.choice(self._own()))
            port = self._rng.choice([city for city in island.cities if city in atoll.ports])
            if self.war.enemies(port):
                break
        return port

    def _weakest_enemy(self, city: int) -> int | None:
        return min(self.war.enemies(city), key=self.war.strength, default=None)

    def _dares(self, attackers: int, defenders: int) -> bool:
        """Decide whether to attack, by a threshold drawn by lot that is mostly about two to one."""
        double = 2 * defenders
        thresholds = (
            double,
            double + 1,
            double - 1,
            double - self._rng.randint(1, 4),
            defenders + 1,
        )
        return attackers >= self._rng.choice(thresholds)

    def _gives_up(self, attackers: int, defenders: int) -> bool:
        too_few = attackers < 5 and (attackers < 4 or self._one_in(2))
        return too_few or attackers < 2 * defenders

    def _campaign(self, source: int) -> None:
        """Attack from a city; after a conquest, go on from the new city and then from this one."""
        while self.war.strength(source) > 3 and (target := self._weakest_enemy(source)):
            attackers, defenders = self.war.strength(source), self.war.strength(target)
            if not self._dares(attackers, defenders):
                return
            battle = Battle(source, target)
            rounds = self._fight(battle, self._gives_up)
            attackers, defenders = rounds[-1]
            self._conclude(battle, rounds, self._garrison(battle, attackers))
            if defenders:
                return
            self._campaign(target)

    def _garrison(self, battle: Battle, attackers: int) -> int:
        """Decide how many armies stay behind after a conquest."""
        threats = [
            self.war.strength(c) for c in self.war.enemies(battle.source) if c != battle.target
        ]
        if threats:
            return min(max(threats), attackers - 1)
        if battle.source in self.war.atoll.ports:
            return next((stay for limit, stay in _PORT_GARRISONS if attackers > limit), 2)
        return 2

    def _move_towards_port(self) -> None:
        """Move the largest idle garrison one step towards the nearest port."""
        war, ports = self.war, self.war.atoll.ports
        idle = [
            c for c in self._own() if c not in ports and war.strength(c) > 5 and not war.enemies(c)
        ]
        if idle and war.winner is None:
            self._march(max(idle, key=war.strength), sorted(ports), keep=2)

    def _march(self, source: int, goals: list[int], keep: int) -> None:
        """Move all but `keep` armies from the source one step towards the nearest goal."""
        war = self.war
        steps = war.atoll.distances(goals)
        nearer = [city for city in war.atoll.neighbours[source] if steps[city] < steps[source]]
        self._move(source, self._rng.choice(nearer), war.strength(source) - keep)


class AllOut(Classic):
    """This strategy ends a war that has dragged on, by attacking wherever it may."""

    def play(self) -> None:
        front = self._front()
        self._place_rest(max(front, key=self.war.strength))
        for city in front:
            self._storm(city)
        rear = [city for city in self._own() if not self.war.enemies(city)]
        if rear and self.war.winner is None:
            source = max(rear, key=self.war.strength)
            self._march(source, [city for city in self._own() if city not in rear], keep=1)

    def _storm(self, source: int) -> None:
        """Attack the weakest neighbour, and go on from each conquered city while strong enough."""
        while target := self._weakest_enemy(source):
            if self.war.strength(source) < max(3, self.war.strength(target)):
                return
            battle = Battle(source, target)
            rounds = self._fight(battle, lambda attackers, _: attackers == 2)  # or it may forfeit
            self._conclude(battle, rounds, garrison=1)
            if self.war.owner(target) != self.war.turn:
                return
            source = target
