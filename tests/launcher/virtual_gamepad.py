"""Crazy Cards with SDL's virtual gamepad, which presses the buttons named in BUTTONS."""

import ctypes
import os
import sys
import threading
import time
from pathlib import Path

from crazy.__main__ import main

GAME_CONTROLLER = 1
BUTTONS = [
    "A",
    "B",
    "X",
    "Y",
    "BACK",
    "GUIDE",
    "START",
    "L3",
    "R3",
    "L",
    "R",
    "UP",
    "DOWN",
    "LEFT",
    "RIGHT",
]


def press_buttons():
    sdl = ctypes.CDLL(None)
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    while not Path(os.environ["GO"]).exists():
        time.sleep(0.05)
    number = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, len(BUTTONS), 0)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(number))
    time.sleep(1.5)
    for name in os.environ["BUTTONS"].split():
        for state in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(pad, BUTTONS.index(name), state)
            while sdl.SDL_JoystickGetButton(pad, BUTTONS.index(name)) != state:
                time.sleep(0.01)
            time.sleep(0.15)


if __name__ == "__main__":
    threading.Thread(target=press_buttons, daemon=True).start()
    sys.exit(main())
