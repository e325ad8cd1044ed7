"""Playing on a record without a game, and the faults that can befall a write."""

import errno
import os
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from dosgames.migration.locate import record_in
from dosgames.saves.forzee import Result
from formats.forzee import STATS, Player, Stats

LOSS = Result(player="Ada", slot=1, score=100, won=False, forzees=0, bonus=False)
_ADA = replace(Player.new("Ada"), losses=10, losses_without_forzee=10, losses_without_bonus=10)
OLD = STATS.build(Stats.new().with_player(1, _ADA))


class Killed(BaseException):
    """No code of ours catches it, so the disk stays as a kill would leave it."""


def opened(folder, report=lambda message: None, user=None):
    """As at a game's start."""
    record = record_in(folder, "forzee", report, user)
    record.catch_up()
    return record


def journal_in(folder):
    (journal,) = folder.glob("DOSGAMES/*.JNL")
    return journal


def lose(record, once=None):
    return record.change(LOSS, once)


def losses(record):
    """What the game shows."""
    return sum(player.losses for player in (record.read(STATS) or Stats.new()).players)


@contextmanager
def failing(moment, error):
    """From that moment on, no change reaches a disk. A write that it falls into is cut short."""
    moments, real_open = count(), Path.open

    def guarded(action):
        def act(*args, **options):
            if next(moments) >= moment:
                raise error
            return action(*args, **options)

        return act

    class Torn:
        def __init__(self, file):
            self.file = file

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.file.close()

        def __getattr__(self, name):
            return getattr(self.file, name)

        def write(self, data):
            self.file.write(data[: len(data) // 2])
            guarded(self.file.write)(data[len(data) // 2 :])

    def tearing_open(path, mode="r", *args, **options):
        file = real_open(path, mode, *args, **options)
        return file if "r" in mode else Torn(file)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", tearing_open)
        for name in ("fsync", "replace", "mkdir", "unlink", "rmdir")[: 5 if error is Killed else 2]:
            patch.setattr(os, name, guarded(getattr(os, name)))
        yield


def full_disk(moment=0):
    return failing(moment, OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)))
