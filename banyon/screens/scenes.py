"""A scene is what the screen shows at a question. A "_" stands for what is being typed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from banyon.progress import Progress
from banyon.rules import orders
from banyon.rules.war import Army, Battle, War
from banyon.screens import texts
from banyon.screens.board import Marks
from banyon.screens.boxes import Line, Tinted, Window
from banyon.screens.colours import RED

_BACK, _ANY_KEY = "<ESC> BACK", "PRESS ANY KEY"
_CITY_HINT = f"TYPE OR CLICK   {_BACK}"
_WARNING = "A MOVE ENDS YOUR TURN"
_PLACES = 10  # of the speed bar


class Scene(NamedTuple):
    lines: Sequence[Line]  # of the message box
    marks: Marks = Marks()
    window: Window | None = None
    war: War | None = None  # if the board is to show another moment than the game's
    first: str = ""  # the button on which the marker starts
    spoken: str = ""  # This is read aloud, where the lines would not do for that.


def _reach(city: int, others: Iterable[int]) -> Marks:
    """Mark a city, and make the numbers of the others stand out for the player to type."""
    return Marks([city], {other: str(other) for other in others})


TITLE = Scene(
    ["", "AFTER THE 1990 GAME BY WILLIAM SOLEAU".center(39), _ANY_KEY.center(39)],
    spoken="The Banyon Wars, after the 1990 game by William Soleau.",
)
GIVE_UP = Scene(["GIVE UP THIS GAME?", "<Y>ES  <N>O", "", "IT IS NEITHER WON NOR LOST"], first="N")
RESIGN = Scene(["DO YOU RESIGN?", "<Y>ES  <N>O", "", "IT COUNTS AS A LOSS"], first="N")
FAST_PLAY = Scene(["FAST PLAY", "", "", "<S>TOP"])


def introduction(players: int) -> Scene:
    if players == 1:
        return Scene(
            ["YOU ARE THE BLUE CRONONS", "", "PRESS ANY KEY TO DECIDE", "WHO GOES FIRST"],
            spoken="You are the blue Cronons. Lots will decide who goes first.",
        )
    leaders = {army: f"PLAYER {army:d}" if army <= players else "COMPUTER" for army in Army}
    lines = (Tinted(f"{who}: {texts.side(army)}", army) for army, who in leaders.items())
    return Scene([*lines, "ANY KEY DECIDES WHO STARTS"])


def next_player(army: Army) -> Scene:
    banner = Window("NEXT PLAYER", [Tinted(f"THE {texts.side(army)}", army)], army)
    return Scene([Tinted(f"YOUR TURN, {army.name}", army)], window=banner)


def placing(game: Progress, on_map: bool) -> Scene:
    """Ask where to place armies. `on_map` is whether clicks and arrows alone can do it."""
    war, lost, city = game.war, game.lost, f"{texts.COLOURS[game.war.turn]} CITY"
    advice = f"ENTER PICKS A {city}" if game.view.marker else f"CLICK A {city} TO ADD 1"
    if game.placings:
        advice = f"<A>LL TO CITY {game.placings[-1].city}  <U>NDO"
    recap = texts.recap(lost, war.turn)
    if not lost and war.turns < len(Army):
        recap = "OR TYPE, OR USE THE ARROWS" if on_map else ""
    lines = [
        texts.to_place(game),
        "IN WHICH CITY? _",
        advice if on_map else f"TYPE OR CLICK A {city}",
        recap,
    ]
    return Scene(lines, Marks(lost, tags=dict.fromkeys(lost, "LOST")))


def actions(game: Progress, on_map: bool, pointed: int) -> Scene:
    """Ask for the turn's next order, and show the odds against the city pointed at."""
    war, verb, marks = game.war, "PICK" if game.view.marker else "CLICK", Marks()
    advice = f"OR {verb} A {texts.COLOURS[war.turn]} CITY" if on_map else ""
    if source := max(orders.attackers(war, pointed), key=war.strength, default=0):
        marks = Marks(tags={pointed: texts.chance(war, source, pointed)})
        advice = f"{marks.tags[pointed]} CHANCE FROM CITY {source}"
    prompt = "YOUR ORDER? _ <U>NDO PLACING" if game.placings else "YOUR ORDER? _"
    return Scene(["<A>TTACK  <P>ASS  <S>PEED", "<M>OVE  <O>PTIONS  <H>ELP", prompt, advice], marks)


