"""This module turns the buttons of a panel into actions."""

from dosgames.ibmpc.events import Click
from dosgames.ibmpc.question import Action, Weight
from forzee.buttons import Button, Control
from forzee.controls import Panel


def press(panel: Panel, control: Control, label: str, weight: Weight = "usual") -> Action:
    """Make the action that presses a button: by its key, or by a click if it has none."""
    key = panel.keys.key_for(control)
    return Action(label, [key or Click(*panel.places[control].cursor)], weight)


def boss_and_players(panel: Panel) -> list[Action]:
    """Give the two buttons on the right of the table that may work during a question too."""
    labels = {Button.PLAYERS: "Players", Button.BOSS: "Boss"}
    return [press(panel, button, text) for button, text in labels.items() if button in panel.places]


def side_buttons(panel: Panel, sound: bool, is_tourney: bool) -> list[Action]:
    """Give those of the buttons on the right of the table that this panel has."""
    labels = {
        Button.HELP: "Help",
        Button.SOUND: "Sound",
        Button.MODE: "Single games" if is_tourney else "Tourney",
        Button.MOUSE: "Mouse speeds",
        Button.QUIT: "Quit",
    }
    others = [
        press(panel, button, label)._replace(is_on=sound if button is Button.SOUND else None)
        for button, label in labels.items()
        if button in panel.places
    ]
    return [*boss_and_players(panel), *others]
