"""A nickname typed through a real fcitx, which has no plugin among those that come with PySide6."""

import sys

import pytest

from tests.support.waiting import eventually, need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses X11")
PINYIN = """[Groups/0]
Name=Default
Default Layout=us
DefaultIM=pinyin
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=pinyin
[GroupOrder]
0=Default
"""


def test_a_nickname_is_typed_in_pinyin_and_any_key_still_stops_the_clock(desktop):
    need("fcitx5", "dbus-daemon", "dbus-send")
    settings = desktop.folder / "config/fcitx5"
    settings.mkdir(parents=True)
    (settings / "profile").write_text(PINYIN)
    (settings / "config").write_text("[Behavior]\nActiveByDefault=True\n")
    address = f"unix:path={desktop.folder}/bus"
    desktop.start("dbus-daemon", "--session", "--nofork", f"--address={address}")
    eventually((desktop.folder / "bus").exists, "the session's bus")
    desktop.env |= {
        "DBUS_SESSION_BUS_ADDRESS": address,
        "XDG_CONFIG_HOME": str(settings.parent),
        "XDG_DATA_HOME": str(desktop.folder / "share"),
        "QT_IM_MODULE": "fcitx",
        "XMODIFIERS": "@im=fcitx",
    }
    desktop.start("fcitx5", "--disable=cloudpinyin")
    ask = (
        "--session",
        "--print-reply",
        "--dest=org.freedesktop.DBus",
        "/",
        "org.freedesktop.DBus.ListNames",
    )
    eventually(lambda: "portal.IBus" in desktop.run("dbus-send", *ask), "fcitx")

    desktop.open()
    desktop.calmly("Return", "1")
    desktop.shows("Nickname")
    desktop.run("xdotool", "type", "--delay", "200", "nanfang ")
    desktop.calmly("Return", "space", "Return", "5", "Return", "Return")
    desktop.shows("南方")
    desktop.end_the_app()

    desktop.open("timer", "5", "--start")
    desktop.shows("any key")
    desktop.keys("n")
    desktop.shows("Stopped")
