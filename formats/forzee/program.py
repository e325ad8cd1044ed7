"""This module reads the font, text and tunes inside FORZEE.EXE 4.0.

The program is only ever read as data.
"""

from dataclasses import dataclass
from typing import Any

import construct as cs
from construct_typed import DataclassMixin, DataclassStruct, csfield

from formats.fields import Printable, Real48
from formats.format import Format, FormatError, parse_with
from formats.forzee.stroke_font import Font, StrokeFont

SIZE = 82672

_String: "cs.Construct[str, str]" = cs.ExprAdapter(
    cs.Prefixed(cs.Int8ul, cs.GreedyBytes),
    decoder=lambda raw, _: raw.decode("cp437"),
    encoder=lambda text, _: text.encode("cp437"),
)


def _string(offset: int) -> "cs.Construct[Any, Any]":
    return cs.Pointer(offset, _String)


def _strings(offset: int, count: int, stride: int | None = None) -> "cs.Construct[Any, Any]":
    """Return a field of strings that lie back to back, or each in a slot of `stride` bytes."""
    return cs.Pointer(offset, cs.Array(count, cs.Padded(stride, _String) if stride else _String))


def _words(offset: int, count: int, below: int = 640) -> "cs.Construct[Any, Any]":
    words = cs.ExprValidator(cs.Array(count, cs.Int16ul), lambda found, _: max(found) < below)
    return cs.Pointer(offset, words)


# Where each tune starts, by the event that plays it.
_TUNES = {
    "title": 0x8419,
    "click": 0x7F52,
    "help": 0x7C70,
    "players": 0x7DEB,
    "mouse_speed": 0x8204,
    "quit": 0x7EFD,
    "to_tourneys": 0x7F7D,
    "to_games": 0x7F64,
    "game_over": 0x7F10,
    "cant_win": 0x7E85,
    "game_won": 0x7CCB,
    "game_lost": 0x7D15,
    "tourney_won": 0x806A,
    "tourney_lost": 0x7F24,
    "aces": 0x7E51,
    "twos": 0x7D6E,
    "threes": 0x7EBA,
    "fours": 0x7DB6,
    "fives": 0x8255,
    "sixes": 0x8119,
    "sevens": 0x839B,
    "eights": 0x8372,
    "nines": 0x8349,
    "tens": 0x81CA,
    "one_pair": 0x7F9A,
    "two_pair": 0x7FC7,
    "three_of_a_kind": 0x831C,
    "small_straight": 0x80C2,
    "large_straight": 0x8180,
    "flush": 0x7FE5,
    "full_house": 0x8024,
    "forzee": 0x829A,
    "chance": 0x82DC,
}
_Tune = cs.ExprValidator(_String, lambda tune, _: tune.startswith(("T", "L", "O")))


@dataclass(frozen=True)
class Program(Printable, DataclassMixin):
    """A `*_first` or `*_last` entry is an index from 1, for each of the five help pages."""

    stats_file_name: str = csfield(cs.OneOf(_string(0x60FF), ["FORZEE.STA"]))
    font: Font = csfield(cs.Pointer(0xAFD0, StrokeFont))
    tunes: dict[str, str] = csfield(
        cs.Struct(*(name / cs.Pointer(offset, _Tune) for name, offset in _TUNES.items()))
    )
    note_frequency: list[float] = csfield(cs.Pointer(0x13A70, cs.Array(84, Real48)))
    title_name: str = csfield(_string(0x497D))
    title_lines: list[str] = csfield(_strings(0x4984, 16))
    moment: str = csfield(_string(0x6361))
    button_label: list[str] = csfield(_strings(0x132A2, 53, 11))
    total_label: list[str] = csfield(_strings(0x12BA6, 10, 9))
    hint_text: list[str] = csfield(_strings(0x12EB6, 8, 41))
    quit_title: list[str] = csfield(_strings(0x12DF2, 4, 19))
    quit_question: list[str] = csfield(_strings(0x12E3E, 4, 26))
    cant_win_title: str = csfield(_string(0x6833))
    cant_win_question: str = csfield(_string(0x6841))
    result_title: list[str] = csfield(_strings(0x12CB6, 8, 22))
    result_question: list[str] = csfield(_strings(0x12D66, 8, 12))
    mouse_title: str = csfield(_string(0x2DC6))
    help_title: str = csfield(_string(0x129E))
    help_page_label: str = csfield(_string(0x12AB))
    help_side_text: list[str] = csfield(_strings(0x10DA2, 5, 41))
    help_side_y: list[int] = csfield(_words(0x10E70, 5))
    help_text: list[str] = csfield(_strings(0x10E86, 78, 61))
    help_text_first: list[int] = csfield(_words(0x1211C, 5))
    help_text_last: list[int] = csfield(_words(0x12126, 5))
    help_text_x: list[int] = csfield(_words(0x12130, 78))
    help_text_y: list[int] = csfield(_words(0x121CC, 78))
    help_heading: list[str] = csfield(_strings(0x12268, 6, 61))
    help_heading_first: list[int] = csfield(_words(0x123D6, 5))
    help_heading_last: list[int] = csfield(_words(0x123E0, 5))
    help_heading_y: list[int] = csfield(_words(0x123EA, 6))
    help_word: list[str] = csfield(_strings(0x123F6, 27, 26))
    help_word_first: list[int] = csfield(_words(0x126B4, 5))
    help_word_last: list[int] = csfield(_words(0x126BE, 5))
    help_word_x: list[int] = csfield(_words(0x126C8, 27))
    help_word_y: list[int] = csfield(_words(0x126FE, 27))
    help_word_colour: list[int] = csfield(_words(0x12734, 27, below=16))
    stats_title: str = csfield(_string(0x1786))
    stats_label: list[str] = csfield(_strings(0x127BE, 45, 10))
    stats_side_text: list[str] = csfield(_strings(0x12990, 11, 41))
    stats_side_y: list[int] = csfield(_words(0x12B54, 11))
    name_prompt: str = csfield(_string(0x1BB9))
    name_warning: str = csfield(_string(0x1BD8))
    boss_head: list[str] = csfield(_strings(0x3277, 3))
    boss_listing: list[str] = csfield(_strings(0x32B4, 15))
    exit_top: str = csfield(_string(0x962D))
    exit_blank: str = csfield(_string(0x13C68))
    exit_text: list[str] = csfield(_strings(0x13CAA, 14, 65))
    exit_text_row: list[int] = csfield(_words(0x14038, 14, below=26))
    image: bytes = csfield(cs.GreedyBytes)  # the whole file: the fields above only point into it


SCHEMA = DataclassStruct(Program)


def _parse(data: bytes) -> Program:
    try:
        return parse_with(SCHEMA, data)
    except FormatError as error:
        raise FormatError("it does not have the font, text and tunes of FORZEE 4.0") from error


def _build(program: Program) -> bytes:
    if _parse(program.image) != program:
        raise FormatError("a program is only carried as it is: its fields cannot be changed")
    return program.image


PROGRAM = Format("forzee-program", "FORZEE program", "FORZEE.EXE", "verified", _parse, _build)
