from pathlib import Path

import pytest

from tests.archives.conftest import FILES
from tests.archives.helpers import SOURCES, STA, Scanned, fill, patched, prose, zipped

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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "cp850"])
def test_a_cue_sheet_in_any_code_page(encoding, folder):
    sheet = 'FILE "Spiele für DOS.iso" BINARY\r\n TRACK 01 MODE1/2048\r\n'
    (folder / "a.cue").write_bytes(sheet.encode(encoding))
    (folder / "Spiele für DOS.iso").write_bytes((SOURCES / "cd.iso").read_bytes())
    assert Scanned(folder / "a.cue").sound["FORZEE.STA"] == STA


NEWER = STA[::-1]


@pytest.fixture
def sessions(make):
    """The second starts at sector 1000, replaces the save, and adds an image of another disc."""
    first = make("genisoimage -R -J -o out GAMES")
    inner = (SOURCES / "cd.iso").read_bytes()
    fill(Path("NEW"), {"FORZEE.STA": NEWER, "A.ISO": inner.replace(b"FORZEE.STA", b"INSIDE.STA")})
    return first, make("mv out first && genisoimage -R -J -C 0,1000 -M first -o out NEW")


@pytest.mark.parametrize("form", ["whole", "without the gap", "raw", "as Nero keeps it"])
def test_every_session_is_read_and_each_file_given_once(form, sessions):
    first, second = sessions
    image = {
        "whole": first.ljust(1000 * 2048, b"\0") + second,
        "without the gap": first + second,
        "raw": raw(first, "mode 1") + raw(second, "mode 2"),
        "as Nero keeps it": bytes(150 * 2048) + first + bytes(150 * 2048) + second + b"END!",
    }[form]
    result = Scanned(image)
    assert result.sound["LONG.TXT"] == FILES["LONG.TXT"]
    found = [(f.location, f.data) for f in result.files if f.name in ("FORZEE.STA", "LONG.TXT")]
    assert found == [
        ("source > FORZEE.STA", NEWER),
        ("source > LONG.TXT", FILES["LONG.TXT"]),
        ("source > session 1/FORZEE.STA", STA),
    ]


def test_an_image_of_a_later_session_names_the_files_that_it_lacks(sessions):
    result = Scanned(sessions[1])
    assert result.live["FORZEE.STA"] == NEWER
    assert "earlier session" in result.refusal


def test_a_nero_image_may_begin_with_music(make):
    data = prose(2352) * 500 + make("genisoimage -o out GAMES")
    assert Scanned(data, "a.nrg").sound == FILES
    assert "no ISO 9660 track" in Scanned(prose(2352) * 500, "a.nrg").refusal


def test_the_udf_side_of_a_disc_is_read_or_named(make, need, alone):
    need("7z")
    data = make("genisoimage -udf -hide FORZEE.STA -o out GAMES")
    assert Scanned(data).sound == FILES
    assert Scanned(raw(data, "mode 1")).sound == FILES
    alone()
    assert "UDF file system, which needs 7-Zip" in Scanned(data).refusal
    assert set(Scanned(data).live) == {"LONG.TXT", "EMPTY"}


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
