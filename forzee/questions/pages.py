"""These are the questions of the screens that are only read: title, help, boss mode and exit."""

from collections.abc import Sequence

from dosgames.ibmpc.events import Key
from dosgames.ibmpc.question import Action, Line, Question, Section
from forzee.buttons import HELP_BUTTONS, Button
from forzee.controls import Panel
from forzee.questions.actions import press
from forzee.resources.words import HELP_PAGES, Guide, Words


def _section(heading: str, lines: Sequence[str]) -> Section:
    return Section(heading, [Line(" ".join(line.split())) for line in lines if line.strip()])


def at_title(guide: Guide) -> Question:
    return Question(
        kind="title",
        news="This is FORZEE.",
        asks="Are you ready to play?",
        main=[None, Action("Play", [Key.ENTER]), None, None],
        sections=[_section("FORZEE", [line.text for line in guide.title_lines()])],
        is_harmless=lambda target: True,
    )


def at_help(panel: Panel, page: int, text: Sequence[str]) -> Question:
    """Offer one page of the help, from 0. Its `text` is a heading and paragraphs."""
    heading, *paragraphs = text
    previous = press(panel, Button.PREVIOUS_PAGE, "Prev.")._replace(name="Previous")
    following = press(panel, Button.NEXT_PAGE, "Next")
    return Question(
        kind="help",
        news=f"Page {page + 1} of {HELP_PAGES} of the help: {heading.lower()}.",
        asks="Turn the page, or go back to your game.",
        main=[
            previous._replace(is_enabled=page > 0, repeats=True),
            press(panel, Button.HELP_DONE, "Done"),
            following._replace(is_enabled=page < HELP_PAGES - 1, repeats=True),
            None,
        ],
        sections=[_section(heading.capitalize(), paragraphs)],
        is_harmless=lambda target: target in HELP_BUTTONS,
    )


def at_boss_prompt() -> Question:
    """Offer the ways out of the fake DOS prompt. Esc first empties a line that has been begun."""
    return Question(
        kind="boss",
        asks="The game is hidden behind a DOS prompt.",
        main=[None, Action("Back", [Key.ESC, *"EXIT", Key.ENTER]), None, None],
        more=[Action("Abort", [Key.ESC, *"ABORT", Key.ENTER], "ends the turn")],
    )


def at_exit(words: Words) -> Question:
    return Question(
        kind="exit notice",
        news="Thank you for playing.",
        asks="Close the game when you have read the notice.",
        main=[None, Action("Close", [Key.ENTER]), None, None],
        sections=[_section("Notice", [row.strip("│─┘") for row in words.exit_rows])],
    )