def picked(war: War, source: int) -> Scene:
    """Show what the picked city can attack, and where it can move armies."""
    chances = {city: texts.chance(war, source, city) for city in orders.targets(war, source)}
    moves = dict.fromkeys(orders.destinations(war, source), "MOVE")
    attack = "PICK AN ENEMY TO ATTACK IT" if chances else "IT CAN ATTACK NOBODY"
    lines = [
        f"CITY {source} HAS {war.strength(source)} ARMIES",
        attack,
        _WARNING if moves else "",
        f"<P>ASS  {_BACK}",
    ]
    return Scene(lines, Marks([source], chances | moves))


def attack(game: Progress, pointed: int) -> Scene:
    """Ask for a city of an attack, with the chance for the one typed, pointed at or best."""
    war, source, target = game.war, game.order.source, game.order.target
    lines, word, chances = ["AN ATTACK", "WHICH ENEMY CITY? _", "", _CITY_HINT], "AGAINST", {}
    if target:
        lines[:2], word = (f"AN ATTACK ON CITY {target}", "FROM WHICH OF YOURS? _"), "FROM"
        chances = {city: texts.chance(war, city, target) for city in orders.attackers(war, target)}
    elif source:
        lines[0] = f"AN ATTACK FROM CITY {source}"
        chances = {city: texts.chance(war, source, city) for city in orders.targets(war, source)}
    if chances:
        best = (max if target else min)(chances, key=war.strength)
        city = next(c for c in (int(game.order.typed or 0), pointed, best) if c in chances)
        lines[2] = f"{chances[city]} CHANCE {word} CITY {city}"
    return Scene(lines, _reach(target or source or 0, chances))


def battle(war: War, cities: Battle, *more: Line) -> Scene:
    lines = (
        Tinted(f"CITY {city:2} {verb} WITH {war.strength(city):4}", war.owner(city))
        for city, verb in zip(cities, ("ATTACKS", "DEFENDS"), strict=True)
    )
    return Scene([*lines, *more], Marks(cities, arrow=cities), war=war)


def again(game: Progress, cities: Battle, can_fight_on: bool) -> Scene:
    """Ask whether to begin a battle or to go on with it."""
    attackers, defenders = map(game.war.strength, cities)
    question = ("ATTACK?" if game.order.action else "AGAIN ?") + "  <Y>ES"
    prospects = texts.prospects(attackers, defenders)
    fight_on = "  <F>IGHT ON" if attackers > 2 else ""
    if can_fight_on:
        return battle(game.war, cities, prospects, f"{question}{fight_on}  <N>O")
    return battle(game.war, cities, f"{question}  <N>O", "" if fight_on else prospects)


def forfeit(war: War, cities: Battle) -> Scene:
    """Tell the player that a failed attack has cost them their city."""
    victor = war.owner(cities.source)
    loss = Tinted(f"THE {victor.name} TAKE CITY {cities.source}", victor)
    lines: list[Line] = ["YOUR ATTACK HAS FAILED!", loss, "YOUR TURN IS OVER"]
    spoken = f"Your attack has failed. You lose city {cities.source}, and your turn is over."
    return Scene(lines, Marks(cities), war=war, spoken=spoken)


