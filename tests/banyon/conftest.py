import pytest

from tests.banyon.table import Seat, keep, progress


@pytest.fixture
def sit(start):
    """sit("--seed", 1) gives a Seat at the title."""
    return lambda *args: Seat(start, *args)


@pytest.fixture
def resume(sit, folder):
    """resume(war) gives a Seat at that position."""

    def resumed(war, seed=1, *args, **fields):
        keep(folder, progress(war, seed, **fields))
        return sit(*args).type(" r")

    return resumed
