"""The keypad makes actions of the commands that work at one question."""

from banyon.controls.commands import Command, Question
from banyon.flow.console import Console
from dosgames.ibmpc.events import Click, Key
from dosgames.ibmpc.question import Action, Inputs, Weight


class Keypad:
    """A keypad finds the key or click that gives a command at one question."""

    def __init__(self, console: Console, question: Question) -> None:
        self._console, self._question = console, question

    def action(
        self,
        command: Command,
        label: str,
        *,
        name: str = "",
        weight: Weight = "usual",
        is_enabled: bool = True,
        repeats: bool = False,
    ) -> Action | None:
        """Give the action for a command, or None if the controls in force lack it here."""
        keys = self._console.controls.keys_for(self._question, command)
        if not keys:
            return None
        # Enter presses whatever the marker is on, so any other key is better.
        key = next((key for key in keys if key != Key.ENTER), Key.ENTER)
        inputs = self._click_on_button(key) if key == Key.ENTER else (key,)
        return Action(label, inputs, weight, name, is_enabled, repeats=repeats)

    def actions(self, labels: dict[Command, str]) -> list[Action]:
        """Give an action for each of these commands that works here."""
        found = (self.action(command, label) for command, label in labels.items())
        return [action for action in found if action]

    def shows(self, key: str) -> bool:
        """Whether the screen has a button for this key."""
        return any(button.key == key for button in self._console.buttons)

    def _click_on_button(self, key: str) -> Inputs:
        """Give a click on the middle of that key's button, or the key if the screen has none."""
        for button_key, area in self._console.buttons:
            if button_key == key:
                return (Click((area.x1 + area.x2) // 2, (area.y1 + area.y2) // 2),)
        return (key,)
