"""This module reads and writes BANYON.SAV, as inferred from ATLANTIS.SAV: the level, every city
and the production centres.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import construct as cs

from formats.banyon import basic
from formats.banyon.basic import Number, all_checked, checked, reprint
from formats.format import Format, FormatError, build_with, parse_with

BANYON_CITIES, _ATLANTIS_CITIES = 35, 43
_FEWEST_CITIES, _MOST_CITIES = 10, 99
_ATLANTIS_CODES = {1, 2, 4, 8}
_T = TypeVar("_T")


def _city_count(this: Any) -> int:
    """Count the cities. No field holds that: they are the pairs that the rest leaves over."""
    centres = checked("the number of production centres", this.centre_count.value, 0, _MOST_CITIES)
    count, odd = divmod(int(this.numbers) - 2 - centres, 2)
    if count < _FEWEST_CITIES:
        raise FormatError("it has too few numbers")
    if odd:
        raise FormatError("it has a number too few or too many")
    return count


_SCHEMA = cs.Struct(
    "byte_order_mark" / basic.ByteOrderMark,
    "numbers" / basic.NumbersAhead,
    "level" / Number,
    "centre_count" / Number,
    "cities" / cs.Array(_city_count, Number[2]),  # owner code, armies
    "centres" / cs.Array(lambda this: this.centre_count.value, Number),
    "last_line_end" / basic.Separator,
    "padding" / basic.Padding,
)
_DEFAULT_FORM: dict[str, Any] = {
    "byte_order_mark": b"",
    "level": basic.FIRST,
    "centre_count": basic.ON_NEW_LINE,
    "cities": [[basic.ON_NEW_LINE, basic.IN_NEXT_ZONE]],
    "centres": [],
    "last_line_end": basic.LAST_LINE_END,
    "padding": b"",
}


@dataclass(frozen=True)
class SavedGame:
    """This is a game as its file holds it.

    A new one is built in the 14-column form. A number out of range raises FormatError.
    """

    level: int  # 8 is "?"
    production_centres: Sequence[int]  # city numbers, from 1
    owner_codes: Sequence[int]  # for each city, its colour on the screen
    armies: Sequence[int]
    _form: Any = field(default=None, repr=False, compare=False, kw_only=True)

    def __post_init__(self) -> None:
        checked("level", self.level, 1, 8)
        codes = all_checked("owner_codes", self.owner_codes, 0, 15)
        cities = checked("the length of owner_codes", len(codes), _FEWEST_CITIES, _MOST_CITIES)
        armies = all_checked("armies", self.armies, 1, 9999)
        centres = all_checked("production_centres", self.production_centres, 1, cities)
        if len(armies) != cities:
            raise FormatError(f"armies has {len(armies)} cities, and owner_codes has {cities}")
        if len(set(codes)) > len(_ATLANTIS_CODES):
            raise FormatError(f"owner_codes has {len(set(codes))} different owners, 4 at most")
        for i, centre in enumerate(centres):
            if centres.index(centre) != i:
                raise FormatError(f"production_centres[{i}] repeats city {centre}")
        object.__setattr__(self, "owner_codes", codes)
        object.__setattr__(self, "armies", armies)
        object.__setattr__(self, "production_centres", centres)

    @property
    def is_atlantis(self) -> bool:
        return len(self.armies) == _ATLANTIS_CITIES and set(self.owner_codes) <= _ATLANTIS_CODES

    def edited(self, **fields: Any) -> "SavedGame":
        """Return a copy with other values in those fields, and all other bytes kept."""
        return replace(self, **fields)


def _check_lines(file: Any) -> None:
    """Lost or added numbers shift the rest, which could pass for a game with other cities."""
    centres = file.centres
    if any(map(basic.Printed.is_in_zone_after, centres[1:], centres)):
        raise FormatError("it ends before its production centres")
    if len(file.cities) not in (BANYON_CITIES, _ATLANTIS_CITIES):
        paired = all(owner.starts_line and not armies.starts_line for owner, armies in file.cities)
        if not paired or not all(centre.starts_line for centre in centres):
            raise FormatError("its lines are not those of cities, then of production centres")
    basic.check_ending(file.centre_count.separator, file.last_line_end)


def _parse(data: bytes) -> SavedGame:
    file = parse_with(_SCHEMA, data)
    _check_lines(file)
    return SavedGame(
        file.level.value,
        [centre.value for centre in file.centres],
        [owner.value for owner, _ in file.cities],
        [armies.value for _, armies in file.cities],
        _form=file,
    )


def _resized(items: Sequence[_T], length: int, model: _T) -> list[_T]:
    return [items[i] if i < len(items) else model for i in range(length)]


def _build(game: SavedGame) -> bytes:
    form, count = game._form or _DEFAULT_FORM, len(game.production_centres)
    last_city = form["cities"][-1]
    cities = _resized(form["cities"], len(game.armies), last_city)
    centres = _resized(form["centres"], count, (form["centres"] or [last_city[0]])[-1])
    level, centre_count = reprint([form["level"], form["centre_count"]], [game.level, count])
    numbers = {
        "numbers": 2 + 2 * len(cities) + count,
        "level": level,
        "centre_count": centre_count,
        "cities": list(map(reprint, cities, zip(game.owner_codes, game.armies, strict=True))),
        "centres": reprint(centres, game.production_centres),
    }
    file = cs.Container({**form, **numbers})
    _check_lines(file)
    return build_with(_SCHEMA, file)


SAVE = Format("banyon-save", "Banyon Wars saved game", "BANYON.SAV", "inferred", _parse, _build)
