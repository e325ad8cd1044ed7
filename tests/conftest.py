import os
import random
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import dosgames.storage.folder
from formats.forzee import ART, Art, Picture
from formats.forzee.art import SHAPES
from tests.desktop import Desktop, WineDesktop
from tests.linux_tools import UNDER_WINE, is_installed
from tests.player import ROOT, Player

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

ORIGINALS = Path(os.environ.get("ORIGINALS", ROOT.parent / "shared")).absolute()
NO_ORIGINALS = "needs the original authors' files in the folder that ORIGINALS names"


def pytest_addoption(parser):
    parser.addoption(
        "--wine",
        action="store_true",
        help="run only the tests of real windows and single files, on Windows programs",
    )


def pytest_collection_modifyitems(config, items):
    """A test under Wine cannot work its own X server, so windows are left to a run with --wine."""

    def applies(item):
        has_window, wine = "desktop" in item.fixturenames, config.getoption("wine")
        is_windows = wine or sys.platform == "win32"
        if item.get_closest_marker("not_on_windows" if is_windows else "only_on_windows"):
            return False
        if item.get_closest_marker("wine_lacks") and (wine or UNDER_WINE):
            return False
        if wine:
            return has_window or "built" in item.fixturenames
        return not (has_window and UNDER_WINE)

    config.hook.pytest_deselected(items=[item for item in items if not applies(item)])
    items[:] = filter(applies, items)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With NO_SKIPS set, as in CI, only missing ORIGINALS or pylhasa excuse a test."""
    report = yield
    excused = not ORIGINALS.is_dir() and NO_ORIGINALS in str(report.longrepr)
    excused |= sys.version_info >= (3, 14) and "pylhasa" in str(report.longrepr)
    if report.skipped and os.environ.get("NO_SKIPS") and not excused:
        report.outcome = "failed"
        report.longrepr = f"skipped although NO_SKIPS is set: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """Keeps every test, and every program that it starts, away from the real per-user folder."""
    home = tmp_path_factory.mktemp("home") / "Ann & Bo"  # advice must quote it
    home.mkdir()
    for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.chdir(tmp_path_factory.mktemp("cwd"))
    return dosgames.storage.folder.user_folder()


@pytest.fixture(scope="session")
def originals():
    if not ORIGINALS.is_dir():
        pytest.skip(NO_ORIGINALS)
    return ORIGINALS


@pytest.fixture
def folder(tmp_path):
    """An empty data folder."""
    (tmp_path / "game").mkdir()
    return tmp_path / "game"


@pytest.fixture
def need():
    """need("zip") skips the test unless that program is installed."""

    def check(*programs):
        for program in programs:
            if not is_installed(program):
                pytest.skip(f"needs the program {program}")

    return check


@pytest.fixture
def start(folder):
    """start(GAME, "--seed", 1) gives a Player at the game's first screen, on `folder`."""
    with ExitStack() as cleanup:
        yield lambda game, *args: Player(game, ["--dir", folder, *args], cleanup)


@pytest.fixture
def desktop(need, user_folder, request):
    """Its player has been told about the menu already. A parameter gives its size."""
    user_folder.mkdir(parents=True, exist_ok=True)
    (user_folder / "settings.json").write_text('{"settings": {"knows-menu": "on"}}')
    need("Xvfb", "xdotool", "xwininfo")
    kind = WineDesktop if request.config.getoption("wine") else Desktop
    with kind(getattr(request, "param", (1000, 760))) as desktop:
        yield desktop


@pytest.fixture(scope="session")
def made_up_art():
    """A FORZEE.DAT of noise."""
    noise = random.Random(1).randbytes
    pictures = [Picture(w, h, noise((w + 7) // 8 * 4 * h), noise(2)) for w, h in SHAPES]
    return ART.build(Art(pictures, b""))


@pytest.fixture
def case_sensitive(tmp_path):
    (tmp_path / "case").touch()
    if (tmp_path / "CASE").exists():
        pytest.skip("this file system cannot hold two names that differ only in letter case")
