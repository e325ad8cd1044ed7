"""Two kinds of sync client. Each carries one file at a time between a folder and a server."""

import os
from itertools import count, cycle
from pathlib import PurePosixPath
from typing import NamedTuple

CONFLICT_NAMES = (
    "{stem} (conflicted copy {number}){suffix}",
    "{stem}.sync-conflict-{number}{suffix}",
    "{stem}{suffix}.conflict{number}",
    "{stem}-LAPTOP-{number}{suffix}",
)


class Version(NamedTuple):
    data: bytes
    modified: float


def read(path):
    return Version(path.read_bytes(), path.stat().st_mtime) if path.exists() else None


def write(path, version):
    if version is None:
        path.unlink()
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(version.data)
    os.utime(path, (version.modified, version.modified))


def files_in(folder):
    """Give each file's content by its name within the folder."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _data(version):
    return version.data if version else None


class Client:
    """A file is in conflict if both the folder and the server have changed it since they agreed."""

    def __init__(self):
        self.server = {}
        self._agreed = {}  # the content, by folder and name

    def due(self, folder):
        """List the files in which the folder and the server differ."""
        here = files_in(folder)
        there = {name: _data(version) for name, version in self.server.items()}
        for name in here.keys() & there.keys():
            if here[name] == there[name]:
                self._agreed[folder, name] = here[name]
        return sorted(name for name in here | there if here.get(name) != there.get(name))

    def has_news(self, folder, name):
        """Tell whether the server's file has changed since this folder last agreed with it."""
        return _data(self.server.get(name)) != self._agreed.get((folder, name))

    def carry(self, folder, name):
        ours, theirs = read(folder / name), self.server.get(name)
        if not self.has_news(folder, name):
            winner = ours
        elif _data(ours) == self._agreed.get((folder, name)):
            winner = theirs
        elif ours is None or theirs is None:
            winner = ours or theirs
        else:
            winner = self.settle(folder, name, ours, theirs)
        if winner != ours:
            write(folder / name, winner)
        self.server[name] = winner
        self._agreed[folder, name] = _data(winner)

    def settle(self, folder, name, ours, theirs):
        """Give the version that keeps the name."""
        raise NotImplementedError


class NewerWins(Client):
    def settle(self, folder, name, ours, theirs):
        return ours if ours.modified > theirs.modified else theirs


class KeepsCopies(Client):
    def __init__(self):
        super().__init__()
        self._patterns, self._numbers = cycle(CONFLICT_NAMES), count(1)

    def settle(self, folder, name, ours, theirs):
        self.keep_copy(folder, name)
        return theirs

    def keep_copy(self, folder, name):
        path = PurePosixPath(name)
        pattern, number = next(self._patterns), next(self._numbers)
        copy = path.with_name(pattern.format(stem=path.stem, suffix=path.suffix, number=number))
        write(folder / copy, read(folder / name))
