"""This flow runs a person's turn: it finds the question that is due, and asks for an action."""

from collections.abc import Awaitable

from banyon import sounds
from banyon.controls.commands import Command, Question
from banyon.flow import attacking, moving, options, placing, prompts
from banyon.flow.console import Answer, Console
from banyon.progress import Order, Progress
from banyon.rules import orders
from banyon.rules.orders import RefusalError, TooWeakError
from banyon.rules.war import end_turn
from banyon.screens import scenes


async def play_step(console: Console, game: Progress) -> None:
    """Advance the turn by one key or one round, so that a game can resume at any question."""
    try:
        await _next_step(console, game)
    except RefusalError as refusal:
        console.play(sounds.TOO_WEAK if isinstance(refusal, TooWeakError) else sounds.BUZZ)
        if game.order.action:
            game.order = Order()
        game.order.complaint = str(refusal)


def _next_step(console: Console, game: Progress) -> Awaitable[None]:
    """Choose the step that is due, from the war and the part of an order given so far."""
    war, action, source, target = game.war, game.order.action, game.order.source, game.order.target
    if game.overlay:
        return options.show_overlay(console, game)
    if battle := war.battle:
        if war.owner(battle.target) == war.turn:
            return attacking.move_in(console, game, battle)
        if game.rounds:
            return attacking.fight(console, game, battle)
        return attacking.ask_again(console, game, battle)
    if war.reserve and target:
        return placing.ask_how_many(console, game, target)
    if war.reserve:
        return placing.ask_where(console, game)
    if action == "attack" and target:
        return attacking.ask_source(console, game, target)
    if action == "attack":
        return attacking.ask_target(console, game, source)
    if action and source and target:
        return moving.ask_how_many(console, game, source, target)
    if action:
        return moving.ask_route(console, game, source)
    return _ask_action(console, game, source)


async def _ask_action(console: Console, game: Progress, source: int | None) -> None:
    marker, on_map = game.view.marker, console.controls.plays_on_map
    scene = scenes.actions(game, on_map, console.pointed)
    scene = scenes.picked(game.war, source) if source and on_map else scene
    match answer := await prompts.ask(console, game, Question.ACTION, scene):
        case Answer(Command.ATTACK):
            game.order = Order("attack")
        case Answer(Command.MOVE):
            game.order = Order("move")
        case Answer(Command.PASS):
            game.advance(end_turn(game.war))
        case Answer(Command.UNDO) if game.placings:
            placing.undo(console, game)
        case Answer(Command.PICK):
            _pick(console, game, source, answer)
        case Answer(Command.BACK):
            game.order = Order()
            if source is None and marker and not marker.button:
                console.point_at("P")
        case Answer():
            game.order.complaint = console.wrong_key(answer)


def _pick(console: Console, game: Progress, source: int | None, pick: Answer) -> None:
    """Act on a picked city: select or deselect it, move to it, or attack it."""
    war, city = game.war, pick.city
    if city in (0, source):
        game.order = Order()
    elif source and city in orders.destinations(war, source):
        moving.open_move(console, game, source, pick)
    elif war.owner(city) == war.turn:
        orders.check_departure(war, city)
        game.order = Order(source=city)
    elif source:
        attacking.open_battle(game, source, city)
    else:
        orders.check_in_reach(war, city)
        game.order = Order("attack", target=city)
