"""From the title to the first turn."""

from random import Random

from banyon import map_file, sounds
from banyon.files import Files
from banyon.flow.console import Console
from banyon.flow.table import Quit, Table
from banyon.map_file import Map
from banyon.progress import Position, Progress
from banyon.rules.war import War, deal, draw_lots
from banyon.screens import terrain, title
from banyon.screens.board import Board
from banyon.screens.boxes import Line, Tinted
from banyon.screens.colours import BLUE
from banyon.screens.texts import LEVEL_KEYS
from dosgames.ibmpc.canvas import CGA, Sprite
from dosgames.ibmpc.speaker import TICK

_CREDIT = ("", "AFTER THE 1990 GAME BY WILLIAM SOLEAU".center(39), "PRESS ANY KEY".center(39))


def _buttons(keys: str) -> str:
    return "  ".join(f"<{key}>" for key in keys)


def show_title(console: Console, files: Files) -> None:
    """The original's picture if the folder has it, and with nothing over it."""
    picture = files.title()
    if picture is None:
        title.draw(console.canvas)
        console.title = Sprite(*CGA, console.canvas.frame().pixels)
        console.show(*_CREDIT)
    else:
        console.title = Sprite(*CGA, picture.pixels)
        console.canvas.put(console.title, 0, 0)


async def offer_unfinished(console: Console, files: Files) -> Position | None:
    game = files.autosave.read()
    if game is None:
        return None
    heading = f"AN UNFINISHED GAME ON LEVEL {LEVEL_KEYS[game.level - 1]} WAS KEPT"
    lines: list[Line] = [
        heading,
        "",
        "<R>ESUME IT   <D>ON'T RESUME   <E>RASE IT",
        Tinted("ONLY THE LATEST ONE IS KEPT", BLUE),
    ]
    key = await console.choose(lines, escape="D")
    if key == "E":
        files.autosave.erase()
    return game if key == "R" else None


async def _offer_saved(console: Console, files: Files, board: Map) -> War | None:
    game = files.saved_game.read()
    if game is None:
        return None
    heading = f"THERE IS A SAVED GAME ON LEVEL {LEVEL_KEYS[game.level - 1]}"
    key = await console.choose([heading, "", "<L>OAD IT   <D>ON'T LOAD   <E>RASE IT"], escape="D")
    if key == "E":
        files.saved_game.erase()
    return files.load(game, board.atoll) if key == "L" else None


async def _set_up(console: Console, board: Map, rng: Random) -> War:
    while True:
        lines = [
            "LEVEL OF DIFFICULTY",
            "1 = EASY, 7 = HARD, ? = RANDOM",
            "",
            _buttons(LEVEL_KEYS) + "    <Q>UIT",
        ]
        level = await console.choose(lines)
        if level == "Q":
            raise Quit
        lines = [
            "ARMIES AT THE START",
            "HOW MANY AT MOST IN EACH GRID?",
            "",
            _buttons("12345678") + "    <ESC> BACK",
        ]
        most = await console.choose(lines)
        if most.isdecimal():
            return deal(board.atoll, LEVEL_KEYS.index(level) + 1, int(most), rng)


async def new_game(console: Console, files: Files, given: Map | None, rng: Random) -> Progress:
    """A saved game if the player takes it, or else a fresh deal."""
    board = given or map_file.default()
    war = await _offer_saved(console, files, board) or await _set_up(console, board, rng)
    lots = tuple(draw_lots(war, rng))
    return Progress(Position.of(war._replace(turn=lots[-1]), board.source), rng.getstate()[1], lots)


async def lay_out(console: Console, board: Map) -> None:
    """Prepare the board's picture, in steps that are each shorter than a frame."""
    if console.board is None or console.board.map is not board:
        await console.pc.pause(0)
        grids = terrain.grids(board.chart)
        await console.pc.pause(0)
        console.board = Board(board, grids)
        await console.pc.pause(0)


async def show_who_starts(table: Table) -> None:
    console = table.console
    table.advance(table.war)
    console.pointing = False
    console.show("YOU ARE THE BLUE CRONONS", "", "PRESS ANY KEY TO DECIDE", "WHO GOES FIRST")
    await console.any_key()
    console.pointing = True
    for army in table.progress.lots:
        console.war = table.war._replace(turn=army)
        console.show("WHO GOES FIRST?")
        console.play(sounds.POINTER)
        await console.pc.pause(2 * TICK)
    console.show(Tinted(f"THE {army.name} GO FIRST", army))
    await console.pause(5)
    table.keep(table.war, lots=())
