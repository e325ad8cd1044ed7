"""This module says what each screen asks, for a host that makes buttons and speech of it.

The first two main places are for the guesses, the third goes on, and the fourth is kept for what
gives up or erases. So a second tap on any button never lands on one of those.
"""

from collections.abc import Sequence

from crazy import spoken
from crazy.controls import Command
from crazy.progress import Progress
from crazy.rules import Joker
from crazy.screens.table import Table
from dosgames.contract.keys import Keys
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.question import Action, Question, TextEntry, Weight
from formats.crazy.entry import NAME_LENGTH, Entry

# On the menu's picture these keys only open a page: New Player, View Top Ten and the help.
_HARMLESS_MENU_KEYS = ("2", "3", "5")


def _action(keys: Keys[Command], command: Command, label: str, weight: Weight = "usual") -> Action:
    """Make a command's button. It is disabled if this table has no key for the command."""
    key = keys.key_for(command)
    return Action(label, [key] if key else [], weight, is_enabled=key is not None)


def _sound(keys: Keys[Command], is_on: bool) -> Action:
    return _action(keys, Command.SOUND, "Sound")._replace(is_on=is_on)


def at_menu(keys: Keys[Command], name: str, sound: bool, given_up: Progress | None) -> Question:
    news = f"The player is {name}." if name else ""
    go_on = []
    if given_up and keys.offers(Command.GO_ON):
        news = f"You gave up at card {given_up.game.turned}, and can continue from there."
        go_on = [_action(keys, Command.GO_ON, "Continue")]
    return Question(
        kind="options menu with a game to continue" if go_on else "options menu",
        news=news,
        asks="What do you choose in the options menu?",
        picks=[
            _action(keys, Command.NEW_PLAYER, "New player"),
            _action(keys, Command.TOP_TEN, "View top ten"),
            _action(keys, Command.ERASE, "Erase top ten", "erases"),
            _action(keys, Command.HELP, "Help"),
            _sound(keys, sound),
            _action(keys, Command.EXIT, "Exit", "ends the turn"),
            *go_on,
        ],
        columns=4,
        main=[None, None, _action(keys, Command.NEW_GAME, "New game"), None],
        is_harmless=lambda key: key in _HARMLESS_MENU_KEYS,
    )


def at_title(menu: Question) -> Question:
    """Give the title the menu's buttons, since a key that is pressed there goes on to the menu."""
    return menu._replace(
        kind="title", news="This is Crazy Cards, after the game by James Huckabey."
    )


def at_name(typed: str, keys: Keys[Command]) -> Question:
    clear = [Key.BACKSPACE] * len(typed)
    return Question(
        kind="name",
        asks="What is your name?",
        picks=[Action("Any name", [*clear, Key.ENTER])],
        columns=4,
        main=[None, _action(keys, Command.BACK, "Cancel"), None, None],
        entry=TextEntry("Your name", typed, NAME_LENGTH, clear=clear, done=[Key.ENTER]),
    )


def at_table(table: Table, keys: Keys[Command]) -> Question:
    higher = _action(keys, Command.HIGHER, "Higher")._replace(repeats=True)
    lower = _action(keys, Command.LOWER, "Lower")._replace(repeats=True)
    give_up = _action(keys, Command.BACK, "Give up", "ends the turn")
    question = Question(
        kind="guess",
        news=spoken.news(table),
        asks="Higher or lower?",
        main=[higher, lower, None, give_up],
        more=[_sound(keys, table.sound)],
        sections=spoken.table_sections(table),
    )
    if table.game.is_over:
        return question._replace(
            kind="game over",
            asks="The game is over. Do you want to see the top ten?",
            main=[None, None, _action(keys, Command.NEXT, "Top ten"), None],
            more=[*question.more, _action(keys, Command.BACK, "Options menu")],
        )
    if table.game.is_hand_over:
        return question._replace(
            kind="next hand",
            asks="Are you ready for the next hand?",
            main=[higher, lower, _action(keys, Command.NEXT, "Next hand"), give_up],
        )
    return question


def _page(kind: str, news: str, keys: Keys[Command]) -> Question:
    return Question(
        kind=kind,
        news=news,
        asks="Go back to the options menu when you have read it.",
        main=[None, _action(keys, Command.BACK, "Back"), None, None],
        is_harmless=lambda key: True,
    )


def at_top_ten(entries: Sequence[Entry], new: int | None, keys: Keys[Command]) -> Question:
    news = "This is the top ten."
    if new is not None:
        news += f" Your game is number {new + 1}."
    return _page("top ten", news, keys)._replace(sections=[spoken.top_ten(entries)])


def at_help(joker: Joker, keys: Keys[Command]) -> Question:
    return _page("help", "This is the help.", keys)._replace(sections=spoken.help_sections(joker))


def at_erase_warning(keys: Keys[Command]) -> Question:
    return Question(
        kind="erase warning",
        asks="Do you want to erase all scores of the top ten?",
        main=[
            None,
            _action(keys, Command.BACK, "Keep them"),
            None,
            _action(keys, Command.ERASE, "Erase them", "erases"),
        ],
    )


def at_exit() -> Question:
    return Question(
        kind="credits",
        news="Thanks for playing.",
        asks="The game closes in a moment.",
        main=[None, None, Action("Leave", [Key.ENTER]), None],
        sections=[spoken.CREDITS],
    )
