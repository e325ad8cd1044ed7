"""Chooses each resource: from the player's file if that is recognised, else ours."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dosgames.migration.locate import holds_stats
from dosgames.storage.folder import find_file, read_file
from dosgames.storage.store import Store
from formats.format import Format, FormatError, T, describe
from formats.forzee.art import ART
from formats.forzee.program import PROGRAM
from forzee.buttons import Button, Control
from forzee.lettering import Lettering
from forzee.own import sheets
from forzee.own.guide import own_guide
from forzee.own.words import WORDS
from forzee.resources import original
from forzee.resources.pictures import Pictures
from forzee.resources.words import Guide, Words
from forzee.rules.edition import EDITION_2_2, EDITION_4_0, Edition
from forzee.tunes import EQUAL_TEMPERAMENT


class Resources(NamedTuple):
    edition: Edition
    pictures: Pictures
    lettering: Lettering
    words: Words
    guide: Guide
    tunes: Mapping[str, str]
    frequencies: Sequence[float]

    @property
    def own_pictures(self) -> bool:
        return self.pictures is sheets.picture

    @property
    def own_words(self) -> bool:
        return self.frequencies is EQUAL_TEMPERAMENT


def _recognise(store: Store, kind: Format[T], ours: str) -> T | None:
    path = find_file(store.folder, kind.dos_name)
    if path is None or holds_stats(path):
        return None
    try:
        return kind.parse(read_file(path))
    except (OSError, FormatError) as error:
        store.report(f"{path.name} is left as it is: {describe(error)}. Using built-in {ours}.")
        return None


def load(store: Store, edition: Edition | None) -> Resources:
    """Without a chosen edition: 4.0 if its program is there, else 2.2."""
    art = _recognise(store, ART, "pictures")
    pictures = (lambda number: art.pictures[number].rows()) if art else sheets.picture
    exe = _recognise(store, PROGRAM, "text and tunes")
    edition = edition or (EDITION_4_0 if exe else EDITION_2_2)
    lettering = Lettering(exe.font if exe else sheets.font())
    words = original.words(exe) if exe else WORDS
    labels: dict[Control, str] = {
        Button.PLAYERS: edition.players_label,
        Button.RENAME: edition.rename_label,
    }
    return Resources(
        edition,
        pictures,
        lettering,
        words._replace(labels={**words.labels, **labels}),
        # The program's title and help describe only its own edition.
        original.guide(exe) if exe and edition is EDITION_4_0 else own_guide(edition, lettering),
        exe.tunes if exe else sheets.tunes(),
        exe.note_frequency if exe else EQUAL_TEMPERAMENT,
    )
