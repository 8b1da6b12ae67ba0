"""A real Wayland compositor with two outputs, and the app as a process on it."""

import json
import os
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QImage

from tests.support.desktop import Desktop
from tests.support.waiting import eventually, need

LAPTOP, TV = "HEADLESS-1", "HEADLESS-2"
_NOBODY = 65534
_CONFIG = f"""
xwayland disable
output {LAPTOP} resolution 1366x768 position 0 0
output {TV} resolution 1920x1080 position 1366 0
focus output {LAPTOP}
"""


class Wayland(Desktop):
    def __enter__(self):
        need("sway", "swaymsg", "wtype", "grim")
        # sway refuses to run as root, and another user cannot reach the test's own folder.
        runtime = Path(self.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        user = _NOBODY if os.geteuid() == 0 else None
        if user:
            os.chown(runtime, user, user)
        (runtime / "config").write_text(_CONFIG)
        self.env.pop("DISPLAY", None)
        own = self.env["XDG_RUNTIME_DIR"]
        self.env |= {
            "XDG_RUNTIME_DIR": str(runtime),
            "QT_QPA_PLATFORM": "wayland",
            "WLR_BACKENDS": "headless",
            "WLR_HEADLESS_OUTPUTS": "2",
            "WLR_RENDERER": "pixman",
            "WLR_LIBINPUT_NO_DEVICES": "1",
        }
        self.start("sway", "--config", runtime / "config", user=user, group=user, cwd=runtime)
        self.env["SWAYSOCK"] = str(
            eventually(lambda: next(runtime.glob("sway-ipc*"), None), "sway")
        )
        eventually(lambda: TV in self.run("swaymsg", "-t", "get_outputs"), "two outputs")
        self.env["WAYLAND_DISPLAY"] = str(next(runtime.glob("wayland-?")))
        self.env["XDG_RUNTIME_DIR"] = own
        # While this waits, the seat has a keyboard.
        self.start("wtype", "-s", "3000000")
        return self

    def keys(self, *keys):
        """They go by xdotool's names."""
        for key in keys:
            *held, last = key.split("+")
            holding = [word for modifier in held for word in ("-M", modifier)]
            self.run("wtype", "-s", "40", *holding, "-k", last, "-s", "40")

    def placed(self):
        """Each window's title, with its output and whether it is fullscreen and has the keys."""

        def windows(node):
            yield from [node] if node.get("pid") else []
            for child in (*node["nodes"], *node["floating_nodes"]):
                yield from windows(child)

        tree = json.loads(self.run("swaymsg", "-t", "get_tree"))
        return {
            each["name"]: (output["name"], bool(each["fullscreen_mode"]), each["focused"])
            for output in tree["nodes"]
            for each in windows(output)
        }

    def picture(self, output, name):
        """With TABLETOP_PICTURES set, it is kept there."""
        path = Path(os.environ.get("TABLETOP_PICTURES", self.folder)) / f"{name}-{output}.png"
        subprocess.run(["grim", "-o", output, path], env=self.env, check=True)
        return QImage(str(path))

    def errors(self):
        return re.findall(".+", (self.folder / "stderr").read_text())
