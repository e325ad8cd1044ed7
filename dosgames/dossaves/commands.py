"""Each command of `dossaves`. It gives True if all went well."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import png

from dosgames.archives.scan import Problem
from dosgames.dossaves import tables
from dosgames.migration import documents
from dosgames.migration.identify import open_file
from dosgames.migration.kinds import Found
from dosgames.migration.migrate import Choices
from dosgames.storage import safe_write
from dosgames.storage.folder import find_file, read_file, user_folder
from dosgames.terminal import complain, say
from dosgames.terminal.migrating import run_migration
from dosgames.terminal.progress import search_with_progress
from formats.format import FormatError, naming


def migrate(options: Namespace) -> bool:
    if options.to and options.to.exists() and not options.to.is_dir():
        raise FormatError(f"{options.to}: it is not a folder")
    folder, choices = options.to or user_folder(), Choices(options.policy, options.choose)
    return run_migration(options.sources, folder, choices, dry_run=options.dry_run)[1]


def _for_each_file(paths: Sequence[Path], act: Callable[[Found], None]) -> bool:
    results: list[bool] = []
    for path in paths:
        count = len(results)
        for item in search_with_progress([path]):
            if isinstance(item, Problem):
                complain("dossaves", f"{item.location}: {item.cause}")
            else:
                act(item)
            results.append(not isinstance(item, Problem))
        if len(results) == count:
            complain("dossaves", f"{path}: it holds none of the games' files")
            results.append(False)
    return all(results)


def identify(options: Namespace) -> bool:
    return _for_each_file(options.paths, lambda found: say(*tables.identity(found)))


def _verify(found: Found) -> None:
    with naming(found.file.location):
        if found.format.build(found.value) != found.data:
            raise FormatError("it does not build back identical")
    outcome = "only carried as it is, not rebuilt" if found.is_carried else "builds back identical"
    say(f"{found.file.location}: {outcome} ({found.description})")


def verify(options: Namespace) -> bool:
    return _for_each_file(options.paths, _verify)


def _open(path: Path) -> Found:
    with naming(path):
        return open_file(path)


def show(options: Namespace) -> bool:
    say(*tables.identity(found := _open(options.file)))
    for table in found.tables():
        say("", *tables.columns(table))
    return True


def export(options: Namespace) -> bool:
    say(*documents.export(_open(options.file)).splitlines())
    return True


def _holds_program_or_pictures(path: Path) -> bool:
    with suppress(FormatError):
        return not open_file(path).is_save
    name = path.name.upper()
    return name.endswith(".EXE") or name.startswith(("FORZEE.DAT", "BANYON.00"))


def build(options: Namespace) -> bool:
    with naming(options.file):
        data = documents.build(read_file(options.file))
    with naming(path := options.output):
        if not path.exists():
            path = find_file(path.parent, path.name) or path
        if (was := read_file(path) if path.exists() else None) == data:
            return True
        if was is not None and _holds_program_or_pictures(path):
            raise FormatError("it holds a program or pictures, and those are never changed")
        if safe_write.is_housekeeping(path.name):
            raise FormatError("that name is kept for backups")
        safe_write.put(path, data, was)
    say(f"{path}: {'written' if was is None else 'replaced, with a backup beside it'}")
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
