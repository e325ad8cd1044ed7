import shutil

import pytest

from forzee.game import GAME


@pytest.fixture
def original_folder(originals, folder):
    """The data folder, with FORZEE 4.0's files in it."""
    shutil.copyfile(originals / "forzee/data/FORZEE.DAT", folder / "FORZEE.DAT")
    shutil.copyfile(originals / "forzee/data/FORZEE.EXE.data", folder / "FORZEE.EXE")
    return folder


@pytest.fixture
def table(start):
    return lambda *args: start(GAME, "--seed", 12345, *args).press("ENTER")


@pytest.fixture
def own_table(start, tmp_path_factory):
    """Like `table`, but each game that it starts has a folder of its own."""

    def sit(*args):
        return start(GAME, "--seed", 12345, "--dir", tmp_path_factory.mktemp("game"), *args)

    return lambda *args: sit(*args).press("ENTER")
