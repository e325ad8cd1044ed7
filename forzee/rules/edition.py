"""All that tells the two editions apart."""

from typing import NamedTuple


class Edition(NamedTuple):
    name: str
    confirms_score: bool
    offers_to_give_up: bool  # "YOU CAN'T WIN"
    last_hand_zeroes_bonus: bool
    has_mouse_panel: bool
    name_at_lower_left: bool
    players_label: str
    rename_label: str
    rename_keys: str


EDITION_2_2 = Edition(
    "2.2",
    confirms_score=False,
    offers_to_give_up=False,
    last_hand_zeroes_bonus=True,
    has_mouse_panel=False,
    name_at_lower_left=True,
    players_label="PLAYERSTATS",
    rename_label="NEW",
    rename_keys="WC",  # N is taken by NEXT
)
EDITION_4_0 = Edition(
    "4.0",
    confirms_score=True,
    offers_to_give_up=True,
    last_hand_zeroes_bonus=False,
    has_mouse_panel=True,
    name_at_lower_left=False,
    players_label="PLAYERS",
    rename_label="CLEAR",
    rename_keys="C",
)
EDITIONS = {edition.name: edition for edition in (EDITION_2_2, EDITION_4_0)}
