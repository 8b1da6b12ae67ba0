"""A screen reader's end of AT-SPI. It runs in the system's Python, which has pyatspi.

Each line that it reads is a name to press, or empty. It answers each with one line of JSON: the
app's tree, and all that has been announced.
"""

import json
import sys

import pyatspi
from gi.repository import Atspi, GLib

announced = []


def nodes(node):
    yield node
    for child in filter(None, node):
        yield from nodes(child)


def described(node):
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "showing": node.getState().contains(pyatspi.STATE_SHOWING),
    }


def answer(*_):
    line = sys.stdin.readline()
    if not line:
        pyatspi.Registry.stop()
        return False
    tree = []
    try:
        apps = [app for app in pyatspi.Registry.getDesktop(0) if app and app.name == "Tabletop"]
        for app in apps:
            app.set_cache_mask(Atspi.Cache.NONE)
            found = list(nodes(app))
            tree += map(described, found)
            name = line.strip()
            for node in [node for node in found if name and node.name == name][:1]:
                node.queryAction().doAction(0)
    except GLib.Error:
        # The tree changed during the walk.
        tree = []
    print(json.dumps({"tree": tree, "announced": announced}), flush=True)
    return True


pyatspi.Registry.registerEventListener(
    lambda event: announced.append(event.any_data), "object:announcement"
)
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, answer)
pyatspi.Registry.start(gil=False)
