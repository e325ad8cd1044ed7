from typing import NamedTuple

import pytest

from dosgames.dossaves.__main__ import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def dossaves(capsys):
    def call(*args):
        status = main([str(arg) for arg in args])
        return Result(status, *capsys.readouterr())

    return call
