"""Compiles the site's Python into modules.bin. It runs in Pyodide, whose bytecode it must be.

/stage/packages has our code and its libraries. Of the standard library we take what they name.
"""

import gzip
import marshal
import re
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path

# What Python and Pyodide load without an import statement.
NEEDED = """
    _pyodide pyodide encodings site zipimport _strptime _sysconfigdata__emscripten_wasm32-emscripten
"""
# What is named somewhere, but never runs here.
UNUSED = """
    _aix_support _osx_support _py_abc _pydatetime _pydecimal _pyio _pylong _threading_local
    asyncio.proactor_events asyncio.tools asyncio.windows_events asyncio.windows_utils
    concurrent.futures.process concurrent.interpreters configparser csv ctypes difflib doctest email
    ftplib getopt getpass html http importlib.metadata importlib.resources ipaddress logging.config
    logging.handlers mimetypes multiprocessing netrc optparse pickletools plistlib py_compile pydoc
    pyodide.console pyodide.http rlcompleter socketserver timeit tomllib tracemalloc unittest
    urllib.request urllib.robotparser webbrowser xml
    dosgames.desktop dosgames.dossaves platformdirs.android platformdirs.macos platformdirs.windows
"""
# Of these packages, only the modules whose names start so. Construct imports pdb, and that _pyrepl.
PARTS = {
    "_pyrepl": "__init__ trace types utils",
    "encodings": "__init__ aliases ascii cp437 cp850 cp1252 latin_1 raw_unicode unicode utf_",
}


def is_unused(path: str) -> bool:
    package, _, rest = path.partition("/")
    if package in PARTS:
        return not rest.startswith(tuple(PARTS[package].split()))
    module = path.replace("/", ".")
    return module.endswith("__main__.py") or module.startswith(
        tuple(f"{n}." for n in UNUSED.split())
    )


def imports(source: bytes) -> Iterator[str]:
    for line in re.finditer(r"^ *(?:from (\w+)\S* import|import (.+))", source.decode(), re.M):
        yield from re.findall(r"(?:^|, *)(\w+)", line[1] or line[2])


def sources() -> dict[str, bytes]:
    ours = Path("/stage/packages")
    paths = {str(path.relative_to(ours)): path for path in ours.rglob("*") if path.is_file()}
    files = {name: path.read_bytes() for name, path in paths.items() if not is_unused(name)}
    library = zipfile.ZipFile("/lib/python{}{}.zip".format(*sys.version_info))
    spare: dict[str, list[str]] = {}
    for name in library.namelist():
        if name.endswith(".py") and not is_unused(name):
            spare.setdefault(name.partition("/")[0].removesuffix(".py"), []).append(name)
    wanted = NEEDED.split()
    wanted += (module for name in files if name.endswith(".py") for module in imports(files[name]))
    while wanted:
        for name in spare.pop(wanted.pop(), ()):
            files[name] = library.read(name)
            wanted += imports(files[name])
    return files


def main() -> None:
    with tarfile.open(fileobj=(packed := BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, data in sorted(sources().items()):
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name, data = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            member = tarfile.TarInfo(name)
            member.size = len(data)
            tar.addfile(member, BytesIO(data))
    Path("/stage/modules.bin").write_bytes(gzip.compress(packed.getvalue(), mtime=0))


if __name__ == "__main__":
    main()
