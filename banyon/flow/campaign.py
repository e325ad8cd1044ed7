"""One game from the drawing of lots to the scoreboard."""

from copy import copy

from banyon import sounds
from banyon.controls import Ask, Do
from banyon.flow import human
from banyon.flow.console import Console
from banyon.flow.options import Quit
from banyon.progress import Progress
from banyon.rules import computer, events
from banyon.rules.war import begin_turn
from banyon.screens import ending, films, scenes, texts
from banyon.screens.boxes import Tinted
from banyon.screens.films import Still
from banyon.screens.scenes import Scene
from dosgames.ibmpc.canvas import CGA, Sprite
from formats.banyon import SCOREBOARD, Scoreboard


async def wage(console: Console, game: Progress) -> None:
    while not game.is_over:
        if game.lots:
            await _show_who_starts(console, game)
        elif not game.people:
            await (_fast_turn if game.elimination else _offer_to_concede)(console, game)
        elif game.war.reserve is None:
            await _begin_turn(console, game)
        elif game.war.turn in game.people:
            await human.go_on(console, game)
        else:
            await _computers_turn(console, game)


async def _show_who_starts(console: Console, game: Progress) -> None:
    await console.choose(Ask.ANY_KEY, scenes.introduction(game.players))
    await console.watch(films.lots(game.war, game.lots))
    console.point_at(console.strongest_city())
    game.lots = ()


async def _begin_turn(console: Console, game: Progress) -> None:
    war, rng = game.war, copy(game.rng)  # the game's own dice wait until the event has been shown
    if event := events.draw(war, rng):
        await console.watch(films.event(war, event))
        war = events.apply(war, event)
        game.note(event.kind, *event.strengths)
    game.rng, game.opponent = rng, console.settings["opponent"]
    game.advance(begin_turn(war))
    if war.turn in game.people and game.players == 1:
        await console.watch([Still(Scene([Tinted("YOUR TURN", war.turn)]), 1.5)])
    elif war.turn in game.people:
        console.is_skipping = False  # the next person must see that it is their turn
        console.point_at(console.strongest_city())
        await console.watch([Still(scenes.next_player(war.turn), 7, sounds.NEXT_PLAYER)])


async def _computers_turn(console: Console, game: Progress) -> None:
    steps, ended = computer.take_turn(game.war, rng := copy(game.rng), game.opponent)
    for part in films.turn(game.war, steps)[game.shown :]:
        await console.watch(part)
        game.shown += 1
    game.rng, game.shown = rng, 0
    game.advance(ended)


async def _offer_to_concede(console: Console, game: Progress) -> None:
    console.is_skipping = False
    console.play(sounds.ELIMINATED)
    if (
        said := await console.choose(Ask.ELIMINATED, scenes.eliminated(game.players))
    ).do is Do.QUIT:
        raise Quit
    game.elimination = "conceded" if said.do is Do.CONCEDE else "playing out"


async def _fast_turn(console: Console, game: Progress) -> None:
    """A turn to a tick, without events or sounds."""
    game.opponent = console.settings["opponent"]
    game.advance(computer.take_turn(begin_turn(game.war), game.rng, game.opponent)[1])
    said = await console.poll(Ask.FAST, scenes.FAST_PLAY, 0)
    if said and said.do is Do.BACK:
        game.elimination = ""


async def conclude(console: Console, game: Progress) -> bool:
    """Show the course of the war and the scoreboard. True if the next is to be on the same map."""
    ending.draw(console.canvas, game)
    console.backdrop = chart = Sprite(*CGA, console.canvas.frame().pixels)
    console.is_skipping, console.handed_on = False, None
    console.play(sounds.VICTORY if game.winner in game.people else sounds.DEFEAT)
    if game.winner:
        await console.choose(Ask.ANY_KEY, scenes.result(game))
    board = console.shelf.files.read(SCOREBOARD) or Scoreboard()
    scores = texts.scoreboard(board.rows, game.war.level) if game.players == 1 else None
    window = scores if game.winner or not console.offers(Ask.END, Do.SCORES) else None
    while True:
        console.backdrop = None if window else chart
        do = (await console.choose(Ask.END, scenes.farewell(game, window))).do
        if do is Do.QUIT:
            raise Quit
        if do in (Do.NEW_GAME, Do.SAME_MAP):
            return do is Do.SAME_MAP
        if do is (Do.CHART if window else Do.SCORES):
            window = None if window else scores
            console.point_at("C" if window else "S")  # the same button, under its other name
