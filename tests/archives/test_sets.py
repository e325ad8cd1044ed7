"""Archives and backups in several parts."""

import random
import tempfile
from pathlib import Path

import pytest

from dosgames.archives import limits
from tests.archives import volumes
from tests.archives.helpers import SETS, STA, Scanned, fill, patched, programs, zipped
from tests.linux_tools import shell

NOISE = random.Random(1).randbytes
# In parts of 64 KB, the first cut is near the save, and the second goes through B.
FILES = {"A": NOISE(65_100), "FORZEE.STA": STA, "B": NOISE(100_000), "C": b"the end"}
RECIPES = {
    "zip": "zip -0 -s 64k ../SET.ZIP",
    "cut-up zip": "7z a -v64k ../SET.zip",
    "7z": "7z a -v64k ../SET.7z",
    "arj": "arj a -y -v64k ../SET.ARJ",
}
WRITERS = {
    "rar": volumes.rar,
    "rar 5": volumes.rar_5,
    "old backup": volumes.old_backup,
    "backup": volumes.backup,
}


@pytest.fixture(params=[*RECIPES, *WRITERS])
def parts(request, need):
    """The files of a set of three volumes, by name."""
    if request.param in ("7z", "arj", "rar", "rar 5"):
        need("7z")
    if request.param in WRITERS:
        return WRITERS[request.param](FILES, 65_300)
    need(*programs(RECIPES[request.param]))
    shell(f"{RECIPES[request.param]} {' '.join(FILES)}", fill(Path("made/in"), FILES))
    return {path.name: path.read_bytes() for path in sorted(Path("made").glob("SET*"))}


def floppies(parts, need, label=""):
    """Images of floppies, in the folder `disks`."""
    need("mformat", "mcopy")
    Path("disks").mkdir()
    disks = {}
    for name, data in parts.items():
        disk = name[-3:] if name[:-4] in ("BACKUP", "CONTROL") else name.partition("/")[0]
        disks.setdefault(disk, {})[name.rpartition("/")[2]] = data
    for number, files in enumerate(disks.values(), 1):
        image, switch = f"../disks/{number}.img", label.format(number)
        recipe = f"mformat -C -f 360 {switch} -i {image} :: && mcopy -i {image} * ::"
        shell(recipe, fill(Path(f"files{number}"), files))
    return sorted(Path("disks").iterdir())


def once(result):
    assert len(result.files) == len(FILES)
    return result.sound


def test_a_set_in_a_folder_or_an_archive(parts):
    assert once(Scanned(fill(Path("old"), parts))) == FILES
    assert once(Scanned(zipped(dict(reversed(parts.items()))))) == FILES


def test_any_part_finds_the_others_and_nothing_else(parts):
    fill(Path("old"), parts | {"SET.TXT": b"other", "OTHER.Z02": b"other"})
    for name in parts:
        if "/" not in name:  # the old BACKUP gives all pieces one name
            assert once(Scanned(Path("old", name))) == FILES


def test_one_part_on_each_floppy(parts, need):
    images = floppies(parts, need)
    assert len(images) == 3
    assert once(Scanned(Path("disks"))) == FILES
    for image, name in zip(images, ["A", "B", "B"], strict=True):
        files = Scanned(image).sound
        assert files[name] == FILES[name]
        assert files == FILES or "1/BACKUPID.@@@" in parts  # there each floppy has its own files


def test_a_missing_part_is_named_and_no_part_is_given_as_a_file(parts):
    for number, lost in enumerate(parts):
        rest = {name: data for name, data in parts.items() if name != lost}
        result = Scanned(fill(Path(f"old{number}"), rest))
        assert result.live.items() <= FILES.items()
        if "/" in lost and lost.endswith(("/A", "/C")):
            continue  # the old BACKUP keeps no list of its files
        causes = " ".join(problem.cause for problem in result.problems).upper()
        assert "DAMAGED" not in causes
        assert ("LACKS " + lost.upper() if "/" not in lost else "LACKS") in causes


@pytest.mark.parametrize("writer", [volumes.old_backup, volumes.backup])
def test_a_backup_of_more_than_nine_floppies_is_whole(writer):
    result = Scanned(fill(Path("old"), writer(FILES, 7_000)))  # B alone takes 15 of them.
    assert (once(result), list(result.problems)) == (FILES, [])


