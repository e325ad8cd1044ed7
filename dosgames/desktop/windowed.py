"""This module shows the output of a game's single file on Windows, which has no console."""

import ctypes
import io
import os
import re
import sys
from collections.abc import Callable
from ctypes.wintypes import HANDLE

assert sys.platform == "win32"

_kernel32 = ctypes.WinDLL("kernel32")
_kernel32.OpenProcess.restype = HANDLE
_PROCESS_QUERY_LIMITED_INFORMATION = 0x1000
_MB_ICONERROR, _MB_ICONINFORMATION = 0x10, 0x40


def _starter() -> int:
    """Return the id of the process that started the single file. Our parent only unpacks it."""
    parent = HANDLE(_kernel32.OpenProcess(_PROCESS_QUERY_LIMITED_INFORMATION, False, os.getppid()))
    facts = (ctypes.c_size_t * 6)()  # PROCESS_BASIC_INFORMATION, which ends with its parent
    ctypes.windll.ntdll.NtQueryInformationProcess(parent, 0, facts, ctypes.sizeof(facts), None)
    _kernel32.CloseHandle(parent)
    return int(facts[-1])


class _StartersConsole(io.StringIO):
    """This stream writes to the console that the game was started from, or else keeps the text.

    It attaches to the console only while it writes, so that closing the console never ends the
    game.
    """

    encoding = "utf-8"

    def write(self, text: str) -> int:
        """Write to the console of the program that started us, or keep the text if it has none."""
        _kernel32.FreeConsole()  # Wine has joined it for us
        if not _kernel32.AttachConsole(_starter()):
            return super().write(text)
        try:
            with open("CONOUT$", "w", encoding="utf-8", errors="replace") as console:  # noqa: PTH123
                return console.write(text)
        finally:
            _kernel32.FreeConsole()


def run_without_console(title: str, main: Callable[[], int]) -> int:
    """Run a game. If it does not start, and no console has its reason, a message box does."""
    console = _StartersConsole()
    sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console
    try:
        if (status := main()) == 0:
            return 0  # the game has shown its notices itself
    except SystemExit as stop:  # --help, --version or a wrong option
        status = int(stop.code or 0)
    if text := re.sub(r"\n? {3,}", "  ", console.getvalue()):  # a box wraps lines by itself
        icon = _MB_ICONERROR if status else _MB_ICONINFORMATION
        ctypes.windll.user32.MessageBoxW(None, text, title, icon)
    return status
