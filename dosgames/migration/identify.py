"""Says what a file is, from its content."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from dosgames.archives.scan import File, Problem, scan
from dosgames.migration.kinds import KINDS, Found
from dosgames.migration.sources import RecordFile, record_file
from dosgames.storage.folder import read_file
from dosgames.storage.safe_write import is_housekeeping
from formats.format import DamagedError, FormatError

_HOW_TO_REPORT = (
    "To have it supported, run `dossaves report` on the game's folder, on a desktop, and attach "
    "the file that it writes to a bug report"
)
_BY_NAME = {name: kind for kind in KINDS for name in (kind.format.dos_name, *kind.other_names)}
_BY_ENDING = {name[-4:]: kind for name, kind in _BY_NAME.items() if kind.is_save}


def recognise(file: File) -> Found | None:
    """Give the file as the first kind that its content fits, or None."""
    for kind in KINDS:
        if file.data is not None and file.size in kind.sizes and kind.start.match(file.data):
            with suppress(FormatError):
                if (found := kind(file, file.data, kind.format.parse(file.data))).is_credible():
                    return found
    return None


def recognise_content(path: Path, data: bytes) -> Found | None:
    """Recognise a file that has been read already."""
    return recognise(File(str(path), len(data), data))


def why_unrecognised(file: File) -> str:
    """Say why a file is not recognised, by the format that its name suggests, and what to do."""
    name = file.name.upper()
    cause = "its content is no stats, top ten, saved game, scoreboard, pictures or known program"
    if file.data is None:
        cause = f"it has {file.size:,} bytes, more than any of the games' files"
    elif not file.data:
        cause = "it is empty"
    elif kind := _BY_NAME.get(name) or _BY_ENDING.get(name[-4:]):
        try:
            kind.format.parse(file.data)
        except DamagedError as error:
            return str(error)
        except FormatError as error:
            cause = str(error)
    return f"not recognised: {cause}. {_HOW_TO_REPORT}"


def open_file(path: Path) -> Found:
    """Read and recognise one game file. Raises OSError or FormatError."""
    data = read_file(path)
    file = File(str(path), len(data), data)
    if (found := recognise(file)) is None:
        first = next(scan(path), None)
        if first is None or first.location != file.location:
            raise FormatError("it is an archive or a disk image. Try `identify` or `migrate`")
        raise FormatError(why_unrecognised(file))
    return found


def search(sources: Iterable[Path]) -> Iterator[Found | RecordFile | Problem | None]:
    """Give the games' files in the sources, at any depth.

    Each other file gives None, so that progress can be shown. An unknown file is a problem if it
    was given by itself, or is named as a game's.
    """
    for source in sources:
        location = str(source)
        for item in scan(source):
            if isinstance(item, Problem):
                yield item
            elif item.location != location and is_housekeeping(item.name):
                yield None
            elif found := record_file(item, is_given_alone=item.location == location) or recognise(
                item
            ):
                yield found
            elif item.location == location or (item.name.upper() in _BY_NAME and not item.deleted):
                yield Problem(item.location, why_unrecognised(item))
            else:
                yield None
