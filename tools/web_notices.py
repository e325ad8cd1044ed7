"""This module makes the site's NOTICES.txt from the files that the site ships."""

import json
import re
import sys
import sysconfig
import tarfile
import textwrap
import zipfile
from collections.abc import Iterator
from pathlib import Path

import msgspec

from tools.notices import TEXTS
from tools.web_pages import ROOT

PARTS = Path(__file__).with_name("web_parts.toml")
_HEAD = """\
## What the site holds as well

We change none of these parts, but Python's library is compiled, and its modules that the games
never use are left out. The text of each licence follows below, with those of our Python libraries.
"""
# A module states its terms in a run of comment lines, or in the string __copyright__.
_PASSAGE = re.compile(r'(?:^#.*\n)+|^__copyright__ = """(?s:.*?)"""', re.MULTILINE)
_COPYRIGHT = re.compile(r"Copyright +(\(c\)|\d)", re.IGNORECASE)


class _Part(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    mark: str
    source: str
    notice: str
    licence: str | None = None


class _Listing(msgspec.Struct, forbid_unknown_fields=True):
    pyodide: str
    parts: list[_Part]


def _parts(assets: Path, pyodide: Path) -> list[_Part]:
    """Return the parts of Pyodide. A list that does not fit the shipped files stops the build."""
    listing = msgspec.toml.decode(PARTS.read_bytes(), type=_Listing)
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    if version != listing.pyodide:
        sys.exit(f"{PARTS} lists the parts of Pyodide {listing.pyodide}, but this is {version}.")
    shipped = b"".join(path.read_bytes() for path in assets.glob("pyodide.*"))
    if gone := [part.name for part in listing.parts if part.mark.encode() not in shipped]:
        sys.exit(f"{PARTS} lists what is not found in Pyodide: {', '.join(gone)}.")
    return listing.parts


def _notice(part: _Part) -> str:
    heading = f"{part.name} ({part.licence})" if part.licence else part.name
    return f"{heading}\n" + textwrap.indent(f"{part.notice.strip()}\nSource: {part.source}\n", "  ")


def _module_notices(assets: Path, pyodide: Path) -> Iterator[str]:
    """Give the notices in the shipped modules of Python's library, which compiling has removed."""
    with tarfile.open(assets / "modules.bin") as modules:
        shipped = {name.removesuffix("c") for name in modules.getnames()}
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        for name in sorted(shipped.intersection(library.namelist())):
            for passage in _PASSAGE.findall(library.read(name).decode()):
                if _COPYRIGHT.search(passage):
                    yield f"Python's {name}\n" + textwrap.indent(f"{passage.strip()}\n", "  ")


def _pythons_licence() -> Path:
    """Find the licence of the Python that builds the site, since Pyodide's package has no copy."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    sys.exit("The site must carry Python's licence, but this Python has no LICENSE.txt.")


def _library_licences(libraries: Path) -> Iterator[tuple[str, Path]]:
    """Give the name and the licence files of each of our Python libraries."""
    for folder in sorted(libraries.glob("*.dist-info")):
        paths = sorted(filter(Path.is_file, folder.rglob("LICEN*")))
        if not paths:
            sys.exit(f"The site must carry the licence of {folder.stem}, but its wheel has none.")
        yield from ((folder.stem, path) for path in paths)


def notices(assets: Path, pyodide: Path, libraries: Path) -> str:
    """Return the credits, the notice of each part in `assets`, and the texts of their licences.

    `pyodide` is the folder of Pyodide's package, and `libraries` that of the installed wheels.
    """
    credit = (ROOT / "CREDITS.md").read_text("utf-8").partition("## What the single files")[0]
    parts = _parts(assets, pyodide)
    listing = "\n".join([credit + _HEAD, *map(_notice, parts), *_module_notices(assets, pyodide)])
    common = sorted({part.licence for part in parts if part.licence})
    licences = [
        ("The games", ROOT / "LICENSE"),
        ("Python", _pythons_licence()),
        *_library_licences(libraries),
        *((name, TEXTS / f"{name}.txt") for name in common),
    ]
    texts = (f"{name}\n\n{path.read_text('utf-8')}" for name, path in licences)
    return f"\n{'-' * 80}\n\n".join([listing, *texts])
