"""FORZEE's files: its stats, its pictures and its program."""

from contextlib import suppress
from os.path import lexists
from pathlib import Path

from dosgames.merging.stats import StatsMerger
from dosgames.migration.kinds.forzee_json import StatsJson
from dosgames.migration.kinds.kind import Kind
from dosgames.migration.kinds.printout import Printout, Table
from dosgames.saves.forzee import is_unused
from dosgames.storage.folder import content, find_file
from dosgames.storage.save import Save
from formats.fields import padded_sizes
from formats.format import Evidence, FormatError
from formats.forzee import ART, STATS, Art, Stats, art, program, stats
from formats.forzee.program import PROGRAM, Program
from formats.forzee.stats import COUNTERS, SLOTS


class _StatsSave(Save[Stats]):
    merger = StatsMerger()

    def locate(self, folder: Path) -> Path:
        """Give FORZEE.STA, or else a FORZEE.DAT that holds stats in the place of pictures."""
        path, dat = super().locate(folder), find_file(folder, ART.dos_name)
        if dat and not lexists(path):
            with suppress(FormatError):
                if STATS.parse(content(dat) or b"").is_plausible:
                    return dat
        return path


class _StatsPrintout(Printout[Stats]):
    def tables(self, value: Stats, size: int) -> list[Table]:
        """Give the settings, the names, and the counters with a column for each player."""
        settings = (
            f"{'game' if value.game_mode else 'tourney'} play, "
            f"sound {'on' if value.sound else 'off'}, "
            f"mouse speed {value.mouse_horizontal} x {value.mouse_vertical}, "
            f"current player {value.current_player}"
        )
        names = [[slot, value.player(slot).name] for slot in SLOTS]
        counters = [
            [n.replace("_", " "), *(player[n] for player in value.players)] for n in COUNTERS
        ]
        return [[[settings]], [["slot", "name"], *names], [["slot", *SLOTS], *counters]]


class ForzeeStats(Kind[Stats]):
    format = STATS
    is_save = True
    sizes = padded_sizes(stats.SIZE)
    save = _StatsSave()
    json_form = StatsJson()
    printout = _StatsPrintout()

    def is_credible(self) -> bool:
        """The format has no signature, so a file of another name must have plausible settings."""
        return self.value.is_plausible or self.file.name.upper() == STATS.dos_name

    @property
    def detail(self) -> str:
        """The players and their results, which tell these stats from others in a list."""
        players = [player for player in self.value.players if not is_unused(player)]
        played = (f"{p.name} ({p.wins} won, {p.losses} lost)" for p in players)
        return ", ".join(played) or "nobody has played"

    @property
    def is_fresh(self) -> bool:
        return all(map(is_unused, self.value.players))


class _ArtPrintout(Printout[Art]):
    palette = art.PALETTE

    def tables(self, value: Art, size: int) -> list[Table]:
        rows = ([n, picture.width, picture.height] for n, picture in enumerate(value.pictures))
        return [[["picture", "width", "height"], *rows]]

    def pictures(self, value: Art, file_name: str) -> dict[str, list[bytes]]:
        return {f"{n:03}": picture.rows() for n, picture in enumerate(value.pictures)}


class ForzeeArt(Kind[Art]):
    format = ART
    sizes = padded_sizes(art.SIZE)
    printout = _ArtPrintout()

    @property
    def evidence(self) -> Evidence:
        """Only the file of version 4.0 has been checked against the original."""
        return "verified" if self.detail == "FORZEE 4.0" else "inferred"


class _ProgramPrintout(Printout[Program]):
    def tables(self, value: Program, size: int) -> list[Table]:
        return [[[f"{len(value.font)} characters of font, {len(value.tunes)} tunes"]]]


class ForzeeProgram(Kind[Program]):
    format = PROGRAM
    is_carried = True
    sizes = padded_sizes(program.SIZE)
    printout = _ProgramPrintout()

    @property
    def detail(self) -> str:
        return super().detail or "its font, text and tunes are laid out as FORZEE 4.0's"
