"""Every kind of container, made by the real tools."""

import bz2
import gzip
import lzma
import random
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest

from dosgames.archives import lzh, streams
from tests.archives.conftest import FILES
from tests.archives.helpers import SETS, SOURCES, STA, Scanned, fill, patched, prose, zipped
from tests.player import ROOT

FLOPPY = "mformat -C -f 720 -i {0} :: && mcopy -m -s -i {0} {1} ::"
BUILT_IN = {
    "zip": "zip -r out.zip GAMES",
    "zip64": "zip -fz -r out.zip GAMES",
    "streamed zip": "zip -r - GAMES | cat > out.zip",
    **{m: f"7z a -tzip -mm={m} out.zip GAMES" for m in ("Copy", "Deflate64", "BZip2", "LZMA")},
    **{f"lzh, level {level}": f"jlha a{level}q out.lzh GAMES" for level in (0, 1, 2)},
    **{f"{form} tar": f"tar cf out --format={form} GAMES" for form in ("v7", "gnu", "pax")},
    **{f"tar -{packer}": f"tar c{packer}f out GAMES" for packer in "zjJ"},
    "iso": "genisoimage -o out GAMES",
    "joliet": "genisoimage -J -o out .",
    "floppy": FLOPPY.format("out", "GAMES"),
    "fat16": "mkfs.fat -C -F 16 out 20000 && mcopy -m -s -i out GAMES ::",
    "fat32": "mkfs.fat -C -F 32 out 34000 && mcopy -m -s -i out GAMES ::",
    "floppy in a tar in a zip on a CD, in xz": FLOPPY.format("a.img", "GAMES")
    + " && tar cf b a.img && zip c.zip b && genisoimage -o d c.zip && xz -1 -c d > out",
}
VIRTUAL = FLOPPY.format("a.img", "GAMES") + " && qemu-img convert -O {} a.img out"
BY_7ZIP = {
    "7z": "7z a out.7z GAMES",
    "ARJ": "arj a -r -2d out.arj GAMES",
    "CAB": "gcab -cz out GAMES",
    "cpio": "find GAMES > list && cpio -o -H newc < list > out",
    "PPMd": "7z a -tzip -mm=PPMd out.zip GAMES",
    "Zstandard": "tar cf a GAMES && zstd a -o out",
    ".Z": "tar cf a GAMES && compress -c a > out",
    "VHD": VIRTUAL.format("vpc"),
    "VHDX": VIRTUAL.format("vhdx"),
    "VMDK": VIRTUAL.format("vmdk"),
    "VDI": VIRTUAL.format("vdi"),
    "QCOW": VIRTUAL.format("qcow2"),
}
READ = (
    *("zip-split", "arj-volumes", "sevenzip-volumes", "dos-backup-2", "dos-backup-33"),
    *("cd-second-session", "nero", "lharc-com-sfx", "lzh-folder-entries"),
)
NAMED = {
    "arc": "an ARC archive",
    "copyqm": "a CopyQM image",
    "imagedisk": "an ImageDisk image",
    "teledisk": "a Teledisk image",
    "pure-sav": "DOSBox Pure",
    "qcow-overlay": "only the changes to a parent",
    "vhd-differencing-in-zip": "only the changes to a parent",
    "vmdk-stream": "a VMDK disk image that this 7-Zip cannot read",
}
DAMAGED = ("no-directory.zip", "damaged-directory.zip", "damaged-header.lzh")


def in_capitals(files):
    return {name.upper(): data for name, data in files.items()}


@pytest.mark.parametrize("kind", BUILT_IN)
def test_with_no_other_program_everything_comes_out_with_its_date(kind, make, alone):
    if "lzh" in kind:
        pytest.importorskip("pylhasa")
    if kind == "Deflate64":
        pytest.importorskip("inflate64")
    data = make(BUILT_IN[kind])
    alone()
    result = Scanned(data)
    assert in_capitals(result.sound) == FILES
    assert {file.modified for file in result.files} == {datetime.fromtimestamp(700_000_000)}


