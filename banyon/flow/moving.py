"""A person may make one move, which ends the turn."""

from banyon import sounds
from banyon.controls.commands import Command, Question
from banyon.flow import prompts
from banyon.flow.console import Answer, Console
from banyon.progress import Order, Progress
from banyon.rules import orders
from banyon.screens import scenes


def open_move(console: Console, game: Progress, source: int, destination: Answer) -> None:
    """Check the route and note it in the order, so that the amount is asked next."""
    orders.check_route(game.war, source, destination.city)
    game.order = Order("move", source, destination.city)
    if destination.command is Command.PICK:
        prompts.suggest(console, game, orders.movable(game.war, source, destination.city))


async def ask_route(console: Console, game: Progress, source: int | None) -> None:
    answer = await prompts.city(console, game, Question.CITY, scenes.route(game.war, source))
    if answer and answer.command is Command.BACK:
        game.order = Order()
    elif answer and source:
        open_move(console, game, source, answer)
    elif answer:
        orders.check_departure(game.war, answer.city)
        game.order.source = answer.city


async def ask_how_many(console: Console, game: Progress, source: int, destination: int) -> None:
    war, most = game.war, orders.movable(game.war, source, destination)
    amount = await prompts.amount(console, game, scenes.move(source, destination, most), most)
    if isinstance(amount, Answer):  # a click on a neighbour may have been meant to choose it
        is_chosen = amount.city in war.cities(war.turn) and war.strength(amount.city) > 1
        game.order = Order(source=amount.city if is_chosen else None)
    elif amount is not None:
        game.advance(orders.move(war, source, destination, amount))
        console.play(sounds.HUMAN_MOVE)
