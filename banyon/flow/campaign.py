"""This flow runs one game, from the drawing of lots to the scoreboard."""

from copy import copy

from banyon import sounds, today
from banyon.controls.commands import Command, Question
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


async def play(console: Console, game: Progress) -> None:
    """Play the game from wherever it stands until it is over."""
    while not game.is_over:
        if game.lots:
            await _show_who_starts(console, game)
        elif not game.people and game.elimination:
            await _fast_turn(console, game)
        elif not game.people:
            await _offer_to_concede(console, game)
        elif game.war.reserve is None:
            await _begin_turn(console, game)
        elif game.war.turn in game.people:
            await human.play_step(console, game)
        else:
            await _computers_turn(console, game)


async def _show_who_starts(console: Console, game: Progress) -> None:
    await console.choose(Question.ANY_KEY, scenes.introduction(game.players))
    await console.watch(films.lots(game.war, game.lots))
    console.point_at(console.strongest_city())
    game.lots = ()


async def _begin_turn(console: Console, game: Progress) -> None:
    war, rng = game.war, copy(game.rng)  # the game's own dice wait until the event has been shown
    if day := console.saves.games.day:
        rng = today.dice(day.seed, war.turns)
    if event := events.draw(war, rng):
        await console.watch(films.event(war, event))
        war = events.apply(war, event)
        game.note(event.kind, *event.strengths)
    game.rng, game.opponent = rng, console.opponent
    game.advance(begin_turn(war))
    if war.turn in game.people and game.players == 1:
        await console.watch([Still(Scene([Tinted("YOUR TURN", war.turn)]), 1.5)])
    elif war.turn in game.people:
        console.is_skipping = False  # the next person must see that it is their turn
        console.point_at(console.strongest_city())
        await console.watch([Still(scenes.next_player(war.turn), 7, sounds.NEXT_PLAYER)])


async def _computers_turn(console: Console, game: Progress) -> None:
    """Show the computer's turn. The game changes only at its end, so it can resume halfway."""
    steps, ended = computer.take_turn(game.war, rng := copy(game.rng), game.opponent)
    for part in films.turn(game.war, steps)[game.shown :]:
        await console.watch(part)
        game.shown += 1
    game.rng, game.shown = rng, 0
    game.note_opponent()
    game.advance(ended)


async def _offer_to_concede(console: Console, game: Progress) -> None:
    console.is_skipping = False
    console.play(sounds.ELIMINATED)
    answer = await console.choose(Question.ELIMINATED, scenes.eliminated(game.players))
    if answer.command is Command.QUIT:
        raise Quit
    game.elimination = "conceded" if answer.command is Command.CONCEDE else "playing out"


async def _fast_turn(console: Console, game: Progress) -> None:
    """Play one turn of the fast play-out, in one tick and without events or sounds."""
    game.opponent = console.opponent
    game.note_opponent()
    game.advance(computer.take_turn(begin_turn(game.war), game.rng, game.opponent)[1])
    answer = await console.poll(Question.FAST, scenes.FAST_PLAY, 0)
    if answer and answer.command is Command.BACK:
        game.elimination = ""


async def conclude(console: Console, game: Progress) -> bool:
    """Show the course of the war and the scoreboard. Say whether to keep the map."""
    ending.draw(console.canvas, game)
    console.backdrop = chart = Sprite(*CGA, console.canvas.frame().pixels)
    console.is_skipping, console.forwarded = False, None
    console.play(sounds.VICTORY if game.winner in game.people else sounds.DEFEAT)
    if game.winner:
        await console.choose(Question.ANY_KEY, scenes.result(game))
    board = console.saves.files.read(SCOREBOARD) or Scoreboard()
    scores = texts.scoreboard(board.rows, game.war.level) if game.players == 1 else None
    window = scores if game.winner or not console.controls.can_switch_ending else None
    while True:
        console.backdrop = None if window else chart
        command = (await console.choose(Question.END, scenes.farewell(game, window))).command
        if command is Command.QUIT:
            raise Quit
        if command in (Command.NEW_GAME, Command.SAME_MAP):
            return command is Command.SAME_MAP
        if command is (Command.CHART if window else Command.SCORES):
            window = None if window else scores
            console.point_at("C" if window else "S")  # the same button, under its other name
