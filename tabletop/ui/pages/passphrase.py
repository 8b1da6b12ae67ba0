"""Setting or changing the passphrase."""

from functools import partial

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, require
from tabletop.storage.vault import check_passphrase
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.base.unlocking import PASSPHRASE_W, unlocked
from tabletop.ui.base.working import work_on
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Field, Typed
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import FIELD_H, WIDE
from tabletop.ui.kit.styles import BODY, HEADING, LEAD


class NewPassphrase(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._first, self._again = Typed(), Typed()
        self.focus = "passphrase"

    def chrome(self) -> Chrome:
        return Chrome(tr("Privacy"), "", [self.back()], next_step(tr("Lock with it"), self._set))

    def compose(self, scene: Scene, box: Box) -> None:
        _, first, again, _ = column(
            scene,
            box.centred(PASSPHRASE_W, box.h),
            Text(tr("A new passphrase"), HEADING),
            FIELD_H,
            FIELD_H,
            Text(tr("If it is lost, nobody can open the evenings again."), BODY.bold, theme.GOLD),
            gap=WIDE,
        )
        secret = partial(Field, style=LEAD, secret=True)
        hint = tr("At least 8 characters; several words are best")
        scene.add(first, secret("passphrase", tr("Passphrase"), self._first, hint))
        scene.add(again, secret("again", tr("Passphrase again"), self._again, tr("The same again")))

    def _set(self) -> None:
        app, first = self.app, self._first.text
        if first and not self._again.text:
            self.focus = "again"
            return
        self.read("again", self._again, lambda text: require(text == first, tr("The two differ.")))
        self.read("passphrase", self._first, check_passphrase)
        encrypt = partial(app.store.folder.set_passphrase, first)
        # Another copy of the app may have changed the passphrase since this page opened.
        unlocked(app, lambda: work_on(app, tr("Encrypting the evenings"), encrypt, self._done))

    def _done(self, failed: dict[str, str]) -> None:
        if not failed:
            self.app.back(tr("The saved evenings are now locked with it."))
            return
        self.app.back()
        session, cause = failed.popitem()
        raise Refusal(
            tr(
                "The passphrase is set, but {session} is not encrypted. {cause}",
                session=session,
                cause=cause,
            )
        )
