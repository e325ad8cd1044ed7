"""A person's one move, which ends the turn."""

from banyon import sounds
from banyon.controls import Ask, Do
from banyon.flow import prompts
from banyon.flow.console import Console, Said
from banyon.progress import Order, Progress
from banyon.rules import orders
from banyon.screens import scenes


def open_move(console: Console, game: Progress, source: int, destination: Said) -> None:
    orders.check_route(game.war, source, destination.city)
    game.order = Order("move", source, destination.city)
    if destination.do is Do.PICK:
        prompts.suggest(console, game, orders.movable(game.war, source, destination.city))


async def ask_route(console: Console, game: Progress, source: int | None) -> None:
    said = await prompts.city(console, game, Ask.CITY, scenes.route(game.war, source))
    if said and said.do is Do.BACK:
        game.order = Order()
    elif said and source:
        open_move(console, game, source, said)
    elif said:
        orders.check_departure(game.war, said.city)
        game.order.source = said.city


async def ask_how_many(console: Console, game: Progress, source: int, destination: int) -> None:
    war, most = game.war, orders.movable(game.war, source, destination)
    amount = await prompts.amount(console, game, scenes.move(source, destination, most), most)
    if isinstance(amount, Said):  # a click on a neighbour may have been meant to choose it
        is_chosen = amount.city in war.cities(war.turn) and war.strength(amount.city) > 1
        game.order = Order(source=amount.city if is_chosen else None)
    elif amount is not None:
        game.advance(orders.move(war, source, destination, amount))
        console.play(sounds.HUMAN_MOVE)
