"""This module holds fields that several schemas use."""

import math
from typing import Any

import construct as cs

from formats.format import FormatError

END_OF_FILE = b"\x1a"  # Ctrl-Z
_XMODEM_BLOCK = 128
_MANTISSA_BITS = 39


class Printable:
    """This mixin goes before DataclassMixin, whose __str__ fails on a frozen class."""

    def __str__(self) -> str:
        return repr(self)


def padded_sizes(size: int) -> range:
    return range(size, size + _XMODEM_BLOCK + 1)


def is_transfer_padding(padding: bytes, file_size: int) -> bool:
    """Return whether bytes behind a file's content are only a final ^Z, or XMODEM's filling."""
    if padding in (b"", END_OF_FILE):
        return True
    filled = file_size % _XMODEM_BLOCK == 0 and len(padding) <= _XMODEM_BLOCK
    return filled and not padding.strip(END_OF_FILE + b"\0")


def _check_padding(padding: bytes, context: Any) -> None:
    if not is_transfer_padding(padding, context._io.tell()):
        raise FormatError(f"it has {len(padding)} unexpected bytes at its end")


class _Real48(cs.Adapter):  # type: ignore[type-arg]
    def _decode(self, obj: Any, context: Any, path: str) -> float:
        if obj.exponent == 0:
            return 0.0
        negative, fraction = divmod(obj.mantissa, 1 << _MANTISSA_BITS)
        value = math.ldexp(1 + fraction / (1 << _MANTISSA_BITS), obj.exponent - 129)
        return -value if negative else value

    def _encode(self, obj: float, context: Any, path: str) -> dict[str, int]:
        if obj == 0:
            return {"exponent": 0, "mantissa": 0}
        half, exponent = math.frexp(abs(obj))
        fraction = int((2 * half - 1) * (1 << _MANTISSA_BITS))
        return {"exponent": exponent + 128, "mantissa": (obj < 0) << _MANTISSA_BITS | fraction}


# The last field of a binary file's Struct: what an old transfer may have added.
TransferPadding: "cs.Construct[bytes, bytes]" = cs.FocusedSeq(
    "padding",
    "padding" / cs.GreedyBytes,
    cs.Computed(lambda this: _check_padding(this.padding, this)),
)

# Turbo Pascal's 6-byte Real.
Real48: "cs.Construct[float, float]" = _Real48(
    cs.Struct("exponent" / cs.Int8ul, "mantissa" / cs.BytesInteger(5, swapped=True))
)


def encode_text(text: str) -> bytes:
    """Encode text in code page 437."""
    try:
        return text.encode("cp437")
    except UnicodeEncodeError as error:
        raise FormatError(f"{text[error.start]!r} is not in code page 437") from error
