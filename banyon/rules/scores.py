"""The scoreboard's arithmetic. A row has the wins of each army on one level."""

from collections.abc import Sequence

from banyon.rules.war import Army

CONCEDED_TO = Army.HILITES  # Atlantis books a concession as a win of its third player


def with_win(rows: Sequence[Sequence[int]], level: int, winner: Army, most: int) -> list[list[int]]:
    counts = [list(row) for row in rows]
    counts[level - 1][winner - 1] = min(counts[level - 1][winner - 1] + 1, most)
    return counts


def percentage(won: int, lost: int) -> str:
    """Cut to two decimals, not rounded: 66.66."""
    whole, hundredths = divmod(10_000 * won // max(1, won + lost), 100)
    return f"{whole}.{hundredths:02}"
