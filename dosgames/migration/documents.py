"""A file as JSON, and back.

The JSON carries the file's own bytes under "original". Building starts from those and applies the
fields that differ, so leftover bytes, spacing and line ends survive any edit.
"""

import base64
import json
from typing import Any

from dosgames.migration.kinds import KINDS, Found
from formats.format import FormatError, naming
from formats.typed_json import convert, load

VERSION = 1
_BY_NAME = {kind.format.name: kind for kind in KINDS}
_ENVELOPE = ("format", "format_version", "evidence", "meaning", "original")


def export(found: Found) -> str:
    """Give a file as JSON. It is ASCII, so that no terminal or redirection can harm it."""
    head = {"format": found.format.name, "format_version": VERSION, "evidence": found.evidence}
    fields = found.json_form.fields(found.value)
    original = base64.b64encode(found.data).decode()
    return json.dumps({**head, **fields, "original": original}, indent=2)


def build(text: bytes) -> bytes:
    """Give the file that a JSON document describes. A FormatError names the field at fault."""
    document = convert(load(text), dict[str, Any])
    if (version := document.get("format_version", VERSION)) != VERSION:
        number = convert(version, int, "format_version")
        raise FormatError(f"format_version: it is {number}, and this release reads {VERSION}")
    if (kind := _BY_NAME.get(str(document.get("format")))) is None:
        raise FormatError(f"format: it is not one of {', '.join(_BY_NAME)}")
    old = None
    if "original" in document:
        with naming("original"):
            old = kind.format.parse(convert(document["original"], bytes))
    fields = {key: value for key, value in document.items() if key not in _ENVELOPE}
    return kind.format.build(kind.json_form.edited(old, fields))
