"""This module does the scoreboard's arithmetic."""

from banyon.rules.war import Army

CONCEDED_TO = Army.HILITES  # Atlantis books a concession as a win of its third player


def percentage(won: int, lost: int) -> str:
    """Give the share of wins, cut to two decimals and not rounded, as in 66.66."""
    whole, hundredths = divmod(10_000 * won // max(1, won + lost), 100)
    return f"{whole}.{hundredths:02}"
