"""Overlays open over a question: the help, the log, the speed bar, the options and the saves."""

from collections.abc import Sequence

from banyon import sounds
from banyon.controls.commands import Command, Question
from banyon.flow.console import Console
from banyon.progress import Progress
from banyon.screens import help, scenes, texts
from banyon.screens.scenes import Scene
from formats.banyon import SCOREBOARD

SLOWEST_REMEMBERED = 30  # ticks in a unit of pause
_ROWS = 8  # of the list of games
_PAGE_STEPS = {Command.PREVIOUS: -1, Command.NEXT: 1}
_SPEED_STEPS = {Command.FASTER: -1, Command.SLOWER: 1}


class NewGame(BaseException):
    """The player leaves this game for another, from however deep in its menus."""

    def __init__(self, loaded: Progress | None = None) -> None:
        self.loaded = loaded


class Quit(BaseException):
    """The player leaves the program."""


async def show_overlay(console: Console, game: Progress) -> None:
    """Run the overlay that the game has open, until the player closes it."""
    match game.overlay:
        case "help":
            await show_help(console)
        case "log":
            await _read(console, console.controls.lay_out_log(game))
        case "speed":
            await _speed(console)
        case "options":
            await _option_board(console, game)
    game.overlay = ""


async def show_help(console: Console) -> None:
    windows = help.PAGES if console.controls.has_full_help else [help.KEYS]
    await _read(console, scenes.pages(windows))


async def _read(console: Console, pages: Sequence[Scene]) -> None:
    """Let the player leaf through the pages until they close them."""
    view, command = console.view, Command.NOTHING
    while command is not Command.BACK:
        view.page = (view.page + _PAGE_STEPS.get(command, 0)) % len(pages)
        command = (await console.choose(Question.HELP, pages[view.page])).command
    view.page = 0


async def _speed(console: Console) -> None:
    """Run the speed bar.

    The original's bar closes after one step. Ours stays open, but after a step any other key closes
    it and goes to the game, so that the original's sequences of keys still work.
    """
    view, has_stepped, complaint = console.view, False, ""
    while True:
        answer = await console.ask(Question.SPEED, scenes.speed(view.speed), complaint)
        complaint = ""
        if answer is None:
            continue
        match answer.command:
            case Command.FASTER | Command.SLOWER:
                view.speed = max(1, view.speed + _SPEED_STEPS[answer.command])
                has_stepped = True
                if console.controls.remembers_speed:
                    console.settings.set("speed", str(min(view.speed, SLOWEST_REMEMBERED)))
                if not console.controls.speed_bar_stays_open:
                    await console.pause(scenes.speed(view.speed), units=3)
                    return
            case Command.BACK:
                return
            case Command.FORWARD | Command.SPEED if has_stepped:
                console.forwarded = answer
                return
            case Command.FORWARD | Command.WRONG:
                complaint = console.wrong_key(answer)


async def _option_board(console: Console, game: Progress) -> None:
    games, note = console.saves.games, ""
    while True:
        window = texts.options(console.settings.is_on("sound"))
        scene = Scene([note or "CHOOSE AN OPTION"], window=window)
        answer, note = await console.choose(Question.OPTIONS, scene, redraws=True), ""
        match answer.command:
            case Command.SOUND:
                console.settings.step("sound")
            case Command.SCORES:
                note = await show_scoreboard(console, game.war.level)
            case Command.NEW_GAME if (
                await console.choose(Question.SURE, scenes.GIVE_UP)
            ).command is Command.YES:
                games.keep(console.snapshot(game))
                games.finish("given up")
                raise NewGame
            case Command.SAVE:
                is_saved = console.controls.save_game(console.saves, console.snapshot(game))
                note = "GAME SAVED..." if is_saved else "SAVING HAS FAILED!"
            case Command.LIST:
                note = await load(console)
            case Command.RESIGN if (
                await console.choose(Question.SURE, scenes.RESIGN)
            ).command is Command.YES:
                return game.resign(console.controls.hands_over_armies)
            case Command.QUIT:
                games.keep(console.snapshot(game))
                raise Quit
            case Command.BACK:
                return None
        if answer.key:
            console.point_at(answer.key)  # back from a question, the marker is where it was


async def show_scoreboard(console: Console, level: int) -> str:
    """Show the scoreboard with this level marked, or else give a note to show."""
    if (board := console.saves.files.read(SCOREBOARD)) is None:
        console.play(sounds.NO_SCORES)
        return "NO SCORES RECORDED"
    [scene] = scenes.pages([texts.scoreboard(board.rows, level)])
    await console.choose(Question.ANY_KEY, scene)
    return ""


async def load(console: Console) -> str:
    """Offer the stored games. Raise NewGame with the chosen one, or else give a note to show."""
    games, page, chosen = console.saves.games, 0, None
    listed = console.controls.list_games(console.saves)
    dos_save = console.saves.dos_save(listed)
    if not listed:
        console.play(sounds.NO_SCORES)
        return "THERE IS NO SAVED GAME"
    pages = [listed[top : top + _ROWS] for top in range(0, len(listed), _ROWS)]
    console.point_at("1")  # not at the game that has the number of this option
    while chosen is None:
        window = console.controls.lay_out_games(pages[page], dos_save)
        scene = scenes.games(window, page, len(pages))
        if (answer := await console.choose(Question.LIST, scene)).command is Command.BACK:
            return ""
        chosen = dict(zip("12345678", pages[page], strict=False)).get(answer.key)
        page = (page + _PAGE_STEPS.get(answer.command, 0)) % len(pages)
    if console.game:
        games.keep(console.snapshot(console.game))
    if loaded := console.controls.load_game(console.saves, chosen):
        loaded.view.speed = console.view.speed
        raise NewGame(loaded)
    return ""
