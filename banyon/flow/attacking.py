"""A person's attack: naming its two cities, fighting, and moving in."""

from banyon import sounds
from banyon.controls import Ask, Do
from banyon.flow import prompts
from banyon.flow.console import Console, Said
from banyon.progress import Order, Progress
from banyon.rules import orders
from banyon.rules.war import Battle
from banyon.screens import scenes

_LONGEST_SLOW_BATCH = 7  # rounds
_HASTE = 8  # fighting on shows about this share of the defenders fall at a time


def open_battle(game: Progress, source: int, target: int) -> None:
    """No die is thrown until the player, who now sees the chance, says so."""
    game.advance(orders.attack(game.war, source, target))
    game.order = Order("attack")


def _begin_batch(game: Progress, battle: Battle) -> None:
    game.rounds, game.fights_on = orders.batch(*map(game.war.strength, battle)), False


async def ask_target(console: Console, game: Progress, source: int | None) -> None:
    war, scene = game.war, scenes.attack(game, console.pointed)
    if (said := await prompts.city(console, game, Ask.TARGET, scene)) is None:
        return
    if said.do is Do.BACK:
        game.order = Order()
    elif said.do is Do.PICK and said.city in war.cities(war.turn):
        orders.check_departure(war, said.city)
        game.order.source = said.city
    elif source:
        open_battle(game, source, said.city)
    else:
        orders.check_target(war, said.city)
        game.order.target = said.city


async def ask_source(console: Console, game: Progress, target: int) -> None:
    said = await prompts.city(console, game, Ask.CITY, scenes.attack(game, console.pointed))
    if said and said.do is Do.BACK:
        game.order = Order()
    elif said:
        open_battle(game, said.city, target)
        if said.do is Do.NAME:
            _begin_batch(game, Battle(said.city, target))


async def ask_again(console: Console, game: Progress, battle: Battle) -> None:
    attackers, defenders = map(game.war.strength, battle)
    scene = scenes.again(game, battle, console.offers(Ask.BATTLE, Do.FIGHT_ON))
    match said := await prompts.ask(console, game, Ask.BATTLE, scene):
        case Said(Do.YES):
            _begin_batch(game, battle)
        case Said(Do.FIGHT_ON, _, city) if attackers > 2 and city in (0, battle.target):
            game.rounds, game.fights_on = attackers + defenders, True
        case Said(Do.BACK):
            game.advance(orders.retreat(game.war))
        case Said():
            game.order.complaint = console.wrong_key(said)


async def fight(console: Console, game: Progress, battle: Battle) -> None:
    """One round, or several at once while fighting on."""
    war, army, (source, target) = game.war, game.war.turn, battle
    is_slow = orders.batch(*map(war.strength, battle)) <= _LONGEST_SLOW_BATCH
    await console.pause(scenes.battle(war, battle), int(is_slow and not game.fights_on))
    console.play(sounds.ROUND)
    for _ in range(1 + game.fights_on * war.strength(target) // _HASTE):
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
    amount: int | Said | None = 1
    if most == 1:
        await console.pause(scene, 8 if war.ruler(war.atoll.island_of(battle.target)) else 4)
    else:
        amount = await prompts.amount(console, game, scene, most)
    match amount:
        case Said(Do.PICK, _, battle.target):
            amount = int(game.order.typed or most)
        case Said(Do.BACK):
            amount = 0  # which is refused, since the city cannot be left empty
            prompts.suggest(console, game, most)
    if isinstance(amount, int):
        game.advance(orders.move_in(war, battle, amount))
        console.play(sounds.CONQUEST)
        console.point_at(battle.target)
