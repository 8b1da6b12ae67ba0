"""Whether the saved evenings are locked, trimming old ones, and erasing them all."""

from functools import partial

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.progress import Progress
from tabletop.storage.files import remove_drafts
from tabletop.ui.base.notices import ask_first, ask_to_erase
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.base.unlocking import unlocked
from tabletop.ui.base.working import work_on
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import BigButton, big_buttons
from tabletop.ui.kit.controls.column import Text, paragraphs
from tabletop.ui.kit.input.commands import Command, Run
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import NEAR, ROOMY, ROW_H
from tabletop.ui.kit.styles import BODY, HEADING, LABEL, LEAD
from tabletop.ui.pages.passphrase import NewPassphrase
from tabletop.ui.pages.remembered import RememberedCards
from tabletop.ui.pages.trimming import offer_to_trim

_WIDTH = 1100
_BUTTONS_H = 300
_LOCAL = tr(
    "They stay on this computer, readable by this account only. Tabletop never goes online."
)


class Privacy(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        # How many evenings a passphrase has not reached. None until the files have been looked at.
        self._in_clear: int | None = None

    def follow(self) -> None:
        folder = self.app.store.folder
        if self._in_clear is None:
            self._in_clear = len(folder.not_encrypted()) if folder.has_passphrase else 0

    def hidden(self) -> None:
        """Whatever is done meanwhile may change the files."""
        self._look_again()

    def chrome(self) -> Chrome:
        return Chrome(tr("Privacy"), "", [self.back()], next_step(tr("Done"), self.app.back))

    def compose(self, scene: Scene, box: Box) -> None:
        folder, advice = self.app.store.folder, ""
        title = Text(tr("Saved evenings are not locked"), HEADING)
        if folder.has_passphrase and self._in_clear:
            in_clear = tr_n(
                "{n} saved evening not encrypted",
                "{n} saved evenings not encrypted",
                self._in_clear,
            )
            title = Text(in_clear, HEADING, theme.RED)
            advice = tr(
                "One that is damaged or from a newer version stays in clear until it is erased. "
                "All the others are encrypted."
            )
            if folder.locked:
                advice = joined(
                    " ", (tr("Unlock the saved evenings to finish encrypting them."), advice)
                )
        elif folder.has_passphrase:
            title = Text(tr("Saved evenings are encrypted"), HEADING)
        *_, buttons, _ = paragraphs(
            scene,
            box.centred(_WIDTH, box.h).cut_top(ROOMY)[1].cut_bottom(ROW_H)[0],
            title,
            Text(_LOCAL, BODY, theme.MUTED),
            Text(tr("Folder: {folder}", folder=str(self.app.store.data)), LABEL, lines=2),
            NEAR,
            _BUTTONS_H,
            Text(advice, LEAD.bold, theme.RED),
        )
        big_buttons(scene, buttons, self._buttons(), columns=2)

    def _buttons(self) -> list[BigButton]:
        app, folder = self.app, self.app.store.folder
        has = folder.has_passphrase
        label = tr("Change the passphrase") if has else tr("Set a passphrase")
        remove = partial(self._with_the_old_one, self._ask_to_remove)
        return [
            BigButton(
                Command(
                    label,
                    "P",
                    partial(self._with_the_old_one, lambda: app.show(NewPassphrase(app))),
                ),
                tr("Locks every saved evening, also on the command line"),
            ),
            BigButton(
                Command(tr("Lock now"), "L", self._lock, enabled=has and not folder.locked),
                tr("Asks for the passphrase again"),
            ),
            BigButton(
                Command(tr("Remove the passphrase"), "R", remove, enabled=has),
                tr("The evenings are kept, unlocked"),
            ),
            BigButton(
                Command(tr("Trim old evenings"), "T", partial(offer_to_trim, self)),
                tr("Erases the limits and opt-ins that they hold"),
            ),
            BigButton(
                Command(
                    tr("Remembered cards"),
                    "C",
                    partial(unlocked, app, lambda: app.show(RememberedCards(app))),
                ),
                tr("Whose are kept, and forgetting them"),
            ),
            BigButton(
                Command(tr("Erase everything"), "E", self._ask_to_erase),
                tr("Every evening, for good. Needs no passphrase"),
            ),
        ]

    def _with_the_old_one(self, then: Run) -> None:
        """Whoever finds the laptop unlocked must not be able to change or remove the passphrase."""
        self.app.store.folder.keys.lock()
        unlocked(self.app, then)

    def _look_again(self) -> None:
        self._in_clear = None

    def _lock(self) -> None:
        self.app.store.folder.keys.lock()
        self.app.go_home()

    def _ask_to_remove(self) -> None:
        lines = [tr("Every saved evening is decrypted. Anyone at this account can then read them.")]
        ask_first(self.app, tr("Remove the passphrase?"), lines, tr("Remove it"), self._remove)

    def _remove(self) -> None:
        def removed(_: None) -> None:
            self.news = tr("The passphrase is removed.")

        self.app.back()
        remove = self.app.store.folder.remove_passphrase
        work_on(self.app, tr("Decrypting the evenings"), remove, removed)

    def _ask_to_erase(self) -> None:
        evenings = tr_n("{n} saved evening", "{n} saved evenings", len(self.app.store.folder.ids()))
        what = tr(
            "That is {evenings}, any passphrase, and all remembered cards, lists, presets and "
            "house words.",
            evenings=evenings,
        )
        ask_to_erase(self.app, tr("Erase everything?"), what, self._erase)

    def _erase(self) -> None:
        app, store = self.app, self.app.store

        def erase(progress: Progress) -> None:
            store.folder.erase_all(progress)
            store.solo_folder.erase_all()
            remove_drafts(store.data)
            store.word_lists.forget_names()

        def erased(_: None) -> None:
            app.tonight.gathering.players.clear()
            store.memory.start_from(())
            store.prefer(presets={}, house_words={}, last_rules={})
            app.tonight.forget_set_up()
            app.go_home(tr("Everything is erased."))

        work_on(app, tr("Erasing"), erase, erased)
