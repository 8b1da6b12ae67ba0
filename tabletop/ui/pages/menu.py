"""The evening's menu, and the ways out of an evening."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.games.table import Finish
from tabletop.saved.reading import read
from tabletop.storage.folder import new_id
from tabletop.ui import opening, theme
from tabletop.ui.kit.controls import tile_button
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.pages.aftercare import Aftercare
from tabletop.ui.pages.players import Players
from tabletop.ui.pages.preferences import PreferencesPage
from tabletop.ui.pages.privacy import ask_to_erase, in_words
from tabletop.ui.screen import Notice, Screen, next_step
from tabletop.ui.working import work_on

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


class Menu(Screen):
    def compose(self, scene: Scene) -> None:
        app, view = self.app, self.host.view()
        free = view.forfeit is None
        commands = [self.back()]
        if self.host.file.trouble and app.folder.locked:
            unlock = partial(opening.unlocked, app, self.host.file.flush)
            commands.append(Command("Unlock, to save", "U", unlock))
        body = self.frame(scene, "Menu", "", commands, next_step("Back to the table", app.back))
        tiles = (
            (
                Command("Players", "P", partial(self._instead, Players)),
                "Limits, joining, sitting out, leaving",
            ),
            (
                Command("TV and preferences", "S", partial(self._instead, PreferencesPage)),
                "A second screen, speech, animation",
            ),
            (
                Command(
                    "Relive the evening so far", "R", partial(review_evening, app), enabled=free
                ),
                "Hidden cards and racks stay hidden",
            ),
            (Command("Fullscreen", "F11", app.window.toggle_fullscreen), "On or off"),
            (
                Command("End this game now", "E", self._finish, enabled=view.game_on and free),
                "As things stand; undo takes it back",
            ),
            (
                Command("Go home", "H", partial(go_home, app), enabled=free),
                "Carry on later from where you are",
            ),
        )
        places = body.centred(1100, 400).grid(3, 2, 16)
        for place, (command, detail) in zip(places, tiles, strict=True):
            tile_button(scene, place, command, detail, 26)

    def _instead(self, page: type[Screen]) -> None:
        self.app.stack[-1] = page(self.app)

    def _finish(self) -> None:
        self.host.perform(Finish())
        self.app.back()


def review_evening(app: "Presenter") -> None:
    from tabletop.ui.review.evening import Review

    if app.host:
        session = app.host.session or new_id(app.clock.now())
        reading = partial(read, app.host.file.rows(), session)
        work_on(app, "Opening the evening", reading, lambda saved: app.show(Review(app, saved)))


def go_home(app: "Presenter") -> None:
    if app.view and app.view.pins:
        app.show(Aftercare(app, then=partial(go_home, app)))
        return
    file = app.host.file if app.host else None
    if file and file.trouble:
        file.flush()
    if file and (file.trouble or not (file.path or (app.view and app.view.closed))):
        lines = [file.trouble or "It is off the record.", "Going home loses what is not on disk."]
        leave = Command("Go home and lose it", "Y", app.leave_evening, "red")
        app.show(
            Notice(
                app,
                "This evening is not saved",
                lines,
                [leave],
                next_step("Stay", app.back),
                theme.RED,
            )
        )
    else:
        app.leave_evening()


def ask_to_forget(app: "Presenter") -> None:
    if app.view and app.view.pins:
        app.show(Aftercare(app, then=partial(ask_to_forget, app)))
        return
    if app.host is None:
        return
    path, what = app.host.file.path, in_words(app.host.summary())

    def forget() -> None:
        app.leave_evening()
        if path and path.exists():
            app.folder.erase(path.stem)
        app.leave_evening()
        app.screen.news = "The evening is forgotten."

    ask_to_erase(app, "Forget this evening?", what, forget)
