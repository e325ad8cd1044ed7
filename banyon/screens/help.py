"""These are the pages of the help."""

from banyon.screens.boxes import Line, Tinted, Window
from banyon.screens.colours import BLUE, RED

_GOAL: list[Line] = [
    "TAKE ALL 35 CITIES OF THE ISLANDS.",
    Tinted("YOU LEAD THE BLUE CRONONS.", BLUE),
    "THE COMPUTER OR OTHER PEOPLE LEAD",
    "THE RED TABORS AND DOTTED HILITES.",
    "",
    "IN A TURN YOU PLACE NEW ARMIES,",
    "ATTACK AS OFTEN AS YOU LIKE, AND",
    "THEN MAKE ONE MOVE OR PASS.",
    "",
    "EACH CITY SHOWS ITS NUMBER ON BLACK",
    "AND ITS ARMIES BELOW THAT.",
]
_NEW_ARMIES: list[Line] = [
    "EACH TURN BRINGS ONE ARMY FOR EVERY",
    "THREE CITIES, AND AT LEAST TWO.",
    "",
    Tinted("A WHOLE ISLAND ADDS ITS BONUS,", BLUE),
    "THE FIGURE BESIDE ITS COAST.",
    "TAKE ONE CITY OF AN ENEMY'S ISLAND,",
    "AND THAT ENEMY LOSES THE BONUS.",
    "",
    "THE PANEL BELOW SHOWS EACH SIDE'S",
    "CITIES, ITS WHOLE ARMY, AND WHAT IT",
    "GETS IN ITS NEXT TURN.",
]
_BATTLES: list[Line] = [
    "ATTACK OVER A BORDER OR A SEA LANE,",
    "WITH AT LEAST AS MANY AS DEFEND.",
    "EACH ROUND BOTH THROW A DIE, AND",
    "THE LOWER ONE LOSES AN ARMY.",
    Tinted("THE DEFENDER WINS A TIE,", BLUE),
    "SO BRING HALF AS MANY AGAIN.",
    Tinted("IF YOU FALL TO 1 ARMY, YOU LOSE", RED),
    Tinted("YOUR CITY AND YOUR TURN.", RED),
    '"FIGHT ON" STOPS BEFORE THAT CAN',
    'HAPPEN. "AT NO RISK" IS YOUR CHANCE',
    "OF WINNING THAT WAY.",
]
_EVENTS: list[Line] = [
    "NOW AND THEN A TURN BEGINS WITH AN",
    "EVENT. IT MAY STRIKE ANY SIDE.",
    "",
    Tinted("AN EARTHQUAKE OR A FLOOD", RED),
    "COSTS THREE CITIES HALF THEIR MEN.",
    Tinted("A REBELLION OR A VOLCANO", RED),
    "COSTS ONE CITY SOME OF ITS MEN.",
    Tinted("GOOD WEATHER", BLUE),
    "DOUBLES THE ARMIES IN PRODUCTION",
    "CENTRES: THE CITIES WITH A ■ BESIDE",
    "THEIR NUMBER.",
]
_ON_THE_MAP: list[Line] = [
    Tinted("TO PLACE", BLUE),
    "CLICK YOUR CITY FOR ONE ARMY, OR",
    "RIGHT-CLICK IT FOR ALL. U UNDOES.",
    Tinted("TO ATTACK OR MOVE", BLUE),
    "CLICK YOUR CITY, THEN A MARKED ONE.",
    "A RIGHT CLICK GOES BACK.",
    Tinted("WITHOUT A MOUSE", BLUE),
    "THE ARROWS MOVE A MARKER, AND ENTER",
    "PICKS. ESC GOES BACK, OR JUMPS TO",
    "THE BUTTONS. YOU CAN ALSO PRESS THE",
    "RED KEYS AND TYPE CITY NUMBERS.",
]
ON_THE_MAP = Window(
    "PLAYING ON THE MAP",
    _ON_THE_MAP,
    spoken=[
        "To place, click your city for one army, or right-click it for all. U undoes.",
        "To attack or move, click your city, and then a marked one. A right click goes back.",
        "Without a mouse, the arrows move a marker, and Enter picks. Esc goes back, or jumps to "
        "the buttons. You can also press the red keys and type city numbers.",
    ],
)
BY_TOUCH = Window(
    ON_THE_MAP.title,
    [
        "TO PLACE, TAP YOUR CITY FOR EACH",
        'ARMY. "ALL THERE" ADDS THE REST,',
        'AND "UNDO" TAKES THEM BACK.',
        "",
        "TO ATTACK OR MOVE, TAP YOUR CITY,",
        "AND THEN A MARKED ONE.",
        "",
        "EACH CITY THAT YOU CAN CHOOSE ALSO",
        "HAS A BUTTON, WITH ITS NUMBER AND",
        "ITS ARMIES BELOW THAT.",
    ],
)
KEYS = Window(
    "ACTION KEYS",
    [
        "<A>  ATTACK A NEIGHBOUR THAT HAS NO",
        "   MORE ARMIES THAN YOUR CITY",
        "<P>  PASS: END YOUR TURN",
        "<S>  SPEED OF PLAY",
        "<M>  MOVE ARMIES, AND END YOUR TURN",
        "<O>  OPTIONS: SOUND, SCORES, SAVE",
        Tinted("─" * 35, BLUE),
        "TOP NUMBER: CITY   BELOW: ARMIES",
        "■  PRODUCTION CENTRE",
        "-- SEA LANE",
        "+6 BONUS FOR THE WHOLE ISLAND",
    ],
    spoken=[
        "A attacks a neighbour that has no more armies than your city.",
        "P passes, and M moves armies. Either ends your turn.",
        "S sets the speed of play, and O opens the options: sound, scores and saving.",
        "The map shows each city's number and armies, the production centres, the sea lanes, "
        "and the bonus for each whole island.",
    ],
)
PAGES = (
    Window("THE GOAL", _GOAL),
    Window("NEW ARMIES", _NEW_ARMIES),
    Window("BATTLES", _BATTLES),
    Window("EVENTS", _EVENTS),
    ON_THE_MAP,
    KEYS,
)
