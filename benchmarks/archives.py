"""What large and outsize archives cost: `python -m benchmarks.archives` (Linux).

It needs 7z, genisoimage, jlha, mkfs.fat, mcopy and xz, and 4 GB of temporary room.
"""

import random
import shutil
import statistics
import struct
import subprocess
import sys
import sysconfig
import tempfile
import time
import zipfile
from pathlib import Path

from formats.forzee import STATS, Stats

RUNS = 3
SAVE = STATS.build(Stats.new())
# A child starts with its parent's peak, so a small parent in between measures it.
MEASURE = """import resource, subprocess, sys, time
started = time.perf_counter()
done = subprocess.run(sys.argv[1:], capture_output=True, text=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
print(done.stdout, done.stderr)"""


def shell(command: str, folder: Path) -> float:
    started = time.perf_counter()
    subprocess.run(command, shell=True, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def migrate(source: Path, expected: str = "FORZEE player stats") -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    command = [sys.executable, "-m", "dosgames.dossaves", "migrate", str(source), "--dry-run"]
    command += ["--to", str(source.parent / "nowhere")]
    output = subprocess.check_output([sys.executable, "-c", MEASURE, *command], text=True)
    if expected not in output:
        sys.exit(f"{source.name} did not give '{expected}':\n{output}")
    seconds, kilobytes = output.split()[:2]
    return float(seconds), int(kilobytes) / 1000


def report(title: str, runs: list[tuple[float, float]]) -> float:
    seconds = statistics.median(seconds for seconds, _ in runs)
    print(f"{title}: {seconds:.2f} s, {max(memory for _, memory in runs):.0f} MB", flush=True)
    return seconds


def long_lzh(folder: Path) -> None:
    (folder / "NOTE.TXT").write_text("Some words.\n" * 100)
    (folder / "FORZEE.STA").write_bytes(SAVE)
    shell("jlha aq note.lzh NOTE.TXT && jlha aq save.lzh FORZEE.STA", folder)
    note, save = ((folder / name).read_bytes() for name in ("note.lzh", "save.lzh"))
    for count in (4_000, 40_000):
        (folder / "long.lzh").write_bytes(note[:-1] * (count - 1) + save)
        report(f"LZH of {count:,} members", [migrate(folder / "long.lzh") for _ in range(RUNS)])


def nested_image(folder: Path) -> None:
    (folder / "FORZEE.STA").write_bytes(SAVE)
    shell("mkfs.fat -C -F 32 disk.img 1048576 && mcopy -i disk.img FORZEE.STA ::", folder)
    shell(
        "7z a -mx1 a.zip disk.img && xz -T1 --lzma2=preset=0,dict=64MiB -c disk.img >a.xz", folder
    )
    for name, kind in (("a.zip", "a ZIP"), ("a.xz", "xz with a 64 MB dictionary")):
        report(f"1 GB image in {kind}", [migrate(folder / name) for _ in range(RUNS)])


def crowded_zip(folder: Path) -> None:
    """All entries but the first lead to the same empty member."""
    with zipfile.ZipFile(folder / "two.zip", "w") as archive:
        archive.writestr("FORZEE.STA", SAVE)
        archive.writestr("EMPTY", b"")
    two = (folder / "two.zip").read_bytes()[:-22]
    members, first, entry = two.split(b"PK\1\2")
    for count, expected in ((250_000, "FORZEE"), (2_500_000, "more than 250,000 files")):
        directory = b"PK\1\2".join([b"", first, *[entry] * (count - 1)])
        size = len(directory)
        end = struct.pack("<4sQ12x4Q", b"PK\6\6", 44, count, count, size, len(members))
        end += struct.pack("<4s4xQI", b"PK\6\7", len(members) + size, 1)
        end += b"PK\5\6" + bytes(4) + b"\xff" * 12 + bytes(2)
        (folder / "a.zip").write_bytes(members + directory + end)
        runs = [migrate(folder / "a.zip", expected) for _ in range(RUNS)]
        report(f"ZIP of {count:,} members", runs)


def shareware(folder: Path) -> None:
    """2,000 ZIPs of 300 KB: a program, a manual and data files, cut from real code and text."""
    chance = random.Random(1)
    library = Path(sysconfig.get_path("stdlib"))
    text = b"".join(path.read_bytes() for path in sorted(library.glob("*.py")))
    code = b"".join(path.read_bytes() for path in sorted(library.glob("lib-dynload/*.so")))
    code = code or Path(sys.executable).read_bytes()

    def cut(stock: bytes, size: int) -> bytes:
        return stock[(start := chance.randrange(len(stock) - size)) : start + size]

    for number in range(2000):
        path = folder / f"{number // 100}/GAME{number}.ZIP"
        path.parent.mkdir(parents=True, exist_ok=True)
        with (
            path.open("wb") as file,
            zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        ):
            pages = chance.randrange(80, 600)
            header = struct.pack("<2s2H", b"MZ", 0, pages)
            archive.writestr("GAME.EXE", header + cut(code, pages * 512 - len(header)))
            archive.writestr("GAME.DOC", cut(text, chance.randrange(5_000, 60_000)))
            archive.writestr("FILE_ID.DIZ", cut(text, 400))
            if number == 1234:
                archive.writestr("FORZEE.STA", SAVE)
            while (room := 300_000 - file.tell()) > 0:
                size = min(int(2 ** chance.uniform(10, 19)), 2 * room)
                archive.writestr(f"{room}.DAT", cut(code, size))


def cd(folder: Path) -> None:
    shareware(folder / "disc")
    shell("genisoimage -quiet -J -o cd.iso disc", folder)
    ours, theirs = [], []
    for _ in range(RUNS):  # in turns
        ours.append(migrate(folder / "cd.iso"))
        theirs.append(shell("7z e -oout/zips cd.iso && 7z x '-oout/*' 'out/zips/*.ZIP'", folder))
        shutil.rmtree(folder / "out")
    seconds = report(f"CD of {(folder / 'cd.iso').stat().st_size / 1e6:.0f} MB", ours)
    other = statistics.median(theirs)
    print(f"7-Zip unpacks it and its ZIPs in {other:.2f} s; ratio {seconds / other:.2f}")


def main() -> None:
    for case in (long_lzh, nested_image, crowded_zip, cd):
        with tempfile.TemporaryDirectory() as folder:
            case(Path(folder))


if __name__ == "__main__":
    main()
