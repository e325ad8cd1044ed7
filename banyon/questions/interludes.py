"""These are the questions at which the player only reads or watches, and those at a war's end."""

from banyon.controls.commands import Command, Question
from banyon.flow.console import Console
from banyon.questions import speech
from banyon.questions.keypad import Keypad
from banyon.screens import boxes
from banyon.screens.scenes import Scene
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.question import Action
from dosgames.ibmpc.question import Question as HostQuestion


def any_key(console: Console, scene: Scene) -> HostQuestion:
    """Describe a screen that waits for any key. The line that says so is not read out."""
    if scene.window:
        news = speech.sentence(scene.window.title)
    else:
        news = scene.spoken or speech.sentences(
            line for line in scene.lines if "ANY KEY" not in boxes.words(line)
        )
    main = [Action("Continue", (Key.ENTER,)), None, None, None]
    return HostQuestion(f"any key: {news}", news, "Continue when you are ready.", main=main)


def _whose_turn(console: Console) -> str:
    """Say whose turn it is. Speech could not keep up with each step of an animation."""
    if (game := console.game) is None:
        return ""
    if game.lots:
        return "Lots are drawn for the first turn."
    return f"It is the turn of the {game.war.turn.name.title()}."


def film(console: Console, scene: Scene) -> HostQuestion:
    """Describe an animation, such as a computer's turn, which the player may skip."""
    skip = Keypad(console, Question.WATCH).action(Command.BACK, "Skip")
    return HostQuestion("film", _whose_turn(console), main=[None, skip, None, None])


def pause(console: Console) -> HostQuestion:
    """Describe a moment in which the game takes no input."""
    game, scene = console.game, console.paused_on
    if game and game.rounds:
        news = "The dice are thrown."
    else:
        news = scene.spoken if scene and scene.spoken else _whose_turn(console)
    return HostQuestion("pause", news, main=[None, None, None, None])


def eliminated(console: Console, scene: Scene) -> HostQuestion:
    """Ask a player who has lost the last city whether to concede or to watch the rest."""
    keypad = Keypad(console, Question.ELIMINATED)
    play_out = keypad.action(Command.PLAY_OUT, "Play it\nout")
    return HostQuestion(
        "eliminated",
        speech.sentences(scene.lines[:1]),
        "Do you concede, or shall the computer play the war out?",
        main=[play_out, None, None, keypad.action(Command.CONCEDE, "Concede", weight="erases")],
        more=keypad.actions({Command.QUIT: "Quit"}),
    )


def fast_play(console: Console, scene: Scene) -> HostQuestion:
    """Describe the computer playing the war out, which the player may stop."""
    stop = Keypad(console, Question.FAST).action(Command.BACK, "Stop")
    return HostQuestion("fast", "The computer plays the war out.", main=[None, None, stop, None])


def farewell(console: Console, scene: Scene) -> HostQuestion:
    """Ask after a war whether to play again. The first button swaps the chart and the scores."""
    keypad, other_view = Keypad(console, Question.END), None
    if keypad.shows("C"):
        other_view = keypad.action(Command.CHART, "Chart")
    elif keypad.shows("S"):
        other_view = keypad.action(Command.SCORES, "Scores")
    main = [
        other_view,
        keypad.action(Command.SAME_MAP, "Same\nmap"),
        keypad.action(Command.NEW_GAME, "New\ngame"),
        None,
    ]
    return HostQuestion(
        f"farewell {other_view.label if other_view else ''}",
        speech.sentences(scene.lines[:1]),
        "Do you play again?",
        main=main,
        more=keypad.actions({Command.QUIT: "Quit"}),
    )
