"""What the start does about a system that lacks something, and what it keeps to be quick."""

import builtins
import re
import sys

import pytest

from tabletop.ui.shell.diagnosis import advice, why_no_window
from tabletop.ui.shell.loading import compiled_once

LACKING = ["libxcb-cursor.so.0", "libGLdispatch.so.0"]
PATTERN = r"(?P<rank> [2-9] ) \s* (?P<suit> [^\W\d] )  # a card"


@pytest.mark.parametrize(
    ("manager", "ending"),
    [
        ("apt", "sudo apt install libglvnd0 libxcb-cursor0"),
        ("dnf", "sudo dnf install 'libxcb-cursor.so.0()(64bit)' 'libGLdispatch.so.0()(64bit)'"),
        (
            "zypper",
            "sudo zypper install 'libxcb-cursor.so.0()(64bit)' 'libGLdispatch.so.0()(64bit)'",
        ),
        ("pacman", "xcb-util-renderutil xcb-util-wm"),
        ("apk", "Install them with this system’s package manager."),
    ],
)
def test_a_missing_library_is_named_with_the_systems_own_command(monkeypatch, manager, ending):
    monkeypatch.setattr("shutil.which", lambda program: program == manager)
    said = advice(LACKING)
    assert said.endswith(ending) and said.startswith("Qt needs libxcb-cursor.so.0, libGLdispatch")


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_windows_and_a_mac_are_never_told_to_use_apt(system):
    said = why_no_window("DLL load failed while importing QtCore", system)
    assert "DLL load failed" in said and "apt" not in said
    assert ("Visual C++" in said) == (system == "win32")


def start(cache, source=b"answer = 1"):
    """Compiles as PySide6 does, and returns what came of it."""
    re.purge()
    names = {}
    with compiled_once(cache):
        exec(compile(source, "shibokensupport/any.py", "exec"), names)
        pattern = re.compile(PATTERN, flags=re.VERBOSE)
    return (
        names["answer"],
        pattern.search("a 7 é").groupdict(),
        pattern == re.compile(PATTERN, re.X),
    )


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    return tmp_path / "cache"


def test_the_second_start_compiles_nothing_and_gets_the_same(cache, monkeypatch):
    plain = builtins.compile, re.compile
    first = start(cache)
    assert first == (1, {"rank": "7", "suit": "é"}, True)
    assert (builtins.compile, re.compile) == plain
    with monkeypatch.context() as patch:
        patch.setattr(builtins, "compile", None)
        patch.setattr(re, "compile", None)
        with compiled_once(cache):
            code = compile(b"answer = 1", "shibokensupport/any.py", "exec")
            pattern = re.compile(PATTERN, flags=re.VERBOSE)
    assert code.co_names == ("answer",) and pattern == re.compile(PATTERN, re.VERBOSE)
    assert start(cache, b"answer = 2")[0] == 2


@pytest.mark.parametrize("left", [0, 1, 50, -1])
def test_a_cache_that_is_cut_short_or_cannot_be_written_costs_only_time(cache, left):
    first = start(cache)
    cache.write_bytes(cache.read_bytes()[:left])
    assert start(cache) == start(cache / "no folder") == first
