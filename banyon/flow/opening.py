"""The opening leads from the title to a game that is ready to begin."""

from random import Random

from banyon.atlas import NAMES, Atlas
from banyon.controls.commands import LEVEL_KEYS, Command, Question
from banyon.flow import options
from banyon.flow.console import Console
from banyon.flow.options import Quit
from banyon.progress import Progress
from banyon.rules.war import deal, deal_equally
from banyon.screens import board, scenes, setting_up, title
from banyon.screens.scenes import Scene
from dosgames.contract.given import WAY_BACK
from dosgames.ibmpc.canvas import CGA, Sprite
from dosgames.ibmpc.events import Key
from formats.banyon import PICTURE, SAVE

LONGEST_MAP_NUMBER = 9  # digits


async def show_title(console: Console) -> Sprite:
    """Show the title and give its picture, which is the original's if the folder has that."""
    while True:
        picture = console.saves.files.resource(PICTURE, "Our own title is shown.")
        if picture is None:
            title.draw(console.canvas)
        console.backdrop = Sprite(*CGA, (picture or console.canvas.frame()).pixels)
        scene = scenes.TITLE._replace(lines=()) if picture else scenes.TITLE
        if console.saves.games.resumes_at_once or await console.ask(Question.ANY_KEY, scene):
            console.show(Scene(scenes.TITLE.lines[:-1]))
            return console.backdrop


async def offer_saved(console: Console) -> Progress | None:
    """Offer the game in BANYON.SAV, and give it if the player loads it."""
    if not console.controls.offers_dos_save:
        return None
    saves = console.saves
    dos_save = saves.dos_save(saves.games.listed()) if saves.files.read(SAVE) else None
    if dos_save is None:
        return None
    saved = dos_save.progress
    command = (await console.choose(Question.SAVED, setting_up.saved_game(saved.war.level))).command
    if command is Command.ERASE:
        saves.erase(dos_save)
        if console.settings.scheme.is_original:
            console.pc.hint = WAY_BACK
        else:
            console.pc.notify(WAY_BACK)
    if command not in (Command.LOAD, Command.LOAD_AFRESH):
        return None
    saved.view = console.view
    return saved if command is Command.LOAD else Progress(saved.map, saved.war, view=console.view)


async def _choose_map(console: Console, atlas: Atlas) -> None:
    """Let the player choose a map. The one shown is always the one chosen, even in mid-number."""
    typed = ""
    while True:
        console.backdrop = board.preview(console.canvas, atlas.map)
        if console.controls.takes_map_numbers:
            scene = setting_up.maps(atlas.title, typed, console.has_marker)
        else:
            scene = setting_up.maps_by_button(atlas.title)
        answer = await console.choose(Question.MAP, scene, redraws=True)
        match answer.command:
            case Command.BACK:
                return
            case Command.ATOLL | Command.REEF | Command.RANDOM:
                atlas.choose(answer.command.name.lower())
                typed = ""
            case Command.DIGIT | Command.BACKSPACE:
                typed = typed + answer.key if answer.command is Command.DIGIT else typed[:-1]
                typed = typed[:LONGEST_MAP_NUMBER]
                if typed:
                    atlas.choose_number(int(typed))


async def _ask_armies(console: Console) -> str | None:
    """Ask how many armies a city may start with. Give None if the player goes back."""
    suggested = console.settings["armies"] if console.controls.suggests_a_war else None
    if suggested:
        console.point_at(Key.ENTER)
    while True:
        scene = setting_up.armies(suggested, console.has_marker)
        answer = await console.choose(Question.ARMIES, scene, redraws=True)
        match answer.command:
            case Command.DIGIT:
                return answer.key
            case Command.BEGIN:
                return suggested
            case Command.BACK:
                return None


def _level_scene(console: Console, atlas: Atlas) -> Scene:
    settings, controls = console.settings, console.controls
    choices = setting_up.Choices(
        settings["level"], settings["players"], settings["opponent"], atlas.map.name
    )
    if controls.suggests_a_war:
        return setting_up.suggested_war(choices, console.has_marker)
    return setting_up.level(choices, has_begin=controls.chooses_map_and_players)


async def _show_note(console: Console, note: str) -> None:
    if note:
        await console.choose(Question.ANY_KEY, Scene([note, "", "", "PRESS ANY KEY"]))


def _drop_fixed_choices(console: Console) -> None:
    """Ignore the remembered map and players, if the controls in force could not change them."""
    if not console.controls.chooses_map_and_players:
        given = console.settings.options
        map_name = given.map if given.map in NAMES else "atoll"
        console.settings.override({"players": given.players or "1", "map": map_name})


async def _ask_for_war(console: Console, atlas: Atlas) -> tuple[str, str]:
    """Let the player change the choices until they begin. Give the keys of level and armies."""
    settings, title_picture = console.settings, console.backdrop
    while True:
        _drop_fixed_choices(console)
        is_usual = atlas.map.name == "atoll"
        console.backdrop = title_picture if is_usual else board.preview(console.canvas, atlas.map)
        answer = await console.choose(Question.LEVEL, _level_scene(console, atlas), redraws=True)
        match answer.command:
            case Command.OPPONENT | Command.PLAYERS:
                settings.step(answer.command.name.lower())
            case Command.MAP:
                await _choose_map(console, atlas)
            case Command.HELP:
                await options.show_help(console)
            case Command.LIST:
                await _show_note(console, await options.load(console))
            case Command.SCORES:
                level = LEVEL_KEYS.index(settings["level"]) + 1
                await _show_note(console, await options.show_scoreboard(console, level))
            case Command.QUIT:
                raise Quit
            case Command.BEGIN:
                return settings["level"], settings["armies"]
            case Command.DIGIT if settings["players"] != "1" or answer.key in LEVEL_KEYS:
                if armies := await _ask_armies(console):
                    return answer.key if settings["players"] == "1" else settings["level"], armies


async def set_up(console: Console, atlas: Atlas, rng: Random) -> Progress:
    """Ask for the level and the armies, and deal a war. Raise NewGame if a game is loaded."""
    if console.controls.suggests_a_war:
        console.point_at(Key.ENTER)
    level, armies = await _ask_for_war(console, atlas)
    settings = console.settings
    for name, value in (("level", level), ("armies", armies)):
        if console.controls.suggests_a_war and settings[name] != value:
            settings.set(name, value)
    chosen, players = atlas.map, int(settings["players"])
    if players > 1:
        war = deal_equally(chosen.atoll, players, int(armies), rng)
    else:
        war = deal(chosen.atoll, LEVEL_KEYS.index(level) + 1, int(armies), rng)
    game = Progress(chosen, war, players=players, view=console.view)
    game.begin(rng)
    return game
