"""This module holds our own short texts. The title and the help are in guide.py."""

from forzee.buttons import SPEED_BUTTONS, TOSS_BUTTONS, Button, Control
from forzee.resources.words import Hint, Question, Words
from forzee.rules.scoring import Box

_LABELS: dict[Control, str] = {
    **{control: control.name for control in (*Box, *Button)},
    **dict.fromkeys(TOSS_BUTTONS, "TOSS"),
    **dict.fromkeys(SPEED_BUTTONS, ""),
    **dict.fromkeys((Button.MOUSE_DONE, Button.PLAYERS_DONE, Button.HELP_DONE), "DONE"),
    **dict.fromkeys((Button.NEXT_PLAYER, Button.NEXT_PAGE), "NEXT"),
    **dict.fromkeys((Button.PREVIOUS_PLAYER, Button.PREVIOUS_PAGE), "PREVIOUS"),
    Box.ONE_PAIR: "1 PAIR",
    Box.TWO_PAIR: "2 PAIR",
    Box.THREE_OF_A_KIND: "3 OF A K",
    Box.SMALL_STRAIGHT: "SM. STRT",
    Box.LARGE_STRAIGHT: "LG. STRT",
    Box.FULL_HOUSE: "FULL HOUSE",
    Box.FORZEE_BONUS: "4Z BONUS",
    Button.MODE: "TRNY/GAME",
    Button.HORIZONTAL_UP_1: "HORIZONTAL",
    Button.VERTICAL_UP_1: "VERTICAL",
}

_STATS_LABELS = """\
TOTAL WINS
WINS WITH FORZEE
WINS WITHOUT FORZEE
WINS WITH BONUS
WINS WITHOUT BONUS
TOTAL FORZEES
TOTAL LOSSES
LOSSES WITH FORZEE
LOSSES WITHOUT FORZEE
LOSSES WITH BONUS
LOSSES WITHOUT BONUS
BEST SCORE
TOURNEYS WON
TOURNEYS LOST
BEST TOURNEY RECORD"""

_BOSS_LISTING = """\
.            <DIR>      1-08-90   8:14a
..           <DIR>      1-08-90   8:14a
ARCHIVE      <DIR>      3-30-90   4:52p
BUDGET90 WK1    48211   9-28-90   5:41p
FORECAST WK1    31904  10-02-90   9:07a
INVOICES DBF   122368  10-09-90  11:26a
INVOICES NDX    14336  10-09-90  11:26a
MINUTES  DOC     9728  10-04-90   2:15p
PAYROLL  WK1    27650  10-01-90   8:33a
Q3REPORT DOC    40448  10-11-90   6:02p
TYPE     TXT     1187  10-12-90   9:48a
EXIT     BAT       64  10-12-90   9:48a
TORESUME DOC     5120  10-12-90   9:50a
OR_ABORT TXT      733  10-12-90   9:51a
       14 File(s)   3481600 bytes free"""

_FAREWELL = """\

Thank you for playing
F  O  R  Z  E  E

♦   ♥   ♣   ♠

FORZEE was invented by BSX International:
Robert Roberds and David Kotomski, 1990.

This is an independent remake, with its
own pictures, words and tunes.

Your lifetime stats will be here next time.


Press any key to leave.

"""

WORDS = Words(
    title="FORZEE",
    moment="One moment...",
    labels=_LABELS,
    total_labels=(
        *("LEFT", "SUBTOTAL", "BONUS", "IF 100+", "LEFT", "TOTAL"),
        *("RIGHT", "TOTAL", "GRAND", "TOTAL"),
    ),
    hints={
        Hint.TOSS: ("TOSS the cards you don't want,", "then press DONE to draw."),
        Hint.SCORE: ("Pick an open box on the left", "for this hand."),
        Hint.CONFIRM_BY_MOUSE: ("Press it again to take this score,", "or try another box."),
        Hint.CONFIRM_BY_KEY: ("Enter: take this score.", "Esc: think again."),
    },
    questions={
        Question.CHANGE_PLAYER: ("CHANGE PLAYER?", "This game is kept in the menu."),
        Question.QUIT_GAME: ("QUIT THIS GAME?", "It will not be counted."),
        Question.QUIT_TOURNEY: ("QUIT THIS TOURNEY?", "Finished games still count."),
        Question.TO_TOURNEYS: ("QUIT THIS GAME?", "And start a best of seven?"),
        Question.TO_GAMES: ("QUIT THIS TOURNEY?", "And go back to single games?"),
        Question.CANT_WIN: ("YOU CAN'T WIN", "Play it out anyway?"),
        Question.GAME_WON: ("YOU WIN!", "Play again?"),
        Question.GAME_LOST: ("YOU LOSE!", "Play again?"),
        Question.ROUND_WON: ("A WIN!", "Keep going?"),
        Question.ROUND_LOST: ("A LOSS!", "Keep going?"),
        Question.TOURNEY_WON: ("YOU WIN THE TOURNEY!", "Play again?"),
        Question.TOURNEY_LOST: ("YOU LOSE THE TOURNEY!", "Play again?"),
        Question.GAME_OVER: ("GAME OVER", "Play again?"),
        Question.TOURNEY_OVER: ("TOURNEY OVER", "Play again?"),
    },
    mouse_title="MOUSE SPEED (FOR DOS)",
    help_title="HOW TO PLAY",
    page_label="PAGE",
    stats_title="LIFETIME STATS",
    stats_labels=[label.split() for label in _STATS_LABELS.splitlines()],
    name_prompt="TYPE A NAME AND PRESS ENTER",
    name_warning="THIS ERASES THESE STATS. ESC KEEPS THEM.",
    boss_head=("C>dir", " Volume in drive C is ACCOUNTS", " Directory of  C:\\OFFICE\\FY1990"),
    boss_listing=_BOSS_LISTING.splitlines(),
    exit_top=f"┌{'─' * 62}┐",
    exit_rows=[*(f"{line:^62}│" for line in _FAREWELL.splitlines()), f"{'─' * 62}┘"],
)
