"""Waiting for other programs, and doing without them."""

import os
import shutil
import time

import pytest


def lacking(what):
    """Skips the test, or under CI fails it, since there everything should be installed."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        lacking(", ".join(missing))


def eventually(condition, what="", patience_s=40):
    deadline = time.monotonic() + patience_s
    while not (result := condition()):
        assert time.monotonic() < deadline, f"never happened: {what() if callable(what) else what}"
        time.sleep(0.025)
    return result
