"""From the title to a game that is ready to begin."""

from random import Random

from banyon.atlas import NAMES, Atlas
from banyon.controls import LEVEL_KEYS, Ask, Do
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
    """The original's picture if the folder has it, and with nothing over it."""
    while True:
        picture = console.shelf.files.resource(PICTURE, "Our own title is shown.")
        if picture is None:
            title.draw(console.canvas)
        console.backdrop = Sprite(*CGA, (picture or console.canvas.frame()).pixels)
        scene = Scene(()) if picture else scenes.TITLE
        if console.shelf.games.resumes_at_once or await console.ask(Ask.ANY_KEY, scene):
            console.show(Scene(scenes.TITLE.lines[:-1]))
            return console.backdrop


async def offer_saved(console: Console) -> Progress | None:
    shelf = console.shelf
    the_save = shelf.the_save(shelf.games.listed()) if shelf.files.read(SAVE) else None
    if the_save is None:
        return None
    saved = the_save.progress
    do = (await console.choose(Ask.SAVED, scenes.saved_game(saved.war.level))).do
    if do is Do.ERASE:
        shelf.erase(the_save)
    if do not in (Do.LOAD, Do.LOAD_AFRESH):
        return None
    saved.hand = console.hand
    return saved if do is Do.LOAD else Progress(saved.map, saved.war, hand=console.hand)


async def _choose_map(console: Console, atlas: Atlas) -> None:
    while True:
        console.backdrop = board.preview(console.canvas, atlas.map)
        if (said := await console.choose(Ask.MAP, scenes.maps(atlas.title))).do is Do.BACK:
            return
        atlas.choose(said.do.name.lower())


async def set_up(console: Console, atlas: Atlas, rng: Random) -> Progress:
    """The manual's two questions. Raises NewGame if the player loads a game instead."""
    settings, title_picture = console.settings, console.backdrop
    while True:
        if not (has_choices := console.offers(Ask.LEVEL, Do.PLAYERS)):  # nor could one undo them
            given = settings.options
            map_name = given.map if given.map in NAMES else "atoll"
            settings.override({"players": given.players or "1", "map": map_name})
        chosen, players = atlas.map, int(settings["players"])
        is_usual = chosen.name == "atoll"
        console.backdrop = title_picture if is_usual else board.preview(console.canvas, chosen)
        scene = scenes.level(settings["players"], settings["opponent"], chosen.name, has_choices)
        match (said := await console.choose(Ask.LEVEL, scene, redraws=True)).do:
            case Do.OPPONENT | Do.PLAYERS:
                settings.step(said.do.name.lower())
            case Do.MAP:
                await _choose_map(console, atlas)
            case Do.HELP:
                await options.show_help(console)
            case Do.LIST if note := await options.load(console):
                await console.choose(Ask.ANY_KEY, Scene([note, "", "", "PRESS ANY KEY"]))
            case Do.QUIT:
                raise Quit
            case Do.DIGIT if players > 1 or said.key in LEVEL_KEYS:
                if (most := await console.choose(Ask.ARMIES, scenes.ARMIES)).do is Do.DIGIT:
                    break
    if players > 1:
        war = deal_equally(chosen.atoll, players, int(most.key), rng)
    else:
        war = deal(chosen.atoll, LEVEL_KEYS.index(said.key) + 1, int(most.key), rng)
    game = Progress(chosen, war, players=players, hand=console.hand)
    game.begin(rng)
    return game
