"""The human's turn: placing, then the action prompt."""

from banyon import sounds
from banyon.flow import options
from banyon.flow.table import Table
from banyon.rules import orders
from banyon.rules.orders import RefusalError
from banyon.rules.war import HUMAN, Battle, War, end_turn
from banyon.screens.boxes import Line, Tinted
from banyon.screens.texts import battle_lines
from dosgames.ibmpc.speaker import TICK

_ACTIONS = ("<A>TTACK  <P>ASS  <S>PEED", "<M>OVE  <O>PTIONS  <H>ELP", "ACTION ?: _")
_CITY_HINT = "TYPE OR CLICK   <ESC> BACK"


async def take_turn(table: Table) -> None:
    """From wherever it stands: a resumed game may be in the middle of placing, or of a battle."""
    await _place(table)
    turn, complaint = table.war.turns, ""
    while table.war.turns == turn and table.war.winner is None:
        if table.war.battle is not None:
            await _battle(table, table.war.battle)
            continue
        table.console.marked = ()
        key, complaint = await table.console.choose(_ACTIONS, complaint=complaint), ""
        try:
            await _ACTION_KEYS[key](table)
        except RefusalError as refusal:
            complaint = table.console.refuse(refusal)


async def _place(table: Table) -> None:
    console, complaint = table.console, ""
    while reserve := table.war.reserve:
        console.marked = ()
        heading = f"ARMIES = {reserve}"
        city = await console.ask_city(
            [heading], "DEST/CITY: ?", "TYPE OR CLICK A BLUE CITY", complaint
        )
        complaint = ""
        try:
            if city is not None:
                orders.check_own(table.war, city)
                await _place_in(table, city, [heading, f"DEST/CITY: ? {city}"], reserve)
        except RefusalError as refusal:
            complaint = console.refuse(refusal)


async def _place_in(table: Table, city: int, lines: list[Line], reserve: int) -> None:
    console, complaint = table.console, ""
    console.marked = (city,)
    while amount := await console.ask_amount(lines, "NUM./ARMIES: ?", reserve, complaint):
        try:
            return table.advance(orders.place(table.war, city, amount))
        except RefusalError as refusal:
            complaint = console.refuse(refusal)
    return None


async def _attack(table: Table) -> None:
    console = table.console
    target = await console.ask_city(["ATTACK WHICH ENEMY CITY?"], "CITY/ATTACK ?:", _CITY_HINT)
    if target is None:
        return
    orders.check_target(table.war, target)
    console.marked = (target,)
    lines = ["FROM WHICH OF YOUR CITIES?", f"CITY/ATTACK ?: {target}"]
    source = await console.ask_city(lines, "CITY/FROM ?:", _CITY_HINT)
    if source is not None:
        _begin_batch(table, orders.attack(table.war, source, target), Battle(source, target))


def _report(table: Table, battle: Battle) -> list[Line]:
    war = table.war
    return battle_lines(war, battle, *map(war.strength, battle))


def _begin_batch(table: Table, war: War, battle: Battle) -> None:
    table.advance(war, *battle, rounds=orders.batch(*map(war.strength, battle)))


async def _fight(table: Table, battle: Battle) -> None:
    """The rest of a batch of rounds."""
    console, is_long = table.console, table.progress.rounds > 7
    while rounds := table.progress.rounds:
        console.show(*_report(table, battle))
        await (console.pc.pause(TICK) if is_long else console.pause(1))
        console.play(sounds.ROUND)
        war = orders.fight(table.war, battle, table.rng)
        is_decided = war.owner(battle.source) == war.owner(battle.target)
        table.advance(war, *battle, rounds=0 if is_decided else rounds - 1)
    if (victor := table.war.owner(battle.source)) != HUMAN:
        console.war = table.war._replace(turn=HUMAN)
        console.play(sounds.FORFEIT)
        console.show(
            "LOST WAR !!",
            Tinted(f"THE {victor.name} TAKE CITY {battle.source}", victor),
            "YOUR TURN IS OVER",
        )
        await console.pause(10)


async def _battle(table: Table, battle: Battle) -> None:
    table.console.marked = battle
    if table.war.owner(battle.target) == HUMAN:
        return await _move_in(table, battle)
    if table.progress.rounds:
        return await _fight(table, battle)
    lines = [*_report(table, battle), "AGAIN ?  <Y>ES  <N>O"]
    if table.war.strength(battle.source) == 2:
        lines.append(f"ONE MORE LOSS FORFEITS {battle.source}")
    if await table.console.choose(lines, escape="N") == "Y":
        return _begin_batch(table, table.war, battle)
    return table.advance(orders.retreat(table.war))


async def _move_in(table: Table, battle: Battle) -> None:
    console, most, complaint = table.console, table.war.strength(battle.source), ""
    lines = [f"CITY {battle.target} IS YOURS!", f"MOVE IN 1 TO {most} ARMIES"]
    while table.war.battle is not None:
        amount = (
            1
            if most == 1
            else await console.ask_amount(lines, "MOVE/MANY ?:", most, complaint, back=False)
        )
        try:
            table.advance(orders.move_in(table.war, battle, amount or 0))
        except RefusalError as refusal:
            complaint = console.refuse(refusal)
    if most == 1:
        console.show(lines[0])
        await console.pause(4)
    console.play(sounds.CONQUEST)


async def _move(table: Table) -> None:
    console, war, heading = table.console, table.war, "A MOVE ENDS YOUR TURN"
    source = await console.ask_city([heading], "MOVE FROM ?:", _CITY_HINT)
    if source is None:
        return
    orders.check_departure(war, source)
    console.marked = (source,)
    destination = await console.ask_city(
        [heading, f"MOVE FROM ?: {source}"], "MOVE WHERE ?:", _CITY_HINT
    )
    if destination is None:
        return
    orders.check_route(war, source, destination)
    console.marked = (source, destination)
    most = orders.movable(war, source, destination)
    lines = [heading, f"FROM {source} TO {destination}, UP TO {most}"]
    amount = await console.ask_amount(lines, "HOW MANY ?:", most)
    if amount is not None:
        table.advance(orders.move(war, source, destination, amount))
        console.play(sounds.HUMAN_MOVE)


async def _pass(table: Table) -> None:
    table.advance(end_turn(table.war))


_ACTION_KEYS = {
    "A": _attack,
    "P": _pass,
    "S": options.set_speed,
    "M": _move,
    "O": options.option_board,
    "H": options.show_help,
}
