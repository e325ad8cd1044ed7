"""Says in a player's words what an import has brought."""

from collections import Counter
from collections.abc import Mapping, Sequence

from dosgames.games import TITLES
from dosgames.storage.transfer import Transfer


def counted(number: int, noun: str) -> str:
    """Give "1 game" or "2 games"."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def import_report(
    game: str,
    gains: Mapping[str, int],
    has_changed: bool,
    has_erased: bool,
    transfers: Sequence[Transfer],
) -> str:
    """Give a line such as "FORZEE: added 12 games and 2 players. 1 saved game came along."."""
    added = [counted(number, noun) for noun, number in gains.items() if number > 0]
    removed = [counted(-number, noun) for noun, number in gains.items() if number < 0]
    sentences = []
    if added:
        sentences.append(f"Added {' and '.join(added)}.")
    if removed:
        sentences.append(f"Removed {' and '.join(removed)} that the other side has erased.")
    if has_changed and not sentences:
        sentences.append("Names and scores are now as on the other side.")
    if has_erased:
        sentences.append("Some of its games have been erased here, and stay erased.")

    states = (stored.state for transfer in transfers for stored in transfer.games)
    by_state = Counter("unfinished" if state == "left" else state for state in states)
    if by_state:
        games = (counted(number, f"{state} game") for state, number in by_state.items())
        sentences.append(f"{' and '.join(games)} came along.")
    if finished := sum(len(transfer.finished) for transfer in transfers):
        sentences.append(f"Removed {counted(finished, 'stored game')} that ended elsewhere.")
    text = " ".join(sentences) or "Nothing new. Every game in it is here already."
    return f"{TITLES[game]}: {text[0].lower()}{text[1:]}"
