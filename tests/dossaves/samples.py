from dataclasses import replace

from formats.banyon import PICTURE, SAVE, SCOREBOARD, Picture, SavedGame, Scoreboard
from formats.crazy import TOP_TEN, Entry, TopTen
from formats.forzee import STATS, Player, Stats
from tests.player import FIXTURES


def top_ten(*scores, name="Ann"):
    entries = [Entry(name, score, "03-04-1995", "10:15p") for score in scores]
    filling = [Entry("No One", 0, "01-01-1995", "09:30a")] * (10 - len(entries))
    return TOP_TEN.build(TopTen.new(entries + filling))


def stats_of(*names):
    stats = Stats.new()
    for slot, name in enumerate(names, 1):
        stats = stats.with_player(slot, replace(Player.new(name), wins=3))
    return STATS.build(stats)


SAVES = {
    "FORZEE.STA": (FIXTURES / "forzee/stats/GAMES.STA").read_bytes(),
    "CRAZY.SCO": top_ten(250, 120, 40),
    "BANYON.SAV": SAVE.build(SavedGame(4, [9, 2, 30], [1, 2, 3, 1, 2] * 7, [*range(1, 36)])),
    "BANYON.SCR": SCOREBOARD.build(Scoreboard([[level, 1, 2] for level in range(8)])),
}
SCREEN = PICTURE.build(Picture(bytes([0, 1, 2, 3, 3]) * 12800))
GAME_FIXTURES = sorted(
    path
    for path in FIXTURES.rglob("*")
    if path.suffix.upper() in (".STA", ".SAV", ".SCR", ".SCO")
    and {"archives", "awkward", "released"}.isdisjoint(path.relative_to(FIXTURES).parts)
)


def fill(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def tree(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def contents(folder):
    """Without our own record."""
    return {name: data for name, data in tree(folder).items() if "DOSGAMES" not in name.split("/")}
