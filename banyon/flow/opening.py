"""From the title to the first turn."""

from random import Random

from msgspec import structs

from banyon import sounds
from banyon.files import Files, checksum
from banyon.flow.console import Console
from banyon.flow.table import Quit, Table
from banyon.map_file import Map
from banyon.progress import Progress
from banyon.rules.war import HUMAN, War, deal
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


def _draw_title(console: Console, files: Files) -> Sprite:
    """The original's picture if the folder has it, and with nothing over it."""
    picture = files.title()
    if picture is None:
        title.draw(console.canvas)
    console.backdrop = Sprite(*CGA, (picture or console.canvas.frame()).pixels)
    console.show(*_CREDIT)
    if picture is not None:
        console.canvas.put(console.backdrop, 0, 0)
    return console.backdrop


async def show_title(console: Console, files: Files) -> Sprite:
    picture = _draw_title(console, files)
    while not console.session.hurried and await console.read() is None:
        picture = _draw_title(console, files)
    return picture


def _summary(progress: Progress) -> str:
    war = progress.position.war
    level, cities = LEVEL_KEYS[war.level - 1], war.owners.count(HUMAN)
    return f"LEVEL {level}, TURN {war.turns + 1}, {cities} OF 35 CITIES"


async def offer_unfinished(console: Console, files: Files, rng: Random) -> Progress | None:
    """The launcher's stored game, or else an autosave of release 1.0."""
    console.show(*_CREDIT[:-1])
    resumed: Progress | None = await console.session.offer_to_resume(
        _summary, before_erasing=lambda progress: files.put_away(progress, "erased")
    )
    if resumed is not None or (game := files.autosave.read()) is None:
        return resumed
    progress = structs.replace(Progress.at(game.war, game.map, rng), autosave=checksum(game))
    lines: list[Line] = [
        f"AN UNFINISHED GAME ON LEVEL {LEVEL_KEYS[game.level - 1]} WAS KEPT",
        "",
        "<R>ESUME IT   <D>ON'T RESUME   <E>RASE IT",
        Tinted("IT IS FROM RELEASE 1.0", BLUE),
    ]
    key = "R" if console.session.hurried else await console.choose(lines, escape="D")
    if key == "E":
        files.put_away(progress, "erased")
        files.autosave.erase()
    return progress if key == "R" else None


async def _offer_saved(console: Console, files: Files, board: Map, rng: Random) -> Progress | None:
    game = files.the_save()
    if game is None:
        return None
    heading = f"THERE IS A SAVED GAME ON LEVEL {LEVEL_KEYS[game.deployment.level - 1]}"
    key = await console.choose([heading, "", "<L>OAD IT   <D>ON'T LOAD   <E>RASE IT"], escape="D")
    if key == "E":
        files.erase_save()
    return files.load(game, board, rng, exactly=console.has_new_controls) if key == "L" else None


async def _set_up(console: Console, board: Map, rng: Random) -> War:
    while True:
        opponent = f"<O>PPONENT: {console.session.settings['opponent'].upper()}"
        lines = [
            "LEVEL OF DIFFICULTY",
            "1 = EASY, 7 = HARD, ? = RANDOM",
            opponent * console.has_new_controls,
            _buttons(LEVEL_KEYS) + "    <Q>UIT",
        ]
        level = await console.choose(lines, first="1", redraws=True)
        if level == "O":
            console.session.change("opponent")
        if level in ("O", ""):
            continue
        if level == "Q":
            raise Quit
        lines = [
            "ARMIES AT THE START",
            "HOW MANY AT MOST IN EACH CITY?",
            "",
            _buttons("12345678") + "    <ESC> BACK",
        ]
        most = await console.choose(lines)
        if most.isdecimal():
            return deal(board.atoll, LEVEL_KEYS.index(level) + 1, int(most), rng)


async def new_game(console: Console, files: Files, board: Map, rng: Random) -> Progress:
    """A saved game if the player takes it, or else a fresh deal."""
    saved = await _offer_saved(console, files, board, rng)
    return saved or Progress.drawing_lots(await _set_up(console, board, rng), board.source, rng)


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
    console.pointing = False
    await console.any_key(
        "YOU ARE THE BLUE CRONONS", "", "PRESS ANY KEY TO DECIDE", "WHO GOES FIRST"
    )
    console.pointing = True
    for army in table.progress.lots:
        console.war = table.war._replace(turn=army)
        console.show("WHO GOES FIRST?")
        console.play(sounds.POINTER)
        await console.rest(2 * TICK)
    console.show(Tinted(f"THE {army.name} GO FIRST", army))
    await console.pause(5)
    console.point_at(console.strongest_city())
    table.note(lots=())
