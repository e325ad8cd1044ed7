"""These functions convert between a game in progress and the schema in which it is stored."""

from functools import lru_cache
from random import Random
from typing import Any

from msgspec import convert, structs, to_builtins

from banyon import map_file
from banyon.progress import Marker, Order, Placing, Progress, View
from banyon.rules.computer import OPPONENTS
from banyon.rules.events import Kind
from banyon.rules.news import Feat, News
from banyon.rules.war import Army, Battle, War
from dosgames.saves import banyon as stored
from formats import typed_json
from formats.format import FormatError

NAMES = dict(zip(Army, stored.ARMIES, strict=True))
_ARMIES = {name: army for army, name in NAMES.items()}
_HAPPENINGS = {what.name.lower(): what for what in (*Feat, *Kind)}
_plain = lru_cache(maxsize=4)(to_builtins)  # a game is stored with its map at every move


def deployment(war: War) -> stored.Deployment:
    """Give the part of a war that BANYON.SAV can hold."""
    return stored.Deployment(
        war.level, war.centres, tuple(map(NAMES.__getitem__, war.owners)), war.armies
    )


def store(game: Progress) -> stored.Game:
    war, marker = game.war, game.view.marker
    if not game.history:
        return stored.Game(deployment(war), None)
    held = [game.held.get(army, ()) for army in Army]
    campaign = stored.Campaign(
        map=_plain(game.map.source),
        map_name=game.map.name.replace("atoll", "file"),
        turn=NAMES[war.turn],
        reserve=war.reserve,
        battle=war.battle,
        turns=war.turns,
        calm=war.calm,
        dice=game.rng.getstate()[1],
        history=tuple(game.history),
        lots=tuple(NAMES[army] for army in game.lots),
        speed=game.view.speed,
        marker=marker and stored.Marker(*marker),
        page=game.view.page,
        held=held[0],
        others_held=(held[1], held[2]),
        placings=tuple(stored.Placing(*placing) for placing in game.placings),
        order=stored.Order(**vars(game.order)),
        rounds=game.rounds,
        fights_on=game.fights_on,
        aside=game.overlay,
        opponent=game.opponent,
        weakest_opponent=game.weakest_opponent,
        shown=game.shown,
        elimination=game.elimination,
        players=game.players,
        resigned=tuple(NAMES[army] for army in game.resigned),
        log=tuple(map(_stored_news, game.log)),
    )
    return stored.Game(deployment(war), campaign)


def _stored_news(news: News) -> stored.News:
    what: Any = news.what.name.lower()
    return stored.News(news.turns, NAMES[news.turn], what, NAMES[news.army], news.cities)


def _check(game: Progress) -> Progress:
    """Give the restored game back, or raise FormatError if its state cannot be played."""
    war = game.war
    if war.turn not in war.owners:
        raise FormatError("the army in turn has no city")
    if war.battle is not None:
        source, target = war.battle
        if not (
            target in war.atoll.neighbours[source]
            and war.turn == war.owner(source) in game.people
            and war.reserve == 0
            and (war.strength(source) > 1 or war.owner(target) == war.turn)
        ):
            raise FormatError("its battle is against the rules")
    for opponent in (game.opponent, game.weakest_opponent):
        if opponent not in ("", *OPPONENTS):
            raise FormatError(f"there is no opponent {opponent[:20]!a}")
    return game


def _generator(dice: tuple[int, ...]) -> Random:
    """Rebuild the random generator from its stored state."""
    if len(dice) != 625 or dice[-1] > 624 or not any(dice[1:-1]):
        raise FormatError("its dice are damaged")
    (rng := Random(0)).setstate((Random.VERSION, dice, None))
    return rng


def _weakest_opponent(kept: stored.Campaign) -> str:
    """Give the weakest opponent that has moved. Older releases stored only the last one."""
    if kept.weakest_opponent is not None:
        return kept.weakest_opponent
    return kept.opponent if kept.turns > kept.players else ""


def restore(game: stored.Game) -> Progress:
    """Rebuild a game in progress from its stored form. Raise FormatError if it is damaged."""
    at, kept, board = game.deployment, game.campaign, map_file.installed("atoll")
    war = War(board.atoll, at.level, at.centres, tuple(_ARMIES[a] for a in at.owners), at.armies)
    if kept is None:
        return Progress(board, war)
    if (source := typed_json.convert(kept.map, map_file.MapFile, "map")) != board.source:
        board = map_file.checked(source)._replace(name=kept.map_name)
    war = war._replace(
        atoll=board.atoll,
        turn=_ARMIES[kept.turn],
        reserve=kept.reserve,
        battle=kept.battle and Battle(*kept.battle),
        turns=kept.turns,
        calm=kept.calm,
    )
    marker = Marker(*structs.astuple(kept.marker)) if kept.marker else None
    progress = Progress(
        board,
        war,
        _generator(kept.dice),
        players=kept.players,
        opponent=kept.opponent,
        weakest_opponent=_weakest_opponent(kept),
        view=View(marker, kept.speed, kept.page),
        lots=tuple(_ARMIES[army] for army in kept.lots),
        history=list(kept.history),
        held=dict(zip(Army, (kept.held, *kept.others_held), strict=True)),
        log=[
            News(n.turns, _ARMIES[n.turn], _HAPPENINGS[n.what], _ARMIES[n.army], n.cities)
            for n in kept.log
        ],
        placings=[Placing(*structs.astuple(placing)) for placing in kept.placings],
        order=convert(kept.order, Order, from_attributes=True),
        rounds=kept.rounds,
        fights_on=kept.fights_on,
        overlay=kept.aside,
        shown=kept.shown,
        resigned=tuple(_ARMIES[army] for army in kept.resigned),
        elimination=kept.elimination,
    )
    return _check(progress)
