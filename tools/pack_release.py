"""Pack what is built, with its licences, in dist/release: `python run.py pack`."""

import hashlib
import platform
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PyInstaller.archive.readers import CArchiveReader

from dosgames.games import COMMANDS
from dosgames.version import __version__
from tools import build_web

DIST = Path(__file__).resolve().parent.parent / "dist"
# The ending of each system's files, and the kind of archive. Only a tar keeps the executable bit.
SYSTEMS = {"linux": ("", "gztar"), "macos": ("-macos", "gztar"), "windows": ("-windows.exe", "zip")}
OLDEST_GLIBC = 28  # 2.28, which Pyxel itself needs


def _contents(program: Path) -> dict[str, bytes]:
    archive = CArchiveReader(str(program))
    return {name.replace("\\", "/"): archive.extract(name) for name in archive.toc}


def _check_glibc(program: Path) -> None:
    everything = b"".join([program.read_bytes(), *_contents(program).values()])
    needed = max(map(int, re.findall(rb"\0GLIBC_2\.(\d+)", everything)))
    if needed > OLDEST_GLIBC:
        sys.exit(
            f"{program} needs glibc 2.{needed}, but a release must run on 2.{OLDEST_GLIBC}. "
            "Build it with conda-forge's Python, as docs/architecture.md shows."
        )


def _pack(programs: list[Path], name: str, kind: str) -> Path:
    with TemporaryDirectory() as work:
        (folder := Path(work, name)).mkdir()
        for program in programs:
            Path(shutil.copy(program, folder)).chmod(0o755)
            for member, data in _contents(program).items():
                if member.startswith("licences/"):
                    (folder / member).parent.mkdir(parents=True, exist_ok=True)
                    (folder / member).write_bytes(data)
        return Path(shutil.make_archive(str(DIST / "release" / name), kind, work, name))


def pack_site(site: Path, folder: Path) -> Path:
    name = f"dosgames-{__version__}-web"
    with TemporaryDirectory() as work:
        shutil.copytree(site, Path(work, name))
        return Path(shutil.make_archive(str(folder / name), "zip", work, name))


def _announce(archive: Path) -> None:
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{checksum}  {archive.name}\n".encode())
    print(archive)


def main() -> None:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    shutil.rmtree(DIST / "release", ignore_errors=True)
    for system, (ending, kind) in SYSTEMS.items():
        programs = [DIST / f"{command}{ending}" for command in COMMANDS]
        if all(program.is_file() for program in programs):
            for program in programs if system == "linux" else ():
                _check_glibc(program)
            _announce(_pack(programs, f"dosgames-{__version__}-{system}-{machine}", kind))
    if build_web.SITE.exists():  # it is built again if it is out of date
        _announce(pack_site(build_web.build(), DIST / "release"))
    if not (DIST / "release").exists():
        sys.exit("There is nothing to pack. Run `python run.py build` first.")


if __name__ == "__main__":
    main()
