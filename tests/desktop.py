"""A real window on a private X server, worked with xdotool."""

import os
import signal
import subprocess
import time

from PIL import Image, ImageGrab

from tests.player import command, environment

PATIENCE = 30  # seconds; only a failing test waits that long


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


def to_image(frame):
    image = Image.frombytes("P", (frame.width, frame.height), frame.pixels)
    image.putpalette(b"".join(colour.to_bytes(3) for colour in frame.palette))
    return image.convert("RGB")


class Desktop:
    def __init__(self, size=(1000, 760)):
        self.size = size
        self.game = None

    def __enter__(self):
        read, write = os.pipe()
        screen = f"{self.size[0]}x{self.size[1]}x24"
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(write), "-noreset", "-screen", "0", screen],
            pass_fds=[write],
            stderr=subprocess.DEVNULL,
        )
        os.close(write)
        with os.fdopen(read) as pipe:
            self.display = ":" + pipe.readline().strip()
        return self

    def __exit__(self, *_):
        if self.game is not None and self.game.poll() is None:
            os.killpg(self.game.pid, signal.SIGKILL)  # a single file is two processes
            self.game.communicate()
        self.server.terminate()
        self.server.wait()

    def xdotool(self, *args):
        env = environment(DISPLAY=self.display)
        return subprocess.check_output(["xdotool", *map(str, args)], env=env, text=True)

    def _values(self, *args):
        return dict(line.split("=") for line in self.xdotool(*args).splitlines())

    def launch(self, module, *args, **env):
        self.launch_program(command(module, *args), **env)

    def launch_program(self, program, **env):
        """Start a game and wait for its first picture."""
        self.xdotool("mousemove", self.size[0] // 2, self.size[1] // 2)
        self.game = subprocess.Popen(
            program,
            env=environment(DISPLAY=self.display, SDL_VIDEODRIVER="x11", **env),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            process_group=0,
        )

        def painted():
            assert self.game.poll() is None, self.game.stdout.read()
            return ImageGrab.grab(xdisplay=self.display).getbbox()

        until(painted, "the window")
        self.window = self._values("getmouselocation", "--shell")["WINDOW"]

    def picture(self):
        """Left, top, width and height of the 4:3 picture on the desktop."""
        place = self._values("getwindowgeometry", "--shell", self.window)
        x, y, across, down = (int(place[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        width, height = min(across, down * 4 // 3), min(down, across * 3 // 4)
        return x + (across - width) // 2, y + (down - height) // 2, width, height

    def screenshot(self, mode=None):
        """The window's picture; with a mode, brought back to that video mode's size."""
        x, y, width, height = self.picture()
        image = ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display).convert("RGB")
        return image.resize(mode, Image.Resampling.NEAREST) if mode else image

    def expect(self, frame, slack=0):
        """Wait until the window shows a frame, but for `slack` pixels (the mouse pointer's)."""
        wanted = to_image(frame)

        def shown():
            seen = self.screenshot(wanted.size)
            pairs = zip(seen.get_flattened_data(), wanted.get_flattened_data(), strict=True)
            return sum(a != b for a, b in pairs) <= slack

        until(shown, "the expected screen")

    def key(self, *names):
        """Keys by their X names: a, Return, Escape, BackSpace, Up."""
        self.xdotool("key", *names)

    def type(self, text):
        self.xdotool("type", "--", text)

    def point(self, x, y, mode):
        left, top, width, height = self.picture()
        across = left + (2 * x + 1) * width // (2 * mode[0])
        self.xdotool("mousemove", across, top + (2 * y + 1) * height // (2 * mode[1]))

    def click(self, x, y, mode, button=1):
        """Click a pixel of the video mode."""
        self.point(x, y, mode)
        self.xdotool("click", button)

    def title(self):
        return self.xdotool("getwindowname", self.window).strip()

    def close(self):
        """SDL takes SIGTERM for the close button."""
        self.game.terminate()
        return self.finish()

    def finish(self):
        """Wait for a clean exit, and give what the game printed."""
        output, _ = self.game.communicate(timeout=PATIENCE)
        status, self.game = self.game.returncode, None
        assert status == 0, output
        return output
