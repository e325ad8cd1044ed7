"""Packers for PKZIP 1's methods, which no program of today writes."""

import struct
import zlib

SHRINK, IMPLODE = 1, 6
REDUCE = (2, 3, 4, 5)
LARGE_WINDOW, CODED_LITERALS = 2, 4


def _bits(fields):
    text = "".join(f"{field:0{width}b}"[::-1] for field, width in fields)
    return int(text[::-1], 2).to_bytes((len(text) + 7) // 8, "little")


def _shrunk(data):
    """LZW. Codes widen when one needs it, and the leaves are cleared when the table is full."""
    table, free, width, code = {}, list(range(8191, 256, -1)), 9, data[0]
    for byte in [*data[1:], None]:
        if (code, byte) in table:
            code = table[code, byte]
            continue
        while code >> width:
            yield from [(256, width), (1, width)]
            width += 1
        yield code, width
        if not free and byte is not None:
            yield from [(256, width), (2, width)]
            prefixes = {prefix for prefix, _ in table}
            table = {phrase: kept for phrase, kept in table.items() if kept in prefixes}
            free = sorted(set(range(257, 8192)) - set(table.values()), reverse=True)
        if byte is not None:
            table[code, byte], code = free.pop(), byte


def _repeats(data, window, longest):
    """Bytes, and the distance and length of repeats of four bytes or more."""
    at = 0
    while at < len(data):
        start = data.rfind(data[at : at + 4], max(0, at - window), at + 3)
        length = 0
        while 0 <= start < at < len(data) - length and length < longest:
            if data[start + length] != data[at + length]:
                break
            length += 1
        yield (at - start, length) if length >= 4 else data[at]
        at += length if length >= 4 else 1


def _reduced(data, factor):
    mask, stream = 0xFF >> factor, []
    for step in _repeats(data, 256 << factor, mask + 258):
        if isinstance(step, int):
            stream += [144, 0] if step == 144 else [step]
        else:
            (far, near), length = divmod(step[0] - 1, 256), step[1] - 3
            more = [length - mask] if length >= mask else []
            stream += [144, far << 8 - factor | min(length, mask), *more, near]
    pairs, followers = list(zip([0, *stream], stream, strict=False)), [[] for _ in range(256)]
    for last, byte in pairs:
        if byte not in followers[last] and len(followers[last]) < last % 33:
            followers[last].append(byte)
    for likely in reversed(followers):
        yield len(likely), 6
        yield from ((byte, 8) for byte in likely)
    for last, byte in pairs:
        likely = followers[last]
        if byte in likely:
            yield from [(0, 1), (likely.index(byte), (len(likely) - 1).bit_length() or 1)]
        else:
            yield from [(1, 1), (byte, 8)] if likely else [(byte, 8)]


def _tree(widths):
    """Its description, and for each symbol the code: Huffman's canonical one, inverted."""
    runs = [widths[at] - 1 | 0x30 for at in range(0, len(widths), 4)]
    codes, place = {}, 0
    for width, symbol in sorted((width, symbol) for symbol, width in enumerate(widths)):
        code = ~(place >> 16 - width) & (1 << width) - 1
        codes[symbol] = int(f"{code:0{width}b}"[::-1], 2), width
        place += 1 << 16 - width
    return [(byte, 8) for byte in (len(runs) - 1, *runs)], codes


def _imploded(data, flags):
    literals, shortest = {byte: (byte, 8) for byte in range(256)}, 2
    if flags & CODED_LITERALS:
        (description, literals), shortest = _tree([9] * 64 + [7] * 64 + [9] * 64 + [8] * 64), 3
        yield from description
    description, lengths = _tree([5] * 16 + [7] * 32 + [6] * 16)
    yield from description
    description, distances = _tree([7] * 16 + [6] * 16 + [5] * 16 + [7] * 16)
    yield from description
    low = 7 if flags & LARGE_WINDOW else 6
    for step in _repeats(data, 64 << low, 318 + shortest):
        if isinstance(step, int):
            yield from [(1, 1), literals[step]]
        else:
            (far, near), length = divmod(step[0] - 1, 1 << low), step[1] - shortest
            yield from [(0, 1), (near, low), distances[far], lengths[min(length, 63)]]
            yield from [(length - 63, 8)] if length >= 63 else []


def archive(name, data, method, flags=0):
    if method in REDUCE:
        packed = _bits(_reduced(data, method - 1))
    else:
        packed = _bits(_shrunk(data) if method == SHRINK else _imploded(data, flags))
    sizes = (zlib.crc32(data), len(packed), len(data), len(name), 0)
    details = struct.pack("<5H3I2H", 10, flags, method, 0, 0x1421, *sizes)
    member = b"PK\3\4" + details + name.encode() + packed
    entry = b"PK\1\2\n\0" + details + bytes(14) + name.encode()
    return (
        member + entry + b"PK\5\6" + struct.pack("<4H2IH", 0, 0, 1, 1, len(entry), len(member), 0)
    )
