import random
from pathlib import Path

import pytest

from tests.archives.conftest import FILES
from tests.archives.helpers import STA, Scanned, patched

FLOPPY = "mformat -C -f 1440 -i out :: && mcopy -s -i out GAMES ::"
ROOT = 19 * 512


@pytest.mark.parametrize("size", [160, 180, 320, 360, 720, 1200, 1440, 2880])
def test_a_floppy_of_any_size_with_a_ruined_boot_sector(size, make):
    good = make(FLOPPY.replace("1440", str(size)))
    for junk in (bytes(512), random.Random(size).randbytes(512)):
        assert Scanned(patched(good, 0, junk)).sound == FILES
    assert Scanned(patched(good, 22, b"\x21")).sound == FILES  # plausible, but wrong
    assert Scanned(patched(good, 0, bytes(1024))).live == FILES  # the first FAT too
    assert Scanned(patched(good, 0, bytes(512))[:140_000]).sound == FILES  # and trimmed


def test_fat32_has_a_spare_boot_sector(make):
    data = make("mkfs.fat -C -F 32 out 34000 && mcopy -s -i out GAMES ::")
    assert Scanned(patched(data, 0, bytes(512))).sound == FILES


def test_an_image_may_end_with_its_last_files_last_byte(make):
    data = make("mformat -C -f 720 -i out :: && mcopy -i out GAMES/FORZEE.STA ::")
    end = data.index(STA) + len(STA)
    assert Scanned(data[:end]).sound == {"FORZEE.STA": STA}
    assert "ends too early" in Scanned(data[: end - 1]).refusal


def test_long_names(make):
    names = ["FORZEE.STA.orig", "A name that needs three parts.sta"]
    for name in names:
        Path("GAMES", name).write_bytes(STA)
    data = make(FLOPPY)
    assert Scanned(data).sound == FILES | dict.fromkeys(names, STA)
    renamed_by_dos = data.replace(b"FORZEE~1ORI", b"RENAMED STA")
    assert set(Scanned(renamed_by_dos).sound) == {*FILES, names[1], "RENAMED.STA"}


def test_05_stands_for_e5(make):
    data = make(FLOPPY).replace(b"FORZEE  STA", b"\5ORZEE  STA")
    assert Scanned(data).sound["\N{GREEK SMALL LETTER SIGMA}ORZEE.STA"] == STA


def test_a_deleted_folder_with_an_archive_and_a_long_name(make):
    Path("GAMES/My scores.sta").write_bytes(b"scores")
    result = Scanned(
        make(f"zip -m GAMES/A.ZIP GAMES/FORZEE.STA && {FLOPPY} && mdeltree -i out ::GAMES")
    )
    assert result.sound == {}
    expected = {"FORZEE.STA": STA, "_ONG.TXT": FILES["LONG.TXT"], "My scores.sta": b"scores"}
    assert result.deleted == expected


def test_an_overwritten_deleted_file_is_left_out(make):
    result = Scanned(
        make(
            "mformat -C -f 720 -i out :: && mmd -i out ::A && mcopy -i out GAMES/FORZEE.STA ::A"
            " && mdel -i out ::A/FORZEE.STA && mcopy -i out GAMES/LONG.TXT ::"
        )
    )
    assert (list(result.sound), result.deleted) == (["LONG.TXT"], {})


@pytest.mark.parametrize("junk", [bytes(32), b"\xf6" * 32])
def test_a_bad_entry_hides_no_later_one(junk, make):
    data = make("mformat -C -f 1440 -i out :: && mcopy -i out GAMES/EMPTY GAMES/FORZEE.STA ::")
    assert Scanned(patched(data, ROOT, junk)).salvaged == {"FORZEE.STA": STA}


def test_a_wiped_folder_is_reported(make):
    data = make(FLOPPY)
    assert "/GAMES/" in Scanned(patched(data, 33 * 512, bytes(512))).refusal


def test_clusters_in_a_circle(make):
    data = make("mformat -C -f 1440 -i out :: && mcopy -i out GAMES/LONG.TXT ::")
    assert "circle" in Scanned(patched(data, 512 + 3, b"\x03\x20\0")).refusal


def test_hidden_partitions_are_read_and_foreign_ones_named(make):
    result = Scanned(
        make(
            "truncate -s 9M out && "
            "printf '63,2000,7\\n4096,,5\\n8192,8000,16\\n' | sfdisk -q out && "
            "mformat -T 8000 -i out@@8192S :: && mcopy -s -i out@@8192S GAMES ::"
        )
    )
    assert result.live == FILES
    assert "NTFS" in result.refusal


@pytest.mark.parametrize("data", [b"\xff" * 30_000, b"\xf0\xff\xff\xff" * 9000])
def test_data_that_begins_its_sectors_like_a_fat_is_no_floppy(data):
    assert Scanned(data).sound == {"source": data}
