"""These are the questions of the help, the log, the speed bar, the options and the saves."""

from banyon.controls.commands import Command, Question
from banyon.flow.console import Console
from banyon.questions import speech
from banyon.questions.keypad import Keypad
from banyon.screens.scenes import Scene
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.question import Action
from dosgames.ibmpc.question import Question as HostQuestion

_OPTIONS = {
    Command.SCORES: "Scoreboard",
    Command.NEW_GAME: "New game",
    Command.SAVE: "Save game",
    Command.LIST: "Load a game",
    Command.RESIGN: "Resign",
    Command.QUIT: "Quit",
}


def _page_buttons(
    keypad: Keypad, previous: str, following: str, previous_name: str = ""
) -> list[Action | None]:
    """Give the main commands for pages: those that turn them if there are several, and Back."""
    back = Action("Back", (Key.ESC,))
    if not keypad.shows(Key.RIGHT):
        return [None, None, back, None]
    return [
        keypad.action(Command.PREVIOUS, previous, name=previous_name, repeats=True),
        keypad.action(Command.NEXT, following, repeats=True),
        back,
        None,
    ]


def page(console: Console, scene: Scene) -> HostQuestion:
    """Describe a page of the help, which is a window, or of the log, which is not."""
    if scene.window:
        news = " ".join([speech.sentence(scene.window.title), *speech.paragraphs(scene.window)])
    else:
        news = speech.sentences(scene.spoken.splitlines())
    main = _page_buttons(Keypad(console, Question.HELP), "Prev.", "Next", previous_name="Previous")
    return HostQuestion("page", news, "Go back when you have read it.", main=main)


def speed(console: Console, scene: Scene) -> HostQuestion:
    keypad, repeats = Keypad(console, Question.SPEED), console.controls.speed_bar_stays_open
    main = [
        keypad.action(Command.FASTER, "Faster", repeats=repeats),
        keypad.action(Command.SLOWER, "Slower", repeats=repeats),
        keypad.action(Command.BACK, "Back"),
        None,
    ]
    news = f"The length of the pauses is {console.view.speed}."
    return HostQuestion("speed", news, "Shall the game be faster or slower?", main=main)


def options(console: Console, scene: Scene) -> HostQuestion:
    keypad, is_on = Keypad(console, Question.OPTIONS), console.settings.is_on("sound")
    switches = [sound._replace(is_on=is_on) for sound in keypad.actions({Command.SOUND: "Sound"})]
    return HostQuestion(
        "options",
        asks=speech.sentences(scene.lines),
        picks=[*switches, *keypad.actions(_OPTIONS)],
        columns=3,
        main=[None, None, keypad.action(Command.BACK, "Back"), None],
    )


def confirmation(console: Console, scene: Scene) -> HostQuestion:
    """Ask "Are you sure?" in the words of the box's first and last line."""
    keypad = Keypad(console, Question.SURE)
    asks = speech.sentences([scene.lines[0], scene.lines[-1]])
    yes = keypad.action(Command.YES, "Yes", weight="erases")
    return HostQuestion(asks, asks=asks, main=[None, None, keypad.action(Command.BACK, "No"), yes])


def stored_games(console: Console, scene: Scene) -> HostQuestion:
    """Offer one page of the stored games, each of which is loaded by its number."""
    rows = scene.window.spoken if scene.window else ()
    picks = [Action(f"{number}. {row}", (str(number),)) for number, row in enumerate(rows, 1)]
    return HostQuestion(
        f"stored games {list(rows)}",
        asks="Which game do you load? A game in play is kept.",
        picks=picks,
        columns=1,
        main=_page_buttons(Keypad(console, Question.LIST), "Newer", "Older"),
    )
