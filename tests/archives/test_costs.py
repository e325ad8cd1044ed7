"""Memory and limits. Times are in benchmarks/archives.py."""

import errno
import gzip
import lzma
import struct
import tempfile
import tracemalloc
import zlib

import pytest

from dosgames.archives import limits
from tests.archives.conftest import FILES
from tests.archives.helpers import STA, Scanned, patched, zipped


@pytest.mark.parametrize("packer", ["zip -1", "7z a -mx1 -tzip -mm=Deflate64", "7z a -mx1 -tgzip"])
def test_a_nested_image_is_not_held_in_memory(packer, make):
    data = make(f"mkfs.fat -C a 70000 && mcopy -s -i a GAMES :: && {packer} out.pack a")
    tracemalloc.start()
    try:
        assert Scanned(data).sound == FILES
        assert tracemalloc.get_traced_memory()[1] < 50 << 20
    finally:
        tracemalloc.stop()


def test_a_stated_count_is_refused_before_the_directory_is_read():
    size = 46 * 300_000
    end = struct.pack("<4sQ12x4Q20x", b"PK\6\6", 44, 300_000, 300_000, size, 4)
    data = b"PK\3\4" + bytes(size) + end + zipped({})
    assert "more than 250,000 files" in Scanned(data).refusal


def test_a_stream_of_no_stated_size_is_stopped_at_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 1 << 20)
    assert "unpacks to more than" in Scanned(gzip.compress(bytes(2 << 20))).refusal


def test_a_huge_dictionary_is_refused_and_is_no_damage():
    data = lzma.compress(STA)
    header = patched(data[12:20], 4, b"\x24")  # 1 GB
    data = patched(data, 12, header + struct.pack("<I", zlib.crc32(header)))
    assert Scanned(data).refusal == "it needs over 80 MB of memory. Unpack it first"


def failing(error):
    def fail(*args):
        raise error

    return fail


def test_running_out_of_memory_is_no_damage(monkeypatch):
    data = zipped({"A": STA})
    monkeypatch.setattr(zlib, "decompressobj", failing(MemoryError()))
    cause = Scanned(data).refusal
    assert "not enough memory" in cause
    assert "damaged" not in cause


def test_a_full_temporary_folder_is_named(monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", failing(OSError(errno.ENOSPC, "No space")))
    assert f"{tempfile.gettempdir()} has no room" in Scanned(gzip.compress(bytes(9 << 20))).refusal
