"""The notices that the single files owe to the libraries inside them."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import distribution, distributions
from pathlib import Path

TEXTS = Path(__file__).parent / "licences"
_COMPILES_MACROS = "unicode-ident"  # listed as required, but it runs only in the compiler
_HEAD = """\
These parts are linked into the programs, unchanged. The text of each licence lies beside this
file. Where a part offers a choice of licences, we take the one that is named here.

libffi (MIT)
  Copyright (c) Anthony Green, Red Hat, Inc and others
  Source: https://github.com/libffi/libffi
SDL 2 (Zlib)
  Copyright (c) Sam Lantinga
  Source: https://github.com/libsdl-org/SDL
zlib (Zlib)
  Copyright (c) Jean-loup Gailly and Mark Adler
  Source: https://zlib.net/
"""
_INFLATE_64 = """\
inflate64 {version} (LGPL-2.1-or-later; the text is in the folder inflate64)
  Copyright (c) Hiroshi Miura
  Source: https://github.com/miurahr/inflate64
  To use a changed copy, install it with this project's source and run `python run.py build`.
"""


def _licence(name: str, expression: str) -> str:
    """The first choice whose text we carry. A new kind of licence stops the build."""
    choices = [] if " AND " in expression else re.split(r" OR |/", expression)
    for choice in choices:
        if (TEXTS / f"{choice}.txt").is_file():
            return choice
    raise SystemExit(f"{name} is under {expression}. Add that text to {TEXTS}.")


def _crates() -> Iterator[str]:
    """Pyxel's wheel lists what it links, and marks as excluded what only helps to build it."""
    (listing,) = (f for f in distribution("pyxel").files or () if f.name.endswith("cyclonedx.json"))
    for crate in json.loads(listing.read_text("utf-8"))["components"]:
        if crate.get("scope") != "excluded" and crate["name"] != _COMPILES_MACROS:
            name = f"{crate['name']} {crate['version']}"
            links = {link["type"]: link["url"] for link in crate.get("externalReferences", ())}
            authors = re.sub(r" *<.*?>", "", crate.get("author", "")) or "its contributors"
            yield (
                f"{name} ({_licence(name, crate['licenses'][0]['expression'])})\n"
                f"  Copyright (c) {authors}\n"
                f"  Source: {links.get('vcs', 'the Rust crate of this name and version')}\n"
            )


def notices() -> str:
    inflate_64 = [_INFLATE_64.format(version=d.version) for d in distributions(name="inflate64")]
    return "".join([_HEAD, *inflate_64[:1], "\nIn the games, as parts of Pyxel:\n\n", *_crates()])
