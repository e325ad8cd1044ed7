"""These functions lay out one page of the list from which a game is loaded."""

from collections.abc import Sequence

from banyon.controls.commands import LEVEL_KEYS
from banyon.progress import Progress
from banyon.rules.war import HUMAN
from banyon.screens import texts
from banyon.screens.boxes import Line, Tinted, Window
from banyon.screens.colours import BLUE
from dosgames.contract.given import Listed

_TITLE = "STORED GAMES"
_BRIEF_COLUMNS = 33


def _kind(game: Listed[Progress], dos_save: Listed[Progress] | None) -> str:
    if dos_save and game.id == dos_save.id:
        return "THE SAVE"
    return "PAUSED" if game.state in ("unfinished", "left") else game.state.upper()


def _note(game: Listed[Progress], dos_save: Listed[Progress] | None) -> str:
    """Give a game's kind and time. The seconds and the armies tell two saves of one turn apart."""
    war = game.progress.war
    when = f", {game.time.astimezone():%Y-%m-%d %H:%M:%S}" if game.time else ""
    army = HUMAN if game.progress.players == 1 else war.turn
    return f"{_kind(game, dos_save)}{when}, {texts.armies(war.forces(army))}"


def _spoken(game: Listed[Progress], dos_save: Listed[Progress] | None) -> str:
    return f"{texts.summary(game.progress)}, {_note(game, dos_save)}".capitalize()


def _button(number: int, text: str) -> str:
    """Make one button of a whole row. Two ordinary spaces would end it."""
    return f"<{number}> " + text.replace(" ", "\N{NO-BREAK SPACE}")


def in_words(games: Sequence[Listed[Progress]], dos_save: Listed[Progress] | None) -> Window:
    """Describe each game as the menu does, with its kind and its time in a note below."""
    lines, notes = [], []
    for number, game in enumerate(games, 1):
        lines.append(_button(number, texts.brief(game.progress).ljust(_BRIEF_COLUMNS)))
        notes.append(_note(game, dos_save))
    return Window(_TITLE, lines, notes=notes, spoken=[_spoken(game, dos_save) for game in games])


def in_columns(games: Sequence[Listed[Progress]], dos_save: Listed[Progress] | None) -> Window:
    """Lay out the games as a table, where the clicks of older replays expect its rows."""
    lines: list[Line] = [Tinted("WHEN        MAP    LV TURN".rjust(37), BLUE)]
    for number, listed in enumerate(games, 1):
        game, where, turn = listed.progress, "-", "-"
        when = f"{listed.time.astimezone():%m-%d %H:%M}" if listed.time else "-"
        if game.history:
            where, turn = game.map.name.upper(), str(min(9999, game.war.turn_number))
        level = LEVEL_KEYS[game.war.level - 1] if game.players == 1 else f"{game.players}P"
        row = f"{_kind(listed, dos_save):9}{when:12}{where:7.6}{level:>2}{turn:>5}"
        lines.append(_button(number, row))
    return Window(_TITLE, lines, spoken=[_spoken(game, dos_save) for game in games])
