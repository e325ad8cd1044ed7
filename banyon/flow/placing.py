"""The start of the player's turn: placing the new armies."""

from banyon.flow import prompts
from banyon.flow.console import By, Pick
from banyon.flow.prompts import BACK
from banyon.flow.table import Table
from banyon.progress import Order, Placing
from banyon.rules import orders
from banyon.rules.war import HUMAN, Army
from banyon.screens import texts
from banyon.screens.board import Marks
from banyon.screens.boxes import Line


def _place(table: Table, city: int, amount: int) -> None:
    war, before = orders.place(table.war, city, amount), table.war.strength(city)
    table.advance(war, placings=(*table.progress.placings, Placing(city, amount, before)))


def undo(table: Table) -> None:
    """Take back the latest placing."""
    *earlier, (city, amount, before) = table.progress.placings
    war = table.war.with_city(city, before)
    table.advance(war._replace(reserve=(war.reserve or 0) + amount), placings=tuple(earlier))
    table.console.point_at(city)


def _advice(table: Table) -> Line:
    console, placings = table.console, table.progress.placings
    if not console.has_new_controls:
        return "TYPE OR CLICK A BLUE CITY"
    if placings:
        return f"<A>LL TO CITY {placings[-1].city}  <U>NDO"
    return "ENTER PICKS A BLUE CITY" if console.marker else "CLICK=ONE  RIGHT CLICK=ALL"


async def ask_where(table: Table) -> None:
    console, war, progress = table.console, table.war, table.progress
    is_new, reserve, marker = console.has_new_controls, war.reserve or 0, console.marker
    lost = [city for city in progress.held if war.owner(city) != HUMAN]
    console.marks = Marks(lost, tags=dict.fromkeys(lost, "LOST"))
    has_news = lost or (progress.held and war.turns >= len(Army))  # or this is the first turn
    recap = texts.recap(lost) if has_news else "OR TYPE, OR USE THE ARROWS" * is_new
    keys = ("A", "U") if is_new and progress.placings else ()
    press = await prompts.ask_city(
        table, [f"ARMIES = {reserve}"], "DEST/CITY: ?", [_advice(table), recap], keys, is_new
    )
    if press == "A":
        _place(table, progress.placings[-1].city, reserve)
    elif press == "U":
        undo(table)
    elif press is BACK:
        if marker and not marker.button:
            console.point_at("U" if keys else "H")
    elif isinstance(press, Pick):
        orders.check_own(war, press.city)
        if is_new and press.by in (By.CLICK, By.RIGHT_CLICK):
            _place(table, press.city, 1 if press.by is By.CLICK else reserve)
        else:
            table.note(order=Order(target=press.city))
            if press.by is By.MARKER:
                prompts.suggest(table, reserve)


async def ask_how_many(table: Table, city: int) -> None:
    reserve = table.war.reserve or 0
    table.console.marks = Marks([city])
    lines = [f"ARMIES = {reserve}", f"DEST/CITY: ? {city}"]
    amount = await prompts.ask_amount(table, lines, "NUM./ARMIES: ?", reserve)
    if amount == 0 or isinstance(amount, Pick):
        table.note(order=Order())
    elif amount is not None:
        _place(table, city, amount)
