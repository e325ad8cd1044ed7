"""The opening leads from the title to a game that is ready to begin."""

from random import Random

from banyon.atlas import NAMES, Atlas
from banyon.controls.commands import LEVEL_KEYS, Command, Question
from banyon.flow import options
from banyon.flow.console import Console
from banyon.flow.options import Quit
from banyon.progress import Progress
from banyon.rules.war import deal, deal_equally
from banyon.screens import board, scenes, title
from banyon.screens.scenes import Scene
from dosgames.ibmpc.canvas import CGA, Sprite
from formats.banyon import PICTURE, SAVE


async def show_title(console: Console) -> Sprite:
    """Show the title and give its picture, which is the original's if the folder has that."""
    while True:
        picture = console.saves.files.resource(PICTURE, "Our own title is shown.")
        if picture is None:
            title.draw(console.canvas)
        console.backdrop = Sprite(*CGA, (picture or console.canvas.frame()).pixels)
        scene = Scene(()) if picture else scenes.TITLE
        if console.saves.games.resumes_at_once or await console.ask(Question.ANY_KEY, scene):
            console.show(Scene(scenes.TITLE.lines[:-1]))
            return console.backdrop


async def offer_saved(console: Console) -> Progress | None:
    """Offer the game in BANYON.SAV, and give it if the player loads it."""
    saves = console.saves
    dos_save = saves.dos_save(saves.games.listed()) if saves.files.read(SAVE) else None
    if dos_save is None:
        return None
    saved = dos_save.progress
    command = (await console.choose(Question.SAVED, scenes.saved_game(saved.war.level))).command
    if command is Command.ERASE:
        saves.erase(dos_save)
    if command not in (Command.LOAD, Command.LOAD_AFRESH):
        return None
    saved.view = console.view
    return saved if command is Command.LOAD else Progress(saved.map, saved.war, view=console.view)


async def _choose_map(console: Console, atlas: Atlas) -> None:
    while True:
        console.backdrop = board.preview(console.canvas, atlas.map)
        if (
            answer := await console.choose(Question.MAP, scenes.maps(atlas.title))
        ).command is Command.BACK:
            return
        atlas.choose(answer.command.name.lower())


async def set_up(console: Console, atlas: Atlas, rng: Random) -> Progress:
    """Ask for the level and the armies, and deal a war. Raise NewGame if a game is loaded."""
    settings, title_picture = console.settings, console.backdrop
    while True:
        has_choices = console.controls.chooses_map_and_players
        if not has_choices:
            # These controls could not undo a remembered choice, so it must not apply.
            given = settings.options
            map_name = given.map if given.map in NAMES else "atoll"
            settings.override({"players": given.players or "1", "map": map_name})
        chosen, players = atlas.map, int(settings["players"])
        is_usual = chosen.name == "atoll"
        console.backdrop = title_picture if is_usual else board.preview(console.canvas, chosen)
        scene = scenes.level(settings["players"], settings["opponent"], chosen.name, has_choices)
        match (answer := await console.choose(Question.LEVEL, scene, redraws=True)).command:
            case Command.OPPONENT | Command.PLAYERS:
                settings.step(answer.command.name.lower())
            case Command.MAP:
                await _choose_map(console, atlas)
            case Command.HELP:
                await options.show_help(console)
            case Command.LIST if note := await options.load(console):
                await console.choose(Question.ANY_KEY, Scene([note, "", "", "PRESS ANY KEY"]))
            case Command.QUIT:
                raise Quit
            case Command.DIGIT if players > 1 or answer.key in LEVEL_KEYS:
                if (
                    most := await console.choose(Question.ARMIES, scenes.ARMIES)
                ).command is Command.DIGIT:
                    break
    if players > 1:
        war = deal_equally(chosen.atoll, players, int(most.key), rng)
    else:
        war = deal(chosen.atoll, LEVEL_KEYS.index(answer.key) + 1, int(most.key), rng)
    game = Progress(chosen, war, players=players, view=console.view)
    game.begin(rng)
    return game
