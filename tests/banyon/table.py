"""Setting up positions, and reading the game's screen as a player does."""

from dataclasses import replace
from random import Random

import msgspec

from banyon import map_file, storing
from banyon.game import GAME
from banyon.progress import Progress
from banyon.rules.atoll import CITIES
from banyon.rules.war import Army, War
from banyon.screens import fonts
from dosgames.ibmpc import romfont
from dosgames.migration.locate import record_in
from dosgames.saves import banyon as stored
from dosgames.storage.game_list import GameList
from formats.banyon import SCOREBOARD

MAP = map_file.installed("atoll")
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


def progress(war, seed=1, board=MAP, **fields):
    return replace(Progress(board, war, Random(seed), history=[war.city_counts()]), **fields)


def keep(folder, game):
    """Leave a game, or its stored form, as the only unfinished one that no running copy has."""
    game_list = GameList(record_in(folder, GAME.command, print))
    for other in game_list.games():
        if other.state == "unfinished":
            game_list.delete(other)
    plain = storing.store(game) if isinstance(game, Progress) else game
    game_list.add(msgspec.json.encode(plain), "unfinished")


def stored_games(folder, state="unfinished"):
    """The newest first."""
    games = (g for g in record_in(folder, GAME.command, print).stores.games() if g.state == state)
    return [storing.restore(msgspec.json.decode(g.progress, type=stored.Game)) for g in games]


def kept(folder):
    """The war of the unfinished game that was stored last."""
    return next((game.war._replace(atoll=MAP.atoll) for game in stored_games(folder)), None)


def scores(folder):
    rows = SCOREBOARD.parse((folder / "BANYON.SCR").read_bytes()).rows
    return {level: row for level, row in enumerate(rows, 1) if any(row)}


def watch(seat, key):
    """Press a key, and give each frame and pause until the game wants another."""
    program, seen = seat.player.program, []
    program.resume(key)
    while program.wait.seconds is not None:
        seen.append((seat.frame, program.wait.seconds))
        program.resume()
    return seen


def in_order(seen, *texts):
    frames = (frame for frame, _ in seen)
    return all(any(shows(frame, text) for frame in frames) for text in texts)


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
    at = -1
    while (at := pixels.find(rows[0], at + 1)) >= 0:
        if all(pixels.startswith(row, at + 320 * i) for i, row in enumerate(rows)):
            return at % 320 + 2, at // 320 + 2
    return None


class Seat:
    """A Player who reads the screen and hears the speaker."""

    def __init__(self, start, *args):
        self.player, self.heard = start(GAME, *args), []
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

    def lists(self, *kinds):
        """Check the notes below the first games of the list. An empty one is not checked."""
        for number, kind in enumerate(kinds, 1):
            top = (shows(self.frame, f"{number} L") or shows(self.frame, f"{number} 2 PL"))[1] + 5
            note = self.frame._replace(pixels=self.frame.pixels[320 * top : 320 * (top + 7)])
            assert not kind or small(note, kind), f"game {number} is not {kind}"
        return self

    def click(self, what, button="left"):
        """A city by its number, or words on the screen."""
        self.player.click(*(MAP.chart.seats.get(what) or shows(self.frame, what)), button)
        return self

    def results(self):
        changes = (entry.change for entry in self.player.record.knowledge().in_order())
        return [change for change in changes if isinstance(change, stored.Result)]

    def close(self):
        """Close the window, and give the game that was kept."""
        self.player.program.close()
        return kept(self.player.record.folder)
