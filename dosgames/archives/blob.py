"""A blob is bytes that can be read at any offset, without holding them all in memory."""

import re
import tempfile
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, chain
from pathlib import Path
from typing import IO, NamedTuple

CHUNK = 64 << 10
_IN_MEMORY = 4 << 20
_SEARCH_STEP, _LONGEST_MATCH = 4096, 512


class Blob(NamedTuple):
    size: int
    fetch: Callable[[int, int], bytes]  # an offset and a length, both within the size
    path: str | None = None  # if it is the whole of a file on disk

    @staticmethod
    def of_bytes(data: bytes) -> "Blob":
        return Blob(len(data), lambda offset, length: data[offset : offset + length])

    @staticmethod
    def of_file(file: IO[bytes], size: int, path: str | None = None) -> "Blob":
        """Return a blob that reads from an open file."""

        def fetch(offset: int, length: int) -> bytes:
            file.seek(offset)
            return file.read(length)

        return Blob(size, fetch, path)

    @staticmethod
    def of_path(path: str, size: int) -> "Blob":
        """Return a blob that opens its file for each read, as a set may have hundreds of parts."""

        def fetch(offset: int, length: int) -> bytes:
            with Path(path).open("rb") as file:
                return Blob.of_file(file, size).at(offset, length)

        return Blob(size, fetch, path)

    def saved_as(self, path: Path) -> "Blob":
        """Copy the bytes to a file, and return a blob that reads from there."""
        with path.open("wb") as file:
            return Blob.of_path(str(path), _write(file, self.chunks()))

    def at(self, offset: int, length: int) -> bytes:
        """Read bytes from an offset. Fewer come back, or none, where the blob ends."""
        length = min(length, self.size - offset)
        return self.fetch(offset, length) if length > 0 and offset >= 0 else b""

    def part(self, start: int, size: int | None = None) -> "Blob":
        """Return a slice as a blob, without copying.

        It is shorter than asked where this blob ends.
        """
        rest = max(0, self.size - start)
        size = rest if size is None else min(size, rest)
        return Blob(size, lambda offset, length: self.at(start + offset, length))

    def chunks(self, length: int = CHUNK) -> Iterator[bytes]:
        return (self.at(offset, length) for offset in range(0, self.size, length))

    def find(self, pattern: re.Pattern[bytes], start: int) -> int | None:
        """Return the offset of the first match from `start` on, or None.

        The match must be short.
        """
        for offset in range(start, self.size, _SEARCH_STEP):
            if match := pattern.search(self.at(offset, _SEARCH_STEP + _LONGEST_MATCH)):
                return offset + match.start()
        return None


def in_blocks(size: int, block_size: int, blob: Blob, place: Callable[[int], int]) -> Blob:
    """Return a blob of blocks that lie scattered over `blob`, block n at offset `place(n)`."""

    def fetch(offset: int, length: int) -> bytes:
        first, skip = divmod(offset, block_size)
        blocks = range(first, (offset + length - 1) // block_size + 1)
        return b"".join([blob.at(place(n), block_size) for n in blocks])[skip : skip + length]

    return Blob(size, fetch)


def concatenated(blobs: Sequence[Blob]) -> Blob:
    """Return one blob that reads as all of these, one after the other."""
    starts = [0, *accumulate(blob.size for blob in blobs)]

    def fetch(offset: int, length: int) -> bytes:
        numbers = range(bisect(starts, offset) - 1, bisect(starts, offset + length - 1))
        spans = ((n, max(offset, starts[n])) for n in numbers)
        return b"".join(blobs[n].at(at - starts[n], offset + length - at) for n, at in spans)

    return Blob(starts[-1], fetch)


def take(chunks: Iterator[bytes], length: int) -> bytes:
    """Join whole chunks until they make more than `length` bytes, or run out.

    A caller can so look at the start of a stream, or learn that it is short, without unpacking it
    all. The rest stays in `chunks`.
    """
    taken = []
    while length >= 0 and (chunk := next(chunks, None)) is not None:
        taken.append(chunk)
        length -= len(chunk)
    return b"".join(taken)


def _write(file: IO[bytes], chunks: Iterable[bytes]) -> int:
    """Write the chunks and return the size.

    Zeros become holes, since a disk image is mostly zeros.
    """
    for chunk in chunks:
        if chunk == bytes(len(chunk)):
            file.seek(len(chunk), 1)
        else:
            file.write(chunk)
    return file.truncate()


@contextmanager
def spooled(chunks: Iterator[bytes]) -> Iterator[Blob]:
    """Gather chunks into a blob: in memory if they are few, and otherwise in a temporary file."""
    start = take(chunks, _IN_MEMORY)
    if len(start) <= _IN_MEMORY:
        yield Blob.of_bytes(start)
        return
    with tempfile.TemporaryFile() as file:
        yield Blob.of_file(file, _write(file, chain([start], chunks)))


@contextmanager
def on_disk(blob: Blob) -> Iterator[Path]:
    """Give a path to the bytes, for a library or program that needs one. It may be temporary."""
    if blob.path:
        yield Path(blob.path).absolute()
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        blob.saved_as(path := Path(folder, "archive"))
        yield path
