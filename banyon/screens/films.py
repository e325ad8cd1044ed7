"""A film shows lots, an event or the computer's turn after they have been decided."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from banyon import sounds
from banyon.rules import news
from banyon.rules.events import Event, Kind
from banyon.rules.general import Attacked, Moved, Placed, Step
from banyon.rules.war import Army, War
from banyon.screens import scenes, texts
from banyon.screens.board import Marks
from banyon.screens.boxes import Line, Tinted
from banyon.screens.colours import BLUE, RED, WHITE
from banyon.screens.scenes import Scene

_MOST_ROUNDS_SHOWN = 12
_BRISK_TURN = 10  # units; a longer turn of the computer is hurried, by half at most
_EVENT_COLOURS = {Kind.FLOOD: BLUE, Kind.GOOD_WEATHER: WHITE}


class Still(NamedTuple):
    """A still is one scene of a film, with how long it stays and its sound."""

    scene: Scene
    units: float  # of pause, whose length the speed sets
    cue: sounds.Cue = ()


def lots(war: War, jumps: Sequence[Army]) -> Iterator[Still]:
    for army in jumps:
        yield Still(Scene(["WHO GOES FIRST?"], war=war._replace(turn=army)), 0.6, sounds.POINTER)
    yield Still(Scene([Tinted(f"THE {army.name} GO FIRST", army)], war=war), 5)


def event(war: War, what: Event) -> Iterator[Still]:
    """Show an event. `war` is as it was before the event."""
    lines: list[Line] = []
    for row, text in enumerate(texts.event_lines(what)):
        colour = WHITE if row else _EVENT_COLOURS.get(what.kind, RED)
        for length in range(1, len(text) + 1):
            lines = [*lines[:row], Tinted(text[:length], colour)]
            yield Still(Scene(lines), 0.15, sounds.LETTER)
    is_local = what.kind in (Kind.REBELLION, Kind.VOLCANO)
    cue = sounds.UNREST if is_local else sounds.CITY_HIT
    for city, strength in what.strengths.items():
        for _ in range(3 if is_local else 1):
            yield Still(Scene(lines, Marks([city]), war=war), 1, cue)
            yield Still(Scene(lines, war=war), 1)
        war = war.with_city(city, strength)
    yield Still(Scene(lines, Marks(what.strengths), war=war), 6)


def _step(war: War, step: Step) -> Iterator[Still]:
    """Show one step of the computer's turn. `war` is as it was before the step."""
    name, after = Tinted(f"THE {war.turn.name}", war.turn), step.after._replace(turn=war.turn)

    def outcome(marks: Marks, *lines: Line) -> Scene:
        return Scene([name, *lines], marks, war=after)

    match step:
        case Placed(city, amount):
            marks, deed = Marks([city], tags={city: f"+{amount}"}), f"SEND {texts.armies(amount)}"
            yield Still(outcome(marks, deed, f"TO CITY {city}"), 0.4 if amount == 1 else 1.5)
        case Moved(source, to, amount):
            marks, deed = Marks((source, to), arrow=(source, to)), f"MOVE {texts.armies(amount)}"
            yield Still(
                outcome(marks, deed, f"FROM CITY {source} TO {to}"), 1.5, sounds.COMPUTER_MOVE
            )
        case Attacked(battle, rounds):
            yield Still(start := scenes.battle(war, battle), 1)
            shown = rounds[: -1 : 1 + len(rounds) // _MOST_ROUNDS_SHOWN]
            for attackers, defenders in shown:
                now = war.with_city(battle.source, attackers).with_city(battle.target, defenders)
                yield Still(scenes.battle(now, battle), min(0.25, 1 / len(shown)), sounds.ROUND)
            deed = f"{'FAIL TO TAKE' if rounds[-1][1] else 'TAKE'} CITY {battle.target}"
            feats = [texts.headline(war, item) for item in news.between(war, after)][1:]
            yield Still(outcome(start.marks, deed, *feats[-2:]), 4 if feats else 1.5, sounds.ROUND)


def turn(war: War, steps: Sequence[Step]) -> list[list[Still]]:
    """Give the films of the computer's turn: one for its start, and one for each step."""
    lines: list[Line] = [Tinted(f"THE {war.turn.name}", war.turn), f"GET {war.reserve} NEW ARMIES"]
    parts = [[Still(Scene(lines), 1.5)]]
    parts += map(list, map(_step, [war, *(step.after for step in steps)], steps))
    haste = max(0.5, min(1, _BRISK_TURN / sum(still.units for part in parts for still in part)))
    return [[still._replace(units=haste * still.units) for still in part] for part in parts]
