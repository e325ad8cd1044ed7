"""Setting up positions, and reading the game's screen as a player does."""

from random import Random

from banyon import map_file
from banyon.game import GAME
from banyon.progress import AUTOSAVE, Position
from banyon.rules.atoll import CITIES
from banyon.rules.war import Army, War
from dosgames.ibmpc import romfont

MAP = map_file.default()
CRONONS, TABORS, HILITES = Army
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


def keep(user_folder, war, board=MAP):
    """Leave a position as the unfinished game."""
    user_folder.mkdir(parents=True, exist_ok=True)
    (user_folder / AUTOSAVE.dos_name).write_bytes(AUTOSAVE.build(Position.of(war, board.source)))


def kept(user_folder):
    path = user_folder / AUTOSAVE.dos_name
    return (
        AUTOSAVE.parse(path.read_bytes()).war._replace(atoll=MAP.atoll) if path.exists() else None
    )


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


class Seat:
    """A Player who reads the screen and hears the speaker."""

    def __init__(self, start, user_folder, *args):
        self.player, self._user_folder, self.heard = start(GAME, *args), user_folder, []
        self.player.pc.speaker.play = lambda tones: self.heard.append(
            [(tone.hz, round(tone.seconds * 1000)) for tone in tones]
        )

    @property
    def frame(self):
        return self.player.pc.frame()

    def type(self, text):
        """Enter is "\\n", Esc "~" and Backspace "<"."""
        names = {"\n": "ENTER", "~": "ESC", "<": "BACKSPACE"}
        self.player.press(*(names.get(key, key) for key in text))
        return self

    def sees(self, *texts):
        missing = [text for text in texts if not shows(self.frame, text)]
        assert not missing, f"not on the screen: {missing}"
        return self

    def click(self, what):
        """A city by its number, or words on the screen."""
        self.player.click(*(MAP.chart.seats.get(what) or shows(self.frame, what)))
        return self

    def close(self):
        """Close the window, and give the game that was kept."""
        self.player.program.close()
        return kept(self._user_folder)
