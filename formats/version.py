"""The project's version, kept in the package that every command imports."""

__version__ = "1.0.0"
