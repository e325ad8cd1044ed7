"""Crazy Cards with PADS of SDL's virtual gamepads. The last presses what BUTTONS names."""

import ctypes
import os
import sys
import threading
import time

from crazy.__main__ import main

GAME_CONTROLLER = 1
BUTTONS = "A B X Y BACK GUIDE START L3 R3 L R UP DOWN LEFT RIGHT".split()  # noqa: SIM905


def press_buttons():
    sdl = ctypes.CDLL(None)
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def settle(has_arrived):
        """SDL takes a change in when the game next looks for input."""
        while not has_arrived():
            time.sleep(0.01)
        time.sleep(0.06)

    def move(name, state):
        if name == "STICK":  # down
            sdl.SDL_JoystickSetVirtualAxis(pad, 1, 30000 * state)
            settle(lambda: sdl.SDL_JoystickGetAxis(pad, 1) & 0xFFFF == 30000 * state)
        else:
            sdl.SDL_JoystickSetVirtualButton(pad, BUTTONS.index(name), state)
            settle(lambda: sdl.SDL_JoystickGetButton(pad, BUTTONS.index(name)) == state)

    settle(lambda: sdl.SDL_WasInit(0x10))  # sound comes last
    for _ in range(int(os.environ["PADS"])):
        number = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, len(BUTTONS), 0)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(number))
    settle(lambda: sdl.SDL_GameControllerFromInstanceID(sdl.SDL_JoystickInstanceID(pad)))
    for chord in os.environ["BUTTONS"].split():
        for state in (1, 0):
            for name in chord.split("+"):
                move(name, state)


def play():
    os.environ |= {"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1", "SDL_AUDIODRIVER": "dummy"}
    if "PADS" in os.environ:
        threading.Thread(target=press_buttons, daemon=True).start()
    sys.exit(main())


if __name__ == "__main__":
    play()
