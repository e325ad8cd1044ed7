"""This module holds all that tells the two editions apart."""

from typing import NamedTuple


class Edition(NamedTuple):
    name: str
    matches_original_files: (
        bool  # the original's title, logo, help and exit notice are this edition's
    )
    confirms_score: bool
    offers_to_give_up: bool  # "YOU CAN'T WIN"
    last_hand_zeroes_bonus: bool
    has_mouse_panel: bool
    name_at_lower_left: bool
    players_label: str
    clear_label: str
    clear_keys: str


EDITION_2_2 = Edition(
    "2.2",
    matches_original_files=False,
    confirms_score=False,
    offers_to_give_up=False,
    last_hand_zeroes_bonus=True,
    has_mouse_panel=False,
    name_at_lower_left=True,
    players_label="PLAYERSTATS",
    clear_label="NEW",
    clear_keys="WC",  # N is taken by NEXT
)
EDITION_4_0 = Edition(
    "4.0",
    matches_original_files=True,
    confirms_score=True,
    offers_to_give_up=True,
    last_hand_zeroes_bonus=False,
    has_mouse_panel=True,
    name_at_lower_left=False,
    players_label="PLAYERS",
    clear_label="CLEAR",
    clear_keys="C",
)


def usual(has_program: bool) -> Edition:
    """Return the edition that is played until the player chooses one."""
    return EDITION_4_0 if has_program else EDITION_2_2


EDITIONS = {edition.name: edition for edition in (EDITION_2_2, EDITION_4_0)}
