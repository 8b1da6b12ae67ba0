"""The passphrase, and erasing."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.dates import day, time_of_day
from tabletop.core.progress import Progress
from tabletop.core.refusal import require
from tabletop.core.steps import Summary
from tabletop.core.wording import counted, listed, shortened
from tabletop.storage.files import remove_drafts
from tabletop.storage.vault import check_passphrase
from tabletop.ui import opening, theme
from tabletop.ui.kit.controls import tile_button
from tabletop.ui.kit.scene import Command, Field, Run, Scene, Typed
from tabletop.ui.screen import Notice, Screen, next_step
from tabletop.ui.working import work_on

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter


def in_words(summary: Summary) -> str:
    """Names an evening, for a question about it."""
    began = f"{day(summary.began_at)}, {time_of_day(summary.began_at)}"
    return f"{began}, with {listed(shortened(summary.players))}."


def ask_to_erase(app: "Presenter", title: str, what: str, erase: Run) -> None:
    """Back keeps its place, and a second click on whatever led here cannot erase."""
    lines = [what, "It is erased for good: undo cannot bring it back. Exports and backups stay."]
    yes = Command("Erase for good", "Y", erase, "red", deliberate=True)
    commands = [Command("Back", "Esc", app.back), yes]
    app.show(Notice(app, title, lines, commands, next_step("Keep it", app.back)))


class Privacy(Screen):
    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        self._in_clear: list[str] | None = None

    def look_again(self) -> None:
        """The files may have changed."""
        self._in_clear = None

    def compose(self, scene: Scene) -> None:
        app, folder = self.app, self.app.folder
        body = self.frame(scene, "Privacy", "", [self.back()], next_step("Done", app.back)).centred(
            1100, 520
        )
        has = folder.has_passphrase
        if self._in_clear is None:
            self._in_clear = folder.not_encrypted() if has else []
        if has and self._in_clear:
            title = f"{counted(len(self._in_clear), 'saved evening')} not encrypted"
            scene.text(body.band(0, 56), title, 38, theme.RED, 800)
            advice = "Unlock the saved evenings to finish encrypting them. "
            advice = advice if folder.locked else ""
            advice += (
                "One that is damaged or from a newer version stays in clear until it is erased. "
                "All the others are encrypted."
            )
            scene.text(body.band(440, 60), advice, 21, theme.RED, 600, lines=2)
        else:
            title = "Saved evenings are encrypted" if has else "Saved evenings are not locked"
            scene.text(body.band(0, 56), title, 38, weight=800)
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
                Command(
                    "Remove the passphrase", "R", self._when_open(self._ask_to_remove), enabled=has
                ),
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
        def opened() -> None:
            self.look_again()
            then()

        return lambda: opening.unlocked(self.app, opened)

    def _set(self) -> None:
        self.app.show(NewPassphrase(self.app, self))

    def _lock(self) -> None:
        self.app.folder.keys.lock()
        self.app.leave_evening()

    def _ask_to_remove(self) -> None:
        app = self.app
        lines = ["Every saved evening is decrypted. Anyone at this account can then read them."]
        yes = Command("Remove it", "Y", self._remove, "red", deliberate=True)
        keep = next_step("Keep it", app.back)
        app.show(Notice(app, "Remove the passphrase?", lines, [self.back(), yes], keep))

    def _remove(self) -> None:
        self.app.back()

        def removed(_: None) -> None:
            self.news = "The passphrase is removed."

        remove = self.app.folder.remove_passphrase
        work_on(self.app, "Decrypting the evenings", remove, removed, self.look_again)

    def _ask(self) -> None:
        evenings = counted(len(self.app.folder.ids()), "saved evening")
        what = f"That is {evenings}, any passphrase, and the presets and house words."
        ask_to_erase(self.app, "Erase everything?", what, self._erase)

    def _erase(self) -> None:
        app = self.app

        def erase(progress: Progress) -> None:
            app.folder.erase_all(progress)
            app.solo_folder.erase_all()
            remove_drafts(app.data)
            app.word_lists.forget_names()

        def erased(_: None) -> None:
            app.gathering.cards.clear()
            app.prefer(presets={}, house_words={}, last_rules={})
            app.leave_evening()
            app.screen.news = "Everything is erased."

        work_on(app, "Erasing", erase, erased)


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
        scene.text(body.band(0, 60), "Give the passphrase", 40, weight=800, align="centre")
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
        def unlocked(_: None) -> None:
            self.app.back()
            self._then()

        def refused() -> None:
            self._passphrase.wrong, self.focus = True, "Passphrase"

        unlock = partial(self.app.folder.unlock, self._passphrase.text)
        work_on(self.app, "Unlocking", unlock, unlocked, refused)


class NewPassphrase(Screen):
    def __init__(self, app: "Presenter", privacy: Privacy) -> None:
        super().__init__(app)
        self._privacy = privacy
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
        self.read("Passphrase", self._first, check_passphrase)
        encrypt = partial(self.app.folder.set_passphrase, self._first.text)
        # Another copy of the app may have changed the passphrase since this page opened.
        opening.unlocked(
            self.app, lambda: work_on(self.app, "Encrypting the evenings", encrypt, self._done)
        )

    def _done(self, failed: dict[str, str]) -> None:
        self.app.back()
        self._privacy.look_again()
        if failed:
            session, cause = failed.popitem()
            self._privacy.problem = (
                f"The passphrase is set, but {session} is not encrypted. {cause}"
            )
        else:
            self._privacy.news = "The saved evenings are now locked with it."
