"""These functions find the cities that can be chosen now, and make an action of each."""

from banyon.controls.commands import Question
from banyon.progress import Progress
from banyon.questions import speech
from banyon.rules import orders
from banyon.rules.war import War
from banyon.screens import texts
from dosgames.ibmpc.events import Click
from dosgames.ibmpc.question import Action

Remarks = dict[int, str]  # Each city that can be chosen has a remark, which may be empty.


def described(war: War, city: int) -> str:
    return f"City {city}, {war.owner(city).name.title()}, {speech.armies(war.strength(city))}"


def in_reach(war: War) -> Remarks:
    """Give the cities that can be attacked, each with the chance of its strongest attacker."""
    weakest_first = sorted(war.cities(war.turn), key=war.strength)
    best = {target: city for city in weakest_first for target in orders.targets(war, city)}
    return {
        target: f"{texts.chance(war, city, target)} chance from city {city}"
        for target, city in best.items()
    }


def able_to_move(war: War) -> Remarks:
    return {city: "" for city in war.cities(war.turn) if orders.destinations(war, city)}


def _able_to_attack(war: War) -> Remarks:
    return {city: "can attack" for city in war.cities(war.turn) if orders.targets(war, city)}


def _targets(war: War, source: int) -> Remarks:
    return {
        city: f"{texts.chance(war, source, city)} chance to take it"
        for city in orders.targets(war, source)
    }


def _attackers(war: War, target: int) -> Remarks:
    return {
        city: f"{texts.chance(war, city, target)} chance to win"
        for city in orders.attackers(war, target)
    }


def _destinations(war: War, source: int) -> Remarks:
    return dict.fromkeys(orders.destinations(war, source), "move here")


def _choices(game: Progress, question: Question, plays_on_map: bool) -> Remarks:
    """Give the cities that answer a question. With `plays_on_map`, orders begin with a city."""
    war, source, target = game.war, game.order.source, game.order.target
    match question:
        case Question.PLACE:
            return dict.fromkeys(war.cities(war.turn), "")
        case Question.ACTION if plays_on_map and source:
            return _targets(war, source) | _destinations(war, source)
        case Question.ACTION if plays_on_map:
            return able_to_move(war) | _able_to_attack(war)
        case Question.TARGET:
            return _targets(war, source) if source else in_reach(war)
        case Question.CITY if target:
            return _attackers(war, target)
        case Question.CITY:
            return _destinations(war, source) if source else able_to_move(war)
    return {}


def picks(game: Progress, question: Question, plays_on_map: bool) -> dict[int, Action]:
    """Give a click on each city that answers this question, in the order of their numbers."""
    war, actions = game.war, {}
    for city, remark in sorted(_choices(game, question, plays_on_map).items()):
        actions[city] = Action(
            label=f"{city}\n({war.strength(city)})",
            inputs=(Click(*game.map.chart.seats[city]),),
            name=", ".join(filter(None, (described(war, city), remark))),
            repeats=question is Question.PLACE and plays_on_map,
        )
    return actions
