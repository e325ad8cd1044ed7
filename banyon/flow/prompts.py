"""The questions of a person's turn.

Each takes one key, and gives None if that has not answered it. All that the screen shows is in
the game's progress, so a question that is asked again, or in a resumed game, goes on where it was.
"""

from banyon import sounds
from banyon.controls import NUMBER, Ask, Do
from banyon.flow.console import Console, Said
from banyon.progress import Aside, Progress
from banyon.screens import scenes
from banyon.screens.scenes import Scene

_LONGEST_NUMBER = 4  # digits
_ASIDES: dict[Do, Aside] = {
    Do.HELP: "help",
    Do.OPTIONS: "options",
    Do.SPEED: "speed",
    Do.LOG: "log",
}
_STEPS = {Do.LESS: -1, Do.MORE: 1, Do.TEN_LESS: -10, Do.TEN_MORE: 10}


async def ask(console: Console, game: Progress, question: Ask, scene: Scene) -> Said | None:
    said = await console.ask(question, scene, game.order.complaint)
    if said is not None:
        game.order.complaint, game.aside = "", _ASIDES.get(said.do, "")
    return None if said is None or said.do is Do.NOTHING or game.aside else said


def _type(console: Console, game: Progress, said: Said) -> None:
    order = game.order
    typed = "" if order.is_suggested else order.typed
    if said.do is Do.RUB_OUT:
        order.typed, order.is_suggested = typed[:-1], False
    elif said.do is Do.DIGIT and len(typed) < _LONGEST_NUMBER:
        order.typed, order.is_suggested = typed + said.key, False
    else:
        console.play(sounds.BUZZ)
        order.complaint = "4 DIGITS AT MOST" if said.do is Do.DIGIT else "TYPE A NUMBER, THEN ENTER"


def _entered(game: Progress, said: Said) -> int | None:
    """The number that Enter ends. Whatever was said, the entry is empty afterwards."""
    typed, game.order.typed, game.order.is_suggested = game.order.typed, "", False
    return int(typed) if typed and said.do is Do.ENTER else None


def suggest(console: Console, game: Progress, amount: int) -> None:
    """It is there for the arrows to change. Enter takes it, and a digit replaces it."""
    if console.offers(Ask.AMOUNT, Do.MORE):
        game.order.typed, game.order.is_suggested = str(amount), True


async def city(console: Console, game: Progress, question: Ask, scene: Scene) -> Said | None:
    """Enter after nothing goes back."""
    cursor = f"{game.order.typed}_"
    lines = [line.replace("_", cursor) if isinstance(line, str) else line for line in scene.lines]
    if (said := await ask(console, game, question, scene._replace(lines=lines))) is None:
        return None
    is_idle = said.do in (Do.PLACE_REST, Do.UNDO) and not game.placings
    if is_idle or said.do in (Do.DIGIT, Do.RUB_OUT, Do.WRONG):
        _type(console, game, said)
        return None
    if (number := _entered(game, said)) is not None:
        return console.said(question, NUMBER, number)
    return Said(Do.BACK) if said.do is Do.ENTER else said


async def amount(console: Console, game: Progress, above: Scene, most: int) -> int | Said | None:
    """A number, or else BACK or the PICK of a city."""
    order, presets = game.order, {Do.ONE: 1, Do.HALF: (most + 1) // 2, Do.ALL: most}
    scene = scenes.amount(above, game, console.offers(Ask.AMOUNT, Do.MORE))
    said = await ask(console, game, Ask.AMOUNT, scene)
    if said is None or said.do is Do.PICK:
        return said
    if said.do in (Do.BACK, Do.ENTER):
        number = _entered(game, said)
        return Said(Do.BACK) if number is None else number
    if said.do in _STEPS:
        suggest(console, game, max(1, min(most, int(order.typed or 0) + _STEPS[said.do])))
    elif said.do not in presets:
        _type(console, game, said)
    return presets.get(said.do)
