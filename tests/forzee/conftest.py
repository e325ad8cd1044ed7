import shutil

import pytest


@pytest.fixture
def original_folder(originals, folder):
    """The data folder, with FORZEE 4.0's files in it."""
    shutil.copyfile(originals / "forzee/data/FORZEE.DAT", folder / "FORZEE.DAT")
    shutil.copyfile(originals / "forzee/data/FORZEE.EXE.data", folder / "FORZEE.EXE")
    return folder