def test_a_missing_floppy_is_named_by_its_number_in_decimal():
    parts = volumes.old_backup(FILES, 7_000)
    rest = {name: data for name, data in parts.items() if not name.startswith("12/")}
    causes = [problem.cause for problem in Scanned(fill(Path("old"), rest)).problems]
    assert any("lacks floppy 12" in cause for cause in causes)


def test_two_sets_of_one_name_are_kept_apart(parts):
    both = {f"{folder}/{name}": data for folder in "ab" for name, data in parts.items()}
    result = Scanned(fill(Path("old"), both))
    assert (result.sound, len(result.files)) == (FILES, 2 * len(FILES))


def test_a_floppy_is_not_joined_with_one_of_another_set(need):
    other = FILES | {"B": FILES["B"][::-1]}
    for letter, files in (("a", other), ("b", FILES)):
        for image in floppies(volumes.backup(files, 65_300), need):
            image.rename(letter + image.name)
        Path("disks").rmdir()
    for number in "123":
        assert once(Scanned(Path(f"a{number}.img"))) == other
        assert once(Scanned(Path(f"b{number}.img"))) == FILES


def test_pkzip_gives_every_part_the_same_name_and_numbers_the_floppies(need):
    need("zip")
    shell(f"{RECIPES['zip']} {' '.join(FILES)}", fill(Path("in"), FILES))
    parts = [*sorted(Path().glob("SET.z0?")), Path("SET.ZIP")]
    same = {f"{n}/SET.ZIP": path.read_bytes() for n, path in enumerate(parts)}
    floppies(same, need, "-v 'PKBACK# {:03}'")
    assert once(Scanned(Path("disks"))) == FILES


def test_a_7z_set_with_dos_names(need):
    need("7z")
    parts = (SETS / "sevenzip-volumes").iterdir()
    fill(Path("old"), {"SET" + path.suffix: path.read_bytes() for path in parts})
    assert Scanned(Path("old")).sound["FORZEE.STA"] == STA


def test_a_set_may_begin_with_a_self_extractor(need):
    need("7z")
    parts = volumes.rar(FILES, 65_300)
    parts["SET.EXE"] = b"MZ".ljust(999) + parts.pop("SET.RAR")
    assert Scanned(fill(Path("old"), parts)).sound == FILES


def test_a_renamed_part_gives_no_piece_as_a_file(parts):
    for name, data in parts.items():
        if not name.startswith("BACKUP"):
            inside = [file for file in Scanned(data).files if " > " in file.location]
            assert all(file.data == FILES[file.name] for file in inside)


def test_files_that_only_have_such_names_are_plain():
    files = {"BACKUP.001": STA, "BANYON.001": b"1", "BANYON.002": b"2", "X.A01": b"", "X.R00": b""}
    assert Scanned(fill(Path("old"), files)).sound == files


def test_damage_in_a_whole_set_is_called_damage():
    parts = volumes.backup(FILES, 65_300)
    result = Scanned(fill(Path("cut"), parts | {"BACKUP.002": parts["BACKUP.002"][:-1]}))
    assert ("damaged" in result.refusal, set(result.live)) == (True, set(FILES) - {"B"})
    garbled = parts | {"CONTROL.003": patched(parts["CONTROL.003"], 139, b"\0")}
    assert set(Scanned(fill(Path("garbled"), garbled)).salvaged) == {"A", "FORZEE.STA"}


def test_fuzzed_sets_give_only_files_and_problems(parts):
    chance = random.Random(1)
    for _ in range(8):
        fuzzed = {}
        for name, data in parts.items():
            at = chance.choice([chance.randrange(100), len(data) - chance.randrange(1, 60)])
            fuzzed[name] = patched(data, max(0, at), chance.randbytes(chance.randrange(3)))
        result = Scanned(fill(Path("old"), fuzzed))
        assert result.files or result.problems


def test_a_set_is_within_the_limits_and_leaves_nothing_behind(monkeypatch, folder):
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setattr(limits, "MOST_MEMBERS", 8)
    assert "more than 8 files" in Scanned(zipped(volumes.backup(FILES, 65_300))).refusal
    assert not list(folder.iterdir())
