"""These are the texts of the option board, the scoreboard, the lists and the reports."""

from collections.abc import Sequence

from banyon.controls.commands import LEVEL_KEYS
from banyon.progress import Progress
from banyon.rules import odds, orders
from banyon.rules.events import Event, Kind
from banyon.rules.news import Feat, News
from banyon.rules.scores import percentage
from banyon.rules.war import CITIES_AT_LEVEL, HUMAN, Army, War
from banyon.screens.boxes import Line, Tinted, Window
from banyon.screens.colours import BLUE, RED, WHITE

COLOURS = dict(zip(Army, ("BLUE", "RED", "WHITE"), strict=True))
_DISASTERS = {
    Kind.EARTHQUAKE: "THE GROUND OPENS",
    Kind.FLOOD: "THE SEA BREAKS IN",
    Kind.REBELLION: "THE PEOPLE RISE",
    Kind.VOLCANO: "LAVA POURS DOWN",
}


def _cities(cities: Sequence[int]) -> str:
    return f"{'CITY' if len(cities) == 1 else 'CITIES'} {', '.join(map(str, cities))}"


def armies(count: int) -> str:
    return "1 ARMY" if count == 1 else f"{count} ARMIES"


def setting(game: Progress) -> str:
    """Name the kind of war: its level, or its number of players."""
    level = f"Level {LEVEL_KEYS[game.war.level - 1]}"
    return level if game.players == 1 else f"{game.players} players"


def summary(game: Progress) -> str:
    """Describe a game in one line, for the launcher's list of stored games."""
    turn = f"turn {game.war.turn_number}, " if game.history else ""
    cities = (
        f"{game.war.owners.count(HUMAN)} of 35 cities"
        if game.players == 1
        else f"{game.map.name} map"
    )
    return f"{setting(game)}, {turn}{cities}".upper()


def brief(game: Progress) -> str:
    """Tell a game from the others in a list, within 33 characters."""
    war, where = game.war, game.map.name.upper()
    turn = f"TURN {min(9999, war.turn_number)}"
    if game.players > 1:
        return f"{game.players} PLAYERS, {where}, {turn}"
    level, count = LEVEL_KEYS[war.level - 1], war.owners.count(HUMAN)
    cities = "1 CITY" if count == 1 else f"{count} CITIES"
    if not game.history:
        return f"L{level}, FROM BANYON.SAV, {cities}"
    return f"L{level}, {where}, {turn}, {cities}"


def side(army: Army) -> str:
    return f"{COLOURS[army]} {army.name}"


def to_place(game: Progress) -> Line:
    army, count = game.war.turn, armies(game.war.reserve or 0)
    if game.players == 1:
        return f"PLACE {count.replace(' ', ' NEW ')}"
    return Tinted(f"{army.name}: PLACE {count}", army)


def options(sound: bool) -> Window:
    lines = [
        f"<1> SOUND IS {'ON' if sound else 'OFF'}",
        "<2> SCOREBOARD",
        "<3> NEW GAME",
        "<4> SAVE GAME",
        "<5> LOAD A GAME",
        "<6> RESIGN",
        "<Q> QUIT, KEEP GAME",
        "<R> RETURN TO GAME",
    ]
    return Window("OPTION BOARD", lines)


def scoreboard(rows: Sequence[Sequence[int]], level: int) -> Window:
    """Lay out the scoreboard, in which the row of the level in play stands out."""
    lines: list[Line] = [Tinted("LEVEL     WON     LOST  PERCENTAGE", BLUE)]
    spoken = []
    for number, (won, *defeats) in enumerate(rows, 1):
        lost = sum(defeats)
        text = f"  {LEVEL_KEYS[number - 1]}  {won:8}{lost:9}{percentage(won, lost):>10} %"
        lines.append(Tinted(text, RED) if number == level else text)
        name = f"Level {number}" if number in CITIES_AT_LEVEL else "Cities by chance"
        spoken.append(f"{name}: {won} won, {lost} lost, {percentage(won, lost)}%.")
    return Window("SCOREBOARD", lines, spoken=spoken)


def recap(lost: Sequence[int], army: Army) -> Line:
    """Say what the others have taken since this army's last turn."""
    if not lost:
        return Tinted("YOU LOST NO CITY", army)
    named = f"YOU LOST {_cities(lost)}"
    return Tinted(named if len(named) <= 27 else f"YOU LOST {len(lost)} OF YOUR CITIES", RED)


def headline(war: War, news: News) -> Tinted:
    name, cities = news.army.name, _cities(news.cities)
    match news.what:
        case Feat.CONQUEST:
            text = f"{name} TOOK {cities}"
        case Feat.ISLAND_WON | Feat.ISLAND_LOST:
            bonus = war.atoll.island_of(min(news.cities, default=1)).bonus
            text = f"{name} {'WON' if news.what is Feat.ISLAND_WON else 'LOST'} A +{bonus} ISLAND"
        case Feat.ELIMINATION:
            text = f"{name} ARE ELIMINATED"
        case Feat.RESIGNATION:
            text = f"{name} HAVE RESIGNED"
        case Kind.GOOD_WEATHER:
            return Tinted(f"GOOD WEATHER DOUBLED {cities}", WHITE)
        case kind:
            return Tinted(f"{kind.name} IN {cities}", WHITE)
    return Tinted(text, news.army)


def _percent(chance: float) -> str:
    """Write a chance as a percentage. Dice are never certain, so it is never 0% or 100%."""
    return f"{min(99, max(1, round(100 * chance)))}%"


def chance(war: War, source: int, target: int) -> str:
    return _percent(odds.to_win(war.strength(source), war.strength(target)))


def safe_chance(attackers: int, defenders: int) -> str:
    return _percent(odds.to_win_safely(attackers, defenders))


def prospects(attackers: int, defenders: int) -> Line:
    """State the chance of winning a battle, and warn if the next rounds risk the city."""
    win = f"WIN {_percent(odds.to_win(attackers, defenders))}"
    if attackers == 2:
        return Tinted(f"{win}, OR LOSE YOUR CITY", RED)
    if orders.risks_city(attackers, defenders):
        return Tinted(f"{win}, YES RISKS THE CITY", RED)
    return f"{win}, OR {safe_chance(attackers, defenders)} AT NO RISK"


def event_lines(event: Event) -> list[str]:
    if event.kind is Kind.GOOD_WEATHER:
        return [
            "GOOD WEATHER!",
            "A RICH HARVEST DOUBLES",
            "THE ARMIES OF EVERY",
            "PRODUCTION CENTRE",
        ]
    cities = _cities(list(event.strengths))
    return [f"{event.kind.name}!", f"{_DISASTERS[event.kind]}, AND", "ARMIES ARE LOST IN", cities]
