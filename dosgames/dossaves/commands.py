"""Each command of `dossaves`. It gives True if all went well."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import png

from dosgames.archives.scan import Problem
from dosgames.dossaves import chronicle, tables
from dosgames.dossaves.output import write_output
from dosgames.dossaves.report import LISTING
from dosgames.dossaves.report import report as make_report
from dosgames.dossaves.whereabouts import whereabouts
from dosgames.games import GAMES, TITLES
from dosgames.migration import documents, orphans
from dosgames.migration.cases import Choices
from dosgames.migration.identify import open_file
from dosgames.migration.kinds import Found
from dosgames.migration.locate import game_folder, record_in
from dosgames.migration.reports import counted
from dosgames.migration.sources import RecordFile
from dosgames.storage.folder import read_file, user_folder
from dosgames.storage.game_list import GameList
from dosgames.storage.record import Record
from dosgames.storage.undo import ways_back
from dosgames.terminal import complain, say
from dosgames.terminal.migrating import run_migration
from dosgames.terminal.progress import search_with_progress
from formats.format import FormatError, naming


def _records(folder: Path | None) -> dict[str, Record]:
    """Open all games' records in a folder or, without one, where each game would look."""
    if folder and folder.exists() and not folder.is_dir():
        raise FormatError(f"{folder}: it is not a folder")
    report = partial(complain, "dossaves")
    return {game: record_in(folder or game_folder(game), game, report) for game in GAMES}


def migrate(options: Namespace) -> bool:
    """Bring the saves and original files in the sources to where the games look for them."""
    choices = Choices(options.merge, options.replace, options.choose, options.counting)
    records = _records(options.to or user_folder())
    return all(run_migration(options.sources, records, choices, "dossaves", options.dry_run))


def adopt(options: Namespace) -> bool:
    """Take in the games and results that the per-user folder keeps for another folder."""
    taken = []
    for game, record in _records(options.to).items():
        if orphans.adopt(record, options.name):
            record.catch_up()
            taken.append(f"{record.folder} has what was kept of {game}")
    if not taken:
        raise FormatError(f"nothing is kept as {options.name}. `dossaves where` lists what is")
    say(*taken)
    return True


def undo(options: Namespace) -> bool:
    """List the latest erasures and imports or, given the id of one, undo it."""
    found = {
        game: ways_back(record, GameList(record), lambda stored: "a stored game")
        for game, record in _records(options.dir).items()
    }
    if options.id is None:
        say(*tables.erasures(found))
        return True
    for game, ways in found.items():
        for way in ways:
            if way.id == options.id.lower():
                is_undone = way.undo()
                if is_undone:
                    say(f"{TITLES[game]}: undone. {way.what}: {way.holds}")
                return is_undone
    raise FormatError(f"nothing in the list has the id {options.id}. `dossaves undo` shows it")


def history(options: Namespace) -> bool:
    """Print the results of all games, or write them as CSV."""
    if options.dir and not options.dir.exists():
        raise FormatError(f"{options.dir}: there is no such folder")
    records = _records(options.dir)
    if options.csv is None:
        say(*chronicle.lines(records))
    elif options.csv == "-":
        say(*chronicle.csv_text(records).splitlines())
    else:  # the mark tells a spreadsheet that it is UTF-8
        write_output(Path(options.csv), chronicle.csv_text(records).encode("utf-8-sig"))
    return True


def _for_each_file(paths: Sequence[Path], act: Callable[[Found], None], damage_fails: bool) -> bool:
    """Call `act` for each game file in the sources, and complain of what cannot be read.

    True if every source had a game file and none was refused. With `damage_fails`, an archive that
    was read only in part is a failure too.
    """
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
            effort = f"Looked at {counted(looked_at, 'file')}"
            complain("dossaves", f"{path}: it holds none of the games' files. {effort}")
            results.append(False)
    return all(results)


def identify(options: Namespace) -> bool:
    """Say what each file in the sources is."""
    return _for_each_file(
        options.paths, lambda found: say(*tables.identity(found)), damage_fails=False
    )


def _verify(found: Found) -> None:
    """Build a file again from its fields, and raise FormatError unless the bytes are the same."""
    with naming(found.file.location):
        if found.format.build(found.value) != found.data:
            raise FormatError("it does not build back identical")
    outcome = "only carried as it is, not rebuilt" if found.is_carried else "builds back identical"
    what = f"{found.description}, deleted" if found.file.deleted else found.description
    say(f"{found.file.location}: {outcome} ({what})")


def verify(options: Namespace) -> bool:
    """Check that each file in the sources builds back identical."""
    return _for_each_file(options.paths, _verify, damage_fails=True)


def _open(path: Path) -> Found:
    """Recognise one file, with its path in any error."""
    with naming(path):
        return open_file(path)


def show(options: Namespace) -> bool:
    """Print a file's content as tables."""
    say(*tables.identity(found := _open(options.file)))
    for table in found.printout.tables(found.value, len(found.data)):
        say("", *tables.columns(table))
    return True


def export(options: Namespace) -> bool:
    """Print a file as JSON, or write that."""
    text = documents.export(_open(options.file))
    if options.output:
        write_output(options.output, f"{text}\n".encode())
    else:
        say(*text.splitlines())
    return True


def build(options: Namespace) -> bool:
    """Turn exported JSON back into a file."""
    with naming(options.file):
        data = documents.build(read_file(options.file))
    write_output(options.output, data)
    return True


def where(options: Namespace) -> bool:
    """Say which folder each game uses, and what it keeps there."""
    for game, record in _records(options.dir).items():
        say(f"{game}: {record.folder}", *whereabouts(record))
    say(f"per-user folder: {user_folder()}")
    return True


def report(options: Namespace) -> bool:
    """Write a ZIP of a folder's listing and saves, for a bug report."""
    with naming(options.folder):
        data, saves = make_report(options.folder)
    write_output(options.output, data)
    say(
        f"It holds {LISTING}, with the name, size, date and checksum of each file in the folder.",
        f"It holds these files too, with any names in them: {', '.join(saves) or 'none'}.",
        "It holds no program, picture or manual. Nothing was sent; attach it to a bug report.",
    )
    return True


def pictures(options: Namespace) -> bool:
    """Write a file's pictures as PNG files."""
    with naming(options.file):
        found = open_file(options.file)
        images = found.printout.pictures(found.value, found.file.name)
    colours = [tuple(colour.to_bytes(3)) for colour in found.printout.palette]
    with naming(options.output):
        options.output.mkdir(parents=True, exist_ok=True)
        for name, rows in images.items():
            with (options.output / f"{name}.png").open("wb") as file:
                png.Writer(len(rows[0]), len(rows), palette=colours).write(file, rows)
    say(f"{options.output}: {counted(len(images), 'PNG file')} written")
    return True
