"""The screens. What the manual prints is kept cell for cell, but centred; the rest is ours."""

import re
from collections.abc import Sequence

from crazy import cards
from crazy.rules import POINTS, Outcome, Round
from dosgames.ibmpc.text import COLUMNS, ROWS, Style, TextScreen
from dosgames.ibmpc.video import Colour
from formats.crazy.entry import NAME_LENGTH, Entry

_TEXT = Style(Colour.WHITE, Colour.BLUE)
_QUIET = Style(Colour.LIGHT_CYAN, Colour.BLUE)
_TITLE = Style(Colour.YELLOW, Colour.BLUE)
_BAR = Style(Colour.BLACK, Colour.CYAN)
_FELT = Colour.GREEN

_CHOICES = (
    "New Game",
    "New Player",
    "View Top Ten",
    "Erase Top Ten",
    "Information/Help",
    "Turn Sound ON/OFF",
    "Exit Program",
)
_BACK_TO_MENU = "Press <ANY KEY> for Options Menu"
_VERDICTS = {
    Outcome.RIGHT: (f" Right +{POINTS} ", Style(Colour.WHITE, Colour.BLUE)),
    Outcome.WRONG: (f" Wrong -{POINTS} ", Style(Colour.WHITE, Colour.RED)),
    Outcome.EQUAL: ("   Equal   ", Style(Colour.BLACK, Colour.LIGHT_GREY)),
    Outcome.JOKER: ("   JOKER   ", Style(Colour.YELLOW, Colour.MAGENTA, blink=True)),
}
_HELP = """\
Guess whether the next card will be higher or lower than the last.

    <H> Higher     <L> Lower     <S> Sound     <ESC> Give up

A right guess wins 10 points and a wrong one loses 10, even if that
takes you below zero. A card of equal rank changes nothing.

Aces are high, twos are low, and suits do not count.

A game turns 52 cards of 53, and one of the 53 is the Joker. It is
never the first card. If it turns up, the game ends with no score.

Beat the tenth score to enter the Top Ten. In a tie, the older score
keeps the higher place."""
_CREDITS = (
    "Crazy Cards was written for DOS by James Huckabey.",
    "This is an independent remake, after the manual of version 5.7.",
)


def _say(screen: TextScreen, column: int, row: int, text: str, style: Style = _TEXT) -> None:
    """Write, with the keys to press picked out."""
    screen.write(column, row, text, style)
    for key in re.finditer(r"<([^>]+)>", text):
        screen.write(column + key.start(1), row, key[1], style._replace(ink=Colour.YELLOW))


