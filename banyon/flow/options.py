"""What opens over a question: help, log, speed, the option board and the list of games."""

from collections.abc import Sequence

from banyon import sounds
from banyon.controls import Ask, Do
from banyon.flow.console import Console
from banyon.progress import Progress
from banyon.screens import help, scenes, texts
from banyon.screens.boxes import Window
from banyon.screens.scenes import Scene
from dosgames.ibmpc.events import Key
from formats.banyon import SCOREBOARD

_ROWS = 8  # of the list of games
_TURNS = {Do.PREVIOUS: -1, Do.NEXT: 1}


class NewGame(BaseException):
    """The player leaves this game for another, from however deep in its menus."""

    def __init__(self, loaded: Progress | None = None) -> None:
        self.loaded = loaded


class Quit(BaseException):
    """The player leaves the program."""


async def show_aside(console: Console, game: Progress) -> None:
    match game.aside:
        case "help":
            await show_help(console)
        case "log":
            await _read(console, texts.log(game))
        case "speed":
            await _speed(console)
        case "options":
            await _option_board(console, game)
    game.aside = ""


async def show_help(console: Console) -> None:
    await _read(console, help.PAGES if console.offers(Ask.HELP, Do.NEXT) else [help.KEYS])


async def _read(console: Console, pages: Sequence[Window]) -> None:
    hand, do = console.hand, Do.NOTHING
    while do is not Do.BACK:
        hand.page = (hand.page + _TURNS.get(do, 0)) % len(pages)
        do = (await console.choose(Ask.HELP, scenes.page(pages, hand.page))).do
    hand.page = 0


async def _speed(console: Console) -> None:
    """The original's bar closes after one step, so after one any other key goes to the game."""
    hand, question = console.hand, Ask.SPEED
    while True:
        said = await console.choose(question, scenes.speed(hand.speed))
        if said.do in (Do.STEP, Do.LAST_STEP):
            hand.speed = max(1, hand.speed + (1 if said.key in ("L", Key.RIGHT) else -1))
            question = Ask.STEPPED
        if said.do is Do.LAST_STEP:
            await console.pause(scenes.speed(hand.speed), 3)
        if said.do not in (Do.STEP, Do.NOTHING):
            console.handed_on = said if said.do is Do.HAND_ON else None
            return


async def _option_board(console: Console, game: Progress) -> None:
    games, note = console.shelf.games, ""
    while True:
        window = texts.options(console.settings.is_on("sound"))
        scene = Scene([note or "CHOOSE AN OPTION"], window=window)
        said, note = await console.choose(Ask.OPTIONS, scene, redraws=True), ""
        match said.do:
            case Do.SOUND:
                console.settings.step("sound")
            case Do.SCORES:
                note = await _scoreboard(console, game)
            case Do.NEW_GAME if (await console.choose(Ask.SURE, scenes.GIVE_UP)).do is Do.YES:
                games.keep(console.put_down(game))
                games.finish("given up")
                raise NewGame
            case Do.SAVE | Do.SAVE_ON_TOP:
                is_saved = console.shelf.save(console.put_down(game), said.do is Do.SAVE_ON_TOP)
                note = "GAME SAVED..." if is_saved else "SAVING HAS FAILED!"
            case Do.LIST:
                note = await load(console)
            case Do.RESIGN if (await console.choose(Ask.SURE, scenes.RESIGN)).do is Do.YES:
                return game.resign()
            case Do.QUIT:
                games.keep(console.put_down(game))
                raise Quit
            case Do.BACK:
                return None
        if said.key:
            console.point_at(said.key)  # back from a question, the marker is where it was


async def _scoreboard(console: Console, game: Progress) -> str:
    if (board := console.shelf.files.read(SCOREBOARD)) is None:
        console.play(sounds.NO_SCORES)
        return "NO SCORES RECORDED"
    await console.choose(
        Ask.ANY_KEY, scenes.page([texts.scoreboard(board.rows, game.war.level)], 0)
    )
    return ""


async def load(console: Console) -> str:
    """Raises NewGame with the game that the player takes. Otherwise it gives what to tell them."""
    games, page, chosen = console.shelf.games, 0, None
    the_save = console.shelf.the_save(listed := games.listed())
    if not (listed := console.controls.listing(listed, the_save)):
        console.play(sounds.NO_SCORES)
        return "THERE IS NO SAVED GAME"
    pages = [listed[top : top + _ROWS] for top in range(0, len(listed), _ROWS)]
    console.point_at("1")  # not at the game that has the number of this option
    while chosen is None:
        scene = scenes.games(texts.saved_games(pages[page], the_save), page, len(pages))
        if (said := await console.choose(Ask.LIST, scene)).do is Do.BACK:
            return ""
        chosen = dict(zip("12345678", pages[page], strict=False)).get(said.key)
        page = (page + _TURNS.get(said.do, 0)) % len(pages)
    if console.game:
        games.keep(console.put_down(console.game))
    if said.do is Do.LOAD_COPY:
        if the_save:
            games.add(the_save.progress)
        games.finish("left")
    if loaded := chosen.progress if said.do is Do.LOAD_COPY else games.take(chosen):
        loaded.hand.speed = console.hand.speed
        raise NewGame(loaded)
    return ""
