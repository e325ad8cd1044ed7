"""Shortens the way to the first screen, most of which is importing (docs/performance.md)."""

import gc
import sys

from ibmpc import warm_up

_NO_WINDOW = ("--shots", "--help", "-h", "--version")
# Where these are libraries of their own, loading one would wait for the whole graphics driver.
_EXTENSIONS = """
    _bisect _bz2 _datetime _json _lzma _opcode _random _sha2 _sha512 _socket _typing binascii fcntl
    math zlib
"""
# Construct imports these for features that no schema of ours uses.
_UNUSED_BY_CONSTRUCT = ("hashlib", "pdb", "pickle")


def _import_construct() -> None:
    """With stand-ins that import the real module on first use, and that only Construct gets."""
    deferred = [name for name in _UNUSED_BY_CONSTRUCT if name not in sys.modules]
    for name in deferred:

        def forward(attribute: str, name: str = name) -> object:
            if attribute.startswith("__"):
                raise AttributeError(attribute)
            return getattr(__import__(name), attribute)

        sys.modules[name] = type(sys)(name)
        vars(sys.modules[name])["__getattr__"] = forward
    try:
        __import__("construct")
    finally:
        for name in deferred:
            del sys.modules[name]


class HeadStart:
    """Import a game inside this, and its window is prepared meanwhile."""

    def __enter__(self) -> None:
        gc.disable()  # importing makes no garbage, and collecting costs a tenth of its time
        if not any(argument.startswith(_NO_WINDOW) for argument in sys.argv[1:]):
            warm_up.begin(_EXTENSIONS.split())
        _import_construct()

    def __exit__(self, *_: object) -> None:
        gc.freeze()
        gc.enable()
