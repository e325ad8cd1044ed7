"""The three games' files, read and written byte for byte (docs/formats.md)."""
