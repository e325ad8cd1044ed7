"""This module puts the cards, the score sheet and the stats into words."""

from dosgames.ibmpc.question import Line, Section
from formats.forzee.stats import Player
from forzee.rules.cards import Card, Cards
from forzee.rules.scoring import Box
from forzee.rules.sheet import BONUS_NEEDS, WINNING_TOTAL, Sheet
from forzee.screens.table import Table

_RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
_COUNTERS = {
    "wins": "Wins",
    "wins_with_forzee": "Wins with a Forzee",
    "wins_without_forzee": "Wins without a Forzee",
    "wins_with_bonus": "Wins with the bonus",
    "wins_without_bonus": "Wins without the bonus",
    "losses": "Losses",
    "losses_with_forzee": "Losses with a Forzee",
    "losses_without_forzee": "Losses without a Forzee",
    "losses_with_bonus": "Losses with the bonus",
    "losses_without_bonus": "Losses without the bonus",
    "total_forzees": "Forzees",
    "best_score": "Best score",
    "tourneys_won": "Tourneys won",
    "tourneys_lost": "Tourneys lost",
    "best_tourney_wins": "Wins in the best tourney",
    "best_tourney_losses": "Losses in the best tourney",
}


def card(card: Card) -> str:
    return f"{_RANKS.split()[card.rank - 1]} of {card.suit.name.lower()}"


def hand(cards: Cards) -> str:
    return f"You hold: {', '.join(card(one).lower() for one in cards)}."


def box(box: Box) -> str:
    return box.name.replace("_", " ").capitalize()


def points(number: int) -> str:
    return "1 point" if number == 1 else f"{number} points"


def _score_sheet(sheet: Sheet) -> Section:
    lines = [f"{box(one)}: {sheet.scores.get(one, 'empty')}" for one in Box]
    lines += [
        f"Left subtotal: {sheet.left_subtotal}",
        f"Bonus for {BONUS_NEEDS} or more: {sheet.bonus}",
        f"Left sum: {sheet.left_total}",
        f"Right sum: {sheet.right_total}",
        f"Grand total: {sheet.grand_total}, where {WINNING_TOTAL} wins",
    ]
    return Section("Score sheet", [Line(text) for text in lines])


def table_sections(table: Table) -> list[Section]:
    cards = [
        Line(f"{card(one)}, marked to toss" if place in table.tossed else card(one))
        for place, one in enumerate(table.hand)
    ]
    standing = [
        Line(f"Player: {table.name.strip()}"),
        Line(
            "You play a tourney, the best of seven." if table.tourney else "You play single games."
        ),
        Line(f"Wins: {table.standing.wins}"),
        Line(f"Losses: {table.standing.losses}"),
    ]
    return [Section("Cards", cards), _score_sheet(table.sheet), Section("Standing", standing)]


def stats(player: Player) -> Section:
    lines = [Line(f"{label}: {player[counter]}") for counter, label in _COUNTERS.items()]
    return Section("Lifetime stats", lines)
