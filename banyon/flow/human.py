"""The player's turn: which question is due, and the action prompt."""

from collections.abc import Awaitable

from banyon import sounds
from banyon.flow import attacking, moving, options, placing, prompts
from banyon.flow.console import Pick
from banyon.flow.table import Table
from banyon.progress import Order
from banyon.rules import orders
from banyon.rules.orders import RefusalError, TooWeakError
from banyon.rules.war import HUMAN, end_turn
from banyon.screens.board import Marks
from banyon.screens.boxes import Line
from dosgames.ibmpc.events import Key

_ACTIONS = ("<A>TTACK  <P>ASS  <S>PEED", "<M>OVE  <O>PTIONS  <H>ELP")


async def take_turn(table: Table) -> None:
    """From wherever it stands: a resumed game may be in the middle of any question."""
    turn = table.war.turns
    while table.war.turns == turn and table.war.winner is None:
        try:
            await _due(table)
        except RefusalError as refusal:
            table.console.play(
                sounds.TOO_WEAK if isinstance(refusal, TooWeakError) else sounds.BUZZ
            )
            if table.order.action:
                table.note(order=Order())
            table.amend(complaint=str(refusal))


def _due(table: Table) -> Awaitable[None]:
    war, source, target = table.war, table.order.source, table.order.target
    if table.progress.aside:
        return options.show_aside(table)
    if war.battle is not None:
        return attacking.go_on(table, war.battle)
    if war.reserve:
        return placing.ask_how_many(table, target) if target else placing.ask_where(table)
    if table.order.action == "attack":
        return attacking.ask_source(table, target) if target else attacking.ask_target(table)
    if table.order.action != "move":
        return _ask_action(table)
    if source and target:
        return moving.ask_how_many(table, source, target)
    return moving.ask_destination(table, source) if source else moving.ask_source(table)


def _light_up(table: Table, source: int) -> list[Line]:
    """Show where a chosen city can go, and give the words for it."""
    war = table.war
    chances, destinations = attacking.chances_from(war, source), orders.destinations(war, source)
    table.console.marks = Marks([source], [source, *chances, *destinations], chances)
    return [
        f"CITY {source} HAS {war.strength(source)} ARMIES",
        "PICK A LIT ENEMY TO ATTACK" if chances else "IT CANNOT ATTACK",
        "LIT BLUE: MOVE AND END TURN" if destinations else "",
        "<P>ASS  <ESC> BACK",
    ]


async def _ask_action(table: Table) -> None:
    console, source, marker = table.console, table.order.source, table.console.marker
    is_new = console.has_new_controls
    can_undo = is_new and bool(table.progress.placings)
    if is_new and source is not None:
        lines = _light_up(table, source)
    else:
        console.marks = Marks()
        advice = f"OR {'PICK' if marker else 'CLICK'} A BLUE CITY" * is_new
        lines = [*_ACTIONS, "ACTION ?: _" + "   <U>NDO PLACING" * can_undo, advice]
    press = await prompts.ask(table, lines, on_map=True)
    if press in ("A", "M"):
        table.note(order=Order("attack" if press == "A" else "move"))
    elif press == "P":
        table.advance(end_turn(table.war))
    elif press in ("H", "O", "S"):  # with the original controls, this is their only place
        table.note(aside=prompts.ASIDES[str(press)])
    elif press == "U" and can_undo:
        placing.undo(table)
    elif is_new and isinstance(press, Pick):
        _pick(table, press)
    elif is_new and press == Key.ESC:
        table.note(order=Order())
        if source is None and marker and not marker.button:
            console.point_at("P")
    elif press is not None:
        table.amend(complaint=console.wrong_key(press))


def _pick(table: Table, pick: Pick) -> None:
    war, source, city = table.war, table.order.source, pick.city
    if city in (0, source):
        table.note(order=Order())
    elif war.owner(city) == HUMAN:
        if source and city in orders.destinations(war, source):
            moving.open_move(table, source, pick)
        else:
            orders.check_departure(war, city)
            table.note(order=Order(source=city))
    elif source:
        attacking.open_battle(table, source, city)
    else:
        orders.check_in_reach(war, city)
        table.note(order=Order("attack", target=city))
