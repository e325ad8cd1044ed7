"""The three games' files, read and written byte for byte (docs/formats.md)."""

from formats.format import FormatError

__all__ = ["FormatError"]
