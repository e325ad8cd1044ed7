"""Tells the page what the game asks, and turns the page's answers into the game's input."""

import unicodedata
from typing import Any

from dosgames.ibmpc.events import Key, character_key, is_printable
from dosgames.ibmpc.question import Action, Dialog, Inputs, Question
from dosgames.launcher.host import without_paths

Asked = Question | Dialog


def kind_of(asked: Asked | None) -> str:
    """Give a text that changes whenever a place on the page gets another meaning."""
    if isinstance(asked, Dialog):
        return "\n".join([asked.title, *(item.label for item in asked.items)])
    return asked.kind if asked else ""


def _name(action: Action) -> str:
    """Give the name by which the page and a screen reader know an action."""
    return action.name or " ".join(action.label.split())


def _action(action: Action | None) -> dict[str, Any] | None:
    """Give an action as JSON values. None is a gap in a row of buttons."""
    if action is None:
        return None
    return {
        "label": action.label,
        "name": _name(action),
        "weight": action.weight,
        "isEnabled": action.is_enabled,
        "isOn": action.is_on,
        "repeats": action.repeats,
    }


def described(asked: Asked | None) -> dict[str, Any] | None:
    """Give a question or a dialog as JSON values. `site/types.d.ts` lists the fields."""
    if asked is None:
        return None
    if isinstance(asked, Dialog):
        return {
            "type": "dialog",
            "kind": kind_of(asked),
            "title": asked.title,
            "text": [without_paths(paragraph) for paragraph in asked.text],
            "cursor": asked.cursor,
            "chart": asked.chart and asked.chart._asdict(),
            "items": [
                {name: getattr(item, name) for name in ("label", "value", "note", "key", "weight")}
                for item in asked.items
            ],
        }
    entry = asked.entry
    return {
        "type": "question",
        "kind": asked.kind,
        "news": asked.news,
        "asks": asked.asks,
        "columns": asked.columns,
        "picks": [_action(action) for action in asked.picks],
        "main": [_action(action) for action in asked.main],
        "more": [_action(action) for action in asked.more],
        "sections": [
            {
                "heading": section.heading,
                "lines": [
                    {"text": text, "canPick": bool(inputs)} for text, inputs in section.lines
                ],
            }
            for section in asked.sections
        ],
        "entry": entry
        and {
            "label": entry.label,
            "value": entry.value,
            "longest": entry.longest,
            "isNumber": entry.is_number,
        },
    }


def chosen_inputs(asked: Asked, part: str, name: str) -> Inputs:
    """Give the input for the button of that name, or none if the question has no such button now.

    For a question, `part` is "action" or "line", or "repeat" with the place of an action that
    repeats. For a dialog it is "item", "previous" or "close", with the item's number.
    """
    if isinstance(asked, Dialog):
        if part == "close":
            return (Key.ESC,)
        item = asked.items[int(name)]
        return item.previous if part == "previous" else item.inputs
    if part == "line":
        lines = (line for section in asked.sections for line in section.lines)
        return next((line.inputs for line in lines if line.text == name), ())
    for place, action in enumerate((*asked.picks, *asked.main, *asked.more)):
        if action is None or not action.is_enabled:
            continue
        if part == "action" and name == _name(action):
            return action.inputs
        if part == "repeat" and name == str(place) and action.repeats:
            return action.inputs
    return ()


def typed_inputs(asked: Asked, text: str) -> Inputs:
    """Give the keys that enter a text. Raises ValueError with a message for the player."""
    if not isinstance(asked, Question) or asked.entry is None:
        return ()
    # A phone's keyboard may send an accent apart from its letter, and makes apostrophes curly.
    text = unicodedata.normalize("NFC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    for character in text:
        if not (is_printable(character) and character_key(character)):
            raise ValueError(f"DOS had no {character}. Please spell it another way.")
    if len(text) > asked.entry.longest:
        raise ValueError(f"There is room for {asked.entry.longest} characters.")
    return (*asked.entry.clear, *text, *asked.entry.done)
