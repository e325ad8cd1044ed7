"""These scenes ask for the level, the armies and the map before a war."""

from typing import NamedTuple

from banyon.controls.commands import LEVEL_KEYS
from banyon.rules.war import CITIES_AT_LEVEL
from banyon.screens.boxes import Line, Tinted
from banyon.screens.colours import BLUE
from banyon.screens.scenes import Scene
from dosgames.ibmpc.events import Key

_MAPS = "<A>TOLL   <R>EEF   <N>EW MAP BY CHANCE"


class Choices(NamedTuple):
    """These are the choices for the next war, in the words of the settings."""

    level: str
    players: str
    opponent: str
    map: str


def _buttons(keys: str) -> str:
    return "  ".join(f"<{key}>" for key in keys)


def _confirm(has_marker: bool) -> str:
    """Name the button that confirms. It is not called Enter while Enter presses the marker."""
    return "<OK>" if has_marker else "<ENTER>"


def saved_game(level: int) -> Scene:
    heading = f"THERE IS A SAVED GAME ON LEVEL {LEVEL_KEYS[level - 1]}"
    return Scene([heading, "", "<L>OAD IT   <D>ON'T LOAD   <E>RASE IT"])


def suggested_war(choices: Choices, has_marker: bool) -> Scene:
    """Offer a war that one key begins, and the ways to change it."""
    lines: list[Line]
    if choices.players == "1":
        cities = "".join(f"{count:3}" for count in CITIES_AT_LEVEL.values())
        lines = [
            f"{_confirm(has_marker)} BEGIN A WAR ON LEVEL {choices.level}",
            f"OR PICK A LEVEL {_buttons(LEVEL_KEYS)}",
            Tinted(f"YOUR CITIES   {cities}  ?", BLUE),
        ]
    else:
        lines = [
            f"{_confirm(has_marker)} BEGIN A WAR OF {choices.players} PEOPLE",
            "<B> CHOOSE THE ARMIES FIRST",
            Tinted("ALL THREE SIDES START EQUAL", BLUE),
        ]
    lines += [
        f"<O>PPONENT: {choices.opponent.upper():9}<M>AP: {choices.map.upper():9}<L>OAD",
        f"<P>LAYERS: {choices.players:10}<S>CORES  <H>ELP  <Q>UIT",
    ]
    return Scene(lines, first=Key.ENTER)


def level(choices: Choices, has_begin: bool) -> Scene:
    """Ask for the level and suggest none, as the original does."""
    players = choices.players
    heading, hint = "LEVEL OF DIFFICULTY", "YOUR CITIES: 17 ON LEVEL 1, 5 ON 7"
    keys = "<B>EGIN" + " " * 17 if players != "1" and has_begin else _buttons(LEVEL_KEYS)
    if players != "1":
        heading, hint = f"A WAR OF {players} PEOPLE", "ALL THREE SIDES START EQUAL"
    others = f"<O>PPONENT: {choices.opponent:9}<M>AP: {choices.map:9}<L>OAD".upper()
    lines = [f"{heading:29}<P>LAYERS: {players}", hint, others, f"{keys}    <Q>UIT     <H>ELP"]
    return Scene(lines, first=keys[1])


def armies(suggested: str | None, has_marker: bool) -> Scene:
    lines = [
        "ARMIES AT THE START",
        "HOW MANY AT MOST IN EACH CITY?",
        f"{_confirm(has_marker)} BEGIN WITH {suggested}, OR PICK:" if suggested else "",
        f"{_buttons('12345678')}    <ESC> BACK",
    ]
    return Scene(lines)


def maps(name: str, typed: str, has_marker: bool) -> Scene:
    """Ask for a map, by a button or by its number."""
    lines = [name, _MAPS, f"OR TYPE A MAP'S NUMBER: {typed}_"]
    return Scene([*lines, f"{_confirm(has_marker)} TAKE THIS MAP"], first=Key.ENTER)


def maps_by_button(name: str) -> Scene:
    return Scene([name, "", _MAPS, "<ENTER> TAKES THIS MAP"])