@pytest.mark.parametrize("kind", BY_7ZIP)
def test_the_rest_goes_through_7zip_or_is_named_with_the_remedy(kind, make, need, alone):
    need("7z")
    data = make(BY_7ZIP[kind])
    assert in_capitals(Scanned(data, "-@a" if sys.platform == "win32" else "-*@a").sound) == FILES
    assert in_capitals(Scanned(zipped({"inner": data})).sound) == FILES
    alone()
    cause = Scanned(data).problems[0].cause
    assert kind.replace("PPMd", "method 98") in cause
    assert "Install 7-Zip" in cause


@pytest.mark.parametrize("name", sorted(path.name for path in SOURCES.iterdir()))
def test_the_samples(name, need, alone):
    needs_7zip = name.startswith("games.") or (name.endswith(".lzh") and not lzh.pylhasa)
    needs_7zip |= "64" in name and not streams.HAS_INFLATE_64
    need("7z") if needs_7zip else alone()
    result = Scanned(SOURCES / name)
    files = result.salvaged if name in DAMAGED else result.sound
    if name == "deleted.img":
        assert (list(files), result.deleted) == (["NOTES.TXT"], {"_ORZEE.STA": STA})
    else:
        assert in_capitals(files)["FORZEE.STA"] == STA


@pytest.mark.parametrize("name", ["games.arj", "games.7z"])
def test_self_extracting_archives_go_through_7zip(name, need):
    need("7z")
    stub = b"MZ Rar!\x1a\x07\0 7z\xbc\xaf\x27\x1c\0\4".ljust(5000)
    assert Scanned(stub).sound == {"source": stub}
    assert Scanned(stub + (SOURCES / name).read_bytes()).sound["FORZEE.STA"] == STA


@pytest.mark.parametrize("recipe", ["7z a -mx0 out.7z GAMES", "arj a -m0 -r out.arj GAMES"])
def test_one_bad_member_in_7zips_hands_spoils_no_other(recipe, make, need):
    need("7z")
    data = make(recipe)
    result = Scanned(patched(data, data.index(FILES["LONG.TXT"][:99]), b"wrong"))
    assert result.live == {"FORZEE.STA": STA, "EMPTY": b""}
    assert "damaged" in result.refusal
    assert result.problems[0].location.endswith("LONG.TXT")


def test_a_cut_arj_gives_what_it_can(make, need):
    need("7z")
    data = make("arj a out.arj GAMES/FORZEE.STA && arj a out.arj GAMES/LONG.TXT")
    assert Scanned(data[:2000]).salvaged == {"FORZEE.STA": STA}


@pytest.mark.parametrize("switch", ["", "-mhe"])
def test_7zip_never_waits_for_a_password(switch, make):
    assert "encrypted" in Scanned(make(f"7z a -px {switch} out.7z GAMES/FORZEE.STA")).refusal


def test_without_pylhasa_lzh_goes_through_7zip(make, need, alone, monkeypatch):
    need("7z")
    data = make("jlha aq out.lzh GAMES")
    monkeypatch.setattr(lzh, "pylhasa", None)
    assert Scanned(data + b"\x1a" * 99).sound == FILES
    assert Scanned(SOURCES / "damaged-header.lzh").salvaged == {"FORZEE.STA": STA}
    alone()
    assert "an LZH archive, which needs 7-Zip" in Scanned(data).refusal


def test_without_inflate64_it_goes_through_7zip(need, alone, monkeypatch):
    need("7z")
    monkeypatch.setattr(streams, "HAS_INFLATE_64", False)
    assert Scanned(SOURCES / "deflate64.zip").sound["FORZEE.STA"] == STA
    alone()
    assert "Deflate64, which needs 7-Zip" in Scanned(SOURCES / "deflate64.zip").problems[0].cause


def test_the_common_kinds_need_no_extension_and_no_other_process():
    """As in a browser."""
    script = """if True:
        import os, pathlib, sys
        sys.modules.update(inflate64=None, pylhasa=None)
        sys.addaudithook(lambda event, _: event == "subprocess.Popen" and os._exit(1))
        from dosgames.archives.scan import scan
        for source in sys.argv[1:]:
            print([item.size for item in scan(pathlib.Path(source))].count(552))"""
    names = ("implode.zip", "backup.tar.gz", "floppy.img.gz", "hidden-partition.zip", "cd.cue")
    sources = [*(SOURCES / name for name in names), SETS / "zip-split"]
    output = subprocess.check_output([sys.executable, "-c", script, *sources], cwd=ROOT)
    assert output.split() == [b"1"] * len(sources)


