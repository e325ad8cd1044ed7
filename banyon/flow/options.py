"""The action keys that leave the board as it is: help, speed and the option board."""

from banyon import sounds
from banyon.flow.console import Console
from banyon.flow.table import NewGame, Quit, Table
from banyon.screens import texts
from banyon.screens.boxes import Window

_PLACES = 10


async def _display(console: Console, window: Window) -> None:
    console.window = window
    console.show("PRESS ANY KEY")
    await console.any_key()
    console.window = None


async def show_help(table: Table) -> None:
    await _display(table.console, texts.HELP)


async def set_speed(table: Table) -> None:
    console = table.console

    def bar() -> list[str]:
        places = ("■" * min(console.speed, _PLACES)).ljust(_PLACES, "·")
        return [f"LENGTH OF PAUSES: {console.speed}", f"FAST {places} SLOW"]

    key = await console.choose([*bar(), "<F>ASTER  S<L>OWER  <ESC> BACK"], escape="ESC")
    if key != "ESC":
        console.speed = max(1, console.speed + (1 if key == "L" else -1))
        console.show(*bar())
        await console.pc.pause(0.5)


async def option_board(table: Table) -> None:
    console, note = table.console, "CHOOSE AN OPTION"
    while True:
        console.window = texts.options(console.sound)
        key = await console.choose([note], escape="R")
        console.window, note = None, "CHOOSE AN OPTION"
        match key:
            case "1":
                console.sound = not console.sound
            case "2":
                if (board := table.files.scoreboard.read()) is None:
                    console.play(sounds.NO_SCORES)
                    note = "NO SCORES RECORDED"
                else:
                    await _display(console, texts.scoreboard(board.rows, table.war.level))
            case "3":
                if await console.choose(["GIVE UP THIS GAME?", "<Y>ES  <N>O"], escape="N") == "Y":
                    raise NewGame
            case "4":
                table.files.save(table.war)
                note = "GAME SAVED..."
            case "Q":
                raise Quit
            case _:
                return
