"""Where a game's record lies: beside its saves or, while that cannot be written, away from them."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from dosgames.storage import safe_write
from dosgames.storage.folder import content, digest, list_files
from dosgames.storage.journal import Entry, Fate, Journal
from dosgames.storage.place import Bundle, Place, StoredGame
from formats.format import FormatError, describe

_AWAY, _NOTE = "waiting", "folder.txt"


def waiting_places(user: Path, game: str) -> Iterator[tuple[Place, str]]:
    """Each with the folder for which it was made."""
    for path in list_files(user / _AWAY, f"{game}-"):
        place = Place(path, game)
        if place.journal_path.exists() or place.game_paths():
            yield place, os.fsdecode(content(path / _NOTE) or b"")


class Places:
    """The place away is named after what the folder holds, so it never goes to other saves."""

    def __init__(
        self,
        game: str,
        folder: Path,
        user: Path,
        saves: Callable[[], Sequence[Path]],
        report: Callable[[str], None],
    ) -> None:
        self.game, self.folder, self.user = game, folder, user
        self._saves, self._report = saves, report
        self.home = Place(folder, game)
        self._away: Place | None = None
        self.look_away()

    def _name(self) -> str:
        marks = [digest(content(path)) for path in self._saves()]
        if not self.folder.is_dir():  # it has been moved, and has taken its record along
            marks = [os.path.realpath(self.folder)]
        elif not any(marks):  # then the game's other files must do, and whether it is played in
            marks = [path.name.upper() for path in list_files(self.folder, f"{self.game}.")]
            marks.append(str(self.is_empty))
        marks.append(digest(self._journal(self.home).data))
        return f"{self.game}-{digest(ascii(marks).encode())[:12]}"

    def look_away(self) -> None:
        """Also for a place that has begun to move in, or has done so before."""
        for place, _ in () if self._away else waiting_places(self.user, self.game):
            if place.parent.name in (self._name(), *self._journal(self.home).took):
                self._away = place

    @property
    def is_empty(self) -> bool:
        return not (self._journal(self.home).data or self.home.game_paths())

    @property
    def all(self) -> list[Place]:
        return [self.home, self._away] if self._away else [self.home]

    def _journal(self, place: Place) -> Journal:
        try:
            journal = place.journal()
        except (OSError, FormatError) as error:
            self._report(f"{place.journal_path} cannot be read: {describe(error)}.")
            return Journal()
        if journal.fault:
            lost = f" {journal.in_doubt} waiting changes are left out, lest they count twice."
            self._report(
                f"Part of {place.journal_path} is skipped: {journal.fault}. Your saves are whole."
                + lost * bool(journal.in_doubt)
            )
        return journal

    def journals(self) -> list[Journal]:
        return [self._journal(place) for place in self.all]

    def gone(self) -> dict[str, Fate]:
        fates = {game: fate for journal in self.journals() for game, fate in journal.gone.items()}
        return {game: fate for game, fate in fates.items() if fate != "back"}

    def knows(self, entry: Entry) -> bool:
        return any(entry.id in journal.entries for journal in self.journals())

    def games(self) -> list[StoredGame]:
        """Newest first."""
        found, gone = [], self.gone()
        for path, game in (item for place in self.all for item in place.games()):
            if not isinstance(game, StoredGame):
                self._report(f"The game in {path} cannot be resumed: {describe(game)}.")
            elif game.id not in gone:
                found.append(game)
        latest = {game.id: game for game in sorted(found, key=lambda game: game.time)}
        return sorted(latest.values(), key=lambda game: game.time, reverse=True)

    def write(self, action: Callable[[Place], object]) -> None:
        """At home if that works, or else away. Raises the OSError of home if neither does."""
        try:
            self.home.check_writable()
            action(self.home)
        except (OSError, FormatError) as at_home:
            try:
                action(self._made_away())
            except (OSError, FormatError):
                raise OSError(getattr(at_home, "errno", 0), describe(at_home)) from at_home

    def _made_away(self) -> Place:
        self._away = away = self._away or Place(self.user / _AWAY / self._name(), self.game)
        if not (note := away.parent / _NOTE).exists():
            away.parent.mkdir(parents=True, exist_ok=True)
            safe_write.write_atomically(note, os.fsencode(safe_write.real(self.folder)))
        return away

    def take_in(self, place: Place, bundle: Bundle) -> None:
        """Of two states of one game, the later stays."""
        with safe_write.locked(place.parent):
            journal = place.journal()
            note = tuple(entry for entry in bundle.entries if entry.id not in journal.entries)
            gone = dict(bundle.gone.items() - journal.gone.items()) or None
            layouts = {k: v for k, v in bundle.layouts.items() if k not in journal.layouts} or None
            took = tuple(set(bundle.took) - journal.took)
            if note or gone or layouts or took:
                place.append(
                    note=note, done=bundle.done or None, gone=gone, layouts=layouts, took=took
                )
        if bundle.games or gone:
            have = {g.id: g.time for _, g in place.games() if isinstance(g, StoredGame)}
            over = {game for game, fate in place.journal().gone.items() if fate != "back"}
            for game in bundle.games:
                if game.id not in over and (game.id not in have or game.time > have[game.id]):
                    place.write(game)
            safe_write.remove(*map(place.game_path, over & have.keys()))

    def move_in(self, away: Place | None = None) -> None:
        """Bring home what waits away. Raises OSError or FormatError if home cannot take it."""
        self.look_away()
        if (away := away or self._away) is None:
            return
        self.home.check_writable()
        with safe_write.locked(away.parent):
            self.take_in(self.home, bundle := away.bundle())
            away.clear(bundle)
        if not away.path.exists():
            safe_write.remove(away.parent / _NOTE)
            with suppress(OSError):
                away.parent.rmdir()
        self._away = None if away is self._away else self._away
