from pathlib import Path

import pytest

from tests.archives.conftest import FILES
from tests.archives.helpers import SOURCES, STA, Scanned, patched, zipped

SYNC = b"\0" + b"\xff" * 10 + b"\0"
SECTORS = {
    "mode 1": (SYNC + b"\0\2\0\1", 288),
    "mode 2": (SYNC + b"\0\2\0\2" + bytes(8), 280),
    "mode 1 with subchannels": (SYNC + b"\0\2\0\1", 384),
    "mode 2 without headers": (bytes(8), 280),
}


def raw(iso, mode):
    header, trailer = SECTORS[mode]
    return b"".join(
        header + iso[at : at + 2048] + b"?" * trailer for at in range(0, len(iso), 2048)
    )


@pytest.mark.parametrize("mode", SECTORS)
def test_raw_sectors(mode, make):
    assert Scanned(raw(make("genisoimage -o out GAMES"), mode)).sound == FILES


def test_a_raw_image_that_begins_with_the_gap(make):
    gap = SYNC.ljust(2352, b"\0") * 150
    assert Scanned(gap + raw(make("genisoimage -o out GAMES"), "mode 1")).sound == FILES


@pytest.mark.parametrize("switch", ["-J", "-R"])
def test_long_names_and_a_folder_of_several_sectors(switch, make):
    more = {f"Zoë's {number}.sta.orig": b"%d" % number for number in range(99)}
    for name, data in more.items():
        Path("GAMES", name).write_bytes(data)
    assert (
        Scanned(make(f"genisoimage -input-charset utf-8 {switch} -o out .")).sound == FILES | more
    )


def test_a_ruined_joliet_tree_or_path_table_hides_nothing(make):
    data = make("genisoimage -J -o out GAMES")
    for pointer in (17 * 2048 + 158, 16 * 2048 + 140):
        block = int.from_bytes(data[pointer : pointer + 4], "little")
        data = patched(data, block * 2048, bytes(2048))
    assert Scanned(data).sound == FILES


def test_a_ruined_folder_is_reported(make):
    data = make("cp GAMES/FORZEE.STA A.STA && genisoimage -o out .")
    folder = data.index(b"FORZEE.STA;1") // 2048 * 2048
    assert Scanned(patched(data, folder, bytes(2048))).salvaged == {"A.STA": STA}


def test_a_cut_image_names_what_is_lost(make):
    data = make("genisoimage -o out GAMES")
    result = Scanned(data[: data.index(FILES["LONG.TXT"]) + 5])
    assert result.live == {"FORZEE.STA": STA, "EMPTY": b""}
    assert "ends too early" in result.refusal


def test_a_cue_sheet_finds_its_track_and_a_folder_has_it_once(folder):
    sheet = b'FILE "C:\\RIPS\\My CD.BIN" BINARY\r\n TRACK 01 MODE1/2352\r\n'
    (folder / "a.CUE").write_bytes(sheet + b'FILE "song.wav" WAVE\r\n TRACK 02 AUDIO\r\n')
    assert "My CD.BIN, which is missing" in Scanned(folder / "a.CUE").refusal
    (folder / "my cd.bin").write_bytes(bytes(99))
    assert "ISO 9660" in Scanned(folder / "a.CUE").refusal
    (folder / "my cd.bin").write_bytes((SOURCES / "cd.bin").read_bytes())
    assert Scanned(folder / "a.CUE").sound["FORZEE.STA"] == STA
    assert [file.name for file in Scanned(folder).files].count("FORZEE.STA") == 1


@pytest.mark.parametrize("mode", SECTORS)
def test_a_cut_image_in_a_zip(mode, make):
    assert Scanned(zipped({"a": raw(make("genisoimage -o out GAMES"), mode)[:-99]})).sound == FILES


def test_high_sierra(make):
    """Its descriptor has the same fields at other places, and its records' flags come earlier."""
    data = bytearray(make("genisoimage -o out GAMES"))
    iso = data[0x8000:0x8800]
    data[0x8000:0x9000] = bytes(0x1000)
    for offset, field in ((8, b"\1CDROM\1"), (136, iso[128:132]), (180, iso[156:190])):
        data[0x8000 + offset : 0x8000 + offset + len(field)] = field
    at = int.from_bytes(iso[158:162], "little") * 2048
    while data[at]:
        data[at + 24 : at + 26] = data[at + 25], 0
        at += data[at]
    assert Scanned(bytes(data)).sound == FILES
