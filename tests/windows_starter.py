"""Starts a Windows program as a terminal or as Explorer does, and prints what a player then sees.

python -m tests.windows_starter terminal|explorer PROGRAM [ARGUMENTS]
"""

import ctypes
import msvcrt
import subprocess
import sys
import time
from ctypes.wintypes import DWORD, HANDLE
from pathlib import Path

STANDARD_HANDLES, BOX_TEXT, WM_CLOSE = (-10, -11, -12), 0xFFFF, 0x10


def main(starter, *command):
    kernel32, user32 = ctypes.windll.kernel32, ctypes.windll.user32
    text = ctypes.create_unicode_buffer(12_000)
    kernel32.FreeConsole()
    if starter == "terminal":
        kernel32.AllocConsole()
    for handle in STANDARD_HANDLES:  # a program with a window is given none
        kernel32.SetStdHandle(handle, None)
    program = subprocess.Popen(command)
    if starter == "terminal":
        program.wait()
        with Path(r"\\.\CONOUT$").open("r+b", buffering=0) as console:
            screen, count = HANDLE(msvcrt.get_osfhandle(console.fileno())), ctypes.byref(DWORD())
            kernel32.ReadConsoleOutputCharacterW(screen, text, len(text) - 1, 0, count)
    else:
        while not text.value and program.poll() is None:
            time.sleep(0.1)
            box = user32.FindWindowW("#32770", None)
            user32.GetDlgItemTextW(box, BOX_TEXT, text, len(text))
        user32.PostMessageW(box, WM_CLOSE, 0, 0)
    print(f"status {program.wait()}: {text.value}")


if __name__ == "__main__":
    main(*sys.argv[1:])
