"""This module draws the play screen."""

from typing import NamedTuple

from crazy.rules import POINTS, RANK_NAMES, Outcome, Round
from crazy.screens import cards
from crazy.screens import colours as c
from crazy.screens.page import Page
from dosgames.ibmpc.canvas import Rect
from dosgames.ibmpc.text import COLUMNS, Style
from dosgames.saves.day import Day

_FELT = Rect(0, 1, COLUMNS - 1, 17)
_CARD_ROW = 2
_RULES = "Aces are high. The Joker ends the game at 0 points."
_RULES_OF_A_DAY = "Aces are high. The game of a day has no Joker."
_VERDICTS = {
    Outcome.RIGHT: (f"Right +{POINTS}", Style(c.BLACK, c.MINT)),
    Outcome.WRONG: (f"Wrong -{POINTS}", Style(c.WHITE, c.RED)),
    Outcome.EQUAL: ("Equal", Style(c.BLACK, c.GREY)),
    Outcome.JOKER: ("JOKER", Style(c.BLACK, c.YELLOW)),
}


class Table(NamedTuple):
    game: Round
    name: str
    sound: bool
    needed: int  # the least score that enters the top ten
    with_buttons: bool
    with_ranks_left: bool
    place: int | None = None  # that the finished game has won in the top ten, from 0
    day: Day | None = None  # if this is a day's game


def _column(place: int) -> int:
    return 3 + place * (cards.WIDTH + 1)


def _hand(page: Page, game: Round, felt: int) -> None:
    for place, card in enumerate(game.hand):
        is_up = place < game.face_up
        page.put(_column(place), _CARD_ROW, cards.picture(card if is_up else None, felt))
        if is_up and place:
            verdict, style = _VERDICTS[game.outcomes[game.first + place - 1]]
            page.write(_column(place) + 1, 12, verdict.center(cards.WIDTH - 2), style)


def _button(page: Page, column: int, label: str, key: str) -> None:
    width, edge = len(label) + 4, Style(c.GOLD, c.FELT)
    page.write(column, 13, "▄" * width, edge)
    page.write(column, 14, label.center(width), Style(c.BLACK, c.GOLD))
    page.write(column, 15, "▀" * width, edge)
    page.buttons.append((Rect(column, 13, column + width - 1, 15), key))


def _figure(page: Page, column: int, label: str, value: int) -> None:
    page.write(column, 14, label, c.ON_FELT._replace(ink=c.MINT))
    page.write(column + len(label) + 1, 14, str(value), c.ON_FELT)


def _ranks_left(page: Page, game: Round) -> None:
    """Draw a mark for each card to come, in one colour if lower and in another if higher."""
    shown = game.cards[game.turned - 1].rank
    page.fill(Rect(0, 16, COLUMNS - 1, 17), c.SHADE)
    page.write(3, 16, "Still", Style(c.MINT, c.SHADE))
    page.write(3, 17, "to come", Style(c.MINT, c.SHADE))
    for place, (rank, count) in enumerate(game.ranks_left.items()):
        ink = c.WHITE if rank == shown else c.YELLOW if rank > shown else c.SKY
        style = Style(ink if count else c.FELT, c.SHADE)
        page.write(13 + 5 * place, 16, RANK_NAMES[rank].center(4), style)
        page.write(13 + 5 * place, 17, ("■" * count).ljust(4, "·"), style)


def _rules(page: Page, table: Table) -> None:
    """Write the two rules that the cards do not show, on the felt if there is room."""
    rules = _RULES_OF_A_DAY if table.day else _RULES
    if table.with_ranks_left:
        page.centre(23, rules, c.TEXT._replace(ink=c.MINT))
    else:
        page.centre(17, rules, c.ON_FELT._replace(ink=c.MINT))


def _in_play(page: Page, table: Table) -> None:
    game = table.game
    _figure(page, 3, "Right in a row:", game.runs[-1])
    _figure(page, 59, "Top ten needs:", table.needed)
    if table.with_ranks_left:
        _ranks_left(page, game)
    if table.with_buttons:
        _rules(page, table)
    if game.is_hand_over:
        page.prompt(18, 20, "Press <ENTER> for next hand or <ESC> to exit")
    else:
        choice = "Press Choice: Will Next card be <H>igher or <L>ower,"
        page.prompt(14, 19, choice, "Will the next card be higher or lower?")
        page.prompt(33, 22, "<S>ound ON/OFF")
    if table.with_buttons and game.is_hand_over:
        _button(page, 32, "Next hand ►", "ENTER")
    elif table.with_buttons:
        _button(page, 27, "▲ Higher", "H")
        _button(page, 41, "▼ Lower ", "L")


def tally(game: Round) -> str:
    right, wrong = map(game.outcomes.count, (Outcome.RIGHT, Outcome.WRONG))
    return f"{right} right, {wrong} wrong, and a best run of {max(game.runs)}"


def final_verdict(table: Table) -> str:
    score = table.game.score
    if table.game.met_joker:
        return "The Joker ends the game and takes your score."
    if table.day and table.day.is_practice:
        return f"Your score is {score}. Practice does not enter the top ten."
    if table.place is None:
        return f"Your score is {score}. The top ten needs {table.needed}."
    return f"Your score is {score}. That is number {table.place + 1} in the top ten!"


def _ending(page: Page, table: Table, felt: int) -> None:
    game = table.game
    headline = "HA HA HA!" if game.met_joker else f"{game.score} POINTS".replace("0", "O")
    page.headline(14, headline, c.YELLOW, felt, doublings=2)
    page.centre(17, tally(game), Style(c.WHITE, felt))
    page.centre(19, final_verdict(table), c.HEADING)
    page.prompt(25, 21, "Press <ENTER> for High Scores")


def draw(page: Page, table: Table) -> None:
    game, felt = table.game, c.PURPLE if table.game.met_joker else c.FELT
    page.clear(c.TEXT)
    page.centre(0, "Crazy Cards", c.FRAME)
    page.write(3, 0, f"Card {game.turned} of {len(game.cards)}", c.TEXT)
    page.write(65, 0, f"Score: {game.score}".rjust(12), c.HEADING)
    page.fill(_FELT, felt)
    page.write(0, _FELT.y2 + 1, "▀" * COLUMNS, Style(c.BROWN, c.NAVY))
    _hand(page, game, felt)
    if game.is_over:
        _ending(page, table, felt)
    else:
        _in_play(page, table)
    page.status(table.name, table.sound)


def draw_turning(page: Page, game: Round, width: int) -> None:
    """Draw the card turned last, so many characters wide. A negative width shows its back."""
    card = game.cards[game.turned - 1] if width > 0 else None
    page.put(_column(game.face_up - 1), _CARD_ROW, cards.picture(card, turned=abs(width)))
