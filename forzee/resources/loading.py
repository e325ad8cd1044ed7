"""Chooses each resource: from the player's file if that is recognised, else ours."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dosgames.migration.locate import holds_stats
from dosgames.storage.folder import find_file, read_file
from dosgames.storage.store import Store
from formats.format import Format, FormatError, T, describe
from formats.forzee.art import ART
from forzee.buttons import Button
from forzee.lettering import Lettering
from forzee.own import sheets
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


def _recognise(store: Store, kind: Format[T], ours: str) -> T | None:
    path = find_file(store.folder, kind.dos_name)
    if path is None or holds_stats(path):
        return None
    try:
        return kind.parse(read_file(path))
    except (OSError, FormatError) as error:
        store.report(f"{path.name} is left as it is: {describe(error)}. Using built-in {ours}.")
        return None


def _from_program(store: Store, edition: Edition | None, pictures: Pictures) -> Resources | None:
    if find_file(store.folder, "FORZEE.EXE") is None:
        return None
    from formats.forzee.program import PROGRAM  # each player needs this or our own, not both
    from forzee.resources import original

    if (exe := _recognise(store, PROGRAM, "text and tunes")) is None:
        return None
    edition, lettering, guide = edition or EDITION_4_0, Lettering(exe.font), original.guide(exe)
    if edition is not EDITION_4_0:  # the program's title and help describe only that
        from forzee.own.guide import own_guide

        guide = own_guide(edition, lettering)
    words = original.words(exe)
    return Resources(edition, pictures, lettering, words, guide, exe.tunes, exe.note_frequency)


def _our_own(edition: Edition, pictures: Pictures) -> Resources:
    from forzee.own.guide import own_guide
    from forzee.own.words import WORDS

    lettering = Lettering(sheets.font())
    guide = own_guide(edition, lettering)
    return Resources(edition, pictures, lettering, WORDS, guide, sheets.tunes(), EQUAL_TEMPERAMENT)


def load(store: Store, edition: Edition | None) -> Resources:
    """Without a chosen edition: 4.0 if its program is there, else 2.2."""
    art = _recognise(store, ART, "pictures")
    pictures = (lambda number: art.pictures[number].rows()) if art else sheets.picture
    found = _from_program(store, edition, pictures) or _our_own(edition or EDITION_2_2, pictures)
    labels = dict(found.words.labels)
    labels[Button.PLAYERS] = found.edition.players_label
    labels[Button.RENAME] = found.edition.rename_label
    return found._replace(words=found.words._replace(labels=labels))
