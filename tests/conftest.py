import os
import random
import sys

import pytest
from hypothesis import HealthCheck, settings

from tabletop.core.language import SOURCE, read_in
from tabletop.phones.net import addresses
from tabletop.storage import dictionaries, vault
from tests.support import tiers

# No test may open a window on the desktop or make a sound there.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["PULSE_SERVER"] = "unix:/nonexistent"
# The app's own processes speak English, with a clock of 24 hours.
os.environ |= {"LANGUAGE": "en_GB", "LC_TIME": "C"}
# Each of the app's processes would otherwise compile all of it afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

try:
    import PySide6.QtWidgets  # noqa: F401
except ImportError as error:
    from tabletop.ui.shell.startup.diagnosis import why_no_window

    sys.exit(why_no_window(str(error)))

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--all",
        action="store_true",
        help="add real desktops, sound and browsers, and give the seeded runs their full length",
    )


def pytest_configure(config):
    tiers.ALL = config.getoption("--all")


def pytest_xdist_auto_num_workers(config):
    """With `--all` much of the time is spent waiting for other programs, so cores are shared."""
    cores = min(os.cpu_count() or 1, 8)
    return 2 * cores if config.getoption("--all") else cores


def pytest_collection_modifyitems(config, items):
    """A test is slow if it is marked so, or if it needs a desktop."""
    slow = [t for t in items if t.get_closest_marker("slow") or "desktop" in t.fixturenames]
    if config.getoption("--all"):
        for test in slow:
            # The quick tests alone must reach every branch, and tracing halves the speed.
            test.add_marker("no_cover")
    else:
        config.hook.pytest_deselected(items=slow)
        items[:] = [test for test in items if test not in slow]


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    folder = tmp_path / "data"
    monkeypatch.setenv("TABLETOP_DATA_DIR", str(folder))
    return folder


@pytest.fixture(autouse=True)
def computer(tmp_path, monkeypatch):
    """The root under which the app looks for dictionaries, so that no test finds real ones."""
    root = tmp_path / "computer"
    places = [dictionaries.Place(root, "**/*")]
    monkeypatch.setattr(dictionaries, "places", lambda platform: places)
    return root


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    """The addresses that the app finds, so that no test listens beyond loopback."""
    found = [addresses.Address("127.0.0.1", "wlan0", 0)]
    monkeypatch.setattr(addresses, "candidates", lambda: found)
    return found


@pytest.fixture(autouse=True)
def keyboard(monkeypatch):
    """Tests read a PC's names for the keys, on any system."""
    from tabletop.ui.kit.input import key_labels

    monkeypatch.setattr(key_labels, "MAC", False)


@pytest.fixture(autouse=True)
def system_language(monkeypatch):
    """Tests start in English on any system, whatever an earlier one has left."""
    from tabletop.ui.shell import language

    def speak(*languages, twelve_hours=False):
        monkeypatch.setattr(language, "system_settings", lambda: (languages, twelve_hours))
        language.window_locale.cache_clear()

    speak("en")
    with read_in(SOURCE):
        yield speak


@pytest.fixture
def mac(monkeypatch, keyboard):
    from tabletop.ui.kit.input import key_labels

    monkeypatch.setattr(key_labels, "MAC", True)


@pytest.fixture
def folder(data):
    from tabletop.storage.folder import SessionFolder

    return SessionFolder(data / "sessions")


@pytest.fixture
def cheap_vault(monkeypatch):
    """A key is derived at once. The vaults of released formats do not open with it."""
    monkeypatch.setattr(vault, "_ROUNDS", 1)


@pytest.fixture
def open_app(qtbot, data, monkeypatch, cheap_vault):
    """Opens the app, as often as a test likes, and fails it for any unforeseen error."""
    from tests.support.guest import Guest
    from tests.support.purity import watch_composing

    watch_composing(monkeypatch)
    monkeypatch.setattr(os, "urandom", random.Random(0).randbytes)
    # Teams are drawn, and racks shuffled, by the module's own generator.
    random.seed(0)
    guests = []

    def opened(**options):
        guests.append(Guest(data, **options))
        return guests[-1]

    yield opened
    for guest in guests:
        guest.vanish()


@pytest.fixture
def desktop(tmp_path):
    """A real X display of its own, wide enough for a laptop and a TV."""
    from tests.support.desktop import Desktop

    with Desktop(tmp_path) as started:
        yield started


@pytest.fixture
def guest(open_app):
    return open_app()
