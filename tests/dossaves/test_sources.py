"""Archives and disk images, made by the real tools."""

import struct

import pytest

from dosgames.archives import limits, lzh, streams
from tests.archives.helpers import SETS, SOURCES, programs, zipped
from tests.dossaves.samples import SAVES, contents, fill
from tests.linux_tools import shell
from tests.player import FIXTURES

STA = SAVES["FORZEE.STA"]
FLOPPY = "mformat -C -f {size} -i {0} :: && mcopy -s -i {0} {1} ::"
RECIPES = {
    "zip": "zip -qr out.zip GAMES",
    "deflate64": "7z a -tzip -mm=Deflate64 out.zip GAMES",
    "bzip2": "7z a -tzip -mm=BZip2 out.zip GAMES",
    "lzh": "jlha aq out.lzh GAMES",
    "lzh, level 0": "jlha a0q out.lzh GAMES",
    "360K floppy": FLOPPY.format("out.img", "GAMES", size=360),
    "1.44M floppy": FLOPPY.format("out.img", "GAMES", size=1440),
    "DOS 1 floppy": FLOPPY.format("out.img", "GAMES", size=320)
    + " && dd if=/dev/zero of=out.img count=1 conv=notrunc",
    "zip on a floppy": "zip -qr A.ZIP GAMES && " + FLOPPY.format("out.img", "A.ZIP", size=720),
    "lzh on a floppy in a js-dos bundle": "jlha aq A.LZH GAMES && "
    + FLOPPY.format("a.img", "A.LZH", size=720)
    + " && zip -q out.jsdos a.img",
    "self-extracting zip": "zip -qr a.zip GAMES && (printf MZ%3000s; cat a.zip) > out.exe",
    "self-extracting lzh, level 2": "jlha aq a.lzh GAMES && (printf MZ%1600s; cat a.lzh) > out.exe",
    "self-extracting lzh": "jlha a0q a.lzh GAMES && (printf MZ%1600s; cat a.lzh) > out.exe",
    "hard disk with a logical drive": "truncate -s 40M out.vhd && "
    "printf '63,8000,1\\n8192,,5\\n10240,2000,1\\n14336,60000,6\\n' | sfdisk -q out.vhd && "
    "mformat -T 8000 -i out.vhd@@63S :: && "
    "mformat -T 2000 -i out.vhd@@10240S :: && mformat -T 60000 -i out.vhd@@14336S :: && "
    "mcopy -s -i out.vhd@@14336S GAMES ::",
}


@pytest.fixture
def files(made_up_art):
    return {**SAVES, "FORZEE.DAT": made_up_art}


@pytest.fixture
def make(need, tmp_path, files):
    work = tmp_path / "work"
    fill(work, {f"GAMES/OLD/STUFF/{name.lower()}": data for name, data in files.items()})
    fill(work, {f"GAMES/OLD/NOTE{n}.TXT": b"nothing here" for n in range(40)})

    def made(recipe):
        need(*programs(recipe), *["7z"] * ("jlha" in recipe and not lzh.pylhasa))
        shell(recipe, work)
        return next(work.glob("out.*"))

    return made


@pytest.mark.parametrize("recipe", RECIPES)
def test_everything_comes_out(dossaves, make, recipe, folder, files):
    source = make(RECIPES[recipe])
    before = source.read_bytes()
    result = dossaves("migrate", source, "--to", folder)
    assert (result.status, result.err) == (0, "")
    assert contents(folder) == files
    assert source.read_bytes() == before


@pytest.mark.parametrize("recipe", ["zip", "lzh", "360K floppy"])
def test_a_cut_archive_is_reported_and_the_scan_goes_on(dossaves, make, recipe, folder, tmp_path):
    cut = make(RECIPES[recipe]).read_bytes()[:20000]
    fill(tmp_path / "old", {"a/BROKEN.BIN": cut, "b/forzee.sta": STA})
    result = dossaves("migrate", tmp_path / "old", "--to", folder)
    assert result.status == 1
    assert "BROKEN.BIN" in result.err
    assert contents(folder)["FORZEE.STA"] == STA


