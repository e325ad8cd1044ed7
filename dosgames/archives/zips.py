"""ZIP archives. Methods that zipfile lacks, such as PKZIP 1's, go to 7-Zip or unzip."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import zipfile
import zlib
from functools import cache, partial
from pathlib import Path
from typing import IO

import construct as cs

from dosgames.archives.member import Member, SourceError, damaged

SIGNATURES = (b"PK\3\4", b"PK\5\6", b"PK00", b"PK\7\x08")
# With a plausible version, method and name length, which an unpacker's own code does not have.
FIRST_MEMBER = re.compile(rb"PK\x03\x04[\x0a-\x3f]...[\0-\x0e]\0.{16}[^\0]\0", re.DOTALL)

# zipfile unpacks its other methods without a bound on memory, so only small members go to it.
_STREAMED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_BUILT_IN = (*_STREAMED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
_SMALL = 1 << 20
_METHODS = {1: "shrink", 6: "implode", 9: "Deflate64"} | dict.fromkeys(range(2, 6), "reduce")
_ENCRYPTED, _SIZES_FOLLOW = 1, 8
_PATIENCE = 60  # seconds for one member

_DETAILS = cs.Struct(
    "version" / cs.Int16ul,
    "flags" / cs.Int16ul,
    "method" / cs.Int16ul,
    "time" / cs.Default(cs.Int32ul, 0x210000),
    "crc" / cs.Int32ul,
    "packed_size" / cs.Int32ul,
    "size" / cs.Int32ul,
    "name_length" / cs.Default(cs.Int16ul, 1),
    "extra_length" / cs.Default(cs.Int16ul, 0),
)
_LOCAL_HEADER = cs.Struct(
    cs.Const(b"PK\3\4"),
    "details" / _DETAILS,
    "name" / cs.Bytes(cs.this.details.name_length),
    "extra" / cs.Bytes(cs.this.details.extra_length),
)
_ONE_MEMBER_ARCHIVE = cs.Struct(
    "header" / _LOCAL_HEADER,
    "packed" / cs.Bytes(cs.this.header.details.packed_size),
    "directory_start" / cs.Tell,
    cs.Const(b"PK\1\2\x14\0"),
    "details" / _DETAILS,
    cs.Padding(14),
    cs.Const(b"m"),
    "directory_end" / cs.Tell,
    cs.Const(b"PK\5\6\0\0\0\0\1\0\1\0"),
    cs.Rebuild(cs.Int32ul, cs.this.directory_end - cs.this.directory_start),
    cs.Rebuild(cs.Int32ul, cs.this.directory_start),
    cs.Padding(2),
)


def members(file: IO[bytes]) -> list[Member]:
    try:
        archive = zipfile.ZipFile(file)
    except Exception as error:  # zipfile has no one error for a damaged archive
        raise SourceError(
            f"it is a damaged ZIP archive ({error}). `zip -FF` may repair a copy of it"
        ) from error
    return [
        Member(info.filename, info.file_size, partial(_read, file, archive, info))
        for info in archive.infolist()
        if not info.filename.endswith("/")
    ]


def _read(file: IO[bytes], archive: zipfile.ZipFile, info: zipfile.ZipInfo, limit: int) -> bytes:
    if info.flag_bits & _ENCRYPTED:
        raise SourceError("it is encrypted. Unpack it with its password first")
    limit = min(limit, info.file_size)
    method = info.compress_type
    try:
        if method in _STREAMED or (method in _BUILT_IN and info.file_size <= _SMALL):
            with archive.open(info) as member:
                data = member.read(limit)
        else:
            data = _unpack_elsewhere(_alone(file, info), method, limit)
    except SourceError:
        raise
    except Exception as error:  # nor has it for a damaged member
        raise damaged(str(error) or "it ends too early") from error
    if len(data) < limit or (limit == info.file_size and zlib.crc32(data) != info.CRC):
        raise damaged("it does not match its checksum")
    return data


def _alone(file: IO[bytes], info: zipfile.ZipInfo) -> bytes:
    """The member in an archive of its own, so that no other program ever sees its name."""
    file.seek(info.header_offset)
    _LOCAL_HEADER.parse_stream(file)
    details = {
        "version": info.extract_version,
        "flags": info.flag_bits & ~_SIZES_FOLLOW,
        "method": info.compress_type,
        "crc": info.CRC,
        "packed_size": info.compress_size,
        "size": info.file_size,
    }
    header = {"details": details, "name": b"m", "extra": b""}
    packed = file.read(min(info.compress_size, 2 * info.file_size + 1024))
    return _ONE_MEMBER_ARCHIVE.build({"header": header, "packed": packed, "details": details})


@cache
def _unpackers(search_path: str) -> list[list[str]]:
    if sys.platform == "win32":
        search_path += os.pathsep + str(Path(os.environ.get("PROGRAMFILES", ""), "7-Zip"))
    commands = [[name, "x", "-so"] for name in ("7z", "7zz", "7za")] + [["unzip", "-p"]]
    found = ((shutil.which(name, path=search_path), args) for name, *args in commands)
    return [[program, *args] for program, args in found if program]


def _unpack_elsewhere(archive: bytes, method: int, limit: int) -> bytes:
    name = _METHODS.get(method, f"method {method}")
    commands = _unpackers(os.environ.get("PATH", os.defpath))
    if not commands:
        raise SourceError(f"it is packed with {name}. Install 7-Zip or unzip, and try again")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "member.zip")
        path.write_bytes(archive)
        for command in commands:
            if len(data := _output([*command, str(path)], limit)) == limit:
                return data
    tools = " or ".join(Path(command[0]).name for command in commands)
    raise SourceError(f"it is damaged, or {tools} cannot unpack {name}. Try another unpacker")


def _output(command: list[str], limit: int) -> bytes:
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # our bundled libraries are not for other programs
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    nothing = subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=nothing, stdout=subprocess.PIPE, stderr=nothing, env=environment
    ) as process:
        watchdog = threading.Timer(_PATIENCE, process.kill)
        watchdog.start()
        try:
            return process.stdout.read(limit) if process.stdout else b""
        finally:
            watchdog.cancel()
            process.kill()
