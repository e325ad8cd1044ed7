"""A person's turn: which question is due, and the choice of an action."""

from collections.abc import Awaitable

from banyon import sounds
from banyon.controls import Ask, Do
from banyon.flow import attacking, moving, options, placing, prompts
from banyon.flow.console import Console, Said
from banyon.progress import Order, Progress
from banyon.rules import orders
from banyon.rules.orders import RefusalError, TooWeakError
from banyon.rules.war import end_turn
from banyon.screens import scenes


async def go_on(console: Console, game: Progress) -> None:
    """By one key or one round: a resumed game may be in the middle of any question."""
    try:
        await _due(console, game)
    except RefusalError as refusal:
        console.play(sounds.TOO_WEAK if isinstance(refusal, TooWeakError) else sounds.BUZZ)
        if game.order.action:
            game.order = Order()
        game.order.complaint = str(refusal)


def _due(console: Console, game: Progress) -> Awaitable[None]:
    war, action, source, target = game.war, game.order.action, game.order.source, game.order.target
    if game.aside:
        return options.show_aside(console, game)
    if battle := war.battle:
        if war.owner(battle.target) == war.turn:
            return attacking.move_in(console, game, battle)
        return (attacking.fight if game.rounds else attacking.ask_again)(console, game, battle)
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
    return (moving.ask_route if action else _ask_action)(console, game, source)


async def _ask_action(console: Console, game: Progress, source: int | None) -> None:
    marker, on_map = game.hand.marker, console.offers(Ask.ACTION, Do.PICK)
    scene = scenes.actions(game, on_map, console.pointed)
    scene = scenes.picked(game.war, source) if source and on_map else scene
    match said := await prompts.ask(console, game, Ask.ACTION, scene):
        case Said(Do.ATTACK):
            game.order = Order("attack")
        case Said(Do.MOVE):
            game.order = Order("move")
        case Said(Do.PASS):
            game.advance(end_turn(game.war))
        case Said(Do.UNDO) if game.placings:
            placing.undo(console, game)
        case Said(Do.PICK):
            _pick(console, game, source, said)
        case Said(Do.BACK):
            game.order = Order()
            if source is None and marker and not marker.button:
                console.point_at("P")
        case Said():
            game.order.complaint = console.wrong_key(said)


def _pick(console: Console, game: Progress, source: int | None, pick: Said) -> None:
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