@pytest.mark.parametrize("sample", READ)
def test_backups_that_are_read(sample, need):
    if sample.endswith("volumes") or (sample.startswith("l") and not lzh.pylhasa):
        need("7z")
    for source in (SETS / sample, *(SETS / sample).iterdir()):
        assert in_capitals(Scanned(source).sound)["FORZEE.STA"] == STA


@pytest.mark.parametrize("sample", NAMED)
def test_backups_that_are_named(sample, need):
    if sample.startswith(("qcow", "v")):
        need("7z")
    cause = Scanned(SETS / sample).refusal
    assert NAMED[sample] in cause
    assert "damaged" not in cause


@pytest.mark.parametrize("kind", ["qcow2", "vmdk"])
def test_the_advice_for_a_disk_with_a_parent_works(kind, make):
    child = f"qemu-img create -f {kind} -b base -F {kind} out"
    data = make(f"{FLOPPY.format('a', 'GAMES')} && qemu-img convert -O {kind} a base && {child}")
    assert "parent disk. Make a plain image of it, with `qemu-img" in Scanned(data).refusal
    assert Scanned(make("qemu-img convert -O raw source out")).sound == FILES


def lzh_header(data, offset, new):
    data = patched(data, offset, new)
    return patched(data, 1, bytes([sum(data[2 : 2 + data[0]]) % 256]))


@pytest.mark.parametrize("method", [b"-lh2-", b"-lh3-"])
@pytest.mark.parametrize("library", [lzh.pylhasa, None], ids=["pylhasa", "7-Zip"])
def test_an_lzh_method_that_we_lack_is_no_damage(method, library, make, need, monkeypatch):
    library or need("7z")
    monkeypatch.setattr(lzh, "pylhasa", library)
    cause = Scanned(lzh_header(make("jlha a0q out.lzh GAMES/FORZEE.STA"), 2, method)).refusal
    assert (method.decode() if library else "Unsupported Method") in cause
    assert "damaged" not in cause


def test_lzh_from_a_macintosh_is_called_so(make):
    pytest.importorskip("pylhasa")
    Path("A").write_bytes(b"\0\1A".ljust(83, b"\0") + len(STA).to_bytes(4) + bytes(41))  # MacBinary
    Path("A").write_bytes((Path("A").read_bytes() + STA).ljust(768, b"\0"))
    data = make("jlha a1q out.lzh A")
    cause = Scanned(lzh_header(data, 24 + data[21], b"m")).refusal
    assert "packed on a Macintosh" in cause
    assert "damaged" not in cause


def test_lzh_from_os_9_is_called_so(make):
    """Its headers are two bytes longer than they say."""
    pytest.importorskip("pylhasa")
    data = make("jlha a2q out.lzh GAMES/FORZEE.STA")
    problems = Scanned(patched(patched(data, 23, b"K"), 0, bytes([data[0] - 2]))).problems
    assert problems
    assert all("packed on OS-9" in p.cause and "damaged" not in p.cause for p in problems)


@pytest.mark.wine_lacks
def test_a_linked_folder_is_named_unless_it_is_searched_anyway(folder, tmp_path):
    (folder / "real").mkdir()
    (folder / "real/A").write_bytes(STA)
    (folder / "inside").symlink_to(folder / "real")
    assert Scanned(folder).sound == {"A": STA}
    (folder / "outside").symlink_to(tmp_path)
    (problem,) = Scanned(folder).problems
    assert (problem.location, "not searched" in problem.cause) == (str(folder / "outside"), True)
    assert Scanned(folder / "inside").sound == {"A": STA}


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_large_journal_comes_with_its_data(is_zipped):
    large = prose(2000) * 1000
    files = {"DOSGAMES/A.jnl": large, "DOSGAMES/B": large, "C.JNL": bytes((32 << 20) + 1)}
    source = zipped(files) if is_zipped else fill(Path("old"), files)
    assert Scanned(source).sound == {"A.jnl": large, "B": None, "C.JNL": None}


