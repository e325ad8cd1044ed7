"""Today's game (docs/today.md): which try is the first, and that only this one counts."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from dosgames.contract.game import Game, StartError
from dosgames.contract.given import Deal, Listed, P
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Closed, Item, ask
from dosgames.launcher.host import Host
from dosgames.launcher.keeper import Keeper
from dosgames.launcher.old_replays import Differences
from dosgames.merging.days import Tries, first_tries
from dosgames.saves import AnyChange, State
from dosgames.saves.day import Begun, Day, Ended
from dosgames.storage.record import Record

TODAY = "today"  # What --today stands for without a date.
_PLAY_ON, _GIVE_UP = Item("No, play on", "N"), Item("Yes, give up", "Y", erases=True)


def chosen_date(text: str, today: date) -> date:
    """Give the date that --today names. Raises StartError if that day has no game yet."""
    chosen = today if text == TODAY else None
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            chosen = date.fromisoformat(text)
    if chosen is None:
        raise StartError(f"{text[:40]!a} is not a date like {today}")
    if (chosen - today).days == 1:
        raise StartError(
            f"the game of {chosen} opens at your midnight. A friend who has played it may be in "
            "a time zone ahead of yours"
        )
    if chosen > today:
        raise StartError(f"the game of {chosen} is not open yet: today is {today}")
    return chosen


class Ending(NamedTuple):
    """How a day's game has ended, whether it was the first try or practice."""

    day: Day
    outcome: str


class DayKeeper(Keeper[P]):
    """A keeper that also deals the days' games, notes their first tries, and counts no practice."""

    def __init__(
        self,
        record: Record,
        game: Game,
        pc: PC,
        host: Host,
        resumes_at_once: bool,
        differences: Differences,
    ) -> None:
        super().__init__(
            record,
            game.storing,
            pc,
            game.look,
            resumes_at_once,
            differences,
            host.is_played_elsewhere,
        )
        self._record, self._host, self._outcome = record, host, game.day_outcome
        self._wanted: Day | None = None  # The next `offer` deals this day's game.
        self.unshown_ending: Ending | None = None

    @property
    def day(self) -> Day | None:
        """The day of the game in play, if it is a day's game."""
        return self.game_list.day

    def tries(self) -> Tries:
        return first_tries(self._record.knowledge())

    def is_playing_first_try(self, when: date) -> bool:
        """Whether the game in play is that day's first try, and no other copy of it has ended."""
        return self.day == Day(when, is_practice=False) and not self.tries().get(when)

    def stored_first_try(self, when: date) -> Listed[P] | None:
        """Find that day's first try among the stored games, unless it has ended."""
        if self.tries().get(when):
            return None
        return next((g for g in self.listed() if g.day == Day(when, is_practice=False)), None)

    def turn_to(self, when: date, today: date) -> None:
        """Leave the game in play in the list, and have the next `offer` give that day's game."""
        self.finish("left")
        self.resumes_at_once = True
        if stored := self.stored_first_try(when):
            self.picked = self.take(stored)
        if self.picked is None:
            self._wanted = Day(when, is_practice=when != today or when in self.tries())

    async def offer(self, deal: Deal[P]) -> P | None:
        """Give the day's game that the player has asked for, or else offer the unfinished games."""
        day, self._wanted = self._wanted, None
        if day is None:
            return await self.offer_unfinished()
        progress = await deal(day.seed)
        # Dealing may ask for a name, and another copy of the program may be quicker.
        self.game_list.day = day.as_practice() if day.date in self.tries() else day
        self.was_offered = True
        self.keep(progress)  # It is stored before it is noted, so that a kill cannot lose the try.
        self._enter_day()
        return progress

    def take(self, game: Listed[P]) -> P | None:
        """Make a listed game the one in play. None, with a notice, if it is gone meanwhile."""
        progress = super().take(game)
        if progress is not None:
            self._enter_day()
        return progress

    def _enter_day(self) -> None:
        """If the game in play is a day's, settle whether it counts, and tell the player."""
        day = self.day
        if day is None:
            return
        if self.is_playing_first_try(day.date):
            if day.date not in self.tries():
                self._record.change(Begun(day.date))
            self._pc.hint = f"The game of {day.date}. This try counts."
        else:
            self.game_list.day = day.as_practice()
            self._pc.hint = f"Practice for {day.date}. It counts nowhere."

    def _note(self, end: Ended) -> None:
        self._record.change(end)
        self._host.note_days(self._record)

    def count(self, result: AnyChange) -> None:
        """Count the result of the game in play, unless it is practice."""
        day = self.day
        if day is None:
            super().count(result)
            return
        outcome = self._outcome(result, day.seed)
        if self.is_playing_first_try(day.date):
            # After a kill between these two, the try ends again and its result is known by its id.
            super().count(result)
            self._note(Ended(day.date, outcome))
        else:
            day = day.as_practice()
        self.unshown_ending = Ending(day, outcome)

    def finish(self, state: State | None = None) -> None:
        """End the game in play, or leave it in the list. To give up ends a first try."""
        day = self.day
        if day and state == "given up" and self.is_playing_first_try(day.date):
            self._note(Ended(day.date, "given up.", is_given_up=True))
            self.game_list.day = day.as_practice()
            self._pc.hint = f"You have given up the game of {day.date}."
        super().finish(state)

    async def may_give_up(self) -> bool:
        """Ask before a first try is given up, since that cannot be undone."""
        if self.day is None or not self.is_playing_first_try(self.day.date):
            return True
        text, items = ["That ends your first try. Any other is practice."], [_PLAY_ON, _GIVE_UP]
        with suppress(Closed):
            chosen = await ask(self._pc, self._look, "Give up this day's game?", text, items)
            return chosen is not None and items[chosen.number] is _GIVE_UP
        return False
