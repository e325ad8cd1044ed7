"""Where a game's record lies: beside its saves or, while that cannot be written, away from them."""

import errno
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from dosgames.storage import safe_write
from dosgames.storage.folder import content, digest, list_files
from dosgames.storage.journal import Journal, Past, joined
from dosgames.storage.place import Bundle, Place, StoredGame
from formats.format import FormatError, describe

_AWAY = "waiting"
_NOTE = "folder.txt"  # a line that tells this place from an earlier one of its name, and the folder


def waiting_places(user: Path, game: str) -> Iterator[tuple[Place, str]]:
    """Each with the folder for which it was made."""
    for path in list_files(user / _AWAY, f"{game}-"):
        place = Place(path, game)
        if place.journal_path.exists() or place.game_paths():
            yield place, os.fsdecode((content(path / _NOTE) or b"").partition(b"\n")[2])


def _mark(away: Place) -> str:
    return digest(content(away.parent / _NOTE) or away.parent.name.encode())


def _newer(past: Past, known: Past) -> Past:
    return {game: time for game, time in past.items() if game not in known or time > known[game]}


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
        self._seen: tuple[list[str], bytes] | None = None  # the folder, when it was last there
        self.look_away()

    def look_home(self) -> None:
        """Remember what it holds, for the name of a place away if the folder goes."""
        if not self.folder.is_dir():
            return
        marks = [digest(content(path)) for path in self._saves()]
        if not any(marks):  # then the game's other files must do, and whether it is played in
            marks = [path.name.upper() for path in list_files(self.folder, f"{self.game}.")]
            marks.append(str(self.is_empty))
        self._seen = marks, self._journal(self.home).data

    def check_home(self) -> None:
        """A folder that is moved under a running game must not be made again."""
        if self._seen and self.folder != self.user and not self.folder.is_dir():
            raise OSError(errno.ENODEV, "its folder has been moved or removed")

    def _name(self) -> str:
        self.look_home()
        marks, journal = self._seen or ([os.path.realpath(self.folder)], b"")
        return f"{self.game}-{digest(ascii(marks).encode() + journal)[:12]}"

    def look_away(self) -> None:
        """Also for a place that has begun to move in, or has done so before."""
        self.look_home()
        for place, _ in () if self._away else waiting_places(self.user, self.game):
            if place.parent.name == self._name() or _mark(place) in self._journal(self.home).took:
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
        if not journal.is_noticed:
            lost = f" {journal.in_doubt} waiting changes are left out, lest they count twice."
            self._report(
                f"Part of {place.journal_path} is skipped: {journal.fault}. Your saves are whole, "
                "but a result that was waiting or in your history may be missing."
                + lost
                * bool(journal.in_doubt)
            )
        return journal

    def journals(self) -> list[Journal]:
        return [self._journal(place) for place in self.all]

    def knows(self, entry_id: str) -> bool:
        return any(entry_id in journal.entries for journal in self.journals())

    def _over(self, games: Sequence[StoredGame]) -> Past:
        """What has ended, or has gone on under another id."""
        ids, journals = {game.id for game in games}, self.journals()
        pasts = [*(game.forebears for game in games), *(j.finished for j in journals)]
        pasts += (journal.deleted for journal in journals)
        return joined(*({game: past[game] for game in ids & past.keys()} for past in pasts))

    def games(self) -> list[StoredGame]:
        """Newest first."""
        found = []
        for path, game in (item for place in self.all for item in place.games()):
            if isinstance(game, StoredGame):
                found.append(game)
            else:
                self._report(f"The game in {path} cannot be resumed: {describe(game)}.")
        over, found = self._over(found), sorted(found, key=lambda game: game.time)
        latest = {game.id: game for game in found if not game.is_in(over)}
        return sorted(latest.values(), key=lambda game: game.time, reverse=True)

    def sweep(self, also: Past) -> None:
        """Remove the files of games that are over."""
        games = [(place, game) for place in self.all for game in place.good_games()]
        over = joined(self._over([game for _, game in games]), also)
        for place, game in games:
            if game.is_in(over):
                place.remove(game.id)

    def write(self, action: Callable[[Place], object]) -> None:
        """At home if that works, or else away. Raises the OSError of home if neither does."""
        try:
            self.check_home()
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
            folder = os.fsencode(safe_write.real(self.folder))
            safe_write.write_atomically(note, b"%s\n%s" % (os.urandom(8).hex().encode(), folder))
        return away

    def take_in(self, place: Place, bundle: Bundle) -> None:
        with safe_write.locked(place.parent):
            journal = place.journal()
            news = {
                "note": tuple(entry for entry in bundle.entries if entry.id not in journal.entries),
                "finished": _newer(bundle.finished, journal.finished),
                "deleted": _newer(bundle.deleted, journal.deleted),
                "layouts": {k: v for k, v in bundle.layouts.items() if k not in journal.layouts},
                "took": tuple(set(bundle.took) - journal.took),
            }
            if news := {name: value for name, value in news.items() if value}:
                place.append(done=bundle.done or None, **news)
        if bundle.games:
            have = joined(*(game.past for game in place.good_games()), self._over(bundle.games))
            for game in bundle.games:
                if not game.is_in(have):
                    place.write(game)
        if bundle.games or bundle.finished or bundle.deleted:
            self.sweep({})

    def move_in(self, away: Place | None = None) -> None:
        """Bring home what waits away. Raises OSError or FormatError if home cannot take it."""
        self.check_home()
        self.look_away()
        if (away := away or self._away) is None:
            return
        self.home.check_writable()
        with safe_write.locked(away.parent):
            bundle = away.bundle()
            self.take_in(self.home, replace(bundle, took=(*bundle.took, _mark(away))))
            away.clear(bundle)
        if not away.path.exists():
            safe_write.remove(away.parent / _NOTE)
            with suppress(OSError):
                away.parent.rmdir()
        self._away = None if away is self._away else self._away
