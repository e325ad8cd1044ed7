"""Writers of the sets that no free program makes: stored RAR, and MS-DOS BACKUP."""

import struct
import zlib


def _cut(files, room):
    """For each volume, its pieces: a name, which piece it is, its data, and if it is the last."""
    volumes, left = [[]], room
    for name, data in files.items():
        for number in range(1, 999):
            piece, data = data[:left], data[left:]
            volumes[-1].append((name, number, piece, not data))
            left -= len(piece)
            if not data:
                break
            volumes.append([])
            left = room
    return [(n, pieces, n == len(volumes)) for n, pieces in enumerate(volumes, 1)]


def _block(kind, flags, body):
    header = struct.pack("<B2H", kind, flags, 7 + len(body)) + body
    return struct.pack("<H", zlib.crc32(header) & 0xFFFF) + header


def rar(files, room):
    """As RAR 2 wrote it, with no final block."""
    volumes = {}
    for n, pieces, _ in _cut(files, room):
        data = b"Rar!\x1a\x07\0" + _block(0x73, 1, bytes(6))
        for name, number, piece, is_last in pieces:
            crc = zlib.crc32(files[name] if is_last else piece)
            fields = len(piece), len(files[name]), 0, crc, 0x1CC16000, 20, 0x30, len(name), 0x20
            body = struct.pack("<2IB2I2BHI", *fields) + name.encode()
            data += _block(0x74, 0x8000 | (number > 1) | 2 * (not is_last), body) + piece
        volumes[f"SET.R{n - 2:02}" if n > 1 else "SET.RAR"] = data
    return volumes


def _number(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _number(value >> 7)


def _block_5(*fields):
    body = b"".join(field if isinstance(field, bytes) else _number(field) for field in fields)
    header = _number(len(body)) + body
    return struct.pack("<I", zlib.crc32(header)) + header


def rar_5(files, room):
    volumes = {}
    for n, pieces, ends in _cut(files, room):
        data = b"Rar!\x1a\x07\1\0" + _block_5(1, 0, *((3, n - 1) if n > 1 else (1,)))
        for name, number, piece, is_last in pieces:
            crc = struct.pack("<I", zlib.crc32(files[name] if is_last else piece))
            flags = 2 | 8 * (number > 1) | 16 * (not is_last)
            fields = len(piece), 4, len(files[name]), 0x20, crc, 0, 0, len(name), name.encode()
            data += _block_5(2, flags, *fields) + piece
        volumes[f"SET.part{n}.rar"] = data + _block_5(5, 4, int(not ends))
    return volumes


def _digits(number):
    return bytes([number % 10, number // 10])


def old_backup(files, room):
    floppies = {}
    for n, pieces, ends in _cut(files, room):
        floppies[f"{n}/BACKUPID.@@@"] = struct.pack(
            "<B2sH2B121x", 255 * ends, _digits(n), 1992, 1, 6
        )
        for name, number, piece, is_last in pieces:
            path = f"\\GAMES\\{name}".encode()
            header = struct.pack(
                "<B2s2x78sB44x", 255 * is_last, _digits(number), path, len(path) + 1
            )
            floppies[f"{n}/{name}"] = header + piece
    return floppies


def backup(files, room):
    floppies = {}
    for n, pieces, ends in _cut(files, room):
        control = struct.pack("<B8sB128xB", 139, b"BACKUP  ", n, 255 * ends)
        control += struct.pack("<B63sHi", 70, b"GAMES", len(pieces), -1)
        data = b""
        for name, number, piece, is_last in pieces:
            fields = 2 | is_last, len(files[name]), number, len(data), len(piece), 32, 0, 0x1CC1
            control += struct.pack("<B12sBIH2I3H", 34, name.encode(), *fields)
            data += piece
        floppies |= {f"BACKUP.{n:03}": data, f"CONTROL.{n:03}": control}
    return floppies
