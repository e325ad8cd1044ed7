"""The boxes of today's game: its page in the menu, its ending, and the list of days."""

from datetime import date

from dosgames.launcher.box import Item, ask
from dosgames.launcher.session import Session
from dosgames.launcher.today import Ending
from dosgames.merging.days import Tries, streak
from dosgames.saves.day import Day

_STAYS = "Any game that you are playing stays under Games."
_PLAY = Item("Play it", "P", hint=_STAYS)
_RESUME = Item("Resume it", "R", hint=_STAYS)
_PRACTISE = Item("Practise it", "P", hint="The same game again. It counts nowhere.")
_SHARE = Item("Share", "S", hint="This line, with a link to the day's game.")
_BACK, _GO_ON = Item("Back"), Item("Go on")


def _line_to_share(session: Session, ending: Ending) -> str:
    practice = " (practice)" if ending.day.is_practice else ""
    return f"{session.game.title} {ending.day.date}{practice}: {ending.outcome}"


def _streak_line(tries: Tries, today: date) -> str:
    present, longest = streak(tries, today)
    return f"Days in a row: {present} now, {longest} at best"


async def _ask(
    session: Session, title: str, text: list[str], items: list[Item], ending: Ending | None
) -> Item | None:
    """Show a box until one of the items is chosen. An ending stands on top, and can be shared."""
    share = session.host.share
    if ending:
        text = [_line_to_share(session, ending), "", *text]
        if share:
            items = [_SHARE, *items]
    while chosen := await ask(session.pc, session.game.look, title, text, items):
        if items[chosen.number] is not _SHARE:
            return items[chosen.number]
        if share and ending:
            share(_line_to_share(session, ending), ending.day.date)
    return None


async def today_page(session: Session) -> bool:
    """Say how today's game stands, and offer it. True if the player has turned to it."""
    keeper, today = session.keeper, session.pc.now().date()
    tries, ending = keeper.tries(), None
    if end := tries.get(today):
        ending = Ending(Day(today, is_practice=False), end.outcome)
        state, items = "There is a new game tomorrow.", [_PRACTISE]
    elif keeper.is_playing_first_try(today):
        state, items = "You are playing it now.", []
    elif keeper.stored_first_try(today):
        state, items = "Your first try is unfinished.", [_RESUME]
    elif today in tries:
        state = "Your first try was deleted, or is open in another window or on another device."
        items = [_PRACTISE]
    else:
        state, items = "Everybody gets the same game today. Your first try counts.", [_PLAY]
    text = [state, _streak_line(tries, today)]
    chosen = await _ask(session, f"Today's game, {today}", text, [*items, _BACK], ending)
    if chosen not in items:
        return False
    keeper.turn_to(today, today)
    return True


async def ending_page(session: Session, ending: Ending) -> None:
    """Show the line to share, after a day's game."""
    if ending.day.is_practice:
        title, text = "Practice", "This game counts nowhere."
    else:
        title, text = (
            "The day's game",
            _streak_line(session.keeper.tries(), session.pc.now().date()),
        )
    await _ask(session, title, [text], [_GO_ON], ending)


async def days_page(session: Session) -> None:
    """List the first tries, the latest first."""
    tries = session.keeper.tries()
    text = [_streak_line(tries, session.pc.now().date()), ""]
    for day in sorted(tries, reverse=True):
        end = tries[day]
        text.append(f"{day}\t{end.outcome if end else 'not finished.'}")
    await _ask(session, "Days", text, [_BACK], ending=None)
