"""This module puts the screens into words, for a player who cannot see them."""

from collections.abc import Sequence

from crazy.rules import ACE, JOKER, SUITS, Card, Joker, Round
from crazy.screens import pages
from crazy.screens.table import Table, final_verdict, tally
from dosgames.ibmpc.question import Line, Section
from formats.crazy import Entry

_RANK_WORDS = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"
_RANKS = dict(zip(range(2, ACE + 1), _RANK_WORDS.split(), strict=True))
_SUITS = dict(zip(SUITS, ("spades", "hearts", "diamonds", "clubs"), strict=True))
CREDITS = Section("Credits", [Line(text) for text in pages.CREDITS])


def _card(card: Card) -> str:
    return "The Joker" if card == JOKER else f"{_RANKS[card.rank]} of {_SUITS[card.suit]}"


def news(table: Table) -> str:
    """Say which card was turned last, and what came of it."""
    game = table.game
    card = _card(game.cards[game.turned - 1])
    if game.met_joker:
        return final_verdict(table)
    if game.face_up == 1:
        return f"A new hand begins with the {card.lower()}."
    turned = f"{card}. {game.outcomes[-1].name.capitalize()}."
    if game.is_over:
        return f"{turned} That was the last card. {final_verdict(table)}"
    return f"{turned} Your score is {game.score}."


def _hand(game: Round) -> Section:
    lines = []
    for place, card in enumerate(game.hand):
        text = _card(card) if place < game.face_up else "Face down"
        if 0 < place < game.face_up and card != JOKER:
            text += f", {game.outcomes[game.first + place - 1].name.lower()}"
        lines.append(Line(f"Card {place + 1}: {text}"))
    return Section("Cards", lines)


def table_sections(table: Table) -> list[Section]:
    game = table.game
    figures = [
        f"Player: {table.name}",
        f"Score: {game.score}",
        f"Card {game.turned} of {len(game.cards)}",
    ]
    if game.is_over:
        figures.append(tally(game))
    else:
        figures += [f"Right in a row: {game.runs[-1]}", f"The top ten needs: {table.needed}"]
    sections = [_hand(game), Section("Score", [Line(text) for text in figures])]
    if table.with_ranks_left and not game.is_over:
        counts = [Line(f"{_RANKS[rank]}: {count}") for rank, count in game.ranks_left.items()]
        sections.append(Section("Still to come", counts))
    return sections


def top_ten(entries: Sequence[Entry]) -> Section:
    lines = [
        Line(f"{place}. {entry.name} with {entry.score} on {entry.date} at {entry.time}")
        for place, entry in enumerate(entries, 1)
    ]
    return Section("Top ten", lines)


def help_sections(joker: Joker) -> list[Section]:
    sections = []
    for paragraph in pages.rules_text(joker).split("\n\n"):
        heading, *lines = paragraph.splitlines()
        sections.append(Section(heading.capitalize(), [Line(text) for text in lines]))
    return [*sections, CREDITS]
