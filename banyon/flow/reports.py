"""Shows what has been decided already, slowly enough to follow: events and the computer's turn."""

from banyon import sounds
from banyon.flow.console import Console
from banyon.rules.events import Event, Kind
from banyon.rules.general import Attacked, Moved, Placed, Step
from banyon.rules.war import War
from banyon.screens.board import Marks
from banyon.screens.boxes import Line, Tinted
from banyon.screens.colours import BLUE, RED, WHITE
from banyon.screens.texts import battle_lines, news
from dosgames.ibmpc.speaker import TICK

_MOST_ROUNDS_SHOWN = 12
_EVENT_COLOURS = {Kind.FLOOD: BLUE, Kind.GOOD_WEATHER: WHITE}


async def show_event(console: Console, war: War, event: Event) -> None:
    """`war` is as it was before the event."""
    console.war, console.marks = war, Marks()
    lines: list[Line] = []
    for row, text in enumerate(news(event)):
        lines.append("")
        for length in range(1, len(text) + 1):
            lines[row] = Tinted(
                text[:length], WHITE if row else _EVENT_COLOURS.get(event.kind, RED)
            )
            console.show(*lines)
            console.play(sounds.LETTER)
            await console.rest(TICK)
    is_local = event.kind in (Kind.REBELLION, Kind.VOLCANO)
    for city, strength in event.strengths.items():
        for _ in range(3 if is_local else 1):
            console.play(sounds.UNREST if is_local else sounds.CITY_HIT)
            for console.marks in (Marks([city]), Marks()):
                console.show(*lines)
                await console.pause(2)
        console.war = war = war.with_city(city, strength)
    console.marks = Marks(event.strengths)
    console.show(*lines)
    await console.pause(8)


def _name(war: War) -> Line:
    return Tinted(f"THE {war.turn.name}", war.turn)


async def announce(console: Console, war: War) -> None:
    """The computer's turn has begun."""
    console.show(_name(war), f"RECEIVE {war.reserve} ARMIES")
    await console.pause(5)


async def show_step(console: Console, war: War, step: Step) -> None:
    """`war` is as it was before the step."""
    lines: list[Line]
    console.war, units = war, 3
    match step:
        case Placed(city, amount):
            console.marks = Marks([city], tags={city: f"+{amount}"})
            lines, units = [f"SEND {amount} TO CITY {city}"], 2 if amount == 1 else 3
        case Attacked((_, target)):
            outcome = "FALLS" if step.after.owner(target) == war.turn else "HOLDS"
            lines = [*await _show_battle(console, war, step), f"CITY {target} {outcome}"]
        case Moved(source, destination, amount):
            console.marks = Marks((source, destination), arrow=(source, destination))
            lines = ["MOVING...", f"{amount} FROM {source} TO {destination}"]
            if console.speed > 1:
                console.play(sounds.COMPUTER_MOVE)
    console.war = step.after._replace(turn=war.turn)
    console.show(_name(war), *lines)
    await console.pause(units)


async def _show_battle(console: Console, war: War, step: Attacked) -> list[Line]:
    """Gives the last strengths, for the outcome to stand under."""
    (source, target), name = step.battle, _name(war)
    console.marks = Marks(step.battle, arrow=step.battle)
    console.show(name, *battle_lines(war, step.battle, *map(war.strength, step.battle)))
    await console.pause(3)
    stride = 1 + len(step.rounds) // _MOST_ROUNDS_SHOWN
    for attackers, defenders in step.rounds[:-1:stride]:
        console.war = war.with_city(source, attackers).with_city(target, defenders)
        console.show(name, *battle_lines(war, step.battle, attackers, defenders))
        console.play(sounds.ROUND)
        await console.pause(1)
    console.play(sounds.ROUND)
    return battle_lines(war, step.battle, *step.rounds[-1])
