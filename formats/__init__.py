"""This package reads and writes the three games' files byte for byte (docs/formats.md)."""

from formats.format import FormatError

__all__ = ["FormatError"]
