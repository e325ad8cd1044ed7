import pytest

from tests.banyon.table import Seat, keep


@pytest.fixture
def sit(start, user_folder):
    """sit("--seed", 1) gives a Seat at the title."""
    return lambda *args: Seat(start, user_folder, *args)


@pytest.fixture
def resume(sit, folder, user_folder):
    """resume(war) gives a Seat at that position."""

    def resumed(war, seed=1, *args, **fields):
        keep(folder, user_folder, war, seed, **fields)
        return sit(*args).type(" r")

    return resumed
