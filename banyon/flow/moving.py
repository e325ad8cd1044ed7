"""The player's one move, which ends the turn."""

from banyon import sounds
from banyon.flow import prompts
from banyon.flow.console import By, Pick
from banyon.flow.prompts import BACK
from banyon.flow.table import Table
from banyon.progress import Order
from banyon.rules import orders
from banyon.rules.war import HUMAN
from banyon.screens.board import Marks

_WARNING = "A MOVE ENDS YOUR TURN"


def open_move(table: Table, source: int, destination: Pick) -> None:
    orders.check_route(table.war, source, destination.city)
    table.note(order=Order("move", source, destination.city))
    if destination.by is not By.NUMBER and table.console.has_new_controls:
        prompts.suggest(table, orders.movable(table.war, source, destination.city))


async def ask_source(table: Table) -> None:
    table.console.marks = Marks()
    pick = await prompts.ask_city(table, [_WARNING], "MOVE FROM ?:")
    if pick is BACK:
        table.note(order=Order())
    elif isinstance(pick, Pick):
        orders.check_departure(table.war, pick.city)
        table.amend(source=pick.city)


async def ask_destination(table: Table, source: int) -> None:
    table.console.marks = Marks([source], [source, *orders.destinations(table.war, source)])
    pick = await prompts.ask_city(table, [_WARNING, f"MOVE FROM ?: {source}"], "MOVE WHERE ?:")
    if pick is BACK:
        table.note(order=Order())
    elif isinstance(pick, Pick):
        open_move(table, source, pick)


async def ask_how_many(table: Table, source: int, destination: int) -> None:
    war, route = table.war, (source, destination)
    table.console.marks = Marks(route, arrow=route)
    most = orders.movable(war, *route)
    lines = [_WARNING, f"FROM {source} TO {destination}, UP TO {most}"]
    amount = await prompts.ask_amount(table, lines, "HOW MANY ?:", most)
    if isinstance(amount, Pick):  # a click on a neighbour may have been meant to choose it
        is_chosen = amount.city in war.cities(HUMAN) and war.strength(amount.city) > 1
        table.note(order=Order(source=amount.city if is_chosen else None))
    elif amount is not None:
        table.advance(orders.move(war, source, destination, amount))
        table.console.play(sounds.HUMAN_MOVE)
