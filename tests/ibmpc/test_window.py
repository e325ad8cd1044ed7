from datetime import datetime

from dosgames.desktop.window import Window
from dosgames.ibmpc.events import Keystroke
from dosgames.ibmpc.pc import PC, Program
from dosgames.ibmpc.speaker import Speaker
from dosgames.ibmpc.tape import Playback


class ScriptedMonitor:
    """Logs what the loop asks for; one key arrives in its tenth sleep."""

    def __init__(self):
        self.log = []

    def follow_window(self):
        pass

    def adjust(self, display):
        pass

    def show(self, frame, title):
        self.log.append("lit" if any(frame.pixels) else "dark")
        return True

    def sleep(self, seconds):
        self.log.append("sleep")
        return self.log.count("sleep") >= 10

    def flip(self):
        self.log.append("flip")

    def mouse(self, mode):
        return 0, 0


def test_nothing_is_drawn_while_idle_and_a_key_shows_in_the_next_frame(monkeypatch):
    monitor, pc = ScriptedMonitor(), PC("", datetime.now, Speaker())

    def typed(keyboard):
        return [Keystroke("x", "x")] if monitor.log[-2] == "sleep" else []

    monkeypatch.setattr("dosgames.desktop.keyboard.Keyboard.read", typed)
    fake = type("pyxel", (), {"width": 1, "height": 1, "dropped_files": []})
    fake.btnr = lambda button: False
    monkeypatch.setattr("dosgames.desktop.window.pyxel", fake)

    async def flow():
        pc.screen.write(0, 0, await pc.key())
        await pc.key()

    program = Program(flow())
    program.resume()
    Window(monitor, pc, Playback([], print)).run(program)
    assert monitor.log == ["dark", "flip", *["sleep"] * 10, "flip", "lit", "flip", "sleep", "flip"]
