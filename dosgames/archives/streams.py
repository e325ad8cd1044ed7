"""This module unpacks the methods that libraries know, and reads gzip, bzip2 and xz."""

import bz2
import lzma
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from dosgames.archives.blob import CHUNK, Blob
from dosgames.archives.limits import LARGEST_DICTIONARY
from dosgames.archives.member import (
    CUT_SHORT,
    GARBLED,
    DamagedError,
    Listing,
    Member,
    SourceError,
    unix_time,
)

try:
    import inflate64
except ImportError:  # it has no build for some Pythons
    inflate64 = None  # type: ignore[assignment]

HAS_INFLATE_64 = inflate64 is not None
_FEED = 16 << 10
_GZIP = 16 + zlib.MAX_WBITS
_TOO_LARGE = f"it needs over {LARGEST_DICTIONARY >> 20} MB of memory. Unpack it first"


class _Inflater:
    """This class gives zlib's decompressor the interface that those of bz2 and lzma share."""

    def __init__(self, window: int) -> None:
        self._zlib = zlib.decompressobj(window)
        self.needs_input, self.eof, self.unused_data = True, False, b""

    def decompress(self, data: bytes, max_length: int) -> bytes:
        """Unpack up to `max_length` bytes, in the way that bz2's and lzma's decompressors do."""
        chunk = self._zlib.decompress(data or self._zlib.unconsumed_tail, max_length)
        self.needs_input = len(chunk) < max_length
        self.eof, self.unused_data = self._zlib.eof, self._zlib.unused_data
        return chunk


_Decompressor = _Inflater | bz2.BZ2Decompressor | lzma.LZMADecompressor


def _unpacked(decompressor: _Decompressor, packed: Iterator[bytes]) -> Iterator[bytes]:
    """Yield one stream's content in bounded chunks, and turn the library's errors into ours."""
    length = 10 << 10  # of most large files only the start is wanted
    while not decompressor.eof:
        data = b""
        if decompressor.needs_input and not (data := next(packed, b"")):
            raise DamagedError(CUT_SHORT)
        try:
            yield decompressor.decompress(data, length)
        except (zlib.error, lzma.LZMAError, OSError) as error:  # the last is bz2's
            if "Memory usage limit" in str(error):
                raise SourceError(_TOO_LARGE) from error
            raise DamagedError(GARBLED) from error
        length = CHUNK


def inflate(packed: Blob) -> Iterator[bytes]:
    """Unpack a ZIP member that is packed with Deflate."""
    return _unpacked(_Inflater(-zlib.MAX_WBITS), packed.chunks(_FEED))


def inflate_64(packed: Blob) -> Iterator[bytes]:
    """Unpack a ZIP member that is packed with Deflate64."""
    # The library puts no bound on its output, which may be 30,000 times its input, and it never
    # frees an object that it is fed. So it is fed little at a time, from one buffer.
    inflater, buffer = inflate64.Inflater(), bytearray(min(packed.size, 256))
    try:
        for piece in packed.chunks(256):
            if is_full := len(piece) == len(buffer):
                buffer[:] = piece
            yield inflater.inflate(buffer if is_full else piece)
    except ValueError as error:
        raise DamagedError(GARBLED) from error


def bunzip2(packed: Blob) -> Iterator[bytes]:
    """Unpack a ZIP member that is packed with bzip2."""
    return _unpacked(bz2.BZ2Decompressor(), packed.chunks(_FEED))


def unlzma(packed: Blob) -> Iterator[bytes]:
    """Unpack a ZIP member that is packed with LZMA.

    ZIP's header is a version, a length and the five bytes with which an .lzma file begins.
    """
    header = packed.at(4, 5) + b"\xff" * 8  # and the size is unknown
    decompressor = lzma.LZMADecompressor(lzma.FORMAT_ALONE, LARGEST_DICTIONARY)
    return _unpacked(decompressor, chain([header], packed.part(9).chunks(_FEED)))


def _all_streams(blob: Blob, new: Callable[[], _Decompressor]) -> Iterator[bytes]:
    """Unpack a gzip, bzip2 or xz file, which may be several streams in a row, and padded."""
    packed, data = blob.chunks(_FEED), b""
    while data or (data := next(packed, b"")):
        if data := data.lstrip(b"\0\x1a"):
            decompressor = new()
            yield from _unpacked(decompressor, chain([data], packed))
            data = decompressor.unused_data


def gzip_members(blob: Blob) -> Listing:
    """List a gzip file as a container of one nameless member."""
    modified = unix_time(int.from_bytes(blob.at(4, 4), "little"))
    yield Member("", None, partial(_all_streams, blob, partial(_Inflater, _GZIP)), modified)


def bzip2_members(blob: Blob) -> Listing:
    """List a bzip2 file as a container of one nameless member."""
    yield Member("", None, partial(_all_streams, blob, bz2.BZ2Decompressor))


def xz_members(blob: Blob) -> Listing:
    """List an xz file as a container of one nameless member."""
    new = partial(lzma.LZMADecompressor, lzma.FORMAT_XZ, LARGEST_DICTIONARY)
    yield Member("", None, partial(_all_streams, blob, new))
