import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.archives import pkzip1
from tests.archives.conftest import FILES
from tests.archives.helpers import STA, Scanned, patched, prose, zipped
from tests.linux_tools import shell

IMPLODED = [(pkzip1.IMPLODE, flags) for flags in (0, 2, 4, 6)]
METHODS = [(pkzip1.SHRINK, 0), *IMPLODED, *((method, 0) for method in pkzip1.REDUCE)]
THREE = {"A": STA, "B": STA[::-1], "C": STA * 2}


@pytest.mark.parametrize(("method", "flags"), METHODS)
def test_pkzip_1(method, flags, alone):
    alone()
    data = prose(120_000)  # fills shrink's table several times
    assert Scanned(pkzip1.archive("A", data, method, flags)).sound == {"A": data}


@pytest.mark.parametrize(("method", "flags"), [(pkzip1.SHRINK, 0), *IMPLODED])
@pytest.mark.parametrize("command", ["7z x -so", "unzip -p"])
def test_other_programs_read_what_our_test_packer_writes(method, flags, command, need):
    need(command.split()[0])
    data = prose(120_000)
    Path("a.zip").write_bytes(pkzip1.archive("A", data, method, flags))
    shell(f"{command} a.zip > out")
    assert Path("out").read_bytes() == data


@given(st.sampled_from(METHODS), st.lists(st.sampled_from(b"\0a\x90"), min_size=1).map(bytes))
def test_pkzip_1_on_short_repetitive_data(method, data):
    assert Scanned(pkzip1.archive("A", data, *method)).sound == {"A": data}


@given(st.sampled_from(METHODS), st.integers(31, 90), st.binary(min_size=1, max_size=9))
def test_garbled_pkzip_1_data_is_never_taken(method, offset, junk):
    result = Scanned(patched(pkzip1.archive("A", STA, *method), offset, junk))
    assert result.live == {"A": STA} or "damaged" in result.refusal


def test_local_and_central_names_may_differ_in_their_slashes():
    data = zipped({"GAMES/FORZEE.STA": STA}).replace(b"GAMES/", b"GAMES\\", 1)
    assert Scanned(data).sound == {"FORZEE.STA": STA}


def test_no_wrong_byte_and_no_cut_loses_a_member_in_silence():
    good = zipped(THREE)
    for at in range(4, len(good)):
        for data in (good[:at], patched(good, at, bytes([good[at] ^ 0x55]))):
            result = Scanned(data)
            contents = [file.data for file in result.files]
            assert result.problems or contents == list(THREE.values())
            assert set(contents) <= set(THREE.values())


@pytest.mark.parametrize("recipe", ["zip -r - GAMES | cat > out", "zip -fz -r out.zip GAMES"])
def test_without_a_directory_sizes_are_found_wherever_they_are(recipe, make):
    data = make(recipe)
    assert Scanned(data[: data.index(b"PK\1\2")] + b"PK\1\2").salvaged == FILES
    assert Scanned(data[: data.index(b"PK\1\2")]).salvaged == FILES


def test_the_directory_of_a_stored_zip_is_not_taken_for_that_of_a_cut_one():
    data = zipped({"A": STA, "IN.ZIP": zipped({"B": b"inner"})}, zipfile.ZIP_STORED)
    for stub in (b"", b"MZ".ljust(500)):
        assert Scanned(stub + data[:-30]).salvaged == {"A": STA, "B": b"inner"}


def test_an_empty_archive_is_sound():
    assert Scanned(zipped({})).sound == {}


def test_a_large_self_extractor_with_a_true_header_inside_a_zip():
    program = b"MZ\x10\0\x90\1".ljust(399 * 512 + 16, b"x")
    inner = {"PLAIN.EXE": program, "PACKED.EXE": program + zipped({"A": STA})}
    assert Scanned(zipped(inner)).sound == {"PLAIN.EXE": None, "A": STA}
