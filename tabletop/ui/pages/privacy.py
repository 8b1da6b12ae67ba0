"""The passphrase, and erasing."""

from typing import TYPE_CHECKING

from tabletop.core.refusal import require
from tabletop.core.wording import counted
from tabletop.ui import opening, theme
from tabletop.ui.kit.controls import tile_button
from tabletop.ui.kit.scene import Command, Field, Run, Scene, Typed
from tabletop.ui.screen import Notice, Screen, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


def ask_to_erase(app: "Presenter", title: str, erase: Run, also: str = "") -> None:
    lines = [
        f"It is erased for good: undo cannot bring it back. {also}".strip(),
        "Exports and backups are not reached.",
    ]
    commands = [Command("Erase for good", "Y", erase, "red"), Command("Back", "Esc", app.back)]
    app.show(Notice(app, title, lines, commands, next_step("Keep it", app.back)))


class Privacy(Screen):
    def compose(self, scene: Scene) -> None:
        app, folder = self.app, self.app.folder
        body = self.frame(scene, "Privacy", "", [self.back()], next_step("Done", app.back)).centred(
            1100, 520
        )
        has = folder.has_passphrase
        scene.text(
            body.band(0, 56),
            "Saved evenings are encrypted" if has else "Saved evenings are not locked",
            38,
            weight=800,
        )
        scene.text(
            body.band(60, 30),
            "They stay on this computer, readable by this account only. Tabletop never goes "
            "online.",
            19,
            theme.MUTED,
        )
        scene.text(body.band(92, 46), f"Folder: {app.data}", 17, theme.MUTED, lines=2)
        tiles = (
            (
                Command(
                    "Change the passphrase" if has else "Set a passphrase",
                    "P",
                    self._when_open(self._set),
                ),
                "Locks every saved evening, also on the command line",
            ),
            (
                Command("Lock now", "L", self._lock, enabled=has and not folder.locked),
                "Asks for the passphrase again",
            ),
            (
                Command("Remove the passphrase", "R", self._when_open(self._remove), enabled=has),
                "The evenings are kept, unlocked",
            ),
            (
                Command("Erase everything", "E", self._ask),
                "Every evening, for good. Needs no passphrase",
            ),
        )
        places = body.band(170, 260).grid(2, 2, 16)
        for place, (command, detail) in zip(places, tiles, strict=True):
            tile_button(scene, place, command, detail, 25)

    def _when_open(self, then: Run) -> Run:
        return lambda: opening.unlocked(self.app, then)

    def _set(self) -> None:
        self.app.show(NewPassphrase(self.app))

    def _lock(self) -> None:
        self.app.folder.lock()
        self.app.leave_evening()

    def _remove(self) -> None:
        self.app.folder.remove_passphrase()
        self.news = "The passphrase is removed."

    def _ask(self) -> None:
        also = "That is every evening, the passphrase, presets and house words."
        ask_to_erase(self.app, "Erase everything?", self._erase, also)

    def _erase(self) -> None:
        app = self.app
        app.folder.erase_all()
        app.solo_folder.erase_all()
        app.gathering.cards.clear()
        app.prefer(presets={}, house_words={}, last_rules={})
        app.leave_evening()
        app.screen.news = "Everything is erased."


class Unlock(Screen):
    def __init__(self, app: "Presenter", then: Run) -> None:
        super().__init__(app)
        self._then = then
        self._passphrase = Typed()
        self.focus = "Passphrase"

    def compose(self, scene: Scene) -> None:
        body = self.frame(
            scene, "Privacy", "", [self.back()], next_step("Unlock", self._unlock)
        ).centred(700, 220)
        scene.text(
            body.band(0, 60), "The saved evenings are locked", 40, weight=800, align="centre"
        )
        scene.add(
            "Passphrase",
            Field(body.band(90, 58), "Passphrase", self._passphrase, "Passphrase", 22, secret=True),
        )
        scene.text(
            body.band(165, 30),
            "An evening off the record needs no passphrase.",
            18,
            theme.MUTED,
            align="centre",
        )

    def _unlock(self) -> None:
        self.read("Passphrase", self._passphrase, self.app.folder.unlock)
        self.app.back()
        self._then()


class NewPassphrase(Screen):
    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        self._first, self._again = Typed(), Typed()
        self.focus = "Passphrase"

    def compose(self, scene: Scene) -> None:
        body = self.frame(
            scene, "Privacy", "", [self.back()], next_step("Lock with it", self._set)
        ).centred(700, 320)
        scene.text(body.band(0, 60), "A new passphrase", 40, weight=800, align="centre")
        scene.add(
            "Passphrase",
            Field(
                body.band(90, 58),
                "Passphrase",
                self._first,
                "At least 8 characters; several words are best",
                22,
                secret=True,
            ),
        )
        scene.add(
            "Again",
            Field(
                body.band(162, 58),
                "Passphrase again",
                self._again,
                "The same again",
                22,
                secret=True,
            ),
        )
        scene.text(
            body.band(240, 30),
            "If it is lost, nobody can open the evenings again.",
            19,
            theme.GOLD,
            600,
            "centre",
        )

    def _set(self) -> None:
        if self._first.text and not self._again.text:
            self.focus = "Again"
            return
        self.read(
            "Again", self._again, lambda text: require(text == self._first.text, "The two differ.")
        )
        failed = self.read("Passphrase", self._first, self.app.folder.set_passphrase)
        self.app.back()
        if failed:
            self.app.screen.problem = (
                f"The passphrase is set, but {counted(failed, 'file')} could not be locked."
            )
        else:
            self.app.screen.news = "The saved evenings are now locked with it."
