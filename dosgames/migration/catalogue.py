"""The released files, by size and CRC32, from the Total DOS Collection's metadata."""

import zlib
from typing import NamedTuple


class Release(NamedTuple):
    title: str
    dos_name: str


_RELEASES = {
    (79632, 0x84BF88A9): Release("FORZEE 3.0", "FORZEE.EXE"),
    (45622, 0xA7BC6830): Release("FORZEE 3.0", "FORZEE.DAT"),
    (82672, 0x5B944979): Release("FORZEE 4.0", "FORZEE.EXE"),
    (45622, 0x390B7064): Release("FORZEE 4.0", "FORZEE.DAT"),
    (37920, 0x661CEA6E): Release("Crazy Cards 5.20", "CRAZY.EXE"),
    (38752, 0x302BFF45): Release("Crazy Cards 5.3", "CRAZY.EXE"),
    (37584, 0x88FCA3B0): Release("Crazy Cards 5.7", "CRAZY.EXE"),
    (124814, 0x8CECE6AE): Release("The Banyon Wars 1.0", "BANYON.EXE"),
    (16392, 0x88BB515C): Release("The Banyon Wars 1.0", "BANYON.001"),
    (16392, 0xFCBCFD05): Release("The Banyon Wars 1.0 and 2.0", "BANYON.002"),
    (39950, 0x19302050): Release("The Banyon Wars 1.0", "BANYON.003"),
    (104, 0xB1BFD3CD): Release("The Banyon Wars 1.0 (a player's)", "BANYON.SCR"),
    (124846, 0x2421D634): Release("The Banyon Wars 2.0", "BANYON.EXE"),
    (16392, 0x545588C3): Release("The Banyon Wars 2.0", "BANYON.001"),
    (39950, 0xB2F660A1): Release("The Banyon Wars 2.0", "BANYON.003"),
}
SIZES = {size for size, _ in _RELEASES}


def release_of(data: bytes) -> Release | None:
    """Give the original release that had a file with this size and checksum."""
    return _RELEASES.get((len(data), zlib.crc32(data)))
