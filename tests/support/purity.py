"""Fails a test if composing a screen changes it, or anything else that the app holds."""

from functools import cache

from tabletop.ui.shell import presenter

# These are left out: the app itself leads to everything, and the rest only remember what they read.
OPAQUE = ("Presenter", "Store", "Guard", "TileSet", "SessionFile", "Working")
# The phones' own thread changes these at any moment.
OPAQUE += ("ThreadQueue", "Server")


@cache
def _is_looked_into(kind):
    ours = kind.__module__.startswith("tabletop.") and kind.__dictoffset__
    return (
        issubclass(kind, dict)
        or kind in (list, tuple, set)
        or (ours and kind.__name__ not in OPAQUE)
    )


def snapshot(thing, seen):
    kind = type(thing)
    if not _is_looked_into(kind):
        return thing
    if isinstance(thing, dict):
        return {key: snapshot(value, seen) for key, value in thing.items()}
    if kind in (list, tuple):
        return [snapshot(each, seen) for each in thing]
    if kind is set:
        return set(thing)
    if id(thing) in seen:
        return thing
    seen.add(id(thing))
    return snapshot(vars(thing), seen)


def watch_composing(monkeypatch):
    compose = presenter.compose_screen

    def state(screen):
        app = screen.app
        return snapshot([screen, app.stack, app.tonight, app.presses, app.store.preferences], set())

    def watched(scene, screen, **options):
        before = state(screen)
        compose(scene, screen, **options)
        assert state(screen) == before, f"composing {type(screen).__name__} changed something"

    monkeypatch.setattr(presenter, "compose_screen", watched)
