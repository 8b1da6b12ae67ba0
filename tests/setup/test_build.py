"""What the build reads from the installed packages. `tests/packages` tries the app itself."""

import runpy
from importlib import metadata

from tests.support.evenings import ROOT

build = runpy.run_path(str(ROOT / "packaging/build_app.py"))


def test_licences_are_gathered_for_what_this_python_needs_and_no_more(monkeypatch):
    needs = {
        "App": ["Some_Server>=3", "pytest; extra == 'test'", "appnope; sys_platform == 'none'"],
        "Some_Server": ["yarl", "typing_extensions; python_version < '3.11'"],
    }
    monkeypatch.setattr(metadata, "requires", needs.get)
    assert build["with_dependencies"]("App") == {"app", "some-server", "yarl"}


def test_the_oldest_macos_is_that_of_qts_wheel():
    wheel = "Root-Is-Purelib: false\nTag: cp310-abi3-macosx_14_0_universal2\n"
    assert build["oldest_macos"](wheel) == "14.0"
