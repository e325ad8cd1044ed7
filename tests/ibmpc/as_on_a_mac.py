"""Crazy Cards under X11, with the code that macOS uses. LIFETIME is in seconds."""

import os

from dosgames.desktop import macos, monitor
from tests.launcher.virtual_gamepad import play


class WindowSystem(macos.WindowSystem):
    _LIFETIME = float(os.environ.get("LIFETIME", "inf"))

    def __init__(self):
        super().__init__("libGL.so.1")

    def open_display(self):
        return 1000, 760


if __name__ == "__main__":
    monitor.WindowSystem = WindowSystem
    play()
