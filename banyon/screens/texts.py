"""What the help, the option board, the scoreboard and the reports say."""

from collections.abc import Sequence

from banyon.rules.events import Event, Kind
from banyon.rules.scores import percentage
from banyon.rules.war import Battle, War
from banyon.screens.boxes import Line, Tinted, Window
from banyon.screens.colours import BLUE, RED

LEVEL_KEYS = "1234567?"

HELP = Window(
    "ACTION KEYS",
    [
        "<A>  ATTACK A NEIGHBOUR THAT HAS NO",
        "   MORE ARMIES THAN YOUR CITY",
        "<P>  PASS: END YOUR TURN",
        "<S>  SPEED OF PLAY",
        "<M>  MOVE ARMIES, AND END YOUR TURN",
        "<O>  OPTIONS: SOUND, SCORES, SAVE",
        Tinted("─" * 33, BLUE),
        "TOP NUMBER: CITY   BELOW: ARMIES",
        "■  PRODUCTION CENTRE",
        "-- SEA LANE",
        "+6 BONUS FOR THE WHOLE ISLAND",
    ],
)


def options(sound: bool) -> Window:
    lines = [
        f"<1> SOUND IS {'ON' if sound else 'OFF'}",
        "<2> SCOREBOARD",
        "<3> NEW GAME",
        "<4> SAVE GAME",
        "<Q> QUIT, KEEP GAME",
        "<R> RETURN TO GAME",
    ]
    return Window("OPTION BOARD", lines)


def scoreboard(rows: Sequence[Sequence[int]], level: int) -> Window:
    """The row of the level in play stands out."""
    lines: list[Line] = [Tinted("LEVEL     WON     LOST  PERCENTAGE", BLUE)]
    for number, (won, *defeats) in enumerate(rows, 1):
        lost = sum(defeats)
        text = f"  {LEVEL_KEYS[number - 1]}  {won:8}{lost:9}    {percentage(won, lost):5} %"
        lines.append(Tinted(text, RED) if number == level else text)
    return Window("SCOREBOARD", lines)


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
