"""This module rewords a scene for a player who has a finger, and no mouse or keyboard."""

from banyon.screens import help
from banyon.screens.boxes import Line, Tinted
from banyon.screens.scenes import Scene

# These are replaced in this order. Words before a button keep their length, so that it stays put.
_WORDS = {
    "TYPE OR CLICK   ": "TAP A CITY      ",
    "TYPE OR CLICK": "TAP",
    "CLICK": "TAP",
    "OR TYPE, OR USE THE ARROWS": "OR USE THE BUTTONS",
    "PRESS ANY KEY TO": "TAP TO",
    "PRESS ANY KEY": "TAP TO GO ON",
    "ANY KEY": "A TAP",
}


def _line(line: Line) -> Line:
    if isinstance(line, Tinted):
        return line
    for words, for_touch in _WORDS.items():
        line = line.replace(words, for_touch)
    return line


def reworded(scene: Scene) -> Scene:
    window = help.BY_TOUCH if scene.window == help.ON_THE_MAP else scene.window
    return scene._replace(lines=[_line(line) for line in scene.lines], window=window)
