"""Valid streams in PKZIP 1's methods, which no packer of today writes."""

import struct
import zlib

SHRINK, IMPLODE = 1, 6


def _bits(fields):
    value = length = 0
    for field, width in fields:
        value |= field << length
        length += width
    return value.to_bytes((length + 7) // 8, "little")


def _shrunk(data):
    """LZW with 9-bit codes; once those run out, it goes on with the phrases that it has."""
    phrases, codes, phrase = {bytes([n]): n for n in range(256)}, [], b""
    for byte in (data[i : i + 1] for i in range(len(data))):
        if phrase + byte not in phrases:
            codes.append((phrases[phrase], 9))
            if len(phrases) < 511:
                phrases[phrase + byte] = len(phrases) + 1
            phrase = b""
        phrase += byte
    return _bits([*codes, (phrases[phrase], 9)])


def _imploded(data):
    """Two flat trees of 64 six-bit codes, then only literals."""
    tree = bytes([3, 0xF5, 0xF5, 0xF5, 0xF5])
    return 2 * tree + _bits((byte << 1 | 1, 9) for byte in data)


def archive(name, data, method):
    packed = {SHRINK: _shrunk, IMPLODE: _imploded}[method](data)
    sizes = (zlib.crc32(data), len(packed), len(data), len(name), 0)
    details = struct.pack("<5H3I2H", 10, 0, method, 0, 0x1421, *sizes)
    member = b"PK\3\4" + details + name.encode() + packed
    entry = b"PK\1\2\n\0" + details + bytes(14) + name.encode()
    return (
        member + entry + b"PK\5\6" + struct.pack("<4H2IH", 0, 0, 1, 1, len(entry), len(member), 0)
    )
