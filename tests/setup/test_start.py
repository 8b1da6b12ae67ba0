"""What the start does about a system that lacks something."""

import pytest

from tabletop.ui.shell.startup.diagnosis import advice, why_no_window

LACKING = ["libxcb-cursor.so.0", "libGLdispatch.so.0"]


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
