"""This module finds the city or button to which an arrow key takes the marker."""

from collections.abc import Mapping
from typing import TypeVar

from dosgames.ibmpc.canvas import Rect
from dosgames.ibmpc.events import Key

Spot = TypeVar("Spot")


def _turned(area: Rect, arrow: str) -> Rect:
    """Give the area as it would lie if the arrow pointed to the right."""
    x1, y1, x2, y2 = area
    if arrow in (Key.UP, Key.DOWN):
        x1, y1, x2, y2 = y1, x1, y2, x2
    return Rect(-x2, y1, -x1, y2) if arrow in (Key.LEFT, Key.UP) else Rect(x1, y1, x2, y2)


def in_row(spots: Mapping[Spot, Rect], start: Spot) -> dict[Spot, Rect]:
    """Give the spots that are in one row with `start`."""
    return {spot: area for spot, area in spots.items() if area.y1 == spots[start].y1}


def towards(spots: Mapping[Spot, Rect], start: Spot, arrow: str) -> Spot:
    """Find the nearest spot that way, favouring those in line, or `start` if there is none."""
    here, distances = _turned(spots[start], arrow), {}
    for spot, area in spots.items():
        there = _turned(area, arrow)
        ahead = there.x1 - (here.x1 + here.x2) / 2
        sideways = max(0, there.y1 - here.y2, here.y1 - there.y2)
        off_centre = abs(there.y1 + there.y2 - here.y1 - here.y2) / 2
        if ahead > 0 and sideways < 4 * ahead + 20:
            distances[spot] = ahead + 3 * sideways + off_centre / 3
    return min(distances, key=distances.__getitem__, default=start)
