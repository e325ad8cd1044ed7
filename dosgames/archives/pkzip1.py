"""This module unpacks PKZIP 1's shrink, reduce and implode, after APPNOTE.TXT.

No library has them.

None of them marks its end, so each is told the size, and gives at least that much.
"""

from collections.abc import Callable, Iterator
from functools import partial

from dosgames.archives.blob import Blob
from dosgames.archives.member import CUT_SHORT, GARBLED, DamagedError

_CHUNK = 10 << 10  # of most large files only the start is wanted
_WINDOW = 8 << 10

_Code = list[tuple[int, int]]  # for each value of the next few bits: a symbol and its width


class _Bits:
    """This reader takes packed data bit by bit, the lowest bit of each byte first."""

    def __init__(self, packed: Blob) -> None:
        self._words = (
            chunk[at : at + 16] for chunk in packed.chunks() for at in range(0, len(chunk), 16)
        )
        self._value = self._count = 0

    def _refill(self) -> None:
        """Put the next word of input above the bits that are still unread."""
        word = next(self._words, b"")
        self._value |= int.from_bytes(word, "little") << self._count
        self._count += 8 * len(word)

    def take(self, width: int) -> int:
        """Read a number of so many bits."""
        if self._count < width:
            self._refill()
            if self._count < width:
                raise DamagedError(CUT_SHORT)
        value = self._value
        self._value, self._count = value >> width, self._count - width
        return value & (1 << width) - 1

    def symbol(self, code: _Code) -> int:
        """Read one symbol of a prefix code, by looking the next bits up in its table."""
        if self._count < 16:
            self._refill()
        symbol, width = code[self._value & len(code) - 1]
        self.take(width)
        return symbol


_CONTROL, _WIDEN, _CLEAR = 256, 1, 2
_WIDEST = 13
_Phrases = dict[int, tuple[int, int]]  # for each code: the code of its prefix, and its last byte


def _free_codes(phrases: _Phrases) -> Iterator[int]:
    """Yield the LZW codes that stand for no phrase yet, lowest first."""
    return (code for code in range(_CONTROL + 1, 1 << _WIDEST) if code not in phrases)


def _spelled(code: int, phrases: _Phrases) -> bytearray:
    """Return the bytes that an LZW code stands for, by following its prefixes."""
    backwards = bytearray()
    while code > _CONTROL:
        if code not in phrases or len(backwards) > len(phrases):
            raise DamagedError(GARBLED)
        code, last = phrases[code]
        backwards.append(last)
    backwards.append(code)
    return backwards[::-1]


def unshrink(packed: Blob, size: int) -> Iterator[bytes]:
    """Unpack "shrink": LZW in which the packer says when codes widen and leaves are forgotten."""
    bits, width, out = _Bits(packed), 9, bytearray()
    phrases: _Phrases = {}
    free, previous, first = _free_codes(phrases), None, 0
    while len(out) < size:
        if (code := bits.take(width)) != _CONTROL:
            new = None if previous is None else next(free, None)
            if new and previous is not None:
                phrases[new] = previous, first  # right if `code` already makes use of it
            phrase = _spelled(code, phrases)
            if new and previous is not None:
                phrases[new] = previous, phrase[0]
            previous, first = code, phrase[0]
            out += phrase
        elif (order := bits.take(width)) == _WIDEN and width < _WIDEST:
            width += 1
        elif order == _CLEAR:
            prefixes = {prefix for prefix, _ in phrases.values()}
            phrases = {code: phrases[code] for code in prefixes & phrases.keys()}
            free = _free_codes(phrases)
        else:
            raise DamagedError(GARBLED)
        if len(out) >= _CHUNK:
            yield bytes(out)
            size, out = size - len(out), bytearray()
    yield bytes(out)


def _slide(step: Callable[[], int | tuple[int, int]], size: int) -> Iterator[bytes]:
    """Yield the output of a sliding window, which reduce and implode both use.

    Each step is a byte, or the distance and length of a repeat. Before the start lie zeros.
    """
    window = bytearray(_WINDOW)
    while size > 0:
        goal = _WINDOW + min(size, _CHUNK)
        while len(window) < goal:
            if isinstance(found := step(), int):
                window.append(found)
            else:
                distance, length = found
                start = len(window) - distance
                window += (window[start : start + length] * (length // distance + 1))[:length]
        yield bytes(window[_WINDOW:])
        size -= len(window) - _WINDOW
        del window[:-_WINDOW]


_REPEAT = 144


def _followed(bits: _Bits) -> Iterator[int]:
    """Undo reduce's first stage: a byte is spelled out, or is one that often follows the last."""
    followers = [[bits.take(8) for _ in range(bits.take(6))] for _ in range(256)][::-1]
    byte = 0
    while True:
        likely = followers[byte]
        if not likely or bits.take(1):
            byte = bits.take(8)
        elif (index := bits.take((len(likely) - 1).bit_length() or 1)) < len(likely):
            byte = likely[index]
        else:
            raise DamagedError(GARBLED)
        yield byte


def unreduce(packed: Blob, size: int, factor: int) -> Iterator[bytes]:
    """Unpack "reduce".

    The factor, 1 to 4, is how many bits of a repeat's first byte are distance.
    """
    stream, longest = _followed(_Bits(packed)), 0xFF >> factor

    def step() -> int | tuple[int, int]:
        """Read a plain byte, or the distance and length of a repeat."""
        if (byte := next(stream)) != _REPEAT or not (both := next(stream)):
            return byte
        far, length = divmod(both, longest + 1)
        if length == longest:
            length += next(stream)
        return far * 256 + next(stream) + 1, length + 3

    return _slide(step, size)


_LARGE_WINDOW, _CODED_LITERALS = 2, 4


def _shannon_fano(bits: _Bits, symbols: int) -> _Code:
    """Read the code widths of one of implode's trees, and return its lookup table."""
    runs = [divmod(bits.take(8), 16) for _ in range(bits.take(8) + 1)]
    widths = [width + 1 for count, width in runs for _ in range(count + 1)]
    widest = max(widths)
    if len(widths) != symbols or sum(1 << widest - width for width in widths) != 1 << widest:
        raise DamagedError(GARBLED)
    code, place = [(0, 0)] * (1 << widest), 0
    for width, symbol in sorted(zip(widths, range(symbols), strict=True), reverse=True):
        as_read = int(f"{place:0{widest}b}"[:width][::-1], 2)
        code[as_read :: 1 << width] = [(symbol, width)] * (1 << widest - width)
        place += 1 << widest - width
    return code


def explode(packed: Blob, size: int, flags: int) -> Iterator[bytes]:
    """Unpack "implode".

    The member's flags give the window's size and whether literals are coded.
    """
    bits = _Bits(packed)
    literal, shortest = partial(bits.take, 8), 2
    if flags & _CODED_LITERALS:
        literal, shortest = partial(bits.symbol, _shannon_fano(bits, 256)), 3
    lengths, distances = _shannon_fano(bits, 64), _shannon_fano(bits, 64)
    low_bits = 7 if flags & _LARGE_WINDOW else 6

    def step() -> int | tuple[int, int]:
        """Read a plain byte, or the distance and length of a repeat."""
        if bits.take(1):
            return literal()
        distance = bits.take(low_bits) | bits.symbol(distances) << low_bits
        if (length := bits.symbol(lengths)) == 63:
            length += bits.take(8)
        return distance + 1, length + shortest

    return _slide(step, size)
