"""A person's turn starts with placing the new armies."""

from banyon.controls.commands import Command, Question
from banyon.flow import prompts
from banyon.flow.console import Console
from banyon.progress import Order, Placing, Progress
from banyon.rules import orders
from banyon.screens import scenes, texts
from banyon.screens.board import Marks
from banyon.screens.scenes import Scene


def _place(game: Progress, city: int, amount: int) -> None:
    before = game.war
    game.advance(orders.place(before, city, amount))
    game.placings.append(Placing(city, amount, before.strength(city)))


def undo(console: Console, game: Progress) -> None:
    """Take back the latest placing."""
    city, amount, before = game.placings.pop()
    war = game.war.with_city(city, before)
    game.advance(war._replace(reserve=(war.reserve or 0) + amount))
    console.point_at(city)


async def ask_where(console: Console, game: Progress) -> None:
    war, marker, reserve = game.war, game.view.marker, game.war.reserve or 0
    scene = scenes.placing(game, console.controls.plays_on_map)
    if (answer := await prompts.city(console, game, Question.PLACE, scene)) is None:
        return
    match answer.command:
        case Command.PLACE_ONE | Command.PLACE_ALL:
            _place(game, answer.city, 1 if answer.command is Command.PLACE_ONE else reserve)
        case Command.PLACE_REST:
            _place(game, game.placings[-1].city, reserve)
        case Command.UNDO:
            undo(console, game)
        case Command.BACK if marker and not marker.button:
            console.point_at("U" if game.placings else "H")
        case Command.NAME | Command.PICK:
            orders.check_own(war, answer.city)
            game.order = Order(target=answer.city)
            if answer.command is Command.PICK:
                prompts.suggest(console, game, reserve)


async def ask_how_many(console: Console, game: Progress, city: int) -> None:
    scene = Scene([texts.to_place(game), f"IN CITY {city}"], Marks([city]))
    amount = await prompts.amount(console, game, scene, game.war.reserve or 0)
    if isinstance(amount, int) and amount:
        _place(game, city, amount)
    elif amount is not None:
        game.order = Order()
