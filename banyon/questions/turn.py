"""These are the questions of a person's turn."""

from collections.abc import Mapping

from banyon.controls.commands import Command, Question
from banyon.flow.console import Console
from banyon.progress import Progress
from banyon.questions import cities, sections, speech
from banyon.questions.keypad import Keypad
from banyon.rules import orders
from banyon.rules.war import Battle
from banyon.screens import texts
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.question import Action, TextEntry
from dosgames.ibmpc.question import Question as HostQuestion

_MORE = {
    Command.LOG: "Log",
    Command.HELP: "Help",
    Command.OPTIONS: "Options",
    Command.SPEED: "Speed",
}
_CITY_COLUMNS = 6


class Turn:
    """This class describes the question that is due in a person's turn."""

    def __init__(self, console: Console, game: Progress, question: Question) -> None:
        self._game, self._war, self._question = game, game.war, question
        self._keypad = Keypad(console, question)
        self._plays_on_map = console.controls.plays_on_map
        self.cities: Mapping[int, Action] = cities.picks(game, question, self._plays_on_map)

    def described(self) -> HostQuestion:
        """Give the question: for an amount, for a battle's next round, or for a city."""
        if self._question is Question.AMOUNT:
            asked = self._amount()
        elif battle := self._war.battle:
            asked = self._battle(battle)
        else:
            asked = self._choice_of_city()
        return asked._replace(more=self._keypad.actions(_MORE))

    def _choice_of_city(self) -> HostQuestion:
        """Give a question that a city answers, with a button for each such city."""
        if self._question is Question.PLACE:
            asked = self._placing()
        elif self._question is Question.ACTION:
            asked = self._order()
        else:
            asked = self._part_of_order()
        return asked._replace(
            kind=f"{asked.kind} {list(self.cities)}",
            picks=self._city_picks(),
            columns=_CITY_COLUMNS,
        )

    def _city_picks(self) -> list[Action]:
        """List the cities. With the original controls, naming the attacker throws the dice."""
        target = self._game.order.target
        if self._plays_on_map or not target:
            return list(self.cities.values())
        return [
            pick._replace(weight="ends the turn", name=f"{pick.name}, risks the city")
            if orders.risks_city(self._war.strength(city), self._war.strength(target))
            else pick
            for city, pick in self.cities.items()
        ]

    def _entry(self, label: str, longest: int, value: str = "") -> TextEntry:
        """Make the field for a number of at most `longest` digits."""
        clear = (Key.BACKSPACE,) * len(self._game.order.typed)
        return TextEntry(label, value, longest, clear, done=(Key.ENTER,), is_number=True)

    def _undo(self) -> Action | None:
        return self._keypad.action(Command.UNDO, "Undo", is_enabled=bool(self._game.placings))

    def _back(self) -> Action | None:
        return self._keypad.action(Command.BACK, "Back")

    def _strength_in_words(self, city: int) -> str:
        return f"City {city} has {speech.armies(self._war.strength(city))}."

    def _placing(self) -> HostQuestion:
        """Ask in which city the turn's new armies are placed."""
        game, war = self._game, self._war
        if game.placings:
            news = self._strength_in_words(game.placings[-1].city)
        else:
            told = sections.happenings(game) or ["No city has changed hands."]
            news = " ".join([*told, f"It is your turn, {war.turn.name.title()}."])
        rest = self._keypad.action(
            Command.PLACE_REST,
            "All\nthere",
            name="All there: place the rest in the same city",
            is_enabled=bool(game.placings),
        )
        return HostQuestion(
            "placing",
            news,
            f"You have {speech.armies(war.reserve or 0)} to place. In which city?",
            main=[rest, None, self._undo(), None],
            entry=self._entry("City number", longest=2),
        )

    def _order(self) -> HostQuestion:
        """Ask whether to attack, move or pass, or what the city that is picked shall do."""
        game, war, keypad = self._game, self._war, self._keypad
        passing = keypad.action(Command.PASS, "Pass", weight="ends the turn")
        if game.order.source and self._plays_on_map:
            return HostQuestion(
                "picked",
                self._strength_in_words(game.order.source),
                "Which city shall it attack, or move armies to?",
                main=[None, None, self._back(), passing],
            )
        news = f"You hold {speech.cities(war.owners.count(war.turn))}."
        if game.placings:
            news = f"{self._strength_in_words(game.placings[-1].city)} All armies are placed."
        attack = keypad.action(Command.ATTACK, "Attack", is_enabled=bool(cities.in_reach(war)))
        move = keypad.action(Command.MOVE, "Move", is_enabled=bool(cities.able_to_move(war)))
        return HostQuestion(
            "order",
            news,
            "Do you attack, move or pass?",
            main=[attack, move, self._undo(), passing],
        )

    def _part_of_order(self) -> HostQuestion:
        """Ask for the city that an attack or a move still lacks: its source or its target."""
        order = self._game.order
        if self._question is Question.TARGET:
            asks = "Which city do you attack?"
        elif order.target:
            asks = f"From which city do you attack city {order.target}?"
        elif order.source:
            asks = f"To which city do you move armies from city {order.source}?"
        else:
            asks = "A move ends your turn. From which city do you move armies?"
        return HostQuestion(
            asks,
            asks=asks,
            main=[None, None, self._back(), None],
            entry=self._entry("City number", longest=2),
        )

    def _battle(self, battle: Battle) -> HostQuestion:
        """Ask whether to fight the next round. One that may cost the city has its own button."""
        war, keypad = self._war, self._keypad
        attackers, defenders = map(war.strength, battle)
        news = (
            f"City {battle.source} attacks with {speech.armies(attackers)}, and city "
            f"{battle.target} defends with {defenders}. "
            f"Your chance is {texts.chance(war, *battle)}."
        )
        # Fight on repeats the rounds for as long as they cannot cost the attacker's city.
        fight_on = keypad.action(Command.FIGHT_ON, "Fight on", is_enabled=attackers > 2)
        stop = keypad.action(Command.BACK, "Stop")
        if fight_on and fight_on.is_enabled:
            news += f" With Fight on it is {texts.safe_chance(attackers, defenders)}, at no risk."
        if orders.risks_city(attackers, defenders):
            risk = keypad.action(Command.YES, "Risk the\ncity", weight="ends the turn")
            asks = "The next rounds could cost you your city and your turn. Do you fight?"
            return HostQuestion("risky battle", news, asks, main=[None, fight_on, stop, risk])
        fight = keypad.action(Command.YES, "Fight")
        return HostQuestion("battle", news, "Do you fight?", main=[fight, fight_on, stop, None])

    def _amount(self) -> HostQuestion:
        """Ask for an amount. The picks only set it, and a main command then gives the order."""
        war, order = self._war, self._game.order
        if war.battle:
            most = war.strength(war.battle.source)
        elif order.source and order.target:
            most = orders.movable(war, order.source, order.target)
        else:
            most = war.reserve or 0
        amount = max(1, min(most, int(order.typed or most)))
        entry = self._entry("Armies", longest=4, value=str(amount))
        amounts = {
            "One": 1,
            "Half": (most + 1) // 2,
            "All": most,
            "Less": max(1, amount - 1),
            "More": min(most, amount + 1),
        }
        steps = {"Less": "-1", "More": "+1"}  # The page has a button "More" of its own.
        picks = [
            Action(
                steps.get(name, name),
                (*entry.clear, *str(number)),
                name=name,
                repeats=name in steps,
            )
            for name, number in amounts.items()
        ]
        asked = self._use_of_amount(Action(str(amount), (*entry.clear, *str(amount), *entry.done)))
        return asked._replace(
            asks=f"{asked.asks} Choose 1 to {most}. The amount is {amount}.",
            picks=picks,
            entry=entry,
        )

    def _use_of_amount(self, confirm: Action) -> HostQuestion:
        """Say what the amount is for. `confirm` enters it, and has it as its label."""
        war, order = self._war, self._game.order
        if war.battle:
            island = war.atoll.island_of(war.battle.target)
            news = f"City {war.battle.target} is yours!"
            if war.ruler(island):
                news += f" So is its island, which adds {island.bonus} in each turn."
            # The places of Fight, Fight on and Risk the city stay empty, for a tap too many.
            move_in = confirm._replace(label=f"Move in\n{confirm.label}")
            asks = "How many armies move in?"
            return HostQuestion("moving in", news, asks, main=[None, None, move_in, None])
        if order.source:
            move = confirm._replace(label=f"Move\n{confirm.label}", weight="ends the turn")
            asks = f"How many armies move from city {order.source} to city {order.target}?"
            main = [None, None, self._back(), move]
            return HostQuestion("moving", "A move ends your turn.", asks, main=main)
        place = confirm._replace(label=f"Place\n{confirm.label}")
        asks = f"How many armies go to city {order.target}?"
        return HostQuestion("placing some", asks=asks, main=[place, None, self._back(), None])
