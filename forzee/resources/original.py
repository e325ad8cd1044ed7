"""This module reads the texts of a player's FORZEE.EXE, put in their roles and places."""

from collections.abc import Sequence

from formats.forzee.program import Program
from forzee import colours as c
from forzee.buttons import HELP_BUTTONS, PLAYERS_BUTTONS, Button, Control
from forzee.lettering import Effect, Text
from forzee.resources.words import Guide, Hint, Question, Words
from forzee.rules.scoring import Box

# x, y, colour, alignment and shadow of each line of the title.
_TITLE_LINES = (
    (320, 55, c.WHITE, "CC", c.BLACK),
    (320, 68, c.AQUA, "CC", c.BLACK),
    *((118, y, c.GREEN, "LC", c.BLACK) for y in (90, 102)),
    *((230, y, c.WHITE, "LC", c.BLUE) for y in (125, 137, 149, 161)),
    (136, 184, c.GREEN, "LC", c.BLACK),
    (210, 206, c.YELLOW, "LC", c.BLACK),
    *((180, y, c.WHITE, "LC", c.BLUE) for y in (220, 232, 244)),
    *((280, y, c.PINK, "LC", c.BLUE) for y in (220, 232, 244)),
)
_HELP_LEADING = 13
# Where the side panels' texts name a button, which is then drawn over them in its colour.
_HELP_SIDE_LABELS = ((516, 140), (574, 140), (486, 175))
_STATS_SIDE_LABELS = ((371, 150), (429, 150), (384, 175), (425, 200), (341, 265))


def _groups(lines: Sequence[str], size: int) -> list[Sequence[str]]:
    return [lines[at : at + size] for at in range(0, len(lines), size)]


def _labels(exe: Program) -> dict[Control, str]:
    return dict(zip([*Box, *Button][:-1], exe.button_label, strict=True))


def words(exe: Program) -> Words:
    headings = [*exe.quit_title, exe.cant_win_title, *exe.result_title]
    questions = [*exe.quit_question, exe.cant_win_question, *exe.result_question]
    exit_text = dict(zip(exe.exit_text_row, exe.exit_text, strict=True))
    return Words(
        title=exe.title_name,
        moment=exe.moment,
        labels=_labels(exe),
        total_labels=exe.total_label,
        hints=dict(zip(Hint, _groups(exe.hint_text, 2), strict=True)),
        questions=dict(zip([*Question][:-1], zip(headings, questions, strict=True), strict=True)),
        mouse_title=exe.mouse_title,
        help_title=exe.help_title,
        page_label=exe.help_page_label,
        stats_title=exe.stats_title,
        stats_labels=[lines if lines[2] else lines[:2] for lines in _groups(exe.stats_label, 3)],
        name_prompt=exe.name_prompt,
        name_warning=exe.name_warning,
        boss_head=exe.boss_head,
        boss_listing=exe.boss_listing,
        exit_top=exe.exit_top,
        exit_rows=[exit_text.get(row, exe.exit_blank) for row in range(4, 22)],
    )


def _help_page(exe: Program, page: int) -> list[Text]:
    body = zip(exe.help_text, exe.help_text_x, exe.help_text_y, strict=True)
    headings = zip(exe.help_heading, exe.help_heading_y, strict=True)
    stressed = zip(
        exe.help_word, exe.help_word_x, exe.help_word_y, exe.help_word_colour, strict=True
    )
    layers = {
        "help_text": [Text(*line, 5, c.DARK_BLUE, effect=Effect.PLAIN) for line in body],
        "help_heading": [Text(t, 240, y, 6, c.BLUE, "CT", Effect.HEAVY) for t, y in headings],
        "help_word": [Text(word, x, y, 5, colour) for word, x, y, colour in stressed],
    }
    return [
        text
        for name, texts in layers.items()
        for text in texts[exe[f"{name}_first"][page] - 1 : exe[f"{name}_last"][page]]
    ]


def _help_text(exe: Program, page: int) -> list[str]:
    """Give a page's heading and paragraphs. A wider gap between two lines begins a paragraph."""
    texts = _help_page(exe, page)
    heading = next(text.text for text in texts if text.effect is Effect.HEAVY)
    paragraphs: list[str] = []
    last_y = 0
    for line in (text for text in texts if text.effect is Effect.PLAIN):
        if paragraphs and line.y - last_y <= _HELP_LEADING:
            paragraphs[-1] += f" {line.text}"
        else:
            paragraphs.append(line.text)
        last_y = line.y
    return [heading, *paragraphs]


def _side(
    exe: Program, name: str, x: int, buttons: Sequence[Button], places: Sequence[tuple[int, int]]
) -> list[Text]:
    lines = zip(exe[f"{name}_side_text"], exe[f"{name}_side_y"], strict=True)
    labels = zip(map(_labels(exe).__getitem__, buttons), places, strict=True)
    return [
        *(Text(line, x, y, 4, c.WHITE) for line, y in lines),
        *(Text(label, *place, 4, c.ORANGE) for label, place in labels),
    ]


def guide(exe: Program) -> Guide:
    return Guide(
        title_lines=lambda: [
            Text(line, x, y, 5, colour, align, shadow=shadow)
            for line, (x, y, colour, align, shadow) in zip(
                exe.title_lines, _TITLE_LINES, strict=True
            )
        ],
        title_prompt=lambda device: (),
        title_cards=(),
        help_page=lambda page, device: _help_page(exe, page),
        help_text=lambda page, device: _help_text(exe, page),
        help_side=lambda: _side(exe, "help", 486, HELP_BUTTONS, _HELP_SIDE_LABELS),
        stats_side=lambda: _side(exe, "stats", 341, PLAYERS_BUTTONS, _STATS_SIDE_LABELS),
    )
