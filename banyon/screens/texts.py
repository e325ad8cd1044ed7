"""What the option board, the scoreboard, the list of saves and the reports say."""

from collections.abc import Sequence

from banyon.rules import odds, orders
from banyon.rules.events import Event, Kind
from banyon.rules.scores import percentage
from banyon.rules.war import HUMAN, Battle, War
from banyon.screens.boxes import Line, Tinted, Window
from banyon.screens.colours import BLUE, RED
from banyon.shelf import Kept

LEVEL_KEYS = "1234567?"

_REASONS = {"saved": "OLD SAVE", "erased": "ERASED", "left": "LEFT"}


def options(sound: bool, can_load: bool) -> Window:
    lines = [
        f"<1> SOUND IS {'ON' if sound else 'OFF'}",
        "<2> SCOREBOARD",
        "<3> NEW GAME",
        "<4> SAVE GAME",
        *["<5> LOAD A GAME"] * can_load,
        "<Q> QUIT, KEEP GAME",
        "<R> RETURN TO GAME",
    ]
    return Window("OPTION BOARD", lines)


def scoreboard(rows: Sequence[Sequence[int]], level: int) -> Window:
    """The row of the level in play stands out."""
    lines: list[Line] = [Tinted("LEVEL     WON     LOST  PERCENTAGE", BLUE)]
    for number, (won, *defeats) in enumerate(rows, 1):
        lost = sum(defeats)
        text = f"  {LEVEL_KEYS[number - 1]}  {won:8}{lost:9}{percentage(won, lost):>10} %"
        lines.append(Tinted(text, RED) if number == level else text)
    return Window("SCOREBOARD", lines)


def saved_games(games: Sequence[Kept], the_save: Kept | None) -> Window:
    lines: list[Line] = [Tinted("KEPT ON     LV TURN CITIES".rjust(37), BLUE)]
    for number, game in enumerate(games, 1):
        name = "THE SAVE" if game == the_save else _REASONS[game.reason]
        when = f"{game.when:%m-%d %H:%M}" if game.when else "-"
        turn = min(9999, game.progress.position.turns + 1) if game.progress else "-"
        level, owners = LEVEL_KEYS[game.deployment.level - 1], game.deployment.owner_codes
        row = f"{name:9}{when:12}{level:>2}{turn:>5}{owners.count(HUMAN):7}"
        lines.append(f"<{number}> " + row.replace(" ", "\N{NO-BREAK SPACE}"))  # one button
    return Window("SAVED GAMES", lines)


def recap(lost: Sequence[int]) -> Line:
    """What the others have taken since the player's last turn."""
    if not lost:
        return Tinted("YOU LOST NO CITY", BLUE)
    named = f"YOU LOST {'CITY' if len(lost) == 1 else 'CITIES'} {', '.join(map(str, lost))}"
    return Tinted(named if len(named) <= 27 else f"YOU LOST {len(lost)} CITIES", RED)


def percent(chance: float) -> str:
    """Dice are never certain, so this is never 0% or 100%."""
    return f"{min(99, max(1, round(100 * chance)))}%"


def prospects(source: int, attackers: int, defenders: int) -> Line:
    chance = percent(odds.to_win(attackers, defenders))
    if attackers == 2:
        return Tinted(f"WIN {chance}, A LOSS FORFEITS {source}", RED)
    if orders.batch(attackers, defenders) >= attackers - 1:
        return Tinted(f"WIN {chance}, YES MAY FORFEIT {source}", RED)
    return f"WIN {chance}, OR SAFELY {percent(odds.to_win_safely(attackers, defenders))}"


def battle_lines(war: War, battle: Battle, attackers: int, defenders: int) -> list[Line]:
    source, target = battle
    return [
        Tinted(f"CITY {source:2} ATTACKING {attackers:6}", war.owner(source)),
        Tinted(f"CITY {target:2} DEFENDING {defenders:6}", war.owner(target)),
    ]


def news(event: Event) -> list[str]:
    cities = ", ".join(map(str, event.strengths))
    return {
        Kind.EARTHQUAKE: [
            "EARTHQUAKE!",
            "THE GROUND OPENS, AND",
            "ARMIES ARE LOST IN",
            f"CITIES {cities}",
        ],
        Kind.FLOOD: ["FLOOD!", "THE SEA BREAKS IN, AND", "ARMIES ARE LOST IN", f"CITIES {cities}"],
        Kind.REBELLION: [
            "REBELLION!",
            "THE PEOPLE RISE, AND",
            "ARMIES ARE LOST IN",
            f"CITY {cities}",
        ],
        Kind.VOLCANO: ["VOLCANO!", "LAVA POURS DOWN, AND", "ARMIES ARE LOST IN", f"CITY {cities}"],
        Kind.GOOD_WEATHER: [
            "GOOD WEATHER!",
            "A RICH HARVEST DOUBLES",
            "THE ARMIES OF EVERY",
            "PRODUCTION CENTRE",
        ],
    }[event.kind]
