"""What leaves the board as it is: help, speed and the option board."""

from msgspec import structs

from banyon import map_file, sounds
from banyon.flow.console import Press
from banyon.flow.table import NewGame, Quit, Table
from banyon.screens import boxes, help, texts
from banyon.screens.board import Marks
from dosgames.ibmpc.events import Key

_PLACES = 10
_PAGE_TURNS: dict[Press, int] = {
    **dict.fromkeys((Key.LEFT, Key.UP, Key.PGUP), -1),
    **dict.fromkeys((Key.RIGHT, Key.DOWN, Key.PGDN), 1),
}
_SPEED_KEYS: dict[Press, str] = {Key.LEFT: "F", Key.RIGHT: "L", Key.ENTER: Key.ESC}


async def show_aside(table: Table) -> None:
    asides = {"help": _help, "speed": _speed, "options": _option_board}
    table.console.marks = Marks()
    await asides[table.progress.aside](table)
    table.console.window = None
    table.note(aside="", page=0)


async def _help(table: Table) -> None:
    console = table.console
    while console.has_new_controls:
        page = table.progress.page % len(help.PAGES)
        console.window = help.PAGES[page]
        turning = "<◄> PREVIOUS   <►> NEXT PAGE"
        console.show(f"PAGE {page + 1} OF {len(help.PAGES)}", turning, "", "<ESC> RETURN TO GAME")
        if (press := await console.read()) in _PAGE_TURNS:
            table.note(page=(page + _PAGE_TURNS[press]) % len(help.PAGES))
        elif press is not None:
            return
    console.window = help.KEYS
    await console.any_key("PRESS ANY KEY")


async def _speed(table: Table) -> None:
    """The original's bar closes after one step, so after one any other key goes to the game."""
    console, has_stepped = table.console, False
    while True:
        places = ("■" * min(console.speed, _PLACES)).ljust(_PLACES, "·")
        bar = [f"LENGTH OF PAUSES: {console.speed}", f"FAST {places} SLOW"]
        is_new = console.has_new_controls
        if has_stepped and not is_new:
            console.show(*bar)
            return await console.rest(0.5)
        lines = [*bar, "<F>ASTER  S<L>OWER  <ESC> BACK"]
        console.show(*boxes.with_complaint(lines, table.order.complaint))
        press = await console.read()
        table.amend(complaint="")
        if is_new and press in _SPEED_KEYS:
            press = _SPEED_KEYS[press]
        if press in ("F", "L"):
            console.speed = max(1, console.speed + (1 if press == "L" else -1))
            has_stepped = True
        elif press == "S" and is_new:
            has_stepped = False
        elif press == Key.ESC:
            return None
        elif press is not None and has_stepped:
            console.unread = press
            return None
        elif press is not None:
            table.amend(complaint=console.wrong_key(press))


async def _option_board(table: Table) -> None:
    console, session, notes = table.console, table.console.session, ["CHOOSE AN OPTION"]
    while True:
        console.window = texts.options(session.sound, can_load=console.has_new_controls)
        key = await console.choose(notes, escape="R", redraws=True)
        console.window, notes = None, ["CHOOSE AN OPTION"]
        match key:
            case "1":
                session.sound = not session.sound
            case "2":
                notes = await _scoreboard(table) or notes
            case "3":
                question = ["GIVE UP THIS GAME?", "<Y>ES  <N>O"]
                if await console.choose(question, escape="N", first="N") == "Y":
                    raise NewGame
            case "4":
                notes = _save(table)
            case "5":
                notes = await _load(table) or notes
            case "Q":
                table.note(aside="")
                table.store()
                raise Quit
            case "R":
                return
        if key:
            console.point_at(key)  # back from a question, the marker is where it was


async def _scoreboard(table: Table) -> list[str] | None:
    console = table.console
    if (board := table.files.scoreboard.read()) is None:
        console.play(sounds.NO_SCORES)
        return ["NO SCORES RECORDED"]
    console.window = texts.scoreboard(board.rows, table.war.level)
    await console.any_key("PRESS ANY KEY")
    return None


def _save(table: Table) -> list[str]:
    had_one = table.files.saved_game.read() is not None
    table.files.save(structs.replace(table.progress, aside=""))
    if had_one and table.console.has_new_controls:
        return ["GAME SAVED...", "", "THE SAVE BEFORE IT IS KEPT:", 'SEE "LOAD A GAME"']
    return ["GAME SAVED..."]


async def _load(table: Table) -> list[str] | None:
    console, files = table.console, table.files
    the_save = files.the_save()
    if not (games := files.shelf().behind(the_save)):
        console.play(sounds.NO_SCORES)
        return ["THERE IS NO SAVED GAME"]
    console.window = texts.saved_games(games, the_save)
    lines = ["LOAD WHICH GAME?", "YOUR PRESENT GAME IS KEPT", "", "<ESC> BACK"]
    console.point_at("1")  # not at the game that has the number of this option
    key = await console.choose(lines, first="1")
    console.window = None
    if key == Key.ESC:
        return None
    files.put_away(structs.replace(table.progress, aside=""), "left")
    board = map_file.checked(table.progress.position.map)
    loaded = files.load(games[int(key) - 1], board, table.rng)
    raise NewGame(structs.replace(loaded, speed=console.speed))