def _centre(screen: TextScreen, row: int, text: str, style: Style = _TEXT) -> None:
    _say(screen, (COLUMNS - len(text)) // 2, row, text, style)


def _box(screen: TextScreen, column: int, width: int, rows: Sequence[int], style: Style) -> None:
    """A double frame from the first of the rows to the last, ruled across at the others."""
    top, *rules, bottom = rows
    for row in range(top, bottom + 1):
        edges = "╟─╢" if row in rules else {top: "╔═╗", bottom: "╚═╝"}.get(row, "║ ║")
        screen.write(column, row, edges[0] + edges[1] * (width - 2) + edges[2], style)


def _status(screen: TextScreen, name: str | None, sound: bool) -> None:
    player = f"Player: {name}" if name else "Crazy Cards"
    screen.write(0, ROWS - 1, f"  {player:<66}Sound: {'ON' if sound else 'OFF':<5}", _BAR)


def menu(screen: TextScreen, name: str | None, sound: bool) -> None:
    screen.clear(_TEXT)
    _box(screen, 20, 39, (3, 5, 19, 21), _QUIET)
    screen.write(27, 4, "Crazy Cards Options Menu", _TITLE)
    for number, choice in enumerate(_CHOICES, 1):
        _say(screen, 29, 4 + 2 * number, f"<{number}> {choice}")
    _say(screen, 30, 20, "Press Choice <1-7>")
    _status(screen, name, sound)


def name_prompt(screen: TextScreen, typed: str) -> None:
    screen.clear(_TEXT)
    _box(screen, 13, 53, (7, 15), _QUIET)
    _say(screen, 18, 9, "Please type in your name and press <ENTER>!")
    screen.write(31, 11, f"[{'':{NAME_LENGTH}}]", _TEXT)
    screen.write(32, 11, typed.ljust(NAME_LENGTH), Style(Colour.YELLOW, Colour.BLACK))
    _say(screen, 30, 13, "Press <ESC> to exit!")
    screen.cursor = (32 + len(typed), 11)


def _play_prompt(screen: TextScreen, game: Round) -> None:
    if game.is_over:
        lost = "The Joker ends the game and takes your score."
        _centre(screen, 19, lost if game.met_joker else f"Your score is {game.score}.", _TITLE)
        _say(screen, 25, 21, "Press <ENTER> for High Scores")
    elif game.is_hand_over:
        _say(screen, 18, 20, "Press <ENTER> for next hand or <ESC> to exit")
    else:
        _say(screen, 14, 19, "Press Choice: Will Next card be <H>igher or <L>ower,")
        _say(screen, 33, 22, "<S>ound ON/OFF")


def table(screen: TextScreen, game: Round, name: str, sound: bool) -> None:
    screen.clear(_TEXT)
    _centre(screen, 1, "Crazy Cards", _TITLE)
    screen.write(3, 1, f"Card {game.turned} of {len(game.cards)}", _TEXT)
    screen.write(65, 1, f"Score: {game.score}".rjust(12), _TEXT)
    for row in range(3, 18):
        screen.write(0, row, " " * COLUMNS, Style(paper=_FELT))
    for place, card in enumerate(game.hand):
        column = 3 + place * (cards.WIDTH + 2)
        if place >= game.face_up:
            cards.draw_back(screen, column, 4, _FELT)
            continue
        cards.draw_face(screen, column, 4, _FELT, card)
        if place:
            verdict, style = _VERDICTS[game.outcomes[game.first + place - 1]]
            screen.write(column + (cards.WIDTH - len(verdict)) // 2, 16, verdict, style)
    _play_prompt(screen, game)
    _status(screen, name, sound)


def top_ten(screen: TextScreen, entries: Sequence[Entry], new: int | None) -> None:
    """`new` is the place of the entry that blinks."""
    screen.clear(_TEXT)
    _box(screen, 11, 57, (3, 20), _QUIET)
    screen.write(30, 4, "Crazy Cards Top Ten", _TITLE)
    for place, entry in enumerate(entries):
        name = f"{entry.name:.<15}".ljust(NAME_LENGTH)
        line = f"{name}with{entry.score:5} on {entry.date} at {entry.time}"
        screen.write(15, 7 + place, line, _TITLE._replace(blink=True) if place == new else _TEXT)
    _say(screen, 24, 19, _BACK_TO_MENU, _QUIET)


def erase_warning(screen: TextScreen) -> None:
    alarm = Style(Colour.WHITE, Colour.RED)
    screen.clear(_TEXT)
    _box(screen, 10, 60, (6, 18), alarm)
    for row in (8, 16):
        warnings = (" " * 11).join(["WARNING"] * 3)
        screen.write(18, row, warnings, Style(Colour.YELLOW, Colour.RED, blink=True))
    _say(screen, 14, 11, "Press <Y> To Confirm Deletion of Existing Score File", alarm)
    _say(screen, 39, 12, "or", alarm)
    _say(screen, 25, 13, "Press <ANY OTHER> Key to Abort", alarm)


def information(screen: TextScreen) -> None:
    screen.clear(_TEXT)
    _box(screen, 2, 76, (0, 2, 19, 22, 24), _QUIET)
    _centre(screen, 1, "Crazy Cards Information/Help", _TITLE)
    for row, line in enumerate(_HELP.splitlines(), 4):
        _say(screen, 6, row, line)
    for row, line in enumerate(_CREDITS, 20):
        _centre(screen, row, line, _QUIET)
    _centre(screen, 23, _BACK_TO_MENU)


def exit_credits(screen: TextScreen) -> None:
    screen.clear()
    _box(screen, 5, 70, (7, 16), _QUIET)
    _centre(screen, 9, "♠ ♥  Thank you for playing Crazy Cards!  ♦ ♣", _TITLE)
    for row, line in enumerate(_CREDITS, 11):
        _centre(screen, row, line)
    _centre(screen, 14, "Press <ANY KEY> to leave", _QUIET)