@pytest.mark.parametrize("name", ["zip-split", "dos-backup-2", "dos-backup-33", "nero"])
def test_backups_migrate(dossaves, name, folder):
    result = dossaves("migrate", SETS / name, "--to", folder)
    assert (result.status, result.err) == (0, "")
    assert contents(folder) == {"FORZEE.STA": STA}


@pytest.mark.parametrize("name", sorted(p.name for p in SOURCES.iterdir() if p.stem != "deleted"))
def test_the_samples_migrate(dossaves, need, name, folder):
    lacking = ("games.", *[".lzh"] * (not lzh.pylhasa), *["64"] * (not streams.HAS_INFLATE_64))
    if any(mark in name for mark in lacking):
        need("7z")
    result = dossaves("migrate", SOURCES / name, "--to", folder)
    assert contents(folder) == {"FORZEE.STA": STA}
    is_damaged = name.startswith(("damaged", "no-directory"))
    assert ("it is damaged" in result.err) == is_damaged
    assert dossaves("verify", SOURCES / name).status == int(is_damaged)


def test_lharc_1(dossaves, folder):
    pytest.importorskip("pylhasa")
    archive = FIXTURES / "archives/LH1.LZH"
    assert b"-lh1-" in archive.read_bytes()
    assert dossaves("migrate", archive, "--to", folder).status == 0
    assert contents(folder) == {"FORZEE.STA": STA}


def test_an_encrypted_member_is_named(dossaves, make):
    assert (
        "forzee.sta: it is encrypted"
        in dossaves("identify", make("zip -qr -P x out.zip GAMES")).err
    )


def test_member_names_never_choose_where_we_write(dossaves, tmp_path):
    archive = zipped({"../../\x1b[2Jup.sta": STA, f"{tmp_path}/abs.sco": SAVES["CRAZY.SCO"]})
    fill(tmp_path, {"in.zip": archive})
    result = dossaves("migrate", tmp_path / "in.zip", "--to", tmp_path / "a/b")
    assert sorted(contents(tmp_path)) == ["a/b/CRAZY.SCO", "a/b/FORZEE.STA", "in.zip"]
    assert "\x1b" not in result.out


@pytest.mark.parametrize(("depth", "status"), [(limits.DEEPEST, 0), (limits.DEEPEST + 1, 1)])
def test_the_limit_on_nesting(dossaves, tmp_path, depth, status):
    data = STA
    for _ in range(depth):
        data = zipped({"x": data})
    result = dossaves("identify", fill(tmp_path, {"deep": data}))
    assert (result.status, "archives deep" in result.err) == (status, bool(status))


def test_the_limit_on_unpacked_bytes_goes_by_the_directory(dossaves, tmp_path):
    honest = zipped({"a": b"x" * 777, "b": b"x" * 777})
    fill(tmp_path, {"bomb": honest.replace(struct.pack("<I", 777), struct.pack("<I", 3 << 30))})
    assert "more than 4 GB" in dossaves("identify", tmp_path).err


def test_the_limit_on_members_counts_nested_archives(dossaves, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_MEMBERS", 1000)
    inner = zipped(dict.fromkeys((f"{n}.orig" for n in range(100)), b""))
    fill(tmp_path, {"many": zipped(dict.fromkeys("0123456789", inner))})
    assert "more than 1,000 files" in dossaves("identify", tmp_path).err


def test_a_self_extracting_archive_is_read_or_named_but_an_unpacker_is_no_archive(dossaves, folder):
    stub = b"MZ stub -lh0--lh5-".ljust(99, b"\0") + b"PK\3\4" + bytes(200_000)
    archive = stub + zipped({"FORZEE.STA": STA})
    fill(folder, {"WHOLE.EXE": archive, "CUT.EXE": archive[:-30], "UNPACKER.EXE": stub})
    result = dossaves("identify", folder)
    assert "WHOLE.EXE > FORZEE.STA" in result.out
    assert [line.split(": ")[1] for line in result.err.splitlines()] == [str(folder / "CUT.EXE")]
