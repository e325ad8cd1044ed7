"""A real window on a private X server, worked with xdotool."""

import os
import re
import signal
import subprocess
import time
from contextlib import contextmanager

from PIL import Image, ImageChops, ImageGrab

from tests.player import command, environment
from tools import wine

PATIENCE = 30  # seconds; only a failing test waits that long
PATIENCE_AT_START = 120  # Starting Wine on a busy computer can take longer than all else.


def until(condition, what, patience=PATIENCE):
    deadline = time.monotonic() + patience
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
        self.game = self.manager = None

    def __enter__(self):
        read, write = os.pipe()
        screen = f"{self.size[0]}x{self.size[1]}x24"
        # -r turns off the keys' repeat. On a busy computer xdotool can be held up before it lets
        # a key go, and the game would then get keys that the test never typed.
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(write), "-noreset", "-r", "-screen", "0", screen],
            pass_fds=[write],
            stderr=subprocess.DEVNULL,
        )
        os.close(write)
        with os.fdopen(read) as pipe:
            self.display = ":" + pipe.readline().strip()
        return self

    def __exit__(self, *_):
        if self.game is not None and self.game.poll() is None:
            self.kill()
        self.server.terminate()
        self.server.wait()
        if self.manager is not None:  # it ends with its server
            self.manager.wait()

    def environment(self):
        return environment(DISPLAY=self.display, SDL_VIDEODRIVER="x11")

    def run(self, command, **options):
        """Another program on this desktop, which must succeed. Gives its output."""
        streams = {
            "input": "",
            "stderr": subprocess.STDOUT,
            "errors": "replace",
            "timeout": PATIENCE,
        }
        return subprocess.check_output(command, env=self.environment(), **streams, **options)

    def kill(self):
        os.killpg(self.game.pid, signal.SIGKILL)  # a single file is two processes
        self.game.communicate()

    def xdotool(self, *args):
        env = environment(DISPLAY=self.display)
        return subprocess.check_output(["xdotool", *map(str, args)], env=env, text=True)

    def launch(self, module, *args, **env):
        self.launch_program(command(module, *args), **env)

    def launch_program(self, program, **env):
        """Start a game and wait for its first picture."""
        self.xdotool("mousemove", self.size[0] // 2, self.size[1] // 2)
        self.game = subprocess.Popen(
            ["env", "--default-signal", *program],  # a background job would ignore Ctrl-C
            env=self.environment() | env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            process_group=0,
        )

        def painted():
            assert self.game.poll() is None, self.game.stdout.read()
            return ImageGrab.grab(xdisplay=self.display).getbbox()

        until(painted, "the window", PATIENCE_AT_START)
        self.find_window()

    def find_window(self):
        search = ["xdotool", "search", "--onlyvisible", "--class", "."]
        env = environment(DISPLAY=self.display)
        found = until(lambda: subprocess.run(search, env=env, capture_output=True).stdout, "it")
        self.window = found.split()[-1].decode()

    def _place(self):
        try:
            facts = self.run(["xwininfo", "-id", self.window])
        except subprocess.CalledProcessError:
            output, _ = self.game.communicate(timeout=PATIENCE)
            ending = f"ended with status {self.game.returncode}, and printed {output!r}"
            raise AssertionError(f"The window is gone. The game has {ending}.") from None
        return [
            int(n) for n in re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", facts)
        ]

    def window_size(self):
        return tuple(self._place()[2:])

    def manage_windows(self):
        """Only with a window manager can a window fill the screen."""
        self.manager = subprocess.Popen(
            ["openbox"], env=self.environment(), stderr=subprocess.DEVNULL
        )
        until(
            lambda: "window id" in self.run(["xprop", "-root", "_NET_SUPPORTING_WM_CHECK"]),
            "openbox",
        )

    def picture(self):
        """Left, top, width and height of the 4:3 picture on the desktop."""
        x, y, across, down = self._place()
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
            red, green, blue = ImageChops.difference(self.screenshot(wanted.size), wanted).split()
            return sum(ImageChops.add(red, ImageChops.add(green, blue)).histogram()[1:]) <= slack

        try:
            until(shown, "the expected screen")
        except AssertionError:
            self.screenshot().save("seen.png")
            wanted.save("wanted.png")
            print(f"See seen.png and wanted.png in {os.getcwd()}")  # noqa: PTH109
            raise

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


def windows_path(path):
    return f"Z:{path}".replace("/", "\\")


class WineDesktop(Desktop):
    """The same, with the games running under Wine. Only one can be in use at a time."""

    def __enter__(self):
        wine.set_up()
        wine.stop()  # it may be tied to another display
        return super().__enter__()

    def __exit__(self, *_):
        wine.stop()
        super().__exit__()

    def environment(self):
        home = windows_path(os.environ["XDG_DATA_HOME"])
        ours = {"SDL_AUDIODRIVER": "dummy", "WIN_PD_OVERRIDE_LOCAL_APPDATA": home}
        return environment(DISPLAY=self.display, **ours, **wine.environment())

    def kill(self):
        wine.stop()
        self.game.communicate()

    def launch(self, module, *args, **env):
        self.launch_program([wine.PYTHON / "python.exe", "-m", module, *args], **env)

    def launch_program(self, program, **env):
        super().launch_program(["wine", *map(str, program)], **env)

    def close(self):
        self.key("alt+F4")
        return self.finish()

    @contextmanager
    def at_dpi(self, dpi):
        def set_dpi(value):
            key = r"HKCU\Control Panel\Desktop"
            setting = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(value), "/f"]
            self.run(["wine", "reg", "add", key, *setting])
            wine.stop()

        set_dpi(dpi)
        try:
            yield
        finally:
            wine.stop()
            set_dpi(96)
