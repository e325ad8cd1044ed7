"""In an attack, a person names two cities, fights, and moves in."""

from banyon import sounds
from banyon.controls.commands import Command, Question
from banyon.flow import prompts
from banyon.flow.console import Answer, Console
from banyon.progress import Order, Progress
from banyon.rules import orders
from banyon.rules.war import Battle
from banyon.screens import scenes

_LONGEST_SLOW_BATCH = 7  # rounds
_HASTE = 8  # fighting on shows about this share of the defenders fall at a time


def open_battle(game: Progress, source: int, target: int) -> None:
    """Begin a battle. No die is thrown until the player has seen the chance and agreed."""
    game.advance(orders.attack(game.war, source, target))
    game.order = Order("attack")


def _begin_batch(game: Progress, battle: Battle) -> None:
    """Set how many rounds are fought before the player is asked again."""
    game.rounds, game.fights_on = orders.batch(*map(game.war.strength, battle)), False


async def ask_target(console: Console, game: Progress, source: int | None) -> None:
    war, scene = game.war, scenes.attack(game, console.pointed)
    if (answer := await prompts.city(console, game, Question.TARGET, scene)) is None:
        return
    if answer.command is Command.BACK:
        game.order = Order()
    elif answer.command is Command.PICK and answer.city in war.cities(war.turn):
        orders.check_departure(war, answer.city)
        game.order.source = answer.city
    elif source:
        open_battle(game, source, answer.city)
    else:
        orders.check_target(war, answer.city)
        game.order.target = answer.city


async def ask_source(console: Console, game: Progress, target: int) -> None:
    answer = await prompts.city(console, game, Question.CITY, scenes.attack(game, console.pointed))
    if answer and answer.command is Command.BACK:
        game.order = Order()
    elif answer:
        open_battle(game, answer.city, target)
        if answer.command is Command.NAME:
            _begin_batch(game, Battle(answer.city, target))


async def ask_again(console: Console, game: Progress, battle: Battle) -> None:
    attackers, defenders = map(game.war.strength, battle)
    scene = scenes.again(game, battle, console.has_button(Question.BATTLE, Command.FIGHT_ON))
    match answer := await prompts.ask(console, game, Question.BATTLE, scene):
        case Answer(Command.YES):
            _begin_batch(game, battle)
        case Answer(Command.FIGHT_ON, _, city) if attackers > 2 and city in (0, battle.target):
            game.rounds, game.fights_on = attackers + defenders, True
        case Answer(Command.BACK):
            game.advance(orders.retreat(game.war))
        case Answer():
            game.order.complaint = console.wrong_key(answer)


async def fight(console: Console, game: Progress, battle: Battle) -> None:
    """Fight one round of the battle, or several at once after "Fight on"."""
    war, army, (source, target) = game.war, game.war.turn, battle
    is_slow = orders.batch(*map(war.strength, battle)) <= _LONGEST_SLOW_BATCH
    await console.pause(
        scenes.battle(war, battle), units=1 if is_slow and not game.fights_on else 0
    )
    console.play(sounds.ROUND)
    rounds_at_once = 1
    if game.fights_on:
        rounds_at_once += war.strength(target) // _HASTE
    for _ in range(rounds_at_once):
        war, game.rounds = orders.fight(war, battle, game.rng), game.rounds - 1
        is_decided = war.owner(source) == war.owner(target)
        if is_decided or not game.rounds or (game.fights_on and war.strength(source) == 2):
            game.rounds = 0
            break
    game.placings = []
    game.advance(war)
    if war.owner(target) == army:
        prompts.suggest(console, game, war.strength(source))
    elif war.owner(source) != army:
        console.play(sounds.FORFEIT)
        await console.pause(scenes.forfeit(war._replace(turn=army), battle), 10)


async def move_in(console: Console, game: Progress, battle: Battle) -> None:
    war, most = game.war, game.war.strength(battle.source)
    scene = scenes.conquest(war, battle)
    amount: int | Answer | None = 1
    if most == 1:
        await console.pause(scene, 8 if war.ruler(war.atoll.island_of(battle.target)) else 4)
    else:
        amount = await prompts.amount(console, game, scene, most)
    match amount:
        case Answer(Command.PICK, _, battle.target):
            amount = int(game.order.typed or most)
        case Answer(Command.BACK):
            amount = 0  # which is refused, since the city cannot be left empty
            prompts.suggest(console, game, most)
    if isinstance(amount, int):
        game.advance(orders.move_in(war, battle, amount))
        console.play(sounds.CONQUEST)
        console.point_at(battle.target)
