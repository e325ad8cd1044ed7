"""The player's attack: naming its two cities, fighting, and moving in."""

from banyon import sounds
from banyon.flow import prompts
from banyon.flow.console import By, Pick
from banyon.flow.prompts import BACK, CITY_HINT
from banyon.flow.table import Table
from banyon.progress import Order
from banyon.rules import odds, orders
from banyon.rules.war import HUMAN, Battle, War
from banyon.screens import texts
from banyon.screens.board import Marks
from banyon.screens.boxes import Line, Tinted
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.speaker import TICK

_LONGEST_SLOW_BATCH = 7  # rounds
_HASTE = 8  # fighting on shows about this share of the defenders fall at a time


def _chance(war: War, source: int, target: int) -> str:
    return texts.percent(odds.to_win(war.strength(source), war.strength(target)))


def chances_from(war: War, source: int) -> dict[int, str]:
    """For each city that this one may attack."""
    return {target: _chance(war, source, target) for target in orders.targets(war, source)}


def open_battle(table: Table, source: int, target: int) -> None:
    """No die is thrown until the player, who now sees the chance, says so."""
    table.advance(orders.attack(table.war, source, target), order=Order("attack"))


def _hint(table: Table, chances: dict[int, str], relation: str, best: int | None) -> str:
    """The chance for the city being typed, or else for the best: the map must show numbers."""
    typed = int(table.order.typed or 0)
    city = typed if typed in chances else best
    return f"{f'{chances[city]} {relation} {city}':16}<ESC> BACK" if city else CITY_HINT


async def ask_target(table: Table) -> None:
    console, war, source = table.console, table.war, table.order.source
    lines, hint = ["ATTACK WHICH ENEMY CITY?"], CITY_HINT
    console.marks = Marks()
    if source is not None:
        chances = chances_from(war, source)
        console.marks = Marks([source], [source, *chances])
        lines.append(f"CITY/FROM ?: {source}")
        hint = _hint(table, chances, "AGAINST", min(chances, key=war.strength, default=None))
    pick = await prompts.ask_city(table, lines, "CITY/ATTACK ?:", [hint])
    if pick is BACK:
        table.note(order=Order())
    elif isinstance(pick, Pick):
        if console.has_new_controls and pick.city in war.cities(HUMAN):
            orders.check_departure(war, pick.city)
            table.amend(source=pick.city)
        elif source is not None:
            open_battle(table, source, pick.city)
        else:
            orders.check_target(war, pick.city)
            table.amend(target=pick.city)


async def ask_source(table: Table, target: int) -> None:
    console, war = table.console, table.war
    chances = {source: _chance(war, source, target) for source in orders.attackers(war, target)}
    console.marks = Marks([target], [target, *chances])
    hint = _hint(table, chances, "FROM", max(chances, key=war.strength, default=None))
    lines = ["FROM WHICH OF YOUR CITIES?", f"CITY/ATTACK ?: {target}"]
    pick = await prompts.ask_city(table, lines, "CITY/FROM ?:", [hint])
    if pick is BACK:
        table.note(order=Order())
    elif isinstance(pick, Pick):
        open_battle(table, pick.city, target)
        if pick.by is By.NUMBER or not console.has_new_controls:
            _begin_batch(table, Battle(pick.city, target))


async def go_on(table: Table, battle: Battle) -> None:
    """The next step of a battle that has been opened."""
    table.console.marks = Marks(battle, arrow=battle)
    if table.war.owner(battle.target) == HUMAN:
        await _move_in(table, battle)
    elif table.progress.rounds:
        await _fight(table, battle)
    else:
        await _ask_again(table, battle)


def _report(war: War, battle: Battle) -> list[Line]:
    return texts.battle_lines(war, battle, *map(war.strength, battle))


def _begin_batch(table: Table, battle: Battle) -> None:
    table.note(rounds=orders.batch(*map(table.war.strength, battle)), fights_on=False)


async def _ask_again(table: Table, battle: Battle) -> None:
    war, is_new = table.war, table.console.has_new_controls
    attackers, defenders = map(war.strength, battle)
    can_fight_on, lines = is_new and attackers > 2, _report(war, battle)
    if is_new:
        question = "ATTACK?" if table.order.action else "AGAIN ?"
        lines.append(texts.prospects(battle.source, attackers, defenders))
        lines.append(f"{question}  <Y>ES{'  <F>IGHT ON' * can_fight_on}  <N>O")
    else:
        lines.append("AGAIN ?  <Y>ES  <N>O")
        lines.append(f"ONE MORE LOSS FORFEITS {battle.source}" * (attackers == 2))
    press = await prompts.ask(table, lines)
    if press == "Y" or (press == Key.ENTER and is_new):
        _begin_batch(table, battle)
    elif can_fight_on and press in ("F", Pick(battle.target, By.CLICK)):
        table.note(rounds=attackers + defenders, fights_on=True)
    elif press in ("N", Key.ESC):
        table.advance(orders.retreat(war))
    elif press is not None:
        table.amend(complaint=table.console.wrong_key(press))


async def _fight(table: Table, battle: Battle) -> None:
    """One round, or several at once while fighting on."""
    console, war, progress = table.console, table.war, table.progress
    console.show(*_report(war, battle))
    is_slow = orders.batch(*map(war.strength, battle)) <= _LONGEST_SLOW_BATCH
    await (console.pause(1) if is_slow and not progress.fights_on else console.rest(TICK))
    console.play(sounds.ROUND)
    rounds = progress.rounds
    for _ in range(1 + progress.fights_on * war.strength(battle.target) // _HASTE):
        war, rounds = orders.fight(war, battle, table.rng), rounds - 1
        is_decided = war.owner(battle.source) == war.owner(battle.target)
        if is_decided or not rounds or (progress.fights_on and war.strength(battle.source) == 2):
            rounds = 0
            break
    table.advance(war, rounds=rounds, placings=())
    if war.owner(battle.target) == HUMAN and console.has_new_controls:
        prompts.suggest(table, war.strength(battle.source))
    if (victor := war.owner(battle.source)) != HUMAN:
        console.war, console.marks = war._replace(turn=HUMAN), Marks(battle)
        console.play(sounds.FORFEIT)
        loss = Tinted(f"THE {victor.name} TAKE CITY {battle.source}", victor)
        console.show("LOST WAR !!", loss, "YOUR TURN IS OVER")
        await console.pause(10)


async def _move_in(table: Table, battle: Battle) -> None:
    console, most = table.console, table.war.strength(battle.source)
    lines = [f"CITY {battle.target} IS YOURS!", f"MOVE IN 1 TO {most} ARMIES"]
    amount: int | Pick | None = 1
    if most == 1:
        console.show(lines[0])
        await console.pause(4)
    else:
        amount = await prompts.ask_amount(table, lines, "MOVE/MANY ?:", most, back=False)
    if amount == Pick(battle.target, By.CLICK):
        amount = int(table.order.typed or most)
    elif amount is BACK:
        amount = 0  # which is refused, since the city cannot be left empty
        if console.has_new_controls:
            prompts.suggest(table, most)
    if isinstance(amount, int):
        table.advance(orders.move_in(table.war, battle, amount))
        console.play(sounds.CONQUEST)
        console.point_at(battle.target)
