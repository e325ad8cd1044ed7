"""Each command of `dossaves`. It gives True if all went well."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import png

from dosgames.archives.scan import Problem
from dosgames.dossaves import chronicle, tables
from dosgames.dossaves.report import LISTING
from dosgames.dossaves.report import report as make_report
from dosgames.dossaves.whereabouts import whereabouts
from dosgames.migration import documents, orphans
from dosgames.migration.cases import Choices
from dosgames.migration.combining import Candidate
from dosgames.migration.destination import Destination
from dosgames.migration.identify import open_file, recognise_content
from dosgames.migration.kinds import KINDS, Found
from dosgames.migration.locate import GAMES, game_folder, game_of, record_in
from dosgames.migration.sources import RecordFile
from dosgames.storage import safe_write
from dosgames.storage.folder import find_file, read_file, user_folder
from dosgames.storage.record import Record
from dosgames.storage.store import FOLDER_NAME, Store
from dosgames.terminal import complain, say
from dosgames.terminal.migrating import run_migration
from dosgames.terminal.progress import search_with_progress
from formats.format import FormatError, naming


def _records(folder: Path | None) -> dict[str, Record]:
    """Without a folder, each in the one that its game would use."""
    if folder and folder.exists() and not folder.is_dir():
        raise FormatError(f"{folder}: it is not a folder")
    report = partial(complain, "dossaves")
    return {game: record_in(folder or game_folder(game), game, report) for game in GAMES}


def migrate(options: Namespace) -> bool:
    choices = Choices(options.merge, options.replace, options.choose, options.counting)
    records = _records(options.to or user_folder())
    return all(run_migration(options.sources, records, choices, "dossaves", options.dry_run))


def adopt(options: Namespace) -> bool:
    taken = []
    for game, record in _records(options.to).items():
        if orphans.adopt(record, options.name):
            record.catch_up()
            taken.append(f"{record.folder} has what was kept of {game}")
    if not taken:
        raise FormatError(f"nothing is kept as {options.name}. `dossaves where` lists what is")
    say(*taken)
    return True


def history(options: Namespace) -> bool:
    if options.dir and not options.dir.exists():
        raise FormatError(f"{options.dir}: there is no such folder")
    records = _records(options.dir)
    if options.csv is None:
        say(*chronicle.lines(records))
    elif options.csv == "-":
        say(*chronicle.csv_text(records).splitlines())
    else:  # the mark tells a spreadsheet that it is UTF-8
        _write(Path(options.csv), chronicle.csv_text(records).encode("utf-8-sig"))
    return True


def _for_each_file(paths: Sequence[Path], act: Callable[[Found], None], damage_fails: bool) -> bool:
    results: list[bool] = []
    for path in paths:
        count, looked_at = len(results), 0
        for item in search_with_progress([path]):
            looked_at += 1
            if isinstance(item, Problem):
                complain("dossaves", f"{item.location}: {item.cause}")
                results.append(item.warning and not damage_fails)
            elif isinstance(item, RecordFile):
                say(f"{item.location}: part of our own record of {item.game}")
                results.append(True)
            elif item:
                act(item)
                results.append(True)
        if len(results) == count:
            effort = f"Looked at {looked_at} file{'s' * (looked_at != 1)}"
            complain("dossaves", f"{path}: it holds none of the games' files. {effort}")
            results.append(False)
    return all(results)


def identify(options: Namespace) -> bool:
    return _for_each_file(
        options.paths, lambda found: say(*tables.identity(found)), damage_fails=False
    )


def _verify(found: Found) -> None:
    with naming(found.file.location):
        if found.format.build(found.value) != found.data:
            raise FormatError("it does not build back identical")
    outcome = "only carried as it is, not rebuilt" if found.is_carried else "builds back identical"
    say(f"{found.file.location}: {outcome} ({found.description}{', deleted' * found.file.deleted})")


def verify(options: Namespace) -> bool:
    return _for_each_file(options.paths, _verify, damage_fails=True)


def _open(path: Path) -> Found:
    with naming(path):
        return open_file(path)


def show(options: Namespace) -> bool:
    say(*tables.identity(found := _open(options.file)))
    for table in found.tables():
        say("", *tables.columns(table))
    return True


def _put(path: Path, data: bytes, was: bytes | None) -> None:
    """Write a file. If it is the save of a record, the record learns that it was replaced."""
    new = recognise_content(path, data)
    if new and new.is_save and new.dos_name:
        game = game_of(new.dos_name)
        record = record_in(path.parent, game, partial(complain, "dossaves"))
        if Store(path.parent, game).has_files and path in record.paths():
            destination = Destination(record, new.dos_name, type(new))
            return destination.carry_out(destination.taking_alone(Candidate(new)))
    return safe_write.put(path, data, was)


def _write(path: Path, data: bytes) -> None:
    """What is there is backed up. A save gives way only to one of its own kind."""
    with naming(path):
        if sys.platform != "linux" or not path.exists():  # there it exists in any letter case
            path = find_file(path.parent, path.name) or path
        was = read_file(path) if path.exists() else None
        if was is not None and was != data:
            found, is_program = recognise_content(path, was), path.suffix.upper() == ".EXE"
            is_original = is_program or any(k.marks_folder(path) for k in KINDS if not k.is_save)
            if not found.is_save if found else is_original:
                raise FormatError("it holds a program or pictures, and those are never changed")
            new = recognise_content(path, data)
            if found and type(found) is not type(new):
                raise FormatError(f"it holds a save ({found.description}). Give another name")
        if was != data:
            if safe_write.is_housekeeping(path.name):
                raise FormatError("that name is kept for backups")
            if FOLDER_NAME in (folder.name.upper() for folder in safe_write.real(path).parents[:2]):
                raise FormatError(f"the folder {FOLDER_NAME} is kept for the games' own files")
            _put(path, data, was)
    outcome = "replaced, with a backup beside it" if was else "written"
    say(f"{path}: {'already there' if was == data else outcome}")


def export(options: Namespace) -> bool:
    text = documents.export(_open(options.file))
    if options.output:
        _write(options.output, f"{text}\n".encode())
    else:
        say(*text.splitlines())
    return True


def build(options: Namespace) -> bool:
    with naming(options.file):
        data = documents.build(read_file(options.file))
    _write(options.output, data)
    return True


def where(options: Namespace) -> bool:
    for game, record in _records(options.dir).items():
        say(f"{game}: {record.folder}", *whereabouts(record))
    say(f"per-user folder: {user_folder()}")
    return True


def report(options: Namespace) -> bool:
    with naming(options.folder):
        data, saves = make_report(options.folder)
    _write(options.output, data)
    say(
        f"It holds {LISTING}, with the name, size, date and checksum of each file in the folder.",
        f"It holds these files too, with any names in them: {', '.join(saves) or 'none'}.",
        "It holds no program, picture or manual. Nothing was sent; attach it to a bug report.",
    )
    return True


def pictures(options: Namespace) -> bool:
    with naming(options.file):
        images = (found := open_file(options.file)).pictures()
    colours = [tuple(colour.to_bytes(3)) for colour in found.palette]
    with naming(options.output):
        options.output.mkdir(parents=True, exist_ok=True)
        for name, rows in images.items():
            with (options.output / f"{name}.png").open("wb") as file:
                png.Writer(len(rows[0]), len(rows), palette=colours).write(file, rows)
    say(f"{options.output}: {len(images)} PNG file{'s' * (len(images) > 1)} written")
    return True