@pytest.mark.parametrize("packer", [gzip, bz2, lzma])
def test_a_packed_file_of_several_streams_is_named_after_its_wrapper(packer):
    data = packer.compress(STA[:99]) + packer.compress(STA[99:]) + bytes(512)
    assert Scanned(data, "FORZEE.STA.pack").sound == {"FORZEE.STA": STA}
    assert "damaged" in Scanned(packer.compress(STA)[:-3]).refusal


def test_a_cut_tar_gz_gives_what_it_can(make):
    data = make("tar czf out GAMES/FORZEE.STA GAMES/LONG.TXT")
    assert Scanned(data[: len(data) // 2]).salvaged == {"FORZEE.STA": STA}


@pytest.mark.parametrize("wiped", [b"wrong", bytes(512)])
def test_a_bad_tar_header_hides_no_later_member(wiped, make):
    data = make("tar cf out GAMES/EMPTY GAMES/LONG.TXT GAMES/FORZEE.STA")
    assert Scanned(patched(data, 512, wiped)).salvaged == {"EMPTY": b"", "FORZEE.STA": STA}


def test_a_sparse_image_in_a_tar(make):
    recipe = "mkfs.fat -C a 9000 && mcopy -s -i a GAMES :: && tar cSf out a"
    assert Scanned(make(recipe)).sound == FILES


def test_lzh_names_are_in_code_page_437(make):
    pytest.importorskip("pylhasa")
    data = make("jlha a0q out.lzh GAMES/FORZEE.STA")
    data = lzh_header(data, data.index(b"FORZEE"), b"FORZ\x90E")
    assert in_capitals(Scanned(data).sound) == {"FORZÉE.STA": STA}


def test_a_large_lzh_member(make, need):
    lzh.pylhasa or need("7z")
    Path("a.zip").write_bytes(zipped({"NOISE": random.Random(1).randbytes(5 << 20), "A": STA}))
    assert Scanned(make("jlha azq out.lzh a.zip")).sound == {"NOISE": None, "A": STA}


@pytest.mark.parametrize("ending", ["zip", "lzh"])
def test_an_archive_with_a_ruined_start_is_known_by_its_name(ending, make):
    if ending == "lzh":
        pytest.importorskip("pylhasa")
    packer = {"zip": "zip", "lzh": "jlha aq"}[ending]
    data = make(f"{packer} out.{ending} GAMES/LONG.TXT GAMES/FORZEE.STA")
    result = Scanned(patched(data, 0, bytes(200)), f"OLD.{ending}")
    assert in_capitals(result.live) == {"FORZEE.STA": STA}
    assert "damaged" in result.problems[0].cause
    assert Scanned(STA, f"SAVE.{ending}").sound == {f"SAVE.{ending}": STA}


CHECKSUMMED = (
    "zip",
    "streamed zip",
    "zip64",
    "Deflate64",
    "LZMA",
    "BZip2",
    "lzh, level 0",
    "lzh, level 1",
)


@pytest.mark.parametrize("kind", [*CHECKSUMMED, "pax tar", "tar -z", "joliet", "floppy"])
def test_fuzzed_containers_give_only_files_and_problems(kind, make):
    if "lzh" in kind and not lzh.pylhasa:
        pytest.skip("needs pylhasa")
    shutil.rmtree("GAMES")
    Path("GAMES").mkdir()
    files = {"GAMES/A": STA, "GAMES/B": prose(3000)}
    for name, data in files.items():
        Path(name).write_bytes(data)
    good, chance, problems = make(BUILT_IN[kind]).rstrip(b"\0") + bytes(22), random.Random(1), 0
    places = [at for at, byte in enumerate(good) if byte]
    for _ in range(120):
        data = bytearray(good)
        for at in chance.sample(places, chance.choice([1, 3, 30])):
            data[min(at + chance.randrange(3), len(data) - 1)] = chance.randrange(256)
        result = Scanned(bytes(data[: chance.choice([None, chance.choice(places)])]))
        problems += len(result.problems)
        if kind in CHECKSUMMED:
            inside = {file.data for file in result.files if " > " in file.location}
            assert inside <= {*files.values(), b""}
    assert problems


def test_an_old_backup_of_twelve_floppies_lacks_none():
    result = Scanned(SETS / "dos-backup-12")
    assert (result.sound, list(result.problems)) == ({"FORZEE.STA": STA}, [])
