"""Setting up positions, and reading the game's screen as a player does."""

import json
from datetime import datetime
from random import Random

from msgspec import structs

from banyon import map_file
from banyon.game import GAME
from banyon.progress import Progress
from banyon.rules.atoll import CITIES
from banyon.rules.war import Army, War
from banyon.screens import fonts
from dosgames.ibmpc import romfont
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.speaker import Speaker
from dosgames.launcher.resuming import Keeper
from dosgames.storage.homes import Home
from dosgames.storage.slots import Slot
from formats import typed_json

MAP = map_file.default()
CRONONS, TABORS, HILITES = Army
KEY_NAMES = dict(
    zip("\n~<←→↑↓", ["ENTER", "ESC", "BACKSPACE", "LEFT", "RIGHT", "UP", "DOWN"], strict=True)
)
_LIT = b"\0" + b"\1" * 255


def position(rest=TABORS, strength=1, **fields):
    """position(c5=(CRONONS, 9)): those cities as given, and all others to one army."""
    cities = {city: fields.pop(f"c{city}", (rest, strength)) for city in CITIES}
    owners, armies = zip(*cities.values(), strict=True)
    return War(MAP.atoll, 3, (2, 20, 30), owners, armies, reserve=0)._replace(**fields)


class Loaded(Random):
    """Dice that show these faces, attacker's first, again and again."""

    def __new__(cls, *faces):
        return super().__new__(cls)

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def random(self):
        self.faces.append(self.faces.pop(0))
        return (self.faces[-1] - 0.5) / 6


def _stored(user_folder):
    return sorted(user_folder.glob("playing/banyon/*/*.json"), key=lambda p: p.stat().st_mtime_ns)


def keep(folder, user_folder, war, seed=1, board=MAP, **fields):
    """Leave a position as the only unfinished game that no running copy has."""
    for path in _stored(user_folder):
        for slot in Slot.claim_all(path.parent):
            slot.remove()
    home = Home(user_folder, GAME.command, folder)
    keeper = Keeper(home, Progress, PC("", datetime.now, Speaker()), print)
    keeper.keep(structs.replace(Progress.at(war, board.source, Random(seed)), **fields))
    keeper.release()


def kept(user_folder):
    """The war of the game that was stored last."""
    for path in _stored(user_folder)[-1:]:
        progress = typed_json.convert(json.loads(path.read_bytes())["progress"], Progress)
        return progress.position.war._replace(atoll=MAP.atoll)
    return None


def shows(frame, text):
    """Whether the text stands anywhere on the screen in the ROM font, on black."""
    lit = frame.pixels.translate(_LIT)
    rows = [b"".join(row) for row in zip(*(romfont.glyph(c, 8, 1, 0) for c in text), strict=True)]
    at = -1
    while (at := lit.find(rows[3], at + 1)) >= 0:
        if all(lit.startswith(row, at + (i - 3) * frame.width) for i, row in enumerate(rows[:7])):
            top, left = divmod(at - 3 * frame.width, frame.width)
            return left + 4 * len(text), top + 3
    return None


def small(frame, text, on_black=True):
    """Where the text stands in the small font, or None."""
    rows = [row.encode() for row in fonts.rows(text, fonts.SMALL)]
    pixels = frame.pixels.translate(b"." + b"#" * 255 if on_black else b"#" + b"." * 255)
    for at in range(len(pixels)):
        if all(pixels.startswith(row, at + 320 * i) for i, row in enumerate(rows)):
            return at % 320 + 2, at // 320 + 2
    return None


class Seat:
    """A Player who reads the screen and hears the speaker."""

    def __init__(self, start, user_folder, *args):
        self.player, self._user_folder, self.heard = start(GAME, *args), user_folder, []
        self.player.pc.speaker.play = lambda tones, loop=False: self.heard.append(
            [(tone.hz, round(tone.seconds * 1000)) for tone in tones]
        )

    @property
    def frame(self):
        return self.player.pc.frame()

    def type(self, text):
        """Enter is "\\n", Esc "~", Backspace "<", and the arrows are "←→↑↓"."""
        self.player.press(*(KEY_NAMES.get(key, key) for key in text))
        return self

    def sees(self, *texts):
        missing = [text for text in texts if not shows(self.frame, text)]
        assert not missing, f"not on the screen: {missing}"
        return self

    def click(self, what, button="left"):
        """A city by its number, or words on the screen."""
        self.player.click(*(MAP.chart.seats.get(what) or shows(self.frame, what)), button)
        return self

    def close(self):
        """Close the window, and give the game that was kept."""
        self.player.program.close()
        return kept(self._user_folder)
