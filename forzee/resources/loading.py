"""This module takes each resource from the player's file if that is recognised, or else ours."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dosgames.contract.given import Files
from formats.forzee.art import ART
from formats.forzee.program import PROGRAM
from forzee.accents import with_accents
from forzee.buttons import Button, Control
from forzee.lettering import Lettering
from forzee.own import sheets
from forzee.own.guide import own_guide
from forzee.own.words import WORDS
from forzee.resources import original
from forzee.resources.pictures import ACE_OF_SPADES, LOGO, Pictures
from forzee.resources.words import Guide, Words
from forzee.rules.edition import Edition, usual
from forzee.tunes import EQUAL_TEMPERAMENT


class Resources(NamedTuple):
    edition: Edition
    pictures: Pictures
    lettering: Lettering
    words: Words
    guide: Guide
    tunes: Mapping[str, str]
    frequencies: Sequence[float]
    own_pictures: bool
    own_words: bool

    @property
    def own_logo(self) -> bool:
        return self.own_pictures or not self.edition.matches_original_files

    @property
    def is_original(self) -> bool:
        """Return whether this is 4.0 with its own files, which stays as it was to the pixel."""
        return self.edition.matches_original_files and not (self.own_pictures or self.own_words)


def load(files: Files, edition: Edition | None) -> Resources:
    art = files.resource(ART, "Using built-in pictures.")
    exe = files.resource(PROGRAM, "Using built-in text and tunes.")
    edition = edition or usual(has_program=exe is not None)
    font = exe.font if exe else sheets.font()
    lettering = Lettering(
        font if art and exe and edition.matches_original_files else with_accents(font)
    )
    words = original.words(exe) if exe else WORDS

    def pictures(number: int) -> list[bytes]:
        # These name 4.0 or its year, as the original's title, help and exit notice do.
        if art is None or (number in (LOGO, ACE_OF_SPADES) and not edition.matches_original_files):
            return sheets.picture(number)
        return art.pictures[number].rows()

    if not edition.matches_original_files:
        words = words._replace(exit_top=WORDS.exit_top, exit_rows=WORDS.exit_rows)
    labels: dict[Control, str] = {
        Button.PLAYERS: edition.players_label,
        Button.CLEAR: edition.clear_label,
    }
    return Resources(
        edition,
        pictures,
        lettering,
        words._replace(  # the original has none for what we add
            labels={**WORDS.labels, **words.labels, **labels},
            questions={**WORDS.questions, **words.questions},
        ),
        original.guide(exe)
        if exe and edition.matches_original_files
        else own_guide(edition, lettering),
        exe.tunes if exe else sheets.tunes(),
        exe.note_frequency if exe else EQUAL_TEMPERAMENT,
        own_pictures=art is None,
        own_words=exe is None,
    )