def conquest(war: War, cities: Battle) -> Scene:
    island, most = war.atoll.island_of(cities.target), war.strength(cities.source)
    heading, marks = f"CITY {cities.target} IS YOURS!", Marks(cities, arrow=cities)
    if war.ruler(island):
        heading = f"ISLAND WON! +{island.bonus} EACH TURN"
        marks = marks._replace(hatched=island.cities)
    lines = [heading, f"MOVE IN 1 TO {most} ARMIES" if most > 1 else ""]
    return Scene(lines, marks, spoken=f"City {cities.target} is yours!")


def route(war: War, source: int | None) -> Scene:
    """Ask for the city that a move starts from, or else for the one that it goes to."""
    if source is None:
        return Scene([_WARNING, "FROM WHICH CITY? _", "", _CITY_HINT])
    marks = _reach(source, orders.destinations(war, source))
    return Scene([_WARNING, f"FROM CITY {source}", "TO WHICH CITY? _", _CITY_HINT], marks)


def move(source: int, destination: int, most: int) -> Scene:
    marks = Marks((source, destination), arrow=(source, destination))
    return Scene([_WARNING, f"UP TO {most} GO TO CITY {destination}"], marks)


def amount(above: Scene, game: Progress, has_arrows: bool, by_touch: bool) -> Scene:
    """Add the question for a number of armies below the lines of another scene."""
    entry = f"HOW MANY? {game.order.typed}{'' if game.order.is_suggested else '_'}"
    if has_arrows:
        entry = f"{entry:20}<◄> <►> <OK>"
    buttons = "<O>NE  <H>ALF  <A>LL"
    if game.war.battle is None:
        buttons += f"  {_BACK}"
    elif by_touch:
        buttons = ""  # They would lie where YES was, and one tap too many would move the armies.
    return above._replace(lines=[*above.lines, entry.ljust(20), buttons])


def pages(windows: Sequence[Window]) -> list[Scene]:
    """Give a scene for each window, with buttons to leaf through them if there are several."""
    if len(windows) == 1:
        return [Scene([_ANY_KEY], window=windows[0])]
    buttons = ["<◄> PREVIOUS   <►> NEXT PAGE", "", "<ESC> CLOSE"]
    return [
        Scene([f"PAGE {number} OF {len(windows)}", *buttons], window=window)
        for number, window in enumerate(windows, 1)
    ]


def speed(ticks: int) -> Scene:
    bar = f"FAST {('■' * min(ticks, _PLACES)).ljust(_PLACES, '·')} SLOW"
    return Scene([f"LENGTH OF PAUSES: {ticks}", bar, f"<F>ASTER  S<L>OWER  {_BACK}"])


def games(window: Window, at: int, pages: int) -> Scene:
    turning = f"<◄> NEWER  {at + 1} OF {pages}  <►> OLDER" if pages > 1 else ""
    return Scene(
        ["LOAD WHICH GAME?", "A GAME IN PLAY IS KEPT", turning, _BACK], window=window, first="1"
    )


def eliminated(players: int) -> Scene:
    heading = Tinted("YOU ARE ELIMINATED" if players == 1 else "NO PLAYER IS LEFT", RED)
    return Scene([heading, "<1> CONCEDE", "<2> PLAY IT OUT FAST", "<Q> QUIT, KEEP GAME"])


def result(game: Progress) -> Scene:
    if (winner := game.winner) is None:
        return Scene([f"YOU HAVE {game.elimination.upper()}"])
    how = "THEY HOLD ALL THE ISLANDS" if game.war.winner else "NOBODY ELSE FIGHTS ON"
    lines: list[Line] = [Tinted(f"THE {winner.name} WIN!", winner), how, "", _ANY_KEY]
    return Scene(lines, war=game.war._replace(turn=winner))


def farewell(game: Progress, scores: Window | None) -> Scene:
    """Ask what to do after a war, with the scoreboard over the chart if it is given."""
    scene, other = result(game), ""
    if game.players == 1:
        other = "<C>HART" if scores else "<S>COREBOARD"
    lines = [scene.lines[0], "<A>GAIN, ON THE SAME MAP", "<N>EW GAME    <Q>UIT", other]
    return scene._replace(lines=lines, window=scores)
