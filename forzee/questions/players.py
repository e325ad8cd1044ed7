"""These are the questions of the stats screen."""

from collections.abc import Sequence

from dosgames.ibmpc.events import Key
from dosgames.ibmpc.question import Action, Question, TextEntry, Weight
from formats.forzee.stats import SLOTS
from forzee.buttons import Button
from forzee.controls import Panel
from forzee.questions import spoken
from forzee.questions.actions import press
from forzee.screens.players import StatsPage


def at_stats(panel: Panel, page: StatsPage, slot: int) -> Question:
    picks = [press(panel, Button.USE, "Use")._replace(is_enabled=not page.is_current)]
    if Button.RENAME in panel.places:
        picks.append(press(panel, Button.RENAME, "Rename"))
    picks.append(press(panel, Button.CLEAR, "New player", "erases"))
    previous = press(panel, Button.PREVIOUS_PLAYER, "Prev.")._replace(name="Previous")
    following = press(panel, Button.NEXT_PLAYER, "Next")
    playing = ", who is playing" if page.is_current else ""
    return Question(
        kind="stats",
        news=f"Player {slot} of {len(SLOTS)} is {page.player.name.strip()}{playing}.",
        asks="What do you want to do with this player?",
        picks=picks,
        columns=3,
        main=[
            previous._replace(is_enabled=slot != SLOTS[0], repeats=True),
            press(panel, Button.PLAYERS_DONE, "Done"),
            following._replace(is_enabled=slot != SLOTS[-1], repeats=True),
            None,
        ],
        sections=[spoken.stats(page.player)],
        is_harmless=lambda target: target in (Button.NEXT_PLAYER, Button.PREVIOUS_PLAYER),
    )


def at_stats_yes_no(panel: Panel, lines: Sequence[str], weight: Weight) -> Question:
    """Ask what these lines ask: a heading in capitals, and a sentence. `weight` is that of Yes."""
    heading, *rest = lines
    return Question(
        kind=heading,
        asks=" ".join([heading.capitalize(), *rest]),
        main=[None, press(panel, Button.NO, "No"), None, press(panel, Button.YES, "Yes", weight)],
    )


def at_name(page: StatsPage, typed: str, longest: int, clear: Sequence[str]) -> Question:
    asks = "What is the new player's name?"
    if page.keeps_stats:
        asks = "What is this player's new name? The stats stay as they are."
    elif page.player.wins or page.player.losses:
        asks += f" A name erases the stats of {page.player.name.strip()}."
    return Question(
        kind="name",
        asks=asks,
        main=[None, Action("Cancel", [Key.ESC]), None, None],
        entry=TextEntry("Name", typed, longest, clear=clear, done=[Key.ENTER]),
    )
