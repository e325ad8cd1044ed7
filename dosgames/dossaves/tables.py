"""A file's content for people: in a line, and as a table."""

from collections.abc import Sequence

from dosgames.migration.identify import Found
from dosgames.terminal import printable
from formats.banyon import Picture, SavedGame, Scoreboard
from formats.crazy import TopTen
from formats.forzee import Art, Stats
from formats.forzee.program import Program
from formats.forzee.stats import COUNTERS

_LEVELS = "1234567?"


def identity(found: Found) -> list[str]:
    """What it is, its release, and how sure we are of its format."""
    release = found.release.title if found.release else "not in the catalogue"
    if found.release is None and found.is_save:
        release = "none, it is a player's own file"
    elif found.release is None and isinstance(found.value, Program):
        release += "; its font, text and tunes are laid out as FORZEE 4.0's"
    evidence: str = found.evidence
    if isinstance(found.value, Scoreboard) and not found.is_atlantis:
        evidence += " as bytes; the meaning of the columns is inferred"
    return [found.summary, f"release: {release}", f"evidence: {evidence}"]


def _columns(rows: Sequence[Sequence[object]]) -> list[str]:
    """Text to the left and numbers to the right, as in the last row."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    pads = [str.rjust if isinstance(cell, int) else str.ljust for cell in rows[-1]]
    return [
        "  ".join(pad(cell, n) for cell, n, pad in zip(row, widths, pads, strict=True)).rstrip()
        for row in cells
    ]


def _stats(stats: Stats) -> list[str]:
    slots = range(1, len(stats.players) + 1)
    counters = [[name.replace("_", " "), *(p[name] for p in stats.players)] for name in COUNTERS]
    return [
        f"{'game' if stats.game_mode else 'tourney'} play, sound {'on' if stats.sound else 'off'}, "
        f"mouse speed {stats.mouse_horizontal} x {stats.mouse_vertical}, "
        f"current player {stats.current_player}",
        "",
        *_columns([["slot", "name"], *([n, stats.player(n).name] for n in slots)]),
        "",
        *_columns([["slot", *slots], *counters]),
    ]


def table(found: Found) -> list[str]:
    match value := found.value:
        case Stats():
            return _stats(value)
        case TopTen():
            rows = ([n, e.name, e.score, e.date, e.time] for n, e in enumerate(value.entries, 1))
            head = ["", "name", "score", "date", "time"]
            return [f"layout: {value.layout}", "", *_columns([head, *rows])]
        case SavedGame():
            cities = enumerate(zip(value.owner_codes, value.armies, strict=True), 1)
            rows = ([n, *city, "yes" * (n in value.production_centres)] for n, city in cities)
            return _columns([["city", "owner code", "armies", "production centre"], *rows])
        case Scoreboard():
            head = ["won", "lost"] if value.is_atlantis else ["Cronons", "Tabors", "Hilites"]
            rows = ([level, *row] for level, row in zip(_LEVELS, value.rows, strict=True))
            return _columns([["level", *head], *rows])
        case Art():
            rows = ([n, p.width, p.height] for n, p in enumerate(value.pictures))
            return _columns([["picture", "width", "height"], *rows])
        case Program():
            return [f"{len(value.font)} characters of font, {len(value.tunes)} tunes in use"]
        case Picture():
            return [f"{value.WIDTH} x {value.HEIGHT} pixels in four colours"]
    return [f"{len(found.data):,} bytes"]
