"""Chooses each resource: from the player's file if that is recognised, else ours."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dosgames.migration.locate import holds_stats
from dosgames.storage.folder import find_file, read_file
from dosgames.storage.store import Store
from formats.format import Format, FormatError, T, describe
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
    own_pictures: bool
    own_words: bool

    @property
    def own_logo(self) -> bool:
        return self.own_pictures or self.edition is not EDITION_4_0

    @property
    def is_original(self) -> bool:
        """Then all is as it was, to the pixel. Otherwise we mend what is hard to read or use."""
        return self.edition is EDITION_4_0 and not (self.own_pictures or self.own_words)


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
    exe = _recognise(store, PROGRAM, "text and tunes")
    edition = edition or (EDITION_4_0 if exe else EDITION_2_2)
    font = exe.font if exe else sheets.font()
    is_4_0 = edition is EDITION_4_0
    lettering = Lettering(font if art and exe and is_4_0 else with_accents(font))
    words = original.words(exe) if exe else WORDS

    def pictures(number: int) -> list[bytes]:
        # These name 4.0 or its year, as the original's title, help and exit notice do.
        if art is None or (number in (LOGO, ACE_OF_SPADES) and not is_4_0):
            return sheets.picture(number)
        return art.pictures[number].rows()

    if not is_4_0:
        words = words._replace(exit_top=WORDS.exit_top, exit_rows=WORDS.exit_rows)
    labels: dict[Control, str] = {
        Button.PLAYERS: edition.players_label,
        Button.RENAME: edition.rename_label,
    }
    return Resources(
        edition,
        pictures,
        lettering,
        words._replace(labels={**words.labels, **labels}),
        original.guide(exe) if exe and is_4_0 else own_guide(edition, lettering),
        exe.tunes if exe else sheets.tunes(),
        exe.note_frequency if exe else EQUAL_TEMPERAMENT,
        own_pictures=art is None,
        own_words=exe is None,
    )
