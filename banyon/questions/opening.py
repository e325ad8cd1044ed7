"""These are the questions before a war."""

from banyon.controls.commands import LEVEL_KEYS, Command, Question
from banyon.flow.console import Console
from banyon.flow.opening import LONGEST_MAP_NUMBER
from banyon.questions import speech
from banyon.questions.keypad import Keypad
from banyon.rules.war import CITIES_AT_LEVEL
from banyon.screens.scenes import Scene
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.question import Action, TextEntry
from dosgames.ibmpc.question import Question as HostQuestion


def dos_save(console: Console, scene: Scene) -> HostQuestion:
    """Ask whether to load or erase the saved game that has been found at the start."""
    keypad = Keypad(console, Question.SAVED)
    main = [
        keypad.action(Command.LOAD, "Load") or keypad.action(Command.LOAD_AFRESH, "Load"),
        keypad.action(Command.BACK, "Don't\nload"),
        None,
        keypad.action(Command.ERASE, "Erase", weight="erases"),
    ]
    return HostQuestion("saved", speech.sentences(scene.lines[:1]), "Do you load it?", main=main)


def _levels() -> list[Action]:
    """Make a button for each level, and one that leaves the number of cities to chance."""
    levels = [
        Action(f"Level\n{level}", (str(level),), name=f"Level {level}, {count} cities")
        for level, count in CITIES_AT_LEVEL.items()
    ]
    return [*levels, Action("By\nchance", (LEVEL_KEYS[-1],), name="Cities by chance")]


def level(console: Console, scene: Scene) -> HostQuestion:
    """Ask for the level. For several people, offer only the way on to the choice of armies."""
    keypad, settings = Keypad(console, Question.LEVEL), console.settings
    players, opponent = settings["players"], settings["opponent"]
    begin = keypad.action(Command.BEGIN, "Begin")
    if players == "1":
        picks, asks = _levels(), "On which level do you play?"
        if begin:
            asks = f"Begin a war on level {settings['level']}, or pick a level."
    else:
        picks = [Action("Choose\narmies", ("B" if keypad.shows("B") else "1",))]
        asks = f"Begin a war of {players} people."
    more = {
        Command.OPPONENT: f"Opponent:\n{opponent}",
        Command.PLAYERS: f"Players:\n{players}",
        Command.SCORES: "Scores",
        Command.HELP: "Help",
        Command.QUIT: "Quit",
    }
    return HostQuestion(
        "level" if players == "1" else "several people",
        f"The opponent is {opponent}.",
        asks,
        picks,
        columns=4,
        main=[begin, keypad.action(Command.MAP, "Map"), keypad.action(Command.LIST, "Load"), None],
        more=keypad.actions(more),
    )


def armies(console: Console, scene: Scene) -> HostQuestion:
    """Ask for the most armies with which a city may start."""
    keypad = Keypad(console, Question.ARMIES)
    keys = console.controls.keys_for(Question.ARMIES, Command.DIGIT)
    begin = keypad.action(Command.BEGIN, f"Begin\nwith {console.settings['armies']}")
    return HostQuestion(
        "armies",
        asks="With how many armies may a city start at most?",
        picks=[Action(key, (key,), name=f"Up to {speech.armies(int(key))}") for key in keys],
        columns=4,
        main=[begin, None, keypad.action(Command.BACK, "Back"), None],
    )


def maps(console: Console, scene: Scene) -> HostQuestion:
    """Offer the maps, and a field for a map's number if the controls take one."""
    keypad, entry = Keypad(console, Question.MAP), None
    if console.controls.takes_map_numbers:
        clear = (Key.BACKSPACE,) * LONGEST_MAP_NUMBER
        entry = TextEntry("Map number", "", LONGEST_MAP_NUMBER, clear, done=(), is_number=True)
    labels = {Command.ATOLL: "Atoll", Command.REEF: "Reef", Command.RANDOM: "New map"}
    return HostQuestion(
        "map",
        speech.sentences(scene.lines[:1]),
        "On which map do you play?",
        keypad.actions(labels),
        columns=3,
        main=[keypad.action(Command.BACK, "Take this\nmap"), None, None, None],
        entry=entry,
    )
