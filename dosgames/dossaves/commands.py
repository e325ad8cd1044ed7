"""Each command of `dossaves`. It gives True if all went well."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import png

from dosgames.archives.scan import Problem
from dosgames.dossaves import documents, tables
from dosgames.migration.identify import Found, open_file
from dosgames.migration.migrate import Choices
from dosgames.storage import safe_write
from dosgames.storage.folder import find_file, read_file, user_folder
from dosgames.terminal import complain, say
from dosgames.terminal.migrating import run_migration
from dosgames.terminal.progress import search_with_progress
from formats import banyon
from formats.format import FormatError, describe
from formats.forzee import art


def migrate(options: Namespace) -> bool:
    if options.to and options.to.exists() and not options.to.is_dir():
        complain("dossaves", f"{options.to}: it is not a folder")
        return False
    folder, choices = options.to or user_folder(), Choices(options.policy, options.choose)
    return run_migration(options.sources, folder, choices, dry_run=options.dry_run)[1]


def _for_each_file(paths: Sequence[Path], act: Callable[[Found], bool]) -> bool:
    results: list[bool] = []
    for path in paths:
        count = len(results)
        for item in search_with_progress([path]):
            if isinstance(item, Problem):
                complain("dossaves", f"{item.location}: {item.cause}")
            results.append(isinstance(item, Found) and act(item))
        if len(results) == count:
            complain("dossaves", f"{path}: it holds none of the games' files")
            results.append(False)
    return all(results)


def _say_identity(found: Found) -> bool:
    say(found.location, *(f"    {line}" for line in tables.identity(found)))
    return True


def identify(options: Namespace) -> bool:
    return _for_each_file(options.paths, _say_identity)


def verify(options: Namespace) -> bool:
    def check(found: Found) -> bool:
        identical = found.kind.build(found.value) == found.data
        if identical:
            say(f"{found.location}: builds back identical ({found.description})")
        else:
            complain("dossaves", f"{found.location}: it does not build back identical")
        return identical

    return _for_each_file(options.paths, check)


def show(options: Namespace) -> bool:
    found = open_file(options.file)
    _say_identity(found)
    say("", *tables.table(found))
    return True


def export(options: Namespace) -> bool:
    print(documents.export(open_file(options.file)))
    return True


def _holds_program_or_pictures(path: Path) -> bool:
    with suppress(FormatError):
        return not open_file(path).is_save
    name = path.name.upper()
    return name.endswith(".EXE") or name.startswith(("FORZEE.DAT", "BANYON.00"))


def build(options: Namespace) -> bool:
    data = documents.build(read_file(options.file))
    path = options.output
    if not path.exists():
        path = find_file(path.parent, path.name) or path
    try:
        was = read_file(path) if path.exists() else None
        if was != data:
            if was is not None and _holds_program_or_pictures(path):
                raise FormatError("it holds a program or pictures, and those are never changed")
            if safe_write.is_housekeeping(path.name):
                raise FormatError("that name is kept for backups")
            safe_write.put(path, data, was)
            say(f"{path}: {'written' if was is None else 'replaced, with a backup beside it'}")
    except (OSError, FormatError) as error:
        complain("dossaves", f"{path}: {describe(error)}")
        return False
    return True


def pictures(options: Namespace) -> bool:
    value = open_file(options.file).value
    palette: Sequence[int]
    if isinstance(value, art.Art):
        palette = art.PALETTE
        images = {f"{n:03}.png": picture.rows() for n, picture in enumerate(value.pictures)}
    elif isinstance(value, banyon.Picture):
        palette, starts = banyon.PALETTE, range(0, len(value.pixels), value.WIDTH)
        images = {f"{options.file.name}.png": [value.pixels[i : i + value.WIDTH] for i in starts]}
    else:
        raise FormatError("it holds no pictures; FORZEE.DAT, BANYON.001 and BANYON.002 do")
    options.output.mkdir(parents=True, exist_ok=True)
    colours = [tuple(colour.to_bytes(3)) for colour in palette]
    for name, rows in images.items():
        with (options.output / name).open("wb") as file:
            png.Writer(len(rows[0]), len(rows), palette=colours).write(file, rows)
    say(f"{options.output}: {len(images)} PNG file{'s' * (len(images) > 1)} written")
    return True
